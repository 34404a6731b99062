//! The figures that one battle, or many, ends with.

use crate::analysis::interval::Share;
use crate::battle::{BattleTotals, FaultReport, PlayerSpec, Setup, bulk};
use crate::game::battle::{BattleKind, Wins};
use crate::game::{Name, Pair, Seat};
use crate::words::{Words, text};

/// The totals of some games between two players. Every pair is by [`Seat`].
pub struct BattleSummary<'a> {
    pub setup: Setup,
    pub names: &'a Pair<Name>,
    pub totals: &'a BattleTotals,
    /// The players of a run of many games. A game that is played by itself needs no finding again.
    pub players: Option<&'a Pair<PlayerSpec>>,
}

impl<'a> BattleSummary<'a> {
    /// Returns each player's share of the games. A draw is a win for neither.
    pub fn win_share(&self) -> Pair<Share> {
        let games = self.totals.games;
        games.wins.map(|wins| Share::of(wins, games.total()))
    }

    /// Returns each player's share of the points, where a draw is half a win, as in a league.
    pub fn points_share(&self) -> Pair<Share> {
        let games = self.totals.games;
        games
            .wins
            .map(|wins| Share::of_points(wins, games.draws, games.total()))
    }

    /// Returns each player's share of the rounds that were not drawn, if there were any.
    pub fn decided_rounds_share(&self) -> Option<Pair<f64>> {
        let rounds = self.totals.rounds;
        let decided = rounds.total() - rounds.draws;
        if decided == 0 {
            return None;
        }
        Some(rounds.wins.map(|wins| wins as f64 / decided as f64))
    }

    /// Returns the faults with their games, if this is a run of many.
    pub fn fault_reports(&self, words: Words) -> Option<Vec<FaultReport<'a>>> {
        let players = self.players?;
        let mut reports = Vec::new();
        for numbered in &self.totals.faults {
            reports.push(FaultReport {
                name: words.player_name(self.names[numbered.fault.player].as_str()),
                fault: &numbered.fault,
                number: numbered.game + 1,
                game: bulk::unpaired(self.setup, players, numbered.game),
            });
        }
        Some(reports)
    }

    /// Returns each player's runs, or `None` in the digits battle, which has none.
    pub fn runs(&self) -> Option<Pair<u64>> {
        match self.setup.kind {
            BattleKind::Zone => Some(self.totals.runs),
            BattleKind::Digits => None,
        }
    }

    /// Returns a heading, a table of the figures, and the faults.
    pub fn lines(&self, words: Words) -> Vec<String> {
        let battle = words.battle_kind(self.setup.kind);
        let played = words.games_and_turns(self.totals.games.total(), self.totals.turns);
        let seed = words.seed(self.setup.seed);
        let mut lines = vec![format!("{battle} · {played} · {seed}")];
        lines.extend(text::table(&self.rows(words), 1));

        if let Some(reports) = self.fault_reports(words) {
            lines.extend(words.fault_reports(&reports));
            return lines;
        }
        for numbered in &self.totals.faults {
            let name = words.player_name(self.names[numbered.fault.player].as_str());
            lines.push(words.fault_with_round(&name, &numbered.fault));
        }
        lines
    }

    /// Returns the rows of the table, whose columns are a label, each player, and the draws.
    fn rows(&self, words: Words) -> Vec<Vec<String>> {
        const SHARE_DECIMALS: usize = 1;
        let totals = self.totals;
        let mut headings = row("", words.player_names(self.names));
        headings.push(words.draws_heading().into());

        let mut rows = vec![headings, row_of_wins(words.games_heading(), totals.games)];
        if totals.games.total() > 1 {
            let shares = self.points_share();
            let shares = shares.map(|share| words.share(share, SHARE_DECIMALS));
            rows.push(row(words.points_share_heading(), shares));
        }
        rows.push(row_of_wins(words.rounds(), totals.rounds));
        if totals.games.total() > 1
            && let Some(shares) = self.decided_rounds_share()
        {
            let percent = |share: f64| format!("{:.SHARE_DECIMALS$}%", 100.0 * share);
            rows.push(row(words.decided_rounds_heading(), shares.map(percent)));
        }
        if let Some(runs) = self.runs() {
            rows.push(row(words.runs_heading(), runs));
        }
        if totals.forfeits.iter().any(|&forfeits| forfeits > 0) {
            rows.push(row(words.forfeits_heading(), totals.forfeits));
        }
        rows
    }
}

fn row(label: &str, cells: Pair<impl ToString>) -> Vec<String> {
    vec![
        label.to_owned(),
        cells[Seat::First].to_string(),
        cells[Seat::Second].to_string(),
    ]
}

fn row_of_wins(label: &str, wins: Wins) -> Vec<String> {
    let mut cells = row(label, wins.wins);
    cells.push(wins.draws.to_string());
    cells
}
