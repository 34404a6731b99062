//! The figures that one battle, or many, ends with.

use crate::analysis::interval::Share;
use crate::battle::{BattleTotals, Setup};
use crate::game::battle::{BattleKind, Wins};
use crate::game::{Name, Pair, Seat};
use crate::words::{Words, text};

/// The totals of some games between two players. Every pair is by [`Seat`].
pub struct BattleSummary<'a> {
    pub setup: Setup,
    pub names: &'a Pair<Name>,
    pub totals: &'a BattleTotals,
}

impl BattleSummary<'_> {
    /// Returns each player's share of the games. A draw is a win for neither.
    pub fn win_share(&self) -> Pair<Share> {
        let games = self.totals.games;
        games.wins.map(|wins| Share::of(wins, games.total()))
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

        let faults = self.totals.faults.iter().map(|fault| {
            let name = &words.player_name(self.names[fault.player].as_str());
            words.marked_fault_of(name, fault)
        });
        lines.extend(words.without_repeats(faults));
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
            let shares = self.win_share();
            let shares = shares.map(|share| words.share(share, SHARE_DECIMALS));
            rows.push(row(words.win_share(), shares));
        }
        rows.push(row_of_wins(words.rounds(), totals.rounds));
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
