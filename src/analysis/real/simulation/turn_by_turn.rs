//! Games between cards that change every day, played a turn at a time.
//!
//! Tables of pitches take longer to build than a game takes to play, so these games have none. That
//! loses nothing. Once it is known how a turn ends, its pitches are as likely for one match-up as for
//! any other, and all that they add is the number of openings for the runners. So the scores have the
//! same chances as those of full games, though a seed does not give the same one.

use super::running::Running;
use super::state::{State, Transition};
use super::turn_ends::TurnEnds;
use crate::analysis::real::turn::Turn;
use crate::game::real::model::{
    BattedBall, Face, MatchUp, Model, Ratings, Roll, Table, TurnChances,
};
use crate::game::real::{Ending, Lead, Place};
use crate::game::roster::PlayerId;
use crate::game::{Dice, Half, Pair, Team};

/// The running of each of a team's hitters, and after them that of its pitchers.
pub struct BaseRunners(Vec<Running>);

impl BaseRunners {
    pub fn new(ratings: &Ratings) -> BaseRunners {
        let players = (0..=ratings.hitters().len() as u8).map(PlayerId);
        BaseRunners(
            players
                .map(|player| Running::new(ratings.batter(player).stealing))
                .collect(),
        )
    }

    fn of(&self, player: PlayerId) -> &Running {
        &self.0[player.index().min(self.0.len() - 1)]
    }
}

/// The tables that every such game shares.
pub struct TurnByTurn {
    turn_ends: TurnEnds,
    /// For each [`Ending`], how many openings come before it.
    openings: [Table<usize>; 4],
}

/// What is kept of a game in progress, each by [`Side`](crate::game::Side).
#[derive(Default)]
struct Progress {
    runs: Pair<u32>,
    turns: Pair<u32>,
}

impl TurnByTurn {
    pub fn new() -> TurnByTurn {
        let by_ending = Turn::new(&MatchUp::of_average_players()).openings_by_ending();
        TurnByTurn {
            turn_ends: TurnEnds::new(),
            openings: by_ending.map(|chances| Table::new(chances.into_iter().enumerate())),
        }
    }

    /// Plays a game, and returns its score.
    pub fn play(&self, model: &Model, runners: Pair<&BaseRunners>, dice: &mut Dice) -> Pair<u32> {
        let mut game = Progress::default();
        let mut half = Half::FIRST;
        loop {
            self.play_half(model, half, runners[half.batting], &mut game, dice);
            if model.format().ends_after(half, Lead::of_score(game.runs)) {
                return game.runs;
            }
            half = half.next();
        }
    }

    fn play_half(
        &self,
        model: &Model,
        half: Half,
        runners: &BaseRunners,
        game: &mut Progress,
        dice: &mut Dice,
    ) {
        let (format, batting) = (model.format(), half.batting);
        let pitcher = model.pitcher_for(half, Lead::of_score(game.runs), game.turns[batting]);
        // This counts a play's runs, and returns whether it is the last of the half.
        let ends_half = |game: &mut Progress, play: Transition| {
            let lead = Lead::of_score(game.runs);
            game.runs[batting] += format.runs_that_count(half, lead, play.runs.into(), play.result);
            play.after.is_over()
                || format.runs_to_walk_off(half, Lead::of_score(game.runs)) == Some(0)
        };

        let mut state = State::at_start_of(half, format);
        // First base is empty, and then all the runners' tables are alike.
        let mut running = &runners.0[0];
        loop {
            let place = Place((game.turns[batting] % Team::BATTERS as u32) as u8);
            let roll = Roll::new(dice);
            let (ending, ball) = pick(
                &model.turn_chances(batting, place, pitcher),
                roll.batted_ball,
            );

            let has_runners = running.quiet_from(state) > Face(0);
            let openings = if has_runners {
                *self.openings[ending as usize].pick(roll.pitch)
            } else {
                0
            };
            for _ in 0..openings {
                let face = Face::roll(dice);
                if face < running.quiet_from(state) {
                    let play = running.pick(state, face);
                    if ends_half(game, play) {
                        return;
                    }
                    state = play.after;
                }
            }

            let play = self.turn_ends.pick(state, ending, ball, roll.runners);
            game.turns[batting] += 1;
            if ends_half(game, play) {
                return;
            }
            if play.puts_batter_on_first {
                running = runners.of(model.card(batting).lineup.batter(place));
            }
            state = play.after;
        }
    }
}

/// Returns how a turn ends when the die shows `face`. The ball matters only if it is in play.
fn pick(chances: &TurnChances, face: Face) -> (Ending, BattedBall) {
    let mut rest = face.fraction();
    let without_contact = [
        (Ending::Strikeout, chances.strikeout),
        (Ending::Walk, chances.walk),
        (Ending::HitByPitch, chances.hit_by_pitch),
    ];
    for (ending, chance) in without_contact {
        if rest < chance {
            return (ending, BattedBall::PopUp);
        }
        rest -= chance;
    }
    for (ball, chance) in chances.batted_balls {
        if rest < chance {
            return (Ending::InPlay, ball);
        }
        rest -= chance;
    }
    (Ending::InPlay, BattedBall::PopUp)
}
