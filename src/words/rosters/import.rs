//! Importing a team: the questions, and the notes on what the importer decided.

use crate::formats::table::Grouping;
use crate::formats::{ImportNote, LeftOut, LeftOutReason};
use crate::game::{AverageError, Name};
use crate::words::{Words, text};

sentences! {
    read_as_version_1(line: usize) =>
        "Line {line} is not valid in version 2 of a team file, so only names and averages are used. Add \"version\": 2 to see why.",
        "{line}행이 팀 파일 버전 2의 형식에 맞지 않아 이름과 타율만 씁니다. \"version\": 2를 넣으면 이유를 알 수 있습니다.";
    import_title => "Import a team", "팀 가져오기";
    pick_roster => "Choose a file, or type or paste its path.", "파일을 고르거나 경로를 입력하세요.";
    pick_people => "This table has player ids and no names. Choose its People.csv.", "이 표에는 선수 ID만 있습니다. 이름이 든 People.csv를 고르세요.";
    nothing_matches => "Nothing matches.", "일치하는 항목이 없습니다.";
    preview => "Preview, not saved yet", "미리 보기 (아직 저장되지 않음)";
    key_scroll_notes => "scroll the notes", "안내 넘기기";
    key_save => "save", "저장";
    replace_team(name: &Name) => "{name} already exists. Replace it?", "{name} 팀이 이미 있습니다. 바꿀까요?";

    read_as(encoding: &str) => "Read as {encoding}.", "{encoding} 인코딩으로 읽었습니다.";
    columns_taken(name: usize, average: usize) =>
        "No header: names were taken from column {name}, averages from column {average}.",
        "머리글이 없어 {name}열을 이름으로, {average}열을 타율로 읽었습니다.";
    rounded => "Averages were rounded to three places.", "타율을 소수 셋째 자리까지 반올림했습니다.";
    reordered => "The batters follow the table's order column, not its rows.", "행의 순서가 아니라 타순 열을 따랐습니다.";
    worked_out => "Averages were worked out from hits and at-bats.", "안타와 타수로 타율을 계산했습니다.";
    no_pitcher(placeholder: &Name) =>
        "No pitcher is named, so the pitcher is \"{placeholder}\".", "투수가 없어 임시 이름을 넣었습니다: {placeholder}";
    left_out => "Left out:", "제외한 선수:";
    player_on_line(name: &str, line: usize, why: &str) => "  {name} (line {line}): {why}", "  {name} ({line}행): {why}";
    average_is(text: &str, why: &str) => "average \"{text}\" {why}", "타율 \"{text}\": {why}";
    no_average => "no average", "타율 없음";
    fewer_at_bats(number: u32) => "not among the nine with most at-bats ({number})", "타수 상위 9명에 들지 못함 ({number}타수)";
    fewer_appearances(number: u32) =>
        "not among the nine with most plate appearances ({number})", "타석 상위 9명에 들지 못함 ({number}타석)";
    after_first_nine => "comes after the first nine", "앞의 9명 다음에 있음";
    is_a_pitcher => "a pitcher", "투수";
}

impl Words {
    /// Returns the question for a table that holds several teams or years.
    pub fn pick_group(self, grouping: Grouping) -> &'static str {
        match grouping {
            Grouping::Team => self.pick(
                "This table holds several teams. Which one?",
                "여러 팀이 든 표입니다. 어느 팀을 가져올까요?",
            ),
            Grouping::Year => self.pick(
                "This table holds several years. Which one?",
                "여러 해가 든 표입니다. 어느 해를 가져올까요?",
            ),
        }
    }

    /// Returns the importer's notes, each starting on a line of its own.
    pub fn import_notes(self, notes: &[ImportNote]) -> String {
        let sentences: Vec<String> = notes.iter().map(|note| self.import_note(note)).collect();
        sentences.join("\n")
    }

    fn import_note(self, note: &ImportNote) -> String {
        match note {
            ImportNote::Encoding(encoding) => self.read_as(encoding),
            ImportNote::Columns { name, average } => self.columns_taken(*name, *average),
            ImportNote::Rounded => self.rounded().into(),
            ImportNote::Reordered => self.reordered().into(),
            ImportNote::WorkedOut => self.worked_out().into(),
            ImportNote::ReadAsVersion1 { line } => self.read_as_version_1(*line),
            ImportNote::NoPitcher(placeholder) => self.no_pitcher(placeholder),
            ImportNote::LeftOut(players) => self.left_out_list(players),
        }
    }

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
        lines.join("\n")
    }

    fn left_out_line(self, player: &LeftOut) -> String {
        const MOST_NAME_COLUMNS: usize = 40;
        let why = match &player.reason {
            LeftOutReason::Name(error) => self.name_error(*error).into(),
            LeftOutReason::Average { text, error } => self.bad_average(text, *error),
            LeftOutReason::FewerAtBats(number) => self.fewer_at_bats(*number),
            LeftOutReason::FewerAppearances(number) => self.fewer_appearances(*number),
            LeftOutReason::AfterTheFirstNine => self.after_first_nine().into(),
            LeftOutReason::Pitcher => self.is_a_pitcher().into(),
        };
        let name = text::cut(&player.name, MOST_NAME_COLUMNS);
        // A quoted cell may hold a line break.
        self.player_on_line(&name, player.line, &why)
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
