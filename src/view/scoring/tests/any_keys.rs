//! Whole games of keys that are pressed by chance.

use std::num::NonZeroU8;

use super::{WORDS, name, scorer_in};
use crate::formats::scoresheet;
use crate::game::real::{Extras, Format, Place, RunLimit};
use crate::game::roster::Position;
use crate::game::{Dice, Innings, Seed, Side};
use crate::testing::assert_reads_back_from_an_event_file;
use crate::view::scoring::{Command, NameQuestion, Reply, Scorer, Stage, Target};

fn any_scorer(dice: &mut Dice) -> Scorer {
    let extras = dice.pick(&[Extras::Plain, Extras::Runner, Extras::AtMost(0)]);
    let mut format = Format::new(
        Innings::new(1 + dice.roll(3) as u8).unwrap(),
        extras.unwrap(),
    );
    format.run_limit = NonZeroU8::new(dice.pick(&[0, 0, 3]).unwrap()).map(|runs| RunLimit {
        runs,
        is_lifted_at_the_end: false,
    });
    scorer_in(format, dice.pick(&[8, 9, 20]).unwrap())
}

fn press_any_key(scorer: &mut Scorer, dice: &mut Dice) {
    let keys = match scorer.stage() {
        Stage::Pitch => "bbbsscffhrrrrdpaxkwit123456789123456789uy",
        _ => "..........sdthoecxxmagflpbizwk++-***123456789u",
    };
    let key = dice.pick(keys.as_bytes()).unwrap();
    if let Some(Reply::Refused(_)) = scorer.try_key(key.into()) {
        scorer.act(Command::Cancel, WORDS);
    }
}

fn change_anything(scorer: &mut Scorer, dice: &mut Dice) {
    let index = dice.roll(scorer.sheet().written.len() as u32) as usize;
    let side = dice.pick(&Side::BOTH).unwrap();
    let batters = scorer.lineups()[side].order.len() as u32;
    let place = Place(dice.roll(batters) as u8);
    let question = [
        NameQuestion::WhoIs(side, scorer.lineups()[side].batter(place)),
        NameQuestion::WhoIs(side, scorer.lineups()[side].pitcher),
        NameQuestion::NewPitcher(side),
        NameQuestion::Substitute(side, place),
        NameQuestion::Substitute(side, Place(batters as u8)),
    ];
    let known = name(dice.pick(&["Tawny", "Snowy", "Barn"]).unwrap());
    match dice.roll(12) {
        1 => scorer.correct(index),
        2 => scorer.aim_at(Target::Insert(index)),
        3 => _ = scorer.delete(index, WORDS),
        4 => _ = scorer.let_follow_on(index, WORDS),
        5 => _ = scorer.set_due_up(place, WORDS),
        6 | 7 => {
            _ = scorer.set_position(side, place, dice.pick(&Position::FIELDERS).unwrap(), WORDS)
        }
        _ => _ = scorer.answer(dice.pick(&question).unwrap(), Some(known), WORDS),
    }
}

/// Scores a game to its end, with a correction or a change of player once in `rarity` keys.
fn any_game(seed: u64, rarity: u32) -> Scorer {
    let mut dice = Dice::new(Seed::new(seed));
    let mut scorer = any_scorer(&mut dice);
    for _ in 0..300 {
        if scorer.saved().reading().game.is_over() {
            return scorer;
        }
        if dice.roll(rarity) == 1 && !scorer.sheet().written.is_empty() {
            change_anything(&mut scorer, &mut dice);
        } else {
            press_any_key(&mut scorer, &mut dice);
        }
        scorer.preview(WORDS);
    }
    scorer.aim_at(Target::End);
    scorer.try_key('g');
    scorer.try_key('.');
    scorer
}

#[test]
fn any_game_can_be_listed_saved_and_undone_to_its_start() {
    for seed in 0..150 {
        let mut scorer = any_game(seed, 8);
        let sheet = scorer.sheet().clone();
        for index in 0..sheet.written.len() {
            assert_ne!(scorer.play_row(index, WORDS).remark.text, "", "seed {seed}");
        }
        assert_eq!(
            scoresheet::parse(&scoresheet::first_line(&sheet))
                .unwrap()
                .sheet(),
            &sheet
        );

        scorer.aim_at(Target::End);
        while scorer.try_key('u') == Some(Reply::Done) {}
        assert_eq!(
            scorer.sheet(),
            any_scorer(&mut Dice::new(Seed::new(seed))).sheet()
        );
    }
}

#[test]
fn any_game_reads_back_from_an_event_file() {
    for seed in 0..400 {
        let scorer = any_game(seed, 40);
        let reading = scorer.saved().reading();
        // A turn that is set aside leaves its pitches behind, and an event file has no place for them.
        if reading.troubles.is_empty() {
            assert_reads_back_from_an_event_file(&reading.game);
        }
    }
}

#[test]
fn a_play_that_is_opened_and_accepted_keeps_its_figures() {
    for seed in 0..100 {
        let mut scorer = any_game(seed, u32::MAX);
        let (figures, written) = (scorer.figures(), scorer.sheet().written.clone());
        for (index, entry) in written.iter().enumerate() {
            scorer.correct(index);
            scorer.try_key('.');
            scorer.aim_at(Target::End);
            assert!(
                scorer.figures() == figures,
                "{entry:?} became {:?}",
                scorer.sheet().written[index]
            );
        }
    }
}
