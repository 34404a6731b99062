//! The arguments that both the scoreboard's commands and the battles' take.

use std::io;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use clap::builder::RangedU64ValueParser;
use clap::{Args, value_parser};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::battle::bulk;
use crate::game::Seed;
use crate::view::fresh_seed;

const GAMES: RangeInclusive<u64> = 1..=10_000_000_000;
const THREADS: RangeInclusive<i64> = 1..=256;

/// The `--seed` option.
#[derive(Args)]
pub struct SeedArg {
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

impl SeedArg {
    /// Returns the seed that was given, or else a new one at each call.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(fresh_seed)
    }
}

/// The `--threads` option.
#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(THREADS))]
    threads: Option<u16>,
}

impl Threads {
    /// Returns the number of threads that was given, or else one for each core.
    pub fn count(&self) -> NonZeroUsize {
        let given = self.threads.map(usize::from).and_then(NonZeroUsize::new);
        given.unwrap_or_else(bulk::all_cores)
    }

    /// Returns a pool of that many threads.
    pub fn pool(&self) -> io::Result<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(self.count().get());
        builder.build().map_err(io::Error::other)
    }
}

/// Returns the parser for a number of games.
pub fn games_parser() -> RangedU64ValueParser {
    value_parser!(u64).range(GAMES)
}
