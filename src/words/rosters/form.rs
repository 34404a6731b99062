//! The roster form.

use crate::game::{AverageError, NameError};
use crate::store::FieldError;
use crate::words::{Words, count};

sentences! {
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
    average_rescales_hits => "Changing a batter's average rescales his hits.", "타율을 바꾸면 안타 수도 그에 맞게 바뀝니다.";
    name_in_use => "name already in use", "이미 있는 팀 이름";

    kept_as_draft => "Kept as a draft. It can play once every field is right.", "임시 저장했습니다. 모든 칸을 바르게 채우면 경기에 나갈 수 있습니다.";
    rest_kept_as_draft => "The valid entries are saved. The others are kept as a draft.", "올바른 칸은 저장했고, 나머지는 임시 저장했습니다.";
    other_draft_kept => "This draft was changed in another window, so that version is kept.",
        "작성 중이던 명단이 다른 창에서 바뀌어, 그 내용은 그대로 두었습니다.";
    changed_elsewhere =>
        "This team's file changed while you were editing, so it was left alone. Your version is kept as a draft: give it another name to save it.",
        "편집하는 동안 이 팀의 파일이 바뀌어 덮어쓰지 않았습니다. 입력한 내용은 임시 저장되었으니 다른 이름으로 저장하세요.";
    leave_unsaved => "Your changes are not saved yet. The app will keep trying for as long as it is open. Leave the form?",
        "바뀐 내용이 아직 저장되지 않았습니다. 앱이 켜져 있는 동안에는 계속 저장을 시도합니다. 편집을 마칠까요?";

    early_text_ignored => "Text that came with the key that opened this form was ignored.",
        "편집 화면을 연 키와 함께 들어온 글자는 무시했습니다.";
    pasted(batters: usize) => ("Pasted {}.", count(batters, "batter")), "타자 {batters}명을 붙여 넣었습니다.";
    pasted_some(rows: usize) => "Pasted 9 of the {rows} batters.", "타자 {rows}명 가운데 9명을 붙여 넣었습니다.";
    not_pasted(why: &str) => "Nothing was pasted: {why}", "붙여 넣지 않았습니다. {why}";
    paste_too_long(rows: usize, room: usize) =>
        "Nothing was pasted: there are {rows} batters, and room for {room} from this row down.",
        "붙여 넣지 않았습니다. 타자는 {rows}명인데 이 줄부터는 {room}명만 들어갑니다.";
}

impl Words {
    /// Returns what is wrong with a field, in words short enough to stand beside it.
    pub fn field_error(self, error: FieldError) -> &'static str {
        match error {
            FieldError::Name(error) => self.name_error(error),
            FieldError::Average(error) => self.average_error(error),
            FieldError::NameInUse => self.name_in_use(),
        }
    }

    /// Returns what is wrong with a name, in words that can follow it.
    pub fn name_error(self, error: NameError) -> &'static str {
        match error {
            NameError::Empty => self.pick("needs a name", "이름이 필요함"),
            NameError::TooLong => self.pick("over 40 characters", "40자를 넘음"),
            NameError::Control => self.pick("has a control code", "제어 문자가 있음"),
        }
    }

    /// Returns what is wrong with an average, in words that can follow it.
    pub fn average_error(self, error: AverageError) -> &'static str {
        match error {
            AverageError::Empty => self.pick("needs an average", "타율이 필요함"),
            AverageError::NotANumber => self.pick("is not a number", "숫자가 아님"),
            AverageError::TooPrecise => self.pick("has over 3 decimals", "소수 셋째 자리까지만"),
            AverageError::OutOfRange => self.pick("must be .101 to .499", ".101~.499만 가능"),
        }
    }
}
