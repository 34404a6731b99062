//! Box scores to share.

sentences! {
    key_share => "share", "공유";
    key_share_about => "Write the box score as a web page, Markdown and text", "박스스코어를 웹 페이지, 마크다운, 텍스트로 저장";
    shared_files_written(path: &str, others: &str) =>
        "Saved as {path}, with copies as {others}.", "저장했습니다: {path} (같은 이름의 {others} 파일 포함)";
    no_finished_game => "No game has been finished yet. Name a record or an event file.",
        "아직 끝난 경기가 없습니다. 기록 파일이나 이벤트 파일을 지정하세요.";
    battle_has_no_box_score => "That is the record of a code battle, which has no box score.", "코드 배틀 기록에는 박스스코어가 없습니다.";
    classic_has_no_event_file => "A classic game cannot be an event file, since its rules are not baseball's. Choose another --format.",
        "클래식 규칙 경기는 실제 야구와 규칙이 달라 이벤트 파일로 쓸 수 없습니다. 다른 --format을 고르세요.";
    still_being_scored => "That game is still being scored. Go on with it from the home screen, or see it so far with \"dugout box\".",
        "아직 기록 중인 경기입니다. 첫 화면에서 이어서 기록하거나 \"dugout box\"로 지금까지의 기록을 보세요.";
}
