//! The players whom an import left out, and why.

use super::table_errors::quoted;
use crate::formats::{LeftOut, LeftOutReason};
use crate::game::AverageError;
use crate::words::{Words, text};

sentences! {
    left_out => "Left out:", "제외한 선수:";
    player_on_line(name: &str, line: usize, why: &str) => "  {name} (line {line}): {why}", "  {name} ({line}행): {why}";
    average_is(text: &str, why: &str) => "average \"{text}\" {why}", "타율 \"{text}\": {why}";
    no_average => "no average", "타율 없음";
    no_at_bats => "no at-bats", "타수 없음";
    no_room_on_the_team => "the team is full", "팀에 자리가 없음";
    how_to_keep_any_average =>
        "Give a batter's hits and at-bats (H and AB), and he counts at any average.",
        "안타와 타수를 함께 적으면 타율이 얼마든 넣을 수 있습니다.";
}

impl Words {
    /// Returns a heading, and a line for each player who was left out.
    pub(in crate::words) fn left_out_list(self, players: &[LeftOut]) -> String {
        const MOST_LISTED: usize = 80;
        let mut lines = vec![self.left_out().to_owned()];
        for player in players.iter().take(MOST_LISTED) {
            lines.push(self.left_out_line(player));
        }
        if players.len() > MOST_LISTED {
            lines.push(format!("  {}", self.and_more(players.len() - MOST_LISTED)));
        }
        if players.iter().any(is_out_of_range) {
            lines.push(self.how_to_keep_any_average().into());
        }
        lines.join("\n")
    }

    fn left_out_line(self, player: &LeftOut) -> String {
        let why = match &player.reason {
            LeftOutReason::Name(error) => self.name_error(*error).into(),
            LeftOutReason::Average { text, error } => self.bad_average(text, *error),
            LeftOutReason::NoAtBats => self.no_at_bats().into(),
            LeftOutReason::Counts(error) => self.count_error(*error),
            LeftOutReason::NoRoom => self.no_room_on_the_team().into(),
        };
        // A quoted cell may hold a line break.
        self.player_on_line(&quoted(&player.name), player.line, &why)
            .replace('\n', " ")
    }

    /// Returns what is wrong with an average in a file, quoting it as it was `written`.
    pub(in crate::words) fn bad_average(self, written: &str, error: AverageError) -> String {
        const MOST_QUOTED_COLUMNS: usize = 20;
        if error == AverageError::Empty {
            return self.no_average().into();
        }
        let quoted = text::cut(written, MOST_QUOTED_COLUMNS);
        self.average_is(&quoted, self.average_error(error))
    }
}

fn is_out_of_range(player: &LeftOut) -> bool {
    let LeftOutReason::Average { error, .. } = player.reason else {
        return false;
    };
    error == AverageError::OutOfRange
}
