//! Adding up a scorebook.

use super::{BatterBox, BattingLine, BoxScore, PitcherBox, PitchingLine, TeamBox};
use super::{is_double_play, runs_batted_in};
use crate::game::real::{Entry, Event, Lineup, Place, Play, PlayResult, Scorebook, Situation};
use crate::game::roster::PlayerId;
use crate::game::{Cell, Half, Pair, Side};

impl BoxScore {
    /// Returns the figures after the first `steps` of `book`, or at its end if it has fewer.
    pub fn new(book: &Scorebook, steps: usize) -> BoxScore {
        let blank_team = |side| {
            let mut team = TeamBox {
                cells: vec![Cell::Empty; book.format().innings.get().into()],
                ..TeamBox::default()
            };
            team.add_rows(&book.starters()[side]);
            team
        };
        let mut score = BoxScore {
            teams: Pair::by_side(blank_team),
        };
        for entry in book.up_to(steps) {
            score.add(entry);
        }
        score.mark_half_not_needed(book.situation(steps));
        score
    }

    fn add(&mut self, entry: &Entry) {
        if let Event::Substitution(change) = entry.event {
            self.teams[change.side].add_rows(&entry.lineups[change.side]);
        } else if let Some((play, result)) = entry.play() {
            self.add_play(entry, play, result);
        } else if entry.event == Event::HalfCalled {
            self.add_runs(entry.half(), 0);
        }
        if entry.ends_half() && self.has_begun(entry.half()) {
            self.teams[entry.half().batting].left_on_base += left_on_base(entry);
        }
    }

    fn add_play(&mut self, entry: &Entry, play: &Play, result: &PlayResult) {
        let side = entry.half().batting;
        self.add_runs(entry.half(), result.runs());

        let batting = &mut self.teams[side];
        if let Some(turn) = play.result {
            let driven_in = runs_batted_in(entry);
            batting.credit_batter(entry.batter(), |line| {
                line.add_turn(turn, play);
                line.runs_batted_in += driven_in;
            });
        }
        for &step in &play.moves {
            if let Some(runner) = entry.runner(step.runner) {
                batting.credit_batter(runner, |line| line.add_move(step));
            }
        }
        for &scorer in &result.scorers {
            if let Some(runner) = entry.runner(scorer) {
                batting.credit_batter(runner, |line| line.runs += 1);
            }
        }

        let fielding = &mut self.teams[!side];
        fielding.credit_pitcher(entry.pitcher(), |line| {
            line.add_play(play);
            line.runs += result.runs();
            line.earned_runs += result.runs();
        });
        if let Some(turn) = play.result {
            fielding.credit_pitcher(entry.pitcher(), |line| line.add_turn(turn));
        }
        fielding.double_plays += u32::from(is_double_play(play));
        for &position in &play.errors {
            fielding.errors.push(entry.lineups[!side].fielder(position));
        }
    }

    fn has_begun(&self, half: Half) -> bool {
        let cell = self.teams[half.batting].cells.get(cell_index(half));
        cell.is_some_and(|&cell| cell != Cell::Empty)
    }

    fn add_runs(&mut self, half: Half, runs: u32) {
        for side in Side::BOTH {
            let cells = &mut self.teams[side].cells;
            if cells.len() <= cell_index(half) {
                cells.resize(cell_index(half) + 1, Cell::Empty);
            }
        }
        let cell = &mut self.teams[half.batting].cells[cell_index(half)];
        *cell = Cell::Runs(cell.runs().unwrap_or(0) + runs);
    }

    /// Writes the `X` if home has won without batting in the last inning that was begun.
    fn mark_half_not_needed(&mut self, now: Situation) {
        let bottom = Half::bottom(now.half().inning);
        let top = Half {
            batting: Side::Away,
            ..bottom
        };
        let home_has_won = now.is_over() && now.lead().of(Side::Home) > 0;
        if home_has_won && self.has_begun(top) && !self.has_begun(bottom) {
            self.teams[Side::Home].cells[cell_index(bottom)] = Cell::NotNeeded;
        }
    }
}

fn cell_index(half: Half) -> usize {
    usize::from(half.inning) - 1
}

/// Returns how many neither scored nor were put out, in the half that `last` ends (rule 9.02).
fn left_on_base(last: &Entry) -> u32 {
    let on_base = last.before.half_inning().runners.on_base().count() as u32;
    match last.play() {
        Some((play, result)) => {
            on_base + u32::from(result.ends_turn) - play.outs().count() as u32 - result.runs()
        }
        None => on_base,
    }
}

impl TeamBox {
    /// Gives a row to each player in `lineup` who has none.
    fn add_rows(&mut self, lineup: &Lineup) {
        for (index, row) in lineup.order.iter().enumerate() {
            if self.batter(row.player).is_none() {
                let place = Place(index as u8);
                let after_those_he_follows = self.batters.partition_point(|row| row.place <= place);
                let batter = BatterBox {
                    player: row.player,
                    place,
                    position: row.position,
                    line: BattingLine::default(),
                };
                self.batters.insert(after_those_he_follows, batter);
            }
        }
        if self.pitcher(lineup.pitcher).is_none() {
            self.pitchers.push(PitcherBox {
                player: lineup.pitcher,
                line: PitchingLine::default(),
                decision: None,
            });
        }
    }

    /// Makes the same `change` to a batter's line and to the team's.
    fn credit_batter(&mut self, player: PlayerId, change: impl Fn(&mut BattingLine)) {
        change(&mut self.batting);
        if let Some(row) = self.batters.iter_mut().find(|row| row.player == player) {
            change(&mut row.line);
        }
    }

    /// Makes the same `change` to a pitcher's line and to the team's.
    fn credit_pitcher(&mut self, player: PlayerId, change: impl Fn(&mut PitchingLine)) {
        change(&mut self.pitching);
        if let Some(row) = self.pitchers.iter_mut().find(|row| row.player == player) {
            change(&mut row.line);
        }
    }
}
