//! The star of a game that is over.

use super::{BoardView, TeamView, Teams};
use crate::formats::table::innings_text;
use crate::game::real::{BoxScore, Game};
use crate::game::{AnyGame, Name, Pair, Side};
use crate::season::BestPlayer;
use crate::words::Words;

/// The winners' best player, or in a tie the best of either team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Star {
    pub side: Side,
    pub name: Name,
    /// What he did, such as `3-for-4, HR, 2 RBI`.
    pub day: String,
}

impl Star {
    /// Returns the star of `game`, whose last board is `board`.
    pub fn of(game: &AnyGame, board: &BoardView, words: Words) -> Option<Star> {
        match (game, &board.teams) {
            (AnyGame::Real(game), _) => Star::of_real_game(game, board, words),
            (_, Teams::Classic(teams)) => Star::of_classic_game(teams, board, words),
            (_, Teams::Real(_)) => None,
        }
    }

    /// The pitcher does not affect a classic game, so its star is the batter with the most hits and
    /// runs batted in.
    fn of_classic_game(teams: &Pair<TeamView>, board: &BoardView, words: Words) -> Option<Star> {
        let batters_of = |side: Side| teams[side].batters.iter().map(move |batter| (side, batter));
        let (side, batter) = sides_with_a_star(board)
            .flat_map(batters_of)
            .max_by_key(|(_, batter)| batter.line.hits + batter.line.runs_batted_in)?;
        Some(Star {
            side,
            name: batter.name.clone(),
            day: batter.line.in_words(words),
        })
    }

    pub fn of_real_game(game: &Game, board: &BoardView, words: Words) -> Option<Star> {
        let box_score = BoxScore::new(game.book(), game.book().steps());
        let (side, best) = sides_with_a_star(board)
            .filter_map(|side| Some((side, BestPlayer::of_game(&box_score.teams[side])?)))
            .max_by(|(_, a), (_, b)| a.runs_above_average().total_cmp(&b.runs_above_average()))?;
        let figures = match best {
            BestPlayer::Batter(batter) => {
                let mut figures = vec![words.batter_day(batter.line.hits, batter.line.at_bats)];
                figures.extend(words.batter_feats(batter.line));
                figures
            }
            BestPlayer::Pitcher(pitcher) => vec![
                words.day_innings(&innings_text(pitcher.line.outs)),
                words.day_hits_allowed(pitcher.line.hits),
                words.day_runs_allowed(pitcher.line.runs),
                words.day_strikeouts(pitcher.line.strikeouts),
            ],
        };
        Some(Star {
            side,
            name: game.name_of(side, best.player()).clone(),
            day: figures.join(words.between_feats()),
        })
    }
}

fn sides_with_a_star(board: &BoardView) -> impl Iterator<Item = Side> {
    let winner = Side::ahead(board.line_score.teams.each_ref().map(|team| team.runs));
    Side::BOTH
        .into_iter()
        .filter(move |&side| winner != Some(!side))
}
