//! What is true of every box score, whether its events come from the model or from anywhere.

use super::notation::{PLAYERS, box_score, empty_book, usual_move};
use crate::game::real::testing::{self, format};
use crate::game::real::{
    Base, BoxScore, Call, Cause, Contact, Decision, Event, Extras, Game, Move, Pitch, Place, Play,
    Runner, Scorebook, Substitution, TeamBox, TurnResult,
};
use crate::game::roster::{NinthBatter, PlayerId, Position};
use crate::game::{Dice, Seed, Side};

const EXTRAS: [Extras; 3] = [Extras::Plain, Extras::Runner, Extras::AtMost(1)];

#[test]
fn played_games_add_up() {
    for seed in 0..360 {
        let ninth_batter = [NinthBatter::DesignatedHitter, NinthBatter::Pitcher][seed % 2];
        let format = format([1, 3, 7, 9, 12][seed % 5], EXTRAS[seed % 3]);
        let game = Game::play(
            testing::rosters(ninth_batter),
            format,
            Seed::new(seed as u64),
        );
        check_finished(game.book());
        check_nobody_returns(game.book());

        let score = box_score(game.book());
        for side in Side::BOTH {
            let halves = score.teams[side]
                .cells
                .iter()
                .filter_map(|cell| cell.runs());
            let outs_not_made = 3 * halves.count() as u32 - score.teams[!side].pitching.outs;
            let last = game.book().now();
            let walked_off = last.half().batting == Side::Home && game.winner() == Some(Side::Home);
            let expected = if walked_off && side == Side::Home {
                3 - last.half_inning().outs
            } else {
                0
            };
            assert_eq!(outs_not_made, u32::from(expected), "seed {seed}");
        }
    }
}

#[test]
fn any_events_that_the_rules_allow_add_up() {
    let mut plays = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(Seed::new(seed));
        let format = format(1 + dice.roll(4) as u8, dice.pick(&EXTRAS).unwrap());
        let mut book = empty_book(format, dice.pick(&[8, 9, 13, 20]).unwrap());
        let has_misplays = seed % 2 == 0;
        while !book.now().is_over() {
            let (before, entries) = (book.now(), book.entries().len());
            if book.push(any_event(&mut dice, has_misplays)).is_err() {
                assert_eq!((book.now(), book.entries().len()), (before, entries));
            }
        }
        check_finished(&book);
        let step = dice.roll(book.steps() as u32) as usize;
        check_totals(&book, step);
        plays += book.steps();
    }
    assert!(plays > 20_000, "only {plays} events were legal");
}

fn any_event(dice: &mut Dice, has_misplays: bool) -> Event {
    match dice.roll(1000) {
        1 => Event::GameCalled,
        2..=6 => Event::HalfCalled,
        7..=70 => Event::Substitution(Substitution {
            side: dice.pick(&Side::BOTH).unwrap(),
            player: PlayerId(dice.roll(PLAYERS as u32 + 2) as u8),
            place: perhaps(dice, &[0, 1, 2, 7, 8, 19, 255]).map(Place),
            position: perhaps(
                dice,
                &[Position::Pitcher, Position::Pitcher, Position::Catcher],
            ),
        }),
        _ => Event::Play(any_play(dice, has_misplays)),
    }
}

fn any_play(dice: &mut Dice, has_misplays: bool) -> Play {
    use {Cause::*, TurnResult::*};
    let mut results = vec![
        Strikeout,
        Walk,
        IntentionalWalk,
        HitByPitch,
        Out,
        FieldersChoice,
    ];
    results.extend([SacrificeFly, SacrificeBunt, Single, Double, Triple, HomeRun]);
    let mut causes = vec![
        Batter, Batter, Batter, Steal, Pickoff, WildPitch, Balk, Unopposed,
    ];
    let mut calls = vec![Call::Safe, Call::Safe, Call::Safe, Call::Out];
    let mut play = Play::default();
    if has_misplays {
        results.extend([TurnResult::Error, Interference]);
        causes.extend([Cause::Error, PassedBall]);
        calls.push(Call::SafeOnError);
        play.errors.extend(perhaps(dice, &Position::FIELDERS));
    }
    play.pitch = perhaps(
        dice,
        &[Pitch::Ball, Pitch::Strike, Pitch::Foul, Pitch::InPlay],
    );
    play.contact = perhaps(dice, &[Contact::GroundBall, Contact::Fly, Contact::Bunt]);
    play.result = perhaps(dice, &results);
    if dice.roll(4) > 1 {
        play.moves.extend(play.result.map(usual_move));
    }
    for _ in 1..dice.roll(5) {
        play.moves.push(Move {
            runner: dice.pick(&Runner::LEAD_FIRST).unwrap(),
            to: dice
                .pick(&[Base::First, Base::Second, Base::Third, Base::Home])
                .unwrap(),
            call: dice.pick(&calls).unwrap(),
            cause: dice.pick(&causes).unwrap(),
        });
    }
    play
}

