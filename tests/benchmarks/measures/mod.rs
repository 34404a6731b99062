//! The measures. Each prints its own lines, and times are medians unless they say otherwise.

mod battles;
mod import;
mod managing;
mod meters;
mod odds;
mod real;
mod replays;
mod scoring;
mod screen;
mod seasons;
mod sim;

/// One group of figures, which `cargo bench -- NAME` runs alone.
pub struct Measure {
    pub name: &'static str,
    pub run: fn(),
}

pub const ALL: [Measure; 12] = [
    Measure {
        name: "screen",
        run: screen::screen,
    },
    Measure {
        name: "motion",
        run: screen::motion,
    },
    Measure {
        name: "import",
        run: import::import,
    },
    Measure {
        name: "odds",
        run: odds::odds,
    },
    Measure {
        name: "sim",
        run: sim::sim,
    },
    Measure {
        name: "real",
        run: real::real,
    },
    Measure {
        name: "scoring",
        run: scoring::scoring,
    },
    Measure {
        name: "managing",
        run: managing::managing,
    },
    Measure {
        name: "seasons",
        run: seasons::seasons,
    },
    Measure {
        name: "replays",
        run: replays::replays,
    },
    Measure {
        name: "zone",
        run: battles::zone,
    },
    Measure {
        name: "online",
        run: battles::online,
    },
];
