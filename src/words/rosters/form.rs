//! The roster form.

use crate::game::roster::Roster;
use crate::words::grammar::ordinal;
use crate::words::{Words, count, text};

sentences! {
    key_next_field => "next", "다음 칸";
    key_previous_field => "previous field", "이전 칸";
    key_other_row => "row", "줄 이동";
    key_move_batter => "move batter", "타순 이동";
    key_move_in_list => "move up or down", "순서 이동";
    key_done => "done", "완료";
    key_cancel => "cancel", "취소";
    key_cancel_typing_about => "put the old value back", "입력 전의 값으로 되돌리기";
    key_next_page => "next page", "다음 페이지";
    key_pages => "lineup, bench, pitchers, colours, league", "타순, 벤치, 투수, 색상, 리그";
    key_details => "details", "상세 기록";
    key_details_about => "the player's number, position and counts", "선수의 등번호와 포지션, 기록";
    key_close_details => "close", "닫기";
    key_move_to => "move to…", "옮기기…";
    key_move_to_about => "move between the lineup, the bench and the staff", "타순과 벤치, 투수진 사이에서 선수 옮기기";
    key_make_move => "move", "옮기기";
    key_remove_player => "remove", "선수 빼기";
    key_remove_player_about => "take the player off the team", "선수를 명단에서 빼기";
    key_undo => "undo", "되돌리기";
    key_redo => "redo", "다시 실행";

    page_lineup => "Lineup", "타순";
    page_colours => "Colours", "색상";
    add_hitter => "Add a hitter", "타자 추가";
    add_pitcher => "Add a pitcher", "투수 추가";

    move_title(name: &str) => "Move {name}", "{name} 옮기기";
    fill_place => "Fill this place", "빈자리 채우기";
    bring_in(name: &str) => "Bring in {name}", "{name} 선수와 교체";
    bat_at(place: u8) => ("Bat {}", ordinal(place)), "{place}번 타자로";
    bat_in_place_of(place: u8, name: &str) => ("Bat {}, for {name}", ordinal(place)), "{place}번 타자로 ({name} 대신)";
    to_bench => "To the bench", "벤치로";
    to_staff => "To the pitchers", "투수진으로";
    to_starter => "Make him the first starter", "1선발로";
    batting_not_kept => "A pitcher's batting counts are not saved. Ctrl-R undoes the move.",
        "투수의 타격 기록은 저장되지 않습니다. Ctrl-R로 되돌립니다.";
    pitching_not_kept => "A hitter's pitching counts are not saved. Ctrl-R undoes the move.",
        "타자의 투구 기록은 저장되지 않습니다. Ctrl-R로 되돌립니다.";
    named_player_removed(name: &str) => "Removed {name}. Ctrl-R undoes it.", "{name} 선수를 뺐습니다. Ctrl-R로 되돌립니다.";
    row_removed => "Removed the player. Ctrl-R undoes it.", "선수를 뺐습니다. Ctrl-R로 되돌립니다.";
    needs_a_player => "Put the cursor on a player first.", "먼저 커서를 선수에게 옮기세요.";
    nothing_to_undo => "There is nothing to undo.", "되돌릴 내용이 없습니다.";
    nothing_to_redo => "There is nothing to redo.", "다시 실행할 내용이 없습니다.";

    all_saved => "Saved", "저장됨";
    editing => "Enter saves this entry", "Enter를 누르면 저장됩니다";
    not_saved => "Not saved", "저장되지 않음";
    draft_status(left: usize) => ("Kept as a draft, {} to go", count(left, "field")), "임시 저장됨, 남은 칸 {left}개";
    average_hint => "Type an average from .101 to .499 as .347 or 347, or hits and at-bats as 12/40.",
        "타율은 .347, 347, 3할4푼7리처럼 쓰거나, 12/40처럼 안타/타수로 입력합니다.";
    average_held(average: &str, held: &str) => "He bats {average}. The classic rules hold it at {held}.",
        "실제 타율 {average} · 클래식 규칙에서는 {held} 적용";
    bench_hint => "Type a name in the last row to add a hitter, or paste rows from a spreadsheet.",
        "마지막 줄에 이름을 입력하거나 스프레드시트의 행을 붙여 넣으면 타자가 추가됩니다.";
    staff_hint => "The first pitcher starts a single game. Type a name in the last row to add another.",
        "맨 위의 투수가 1선발입니다. 마지막 줄에 이름을 입력하면 투수가 추가됩니다.";
    name_hint => "Rows pasted from a spreadsheet fill the lineup.", "스프레드시트의 행을 붙여 넣으면 타순이 채워집니다.";
    average_rescales_hits => "Changing a batter's average rescales his hits.", "타율을 바꾸면 안타 수도 그에 맞게 바뀝니다.";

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
    pasted_with_bench(batters: usize, on_bench: usize) => "Pasted {batters} batters, {on_bench} of them on the bench.",
        "타자 {batters}명을 붙여 넣었고, 그중 {on_bench}명은 벤치에 넣었습니다.";
    pasted_pitchers(pitchers: usize) => ("Pasted {}.", count(pitchers, "pitcher")), "투수 {pitchers}명을 붙여 넣었습니다.";
    not_pasted(why: &str) => "Nothing was pasted: {why}", "붙여 넣지 않았습니다. {why}";
    rows_need_a_list => "rows go among the names, in the lineup or on the bench.", "여러 칸은 타순이나 벤치의 이름 칸에 붙여 넣으세요.";
    staff_takes_names => "the pitchers take a column of names, or a table whose header has IP or ERA.",
        "투수 목록에는 이름 열이나, 머리글에 이닝 또는 평균자책점이 있는 표를 붙여 넣을 수 있습니다.";
    roster_limits(bench: usize, pitchers: usize) => "a team has room for {bench} on the bench and {pitchers} pitchers.",
        "한 팀에는 벤치 {bench}명과 투수 {pitchers}명까지만 들어갑니다.";
}

impl Words {
    pub fn player_removed(self, name: &str) -> String {
        const MOST_NAME_COLUMNS: usize = 40;
        match name.trim() {
            "" => self.row_removed().to_owned(),
            name => self.named_player_removed(&text::cut(name, MOST_NAME_COLUMNS)),
        }
    }

    pub fn too_many_to_paste(self) -> String {
        self.roster_limits(Roster::MOST_ON_BENCH, Roster::MOST_PITCHERS)
    }
}
