//! The real games that are built in.

/// The credit that Retrosheet asks for wherever its data is used, as one line.
pub const NOTICE: &str = include_str!("../../../assets/retrosheet/NOTICE.txt").trim_ascii_end();

/// An event file with a few famous games.
pub const SAMPLES: &str = include_str!("../../../assets/retrosheet/samples.evx");
