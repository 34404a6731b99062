//! A free name for the copy of a team.

use crate::game::Name;

/// Returns the first of `Owls 2`, `Owls 3` and so on that is not `taken`.
pub fn name_for_copy(original: &Name, taken: &[Name]) -> Name {
    const HIGHEST_NUMBER: u32 = 9999;
    const ROOM_FOR_NUMBER: usize = " 9999".len();

    let letters = original.as_str().chars();
    let stem: String = letters.take(Name::LIMIT - ROOM_FOR_NUMBER).collect();
    let taken_keys: Vec<String> = taken.iter().map(Name::key).collect();
    for number in 2..=HIGHEST_NUMBER {
        if let Ok(name) = Name::new(&format!("{stem} {number}"))
            && !taken_keys.contains(&name.key())
        {
            return name;
        }
    }
    // The store refuses this one, and says why.
    original.clone()
}
