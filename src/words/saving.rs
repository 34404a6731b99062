//! Saves that fail, saves that meet somebody else's work, and deleting what cannot be read.

use super::{Words, text};
use crate::store::SaveOutcome;

sentences! {
    save_is_failing(reason: &str) => "Not saved, trying again: {reason}", "저장 재시도 중: {reason}";
    saved_after_all => "Everything is saved now.", "이제 모두 저장되었습니다.";
    quit_unsaved => "Some changes could not be saved, and will be lost. Quit anyway?",
        "저장하지 못한 내용이 있어 종료하면 사라집니다. 그래도 종료할까요?";
    left_unsaved(reason: &str) => "Not saved: {reason}", "저장하지 못했습니다: {reason}";
    saved_beside(path: &str) =>
        "Something else wrote that file meanwhile, so it was left alone. Yours is in {path}",
        "그사이 다른 곳에서 그 파일을 바꿔서 그대로 두고, 여기에 따로 저장했습니다: {path}";
    saved_as_second_draft => "This draft was changed in another window, so yours is kept as a second draft.",
        "작성 중이던 명단이 다른 창에서 바뀌어, 여기서 입력한 내용은 따로 임시 저장했습니다.";
    saved_as_second_game => "This game went on in another window, so yours is kept as a second game.",
        "이 경기는 다른 창에서 더 진행되어, 여기서 한 경기는 따로 저장했습니다.";
    delete_unreadable(file: &str) => "{file} cannot be read. Delete it? This cannot be undone.",
        "{file} 파일은 읽을 수 없습니다. 삭제할까요? 되돌릴 수 없습니다.";
}

impl Words {
    /// Returns what the user must be told of a save. A plain success needs no words.
    pub fn save_outcome(self, outcome: &SaveOutcome) -> Option<String> {
        match outcome {
            SaveOutcome::Saved => None,
            SaveOutcome::SavedBeside(path) => Some(self.saved_beside(&text::path(path))),
            SaveOutcome::SavedAsSecondDraft => Some(self.saved_as_second_draft().into()),
            SaveOutcome::SavedAsSecondGame => Some(self.saved_as_second_game().into()),
            SaveOutcome::TeamChangedElsewhere => Some(self.changed_elsewhere().into()),
            SaveOutcome::NameTaken(name) => Some(self.name_taken(name)),
        }
    }
}
