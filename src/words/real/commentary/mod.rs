//! What the broadcast says.
//!
//! A row with no full stop is a clause, which the view may join to another. No Korean row puts a
//! particle straight after a name or a score, since the right one depends on how that is read.

/// Like `sentences!`, for what is said so often that it needs several wordings. Each language has a
/// list of its own, and the method's first argument picks from it, going round.
macro_rules! wordings {
    ($($name:ident($($argument:ident: $kind:ty),+) => [$($english:literal),+], [$($korean:literal),+];)*) => {
        impl $crate::words::Words {
            $(pub fn $name(self, wording: usize, $($argument: $kind),+) -> String {
                let english = [$(format_args!($english)),+];
                let korean = [$(format_args!($korean)),+];
                let wordings = self.pick(english.as_slice(), korean.as_slice());
                wordings[wording % wordings.len()].to_string()
            })*
        }
    };
}

mod batters;
mod calls;
mod innings;
mod places;
mod runners;
mod substitutions;
