use super::*;
use crate::formats::almanac;
use crate::game::real::*;
use crate::game::{Pair, Seed, Side};
#[test]
fn probe() {
    for (a, b) in [
        ("2024 Yankees", "2024 Dodgers"),
        ("1927 Yankees", "1927 Pirates"),
    ] {
        let r = |t| almanac::search(t)[0].roster();
        let t = std::time::Instant::now();
        let rs = Pair::new(r(a), r(b));
        for s in 0..200 {
            Game::play(rs.clone(), Format::STANDARD, Seed::new(s));
        }
        println!("game {:?}", t.elapsed() / 200);
        let game = Game::play(Pair::new(r(a), r(b)), Format::STANDARD, Seed::new(7));
        let points = game.decision_points().unwrap();
        let th = crate::analysis::real::odds::Odds::through(&game).unwrap();
        let ad = Adviser::new(Managers::Home);
        let t = std::time::Instant::now();
        let mut worst = std::time::Duration::ZERO;
        let mut err: f64 = 0.0;
        let mut f = StopFinder::default();
        for p in &points {
            let u = std::time::Instant::now();
            if let Some(s) = f.stop_at(p, &ad) {
                println!("{} {:?}", p.step, s)
            };
            worst = worst.max(u.elapsed());
        }
        println!("scan {:?} worst {worst:?}", t.elapsed());
        let t = std::time::Instant::now();
        for p in &points {
            err = err
                .max((ad.chances(&p.state).share(Side::Home) - th[p.step].share(Side::Home)).abs());
        }
        println!("each {:?} err {err}", t.elapsed() / points.len() as u32);
    }
}
