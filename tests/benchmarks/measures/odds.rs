//! The exact odds and the search of batting orders, under the classic rules.

use dugout::analysis::{Odds, Orders};
use dugout::game::{Average, Innings, Pair, Situation};

use super::meters::{median, timed};

const RUNS: usize = 11;
/// Looking up one pitch is so quick that its times scatter more.
const LOOK_UPS: usize = 101;

pub fn odds() {
    let thousandths = [312, 287, 341, 298, 276, 254, 263, 231, 219];
    let averages = thousandths.map(|average| Average::new(average).unwrap());

    for innings in [6, 99] {
        let innings = Innings::new(innings).unwrap();
        let solve = || Odds::new(Pair::new(averages, averages), innings);
        let odds = solve();
        let start = Situation::new(innings);
        let solving = median(RUNS, || timed(solve));
        let looking_up = median(LOOK_UPS, || timed(|| odds.at(&start)));
        println!("odds of {innings} innings: {solving:.1?}, then {looking_up:.0?} a pitch");
    }

    let search = || Orders::search(averages, Innings::STANDARD);
    let searching = median(RUNS, || timed(search));
    println!("all batting orders: {searching:.0?}");
}
