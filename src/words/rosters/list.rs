//! The list of teams.

use crate::game::Name;

sentences! {
    team_name => "Team", "팀명";
    new_team => "New team", "새 팀";
    draft => "draft", "작성 중";
    unreadable => "unreadable", "읽기 오류";
    left_untouched => "The file is left as it is. Mend it and open this screen again, or press d to delete it.",
        "파일은 그대로 두었습니다. 고친 뒤 이 화면을 다시 열거나, d를 눌러 삭제하세요.";
    new_team_about => "A team is a name, nine batters and a pitcher.\n\nPress Enter to type one in, or to paste rows from a spreadsheet.\n\nPress i to import a CSV, a stats export or a team file.\n\nPress a to copy a major-league team from the almanac.",
        "팀은 이름과 타자 아홉 명, 투수 한 명으로 이루어집니다.\n\nEnter를 눌러 직접 입력하거나 스프레드시트의 행을 붙여 넣으세요.\n\nCSV나 기록 사이트의 파일, 팀 파일을 가져오려면 i를 누르세요.\n\n연감에서 메이저리그 팀을 복사하려면 a를 누르세요.";

    sheet_rotation => "Rotation", "선발진";
    sheet_bullpen => "Bullpen", "불펜";
    sheet_era => "ERA", "ERA";
    key_more_players => "more players", "선수 더 보기";

    key_edit => "edit", "편집";
    key_create => "new", "새 팀";
    key_rename => "rename", "이름 변경";
    key_duplicate => "duplicate", "복제";
    key_delete => "delete", "삭제";
    key_import => "import", "가져오기";

    delete_team(name: &str) => "Delete {name}? This cannot be undone.", "{name} 팀을 삭제할까요? 되돌릴 수 없습니다.";
    discard_draft(name: &str) => "Discard the draft of {name}? This cannot be undone.",
        "작성 중인 {name} 팀을 버릴까요? 되돌릴 수 없습니다.";
    discard_nameless_draft => "Discard the draft that has no name yet? This cannot be undone.",
        "아직 이름이 없는 작성 중인 팀을 버릴까요? 되돌릴 수 없습니다.";
    discard_edit(name: &Name) => "Discard the unfinished edit of {name}? The team stays as it was saved.",
        "{name} 팀에서 고치다 만 내용을 버릴까요? 저장된 팀은 그대로 남습니다.";
    team_deleted(name: &Name) => "Deleted {name}.", "{name} 팀을 삭제했습니다.";
    team_saved(name: &str) => "Saved {name}.", "{name} 팀을 저장했습니다.";
}
