//! All that a shared box score says, whatever its format.

use crate::formats::retrosheet;
use crate::game::{AnyGame, Pair, Side};
use crate::view::real::board::{live_board, steps};
use crate::view::real::box_score::{BoxScoreView, Table};
use crate::view::{
    BoardView, LineScore, Playback, Seek, Step, TeamView, Teams, WinChances, inning_starts,
};
use crate::words::Words;

/// One game, as far as it has been played. Its texts are not escaped for any format.
pub struct Report {
    pub title: String,
    /// The state of the game, and its date or its seed.
    pub subtitle: String,
    pub line_score: LineScore,
    /// Who won, and the pitchers' decisions. It is empty until the game is over.
    pub result: String,
    pub teams: Pair<TeamReport>,
    pub chart: Option<Chart>,
    /// The credit that the game's source asks for.
    pub credit: Option<&'static str>,
}

pub struct TeamReport {
    pub tables: Vec<Grid>,
    /// Each is a label and its text, such as `2B` and `Gehrig 2, Ruth`.
    pub notes: Vec<(&'static str, String)>,
}

/// A table whose first column is names.
pub struct Grid {
    pub headings: Vec<String>,
    pub rows: Vec<GridRow>,
    pub totals: Vec<String>,
}

pub struct GridRow {
    pub is_substitute: bool,
    pub cells: Vec<String>,
}

pub struct Chart {
    pub title: String,
    /// Away's chance, with a tie as half a win, before the first step and after each.
    pub shares: Vec<f64>,
    /// Each inning's number, and the index in `shares` at which it begins.
    pub innings: Vec<(u8, usize)>,
}

impl Report {
    pub fn new(game: &AnyGame, chances: Option<&WinChances>, words: Words) -> Report {
        let (board, teams, steps) = match game {
            AnyGame::Real(game) => {
                let view = BoxScoreView::new(game, game.book().steps(), words);
                (
                    live_board(game, words),
                    Pair::by_side(|side| real_team(&view, side)),
                    steps(game),
                )
            }
            AnyGame::Classic(_) => {
                let mut playback = Playback::new(game.clone());
                playback.seek(Seek::End);
                let board = playback.board(words);
                let teams = Pair::by_side(|side| classic_team(&board, side, words));
                (board, teams, playback.seen().to_vec())
            }
        };
        let hosts = match game {
            AnyGame::Real(game) => game.source().hosts(),
            AnyGame::Classic(_) => Side::Home,
        };
        Report {
            title: words.says_welcome(game.names()[!hosts], game.names()[hosts]),
            subtitle: format!("{} · {}", board.heading, words.origin(board.origin)),
            result: result_of(&board, words),
            teams,
            chart: chances.map(|chances| Chart::new(chances, &steps, words)),
            credit: board.origin.is_retrosheet().then_some(retrosheet::NOTICE),
            line_score: board.line_score,
        }
    }

    pub(super) fn name_of(&self, side: Side) -> &str {
        self.line_score.teams[side].name.as_str()
    }
}

fn result_of(board: &BoardView, words: Words) -> String {
    let mut parts = Vec::new();
    parts.extend(
        board
            .result
            .as_ref()
            .map(|result| result.in_words(words, usize::MAX)),
    );
    if let Teams::Real(teams) = &board.teams {
        parts.push(teams.line_of_decisions(words));
    }
    parts.join(" ").trim_end().to_owned()
}

fn real_team(view: &BoxScoreView, side: Side) -> TeamReport {
    TeamReport {
        tables: view.tables(side).map(grid_of).into(),
        notes: view
            .notes(side)
            .iter()
            .map(|note| (note.label, note.text.clone()))
            .collect(),
    }
}

fn grid_of(table: &Table) -> Grid {
    let mut grid = Grid {
        headings: vec![table.title.clone()],
        rows: Vec::new(),
        totals: vec![table.totals_label.to_owned()],
    };
    grid.headings
        .extend(table.columns.iter().map(|column| column.heading.to_owned()));
    grid.totals
        .extend(table.totals.iter().map(|figure| figure.text.clone()));
    for player in &table.players {
        let name = match player.decision {
            Some(mark) => format!("{} ({mark})", player.whole_name),
            None if player.position.is_empty() => player.whole_name.clone(),
            None => format!("{}, {}", player.whole_name, player.position),
        };
        let mut cells = vec![name];
        cells.extend(player.figures.iter().map(|figure| figure.text.clone()));
        grid.rows.push(GridRow {
            is_substitute: player.is_substitute,
            cells,
        });
    }
    grid
}

fn classic_team(board: &BoardView, side: Side, words: Words) -> TeamReport {
    let Teams::Classic(teams) = &board.teams else {
        return TeamReport {
            tables: Vec::new(),
            notes: Vec::new(),
        };
    };
    let team: &TeamView = &teams[side];
    let row = |name: &str, figures: [String; 4], average: String| {
        [name.to_owned()]
            .into_iter()
            .chain(figures)
            .chain([average])
            .collect::<Vec<_>>()
    };
    let mut rows = Vec::new();
    for batter in &team.batters {
        let figures = batter.line.figures().map(|figure| figure.to_string());
        let cells = row(batter.name.as_str(), figures, batter.average.to_string());
        rows.push(GridRow {
            is_substitute: false,
            cells,
        });
    }
    let grid = Grid {
        headings: row(
            team.name.as_str(),
            words.batting_headings().map(String::from),
            words.average_heading().into(),
        ),
        rows,
        totals: row(
            words.box_totals(),
            team.batting.figures().map(|figure| figure.to_string()),
            String::new(),
        ),
    };
    let pitching = format!("{}, {}", team.pitcher, team.pitching.in_words(words));
    TeamReport {
        tables: vec![grid],
        notes: vec![(words.pitcher(), pitching)],
    }
}

impl Chart {
    fn new(chances: &WinChances, steps: &[Step], words: Words) -> Chart {
        Chart {
            title: chances.basis.title(words),
            shares: chances
                .chances
                .iter()
                .map(|chances| chances.share(Side::Away))
                .collect(),
            innings: inning_starts(steps),
        }
    }
}
