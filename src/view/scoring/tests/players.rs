//! Names and substitutions.

use super::{WORDS, name, scorer};
use crate::game::real::Place;
use crate::game::roster::Position;
use crate::game::{Pair, Side};
use crate::view::scoring::{NameQuestion, Reply, Scorer};

impl Scorer {
    #[track_caller]
    fn tell_name(&mut self, question: NameQuestion, text: &str) -> &mut Scorer {
        assert_eq!(self.answer(question, Some(name(text)), WORDS), Reply::Done);
        self
    }

    pub(super) fn name_batter(&mut self, side: Side, place: u8, text: &str) -> &mut Scorer {
        let player = self.lineups()[side].batter(Place(place));
        self.tell_name(NameQuestion::WhoIs(side, player), text)
    }

    pub(super) fn name_pitcher(&mut self, side: Side, text: &str) -> &mut Scorer {
        let player = self.lineups()[side].pitcher;
        self.tell_name(NameQuestion::WhoIs(side, player), text)
    }

    /// Returns the name and the hits of each of the first `count` rows of away's batters.
    fn hits(&self, count: usize) -> Vec<(&str, u32)> {
        let rows = &self.figures()[Side::Away].batters[..count];
        let name_of = |player| self.game().name_of(Side::Away, player).as_str();
        rows.iter()
            .map(|row| (name_of(row.player), row.line.hits))
            .collect()
    }
}

#[test]
fn a_name_given_late_holds_for_the_whole_game() {
    let mut scorer = scorer("8h. k");
    assert_eq!(
        scorer.name_batter(Side::Away, 0, "Barn Owl").hits(2),
        [("Barn Owl", 1), ("Batter 2", 0)]
    );
    assert_eq!(scorer.press("u").hits(1), [("Batter 1", 1)]);
}

#[test]
fn a_pinch_hitter_has_a_row_of_his_own() {
    assert_eq!(scorer("a 8h.").hits(2), [("Batter 1", 0), ("Sub 1", 1)]);
}

#[test]
fn two_names_that_were_mixed_up_change_places() {
    let mut scorer = scorer("8h.");
    scorer
        .name_batter(Side::Away, 0, "Tawny")
        .name_batter(Side::Away, 1, "Snowy");
    let first = NameQuestion::WhoIs(Side::Away, scorer.lineups()[Side::Away].batter(Place(0)));
    assert_eq!(
        scorer.answer(first, Some(name("snowy")), WORDS),
        Reply::Explained("Snowy and Tawny have changed places, from the first pitch.".into())
    );
    assert_eq!(scorer.hits(2), [("Snowy", 1), ("Tawny", 0)]);
}

#[test]
fn a_namesake_does_not_take_the_name_of_an_earlier_batter() {
    let mut scorer = scorer("7s.");
    scorer.name_batter(Side::Away, 0, "Tawny");
    let second = NameQuestion::WhoIs(Side::Away, scorer.lineups()[Side::Away].batter(Place(1)));
    assert!(matches!(
        scorer.answer(second, Some(name("tawny")), WORDS),
        Reply::Refused(_)
    ));
    assert_eq!(scorer.hits(2), [("Tawny", 1), ("Batter 2", 0)]);
}

#[test]
fn a_runner_cannot_also_bat() {
    let mut scorer = scorer("w");
    scorer.name_batter(Side::Away, 0, "Tawny");
    let reply = scorer.answer(
        NameQuestion::Substitute(Side::Away, Place(1)),
        Some(name("Tawny")),
        WORDS,
    );
    assert_eq!(reply, Reply::Refused("Tawny is on base.".into()));
}

#[test]
fn a_new_pitcher_before_the_first_pitch_is_the_starter() {
    let mut scorer = scorer("kkk");
    scorer
        .tell_name(NameQuestion::NewPitcher(Side::Away), "Snowy")
        .press("k");
    let pitchers = &scorer.figures()[Side::Away].pitchers;
    assert_eq!(pitchers.len(), 1);
    assert_eq!(
        scorer.game().name_of(Side::Away, pitchers[0].player),
        &name("Snowy")
    );
}

#[test]
fn a_fielder_who_is_moved_to_the_mound_does_not_take_the_starter_s_runs() {
    let mut scorer = scorer("8h.");
    let reply = scorer.set_position(Side::Home, Place(4), Position::Pitcher, WORDS);
    assert!(matches!(reply, Reply::Explained(_)));
    let pitchers = &scorer.press("k").figures()[Side::Home].pitchers;
    assert_eq!([pitchers[0].line.runs, pitchers[1].line.outs], [1, 1]);
}

#[test]
fn the_terms_cannot_move_a_late_arrival() {
    let mut scorer = scorer("w");
    scorer.tell_name(NameQuestion::Substitute(Side::Away, Place(9)), "Late Owl");
    let (names, format) = (Pair::new("Owls", "Foxes").map(name), scorer.sheet().format);
    assert_eq!(
        scorer.set_terms(names.clone(), Pair::new(10, 9), format, WORDS),
        Reply::Done
    );
    assert!(matches!(
        scorer.set_terms(names, Pair::new(11, 9), format, WORDS),
        Reply::Refused(_)
    ));
    assert_eq!(scorer.hits(10)[9], ("Late Owl", 0));
}

#[test]
fn a_pitcher_and_a_batter_who_get_one_name_are_one_player() {
    let mut scorer = scorer("kkk");
    scorer
        .name_pitcher(Side::Home, "Red Tail")
        .name_batter(Side::Home, 2, "Red Tail");
    let lineup = &scorer.lineups()[Side::Home];
    assert_eq!(lineup.place_of(lineup.pitcher), Some(Place(2)));
    assert_eq!(scorer.figures()[Side::Home].pitchers[0].line.strikeouts, 3);
}

#[test]
fn a_fielder_who_comes_in_to_pitch_changes_positions_with_the_pitcher() {
    let mut scorer = scorer("");
    scorer.set_position(Side::Home, Place(0), Position::Pitcher, WORDS);
    scorer.set_position(Side::Home, Place(1), Position::Shortstop, WORDS);
    scorer.name_batter(Side::Home, 1, "Grey Ear").press("k");
    scorer
        .tell_name(NameQuestion::NewPitcher(Side::Home), "Grey Ear")
        .press("kk");

    let order = &scorer.lineups()[Side::Home].order;
    assert_eq!(
        [order[0].position, order[1].position],
        [Some(Position::Shortstop), Some(Position::Pitcher)]
    );
    let pitchers = &scorer.figures()[Side::Home].pitchers;
    assert_eq!([pitchers[0].line.outs, pitchers[1].line.outs], [1, 2]);
}

#[test]
fn a_late_arrival_bats_at_the_end_of_the_order() {
    let mut scorer = scorer(&"w".repeat(9));
    scorer.tell_name(NameQuestion::Substitute(Side::Away, Place(9)), "Late Owl");
    assert_eq!(scorer.press("8h.").hits(10)[9], ("Late Owl", 1));
    assert_eq!(scorer.now().due_up(Side::Away), Place(0));
}

#[test]
fn the_right_batter_takes_the_count_and_the_strikeout() {
    let mut scorer = scorer("ss");
    scorer.set_due_up(Place(3), WORDS);
    let batters = &scorer.press("s").figures()[Side::Away].batters;
    assert_eq!([0, 3].map(|row| batters[row].line.strikeouts), [0, 1]);
}