/// Returns one of `choices` half of the time.
fn perhaps<T: Copy>(dice: &mut Dice, choices: &[T]) -> Option<T> {
    dice.pick(choices).filter(|_| dice.roll(2) == 1)
}

/// Checks the rows against the totals, and each team's batters against the other's pitchers.
fn check_totals(book: &Scorebook, steps: usize) {
    let score = BoxScore::new(book, steps);
    let now = book.situation(steps);
    for side in Side::BOTH {
        let (team, opponents) = (&score.teams[side], &score.teams[!side]);
        let batted = sum(team.batters.iter().map(|row| {
            let line = row.line;
            [
                line.turns,
                line.runs,
                line.hits,
                line.home_runs,
                line.walks,
                line.strikeouts,
            ]
        }));
        let allowed = sum(opponents.pitchers.iter().map(|row| {
            let line = row.line;
            assert!(line.earned_runs <= line.runs);
            [
                line.batters_faced,
                line.runs,
                line.hits,
                line.home_runs,
                line.walks,
                line.strikeouts,
            ]
        }));
        assert_eq!(batted, allowed);
        assert_eq!(batted[..2], [now.turns(side), now.runs()[side]]);
        assert_eq!(batted[..2], [team.batting.turns, opponents.pitching.runs]);

        let runs_by_inning = team.cells.iter().filter_map(|cell| cell.runs());
        assert_eq!(runs_by_inning.sum::<u32>(), team.batting.runs);
        assert_eq!(team.cells.len(), opponents.cells.len());
        assert!(team.batting.runs_batted_in <= team.batting.runs);
    }
}

fn sum<const N: usize>(rows: impl Iterator<Item = [u32; N]>) -> [u32; N] {
    rows.fold([0; N], |sums, row| {
        std::array::from_fn(|index| sums[index] + row[index])
    })
}

fn check_finished(book: &Scorebook) {
    check_totals(book, book.steps());
    let score = box_score(book);
    let winner = Side::ahead(book.now().runs());
    for side in Side::BOTH {
        let (team, opponents) = (&score.teams[side], &score.teams[!side]);
        let extra_cells = team.cells.iter().skip(book.format().innings.get().into());
        let placed = match book.format().extras {
            Extras::Runner => extra_cells.filter_map(|cell| cell.runs()).count() as u32,
            _ => 0,
        };
        assert_eq!(
            team.batting.turns + placed,
            opponents.pitching.outs + team.batting.runs + team.left_on_base
        );
        if placed == 0 && !has_misplays(book) {
            assert_eq!(opponents.pitching.earned_runs, opponents.pitching.runs);
        }

        let won = usize::from(winner == Some(side));
        assert_eq!(count(team, Decision::Win), won);
        assert_eq!(count(opponents, Decision::Loss), won);
        assert!(count(team, Decision::Save) <= won);
    }
}

fn has_misplays(book: &Scorebook) -> bool {
    let mut plays = book.entries().iter().filter_map(|entry| entry.play());
    plays.any(|(play, _)| {
        let is_misplay = |step: &Move| {
            step.call == Call::SafeOnError || matches!(step.cause, Cause::Error | Cause::PassedBall)
        };
        matches!(
            play.result,
            Some(TurnResult::Error | TurnResult::Interference)
        ) || !play.errors.is_empty()
            || play.moves.iter().any(is_misplay)
            || Runner::LEAD_FIRST
                .into_iter()
                .any(|runner| goes_back(play, runner))
    })
}

fn goes_back(play: &Play, runner: Runner) -> bool {
    let later_bases = play.moves_of(runner).map(|step| step.to);
    !runner.base().into_iter().chain(later_bases).is_sorted()
}

fn count(team: &TeamBox, decision: Decision) -> usize {
    let rows = team.pitchers.iter();
    rows.filter(|row| row.decision == Some(decision)).count()
}

fn check_nobody_returns(book: &Scorebook) {
    for side in Side::BOTH {
        let starters = &book.starters()[side];
        let mut used: Vec<PlayerId> = starters.order.iter().map(|row| row.player).collect();
        used.push(starters.pitcher);
        for entry in book.entries() {
            if let Event::Substitution(change) = entry.event
                && change.side == side
            {
                assert!(!used.contains(&change.player));
                used.push(change.player);
            }
        }
    }
}
