//! The team list, the roster form, and importing.

use super::{Words, count, text};
use crate::formats::table::Grouping;
use crate::formats::{ImportNote, LeftOut, Reason};
use crate::game::{AverageError, Name, NameError};

sentences! {
    team_name => "Team", "팀명";
    new_team => "New team", "새 팀";
    draft => "draft", "작성 중";
    unreadable => "unreadable", "읽기 오류";
    left_untouched => "The file is left as it is. Mend or move it, then open this screen again.",
        "파일은 그대로 두었습니다. 고치거나 옮긴 뒤 이 화면을 다시 여세요.";
    new_team_about => "A team is a name, nine batters and a pitcher.\n\nPress Enter to type one in, or to paste rows from a spreadsheet.\n\nPress i to import a CSV, a stats export or a team file.",
        "팀은 이름과 타자 아홉 명, 투수 한 명으로 이루어집니다.\n\nEnter를 눌러 직접 입력하거나 스프레드시트의 행을 붙여 넣으세요.\n\nCSV나 기록 사이트의 파일, 팀 파일을 가져오려면 i를 누르세요.";
    key_edit => "edit", "편집";
    key_create => "new", "새 팀";
    key_rename => "rename", "이름 변경";
    key_duplicate => "duplicate", "복제";
    key_delete => "delete", "삭제";
    key_import => "import", "가져오기";
    delete_team(name: &str) => "Delete {name}? This cannot be undone.", "{name} 팀을 삭제할까요? 되돌릴 수 없습니다.";
    delete_draft => "Discard this draft?", "작성 중인 내용을 버릴까요?";
    team_deleted(name: &Name) => "Deleted {name}.", "{name} 팀을 삭제했습니다.";
    team_saved(name: &str) => "Saved {name}.", "{name} 팀을 저장했습니다.";

    key_next_field => "next", "다음 칸";
    key_previous_field => "previous field", "이전 칸";
    key_other_row => "row", "줄 이동";
    key_move_batter => "move batter", "타순 이동";
    key_done => "done", "완료";
    all_saved => "Saved", "저장됨";
    editing => "Enter saves this entry", "Enter를 누르면 저장됩니다";
    not_saved => "Not saved", "저장되지 않음";
    draft_status(left: usize) => ("Kept as a draft, {} to go", count(left, "field")), "임시 저장됨, 남은 칸 {left}개";
    average_hint => "An average is .101 to .499: type 0.347, .347 or 347.", "타율은 .101~.499이며 0.347, .347, 347처럼 입력합니다.";
    name_hint => "Rows pasted from a spreadsheet fill the lineup.", "스프레드시트의 행을 붙여 넣으면 타순이 채워집니다.";
    name_in_use => "name already in use", "이미 있는 팀 이름";
    kept_as_draft => "Kept as a draft. It can play once every field is right.", "임시 저장했습니다. 모든 칸을 바르게 채우면 경기에 나갈 수 있습니다.";
    rest_kept_as_draft => "The valid entries are saved. The others are kept as a draft.", "올바른 칸은 저장했고, 나머지는 임시 저장했습니다.";
    changed_elsewhere =>
        "This team's file changed while you were editing, so it was left alone. Your version is kept as a draft: give it another name to save it.",
        "편집하는 동안 이 팀의 파일이 바뀌어 덮어쓰지 않았습니다. 입력한 내용은 임시 저장되었으니 다른 이름으로 저장하세요.";
    leave_unsaved => "Your changes could not be saved. Leave anyway?", "바뀐 내용을 저장하지 못했습니다. 그래도 나갈까요?";
    pasted(batters: usize) => ("Pasted {}.", count(batters, "batter")), "타자 {batters}명을 붙여 넣었습니다.";
    pasted_some(rows: usize) => "Pasted 9 of the {rows} batters.", "타자 {rows}명 가운데 9명을 붙여 넣었습니다.";
    not_pasted(why: &str) => "Nothing was pasted: {why}", "붙여 넣지 않았습니다. {why}";
    paste_too_long(rows: usize, room: usize) =>
        "Nothing was pasted: there are {rows} batters, and room for {room} from this row down.",
        "붙여 넣지 않았습니다. 타자는 {rows}명인데 이 줄부터는 {room}명만 들어갑니다.";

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
    /// Short enough to stand beside the field.
    pub fn name_error(self, error: NameError) -> &'static str {
        match error {
            NameError::Empty => self.pick("needs a name", "이름이 필요함"),
            NameError::TooLong => self.pick("over 40 characters", "40자를 넘음"),
            NameError::Control => self.pick("has a control code", "제어 문자가 있음"),
        }
    }

    pub fn average_error(self, error: AverageError) -> &'static str {
        match error {
            AverageError::Empty => self.pick("needs an average", "타율이 필요함"),
            AverageError::NotANumber => self.pick("is not a number", "숫자가 아님"),
            AverageError::TooPrecise => self.pick("has over 3 decimals", "소수 셋째 자리까지만"),
            AverageError::OutOfRange => self.pick("must be .101 to .499", ".101~.499만 가능"),
        }
    }

    pub(super) fn bad_average(self, text: &str, error: AverageError) -> String {
        match error {
            AverageError::Empty => self.no_average().into(),
            _ => self.average_is(&text::cut(text, 20), self.average_error(error)),
        }
    }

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

    pub fn import_notes(self, notes: &[ImportNote]) -> String {
        let line = |note: &ImportNote| match note {
            ImportNote::Encoding(encoding) => self.read_as(encoding),
            ImportNote::Columns { name, average } => self.columns_taken(*name, *average),
            ImportNote::Rounded => self.rounded().into(),
            ImportNote::Reordered => self.reordered().into(),
            ImportNote::WorkedOut => self.worked_out().into(),
            ImportNote::NoPitcher(placeholder) => self.no_pitcher(placeholder),
            ImportNote::LeftOut(players) => self.left_out_list(players),
        };
        notes.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    pub(super) fn left_out_list(self, players: &[LeftOut]) -> String {
        const MOST: usize = 80;
        let line = |player: &LeftOut| {
            let why = match &player.reason {
                Reason::Name(error) => self.name_error(*error).into(),
                Reason::Average { text, error } => self.bad_average(text, *error),
                Reason::FewerAtBats(number) => self.fewer_at_bats(*number),
                Reason::FewerAppearances(number) => self.fewer_appearances(*number),
                Reason::AfterTheFirstNine => self.after_first_nine().into(),
                Reason::Pitcher => self.is_a_pitcher().into(),
            };
            self.player_on_line(&text::cut(&player.name, 40), player.line, &why)
                .replace('\n', " ")
        };
        let more =
            (players.len() > MOST).then(|| format!("  {}", self.and_more(players.len() - MOST)));
        let lines = [self.left_out().into()]
            .into_iter()
            .chain(players.iter().take(MOST).map(line))
            .chain(more);
        lines.collect::<Vec<_>>().join("\n")
    }
}
