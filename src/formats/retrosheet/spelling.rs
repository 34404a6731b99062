//! What an event file calls the things that both its reader and its writer name.

use crate::game::real::{Base, Pitch, Runner};
use crate::game::roster::Position;

/// The format has no way to say these things, so dugout says them in comments and in `info` lines
/// of its own. Other programs pass over both.
pub mod own {
    pub const HALF_CALLED: &str = "dugout: the half inning ends here";
    /// The number that follows is how many runs count on the next play.
    pub const RUNS_THAT_COUNT: &str = "dugout: runs that count: ";
    /// An `info` of this key and this value marks a game which is not Retrosheet's.
    pub const PROGRAM: &str = "inputprogvers";
    pub const THIS_PROGRAM: &str = "dugout";
    pub const VISITORS_NAME: &str = "visname";
    pub const HOSTS_NAME: &str = "homename";
    pub const MOST_EXTRA_INNINGS: &str = "extrainnings";
}

/// The numbers that stand for these where a fielder has his position.
pub const PINCH_HITTER: u8 = 11;
pub const PINCH_RUNNER: u8 = 12;

/// The letters of each pitch. The first is the one that is written.
const PITCHES: [(Pitch, &str); 11] = [
    (Pitch::Ball, "BIP"),
    (Pitch::CalledStrike, "C"),
    (Pitch::SwingingStrike, "SMQ"),
    (Pitch::Strike, "K"),
    (Pitch::Foul, "FR"),
    (Pitch::FoulTip, "TO"),
    (Pitch::FoulBunt, "L"),
    (Pitch::HitByPitch, "H"),
    (Pitch::InPlay, "XY"),
    (Pitch::AutomaticBall, "V"),
    (Pitch::AutomaticStrike, "A"),
];

pub fn pitch_of(letter: char) -> Option<Pitch> {
    let (pitch, _) = PITCHES
        .iter()
        .find(|(_, letters)| letters.contains(letter))?;
    Some(*pitch)
}

pub fn letter_of_pitch(pitch: Pitch) -> &'static str {
    let row = PITCHES.iter().find(|(listed, _)| *listed == pitch);
    row.map_or("", |(_, letters)| &letters[..1])
}

pub fn runner_of(letter: char) -> Option<Runner> {
    match letter {
        'B' => Some(Runner::Batter),
        other => Runner::on(base_of(other)?),
    }
}

pub fn letter_of_runner(runner: Runner) -> char {
    runner.base().map_or('B', letter_of_base)
}

pub fn base_of(letter: char) -> Option<Base> {
    match letter {
        '1' => Some(Base::First),
        '2' => Some(Base::Second),
        '3' => Some(Base::Third),
        'H' | '4' => Some(Base::Home),
        _ => None,
    }
}

pub fn letter_of_base(base: Base) -> char {
    match base {
        Base::First => '1',
        Base::Second => '2',
        Base::Third => '3',
        Base::Home => 'H',
    }
}

pub fn fielder_of(digit: char) -> Option<Position> {
    Position::of_number(digit.to_digit(10)? as u8)
}
