//! Adding up a scorebook.

use super::charges::Charges;
use super::decisions::Decisions;
use super::mid_count::MidCount;
use super::{
    BatterBox, BattingLine, BoxScore, Fielder, PitcherBox, PitchingLine, TeamBox, is_double_play,
};
use crate::game::Cell;
use crate::game::real::{
    Adjustment, Decided, Entry, Event, Lineup, Place, Play, PlayResult, Scorebook,
};
use crate::game::roster::PlayerId;

impl BoxScore {
    /// Returns the figures after the first `steps` of `book`, or at its end if it has fewer.
    pub fn new(book: &Scorebook, steps: usize) -> BoxScore {
        let mut tally = Tally::new(book);
        for entry in book.up_to(steps) {
            tally.add(entry);
            if entry.after.is_over() {
                tally.end_game(entry, book.official_decisions());
            }
        }
        tally.score
    }
}

/// A box score, and what must be remembered to add the next entry to it.
struct Tally {
    score: BoxScore,
    mid_count: MidCount,
    charges: Charges,
    decisions: Decisions,
}

impl Tally {
    fn new(book: &Scorebook) -> Tally {
        let teams = book.starters().each_ref().map(|lineup| {
            let mut team = TeamBox {
                cells: vec![Cell::Empty; book.format().innings.get().into()],
                ..TeamBox::default()
            };
            team.add_rows(lineup);
            team
        });
        Tally {
            score: BoxScore { teams },
            mid_count: MidCount::default(),
            charges: Charges::default(),
            decisions: Decisions::default(),
        }
    }

    fn add(&mut self, entry: &Entry) {
        if let Some((play, result)) = entry.play() {
            self.score.add_runs(entry.half(), result.runs());
            let credited = self.mid_count.add(entry, play);
            self.add_batting(entry, play, result, credited.batter);
            self.add_pitching(entry, play, result, credited.pitcher);
            self.add_fielding(entry, play);
        } else if let Event::Substitution(change) = entry.event {
            self.score.teams[change.side].add_rows(&entry.lineups[change.side]);
        } else if let Event::Adjustment(Adjustment::ChargedTo(base, pitcher)) = entry.event {
            self.charges.reassign(entry, base, pitcher);
        } else if let Event::Adjustment(Adjustment::Count(_)) = entry.event {
            self.mid_count.note_opponents(entry);
        } else if let Event::Adjustment(Adjustment::DueUp(_)) = entry.event {
            self.mid_count.change_place();
        } else if entry.event == Event::HalfCalled {
            self.score.add_runs(entry.half(), 0);
            self.decisions.add(entry, &[]);
        }

        if entry.ends_half() {
            self.end_half(entry);
        }
    }

    fn add_batting(&mut self, entry: &Entry, play: &Play, result: &PlayResult, batter: PlayerId) {
        let team = &mut self.score.teams[entry.half().batting];
        if let Some(turn) = play.result {
            team.credit_batter(batter, |line| line.add_turn(entry, turn));
        }
        for &step in &play.moves {
            if let Some(runner) = entry.runner(step.runner) {
                team.credit_batter(runner, |line| line.add_move(play, step));
            }
        }
        for &scorer in &result.scorers {
            if let Some(runner) = entry.runner(scorer) {
                team.credit_batter(runner, |line| line.runs += 1);
            }
        }
    }

    fn add_pitching(&mut self, entry: &Entry, play: &Play, result: &PlayResult, faced: PlayerId) {
        let team = &mut self.score.teams[!entry.half().batting];
        team.credit_pitcher(entry.pitcher(), |line| line.add_play(play));
        if let Some(turn) = play.result {
            team.credit_pitcher(faced, |line| line.add_turn(turn));
        }
        let charged = self.charges.add(entry, play, result, faced);
        for run in &charged.runs {
            team.credit_pitcher(run.charged_to, |line| line.runs += 1);
        }
        for run in &charged.earned_runs {
            team.credit_pitcher(run.charged_to, |line| line.earned_runs += 1);
        }
        self.decisions.add(entry, &charged.runs);

        let were_earned = &mut self.score.teams[entry.half().batting].runs_were_earned;
        were_earned.extend(charged.runs.iter().map(|_| false));
        for run in &charged.earned_runs {
            were_earned[run.index] = true;
        }
    }

    fn add_fielding(&mut self, entry: &Entry, play: &Play) {
        let side = !entry.half().batting;
        let team = &mut self.score.teams[side];
        team.double_plays += u32::from(is_double_play(play));
        for &position in &play.errors {
            let player = entry.lineups[side].fielder(position);
            team.errors
                .push(player.map_or(Fielder::At(position), Fielder::Player));
        }
    }

    fn end_half(&mut self, last: &Entry) {
        // A placed runner is not left on base if the game is called before his half begins.
        if self.score.has_begun(last.half()) {
            self.score.teams[last.half().batting].left_on_base += left_on_base(last);
        }
        self.mid_count = MidCount::default();
        self.charges = Charges::default();
    }

    fn end_game(&mut self, last: &Entry, official: Option<&[Decided]>) {
        self.score.mark_half_not_needed(last.after);
        let decisions = match official {
            Some(official) => official.to_vec(),
            None => self.decisions.at_the_end(last),
        };
        for Decided {
            side,
            pitcher,
            decision,
        } in decisions
        {
            let rows = &mut self.score.teams[side].pitchers;
            if let Some(row) = rows.iter_mut().find(|row| row.player == pitcher) {
                row.decision = Some(decision);
            }
        }
    }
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
