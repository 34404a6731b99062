//! The questions that importing a team asks, and what exporting one says.

use crate::formats::table::{Grouping, TableKind};
use crate::game::Name;
use crate::words::Words;

sentences! {
    import_title => "Import a team", "팀 가져오기";
    pick_roster => "Choose a file, or type or paste its path.", "파일을 고르거나 경로를 입력하세요.";
    pick_people => "This table has player ids and no names. Choose its People.csv.", "이 표에는 선수 ID만 있습니다. 이름이 든 People.csv를 고르세요.";
    nothing_matches => "Nothing matches.", "일치하는 항목이 없습니다.";
    preview => "Preview, not saved yet", "미리 보기 (아직 저장되지 않음)";
    key_scroll_notes => "scroll the notes", "안내 넘기기";
    key_save => "save", "저장";
    replace_team(name: &Name) => "{name} already exists. Replace it?", "{name} 팀이 이미 있습니다. 바꿀까요?";
    exported_to(name: &Name, path: &str) => "Wrote {name} to {path}.", "{name} 팀을 {path} 파일로 내보냈습니다.";
    file_is_in_the_way(path: &str) => "{path} already exists. Add --replace to write over it.",
        "{path} 파일이 이미 있습니다. 덮어쓰려면 --replace를 붙이세요.";
    unknown_encoding_name(name: &str) =>
        "\"{name}\" is not an encoding that dugout knows. Try utf-8, utf-16, cp949, shift_jis, big5, gbk or windows-1252.",
        "\"{name}\": 알 수 없는 인코딩입니다. utf-8, utf-16, cp949, shift_jis, big5, gbk, windows-1252 가운데에서 고르세요.";
    pick_pitching => "There is a table of pitchers too. Add them to the team?", "투수 표도 있습니다. 팀에 함께 넣을까요?";
    pick_encoding => "Which encoding is the file in?", "파일의 인코딩을 고르세요.";
    key_encoding => "encoding", "인코딩";
    without_pitching => "No, only the batters", "아니요, 타자만 가져오기";
}

impl Words {
    /// Returns the question for a table that holds several teams, years or leagues.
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
            Grouping::League => self.pick(
                "Teams of that name play in several leagues. Which one?",
                "같은 이름의 팀이 여러 리그에 있습니다. 어느 리그일까요?",
            ),
        }
    }

    /// Returns the question for a file that holds several tables of one kind.
    pub fn pick_sheet(self, kind: TableKind) -> &'static str {
        match kind {
            TableKind::Batting => self.pick(
                "This file holds several tables. Which has the batters?",
                "표가 여러 개 든 파일입니다. 타자는 어느 표에서 가져올까요?",
            ),
            TableKind::Pitching => self.pick(
                "This file holds several tables. Which has the pitchers?",
                "표가 여러 개 든 파일입니다. 투수는 어느 표에서 가져올까요?",
            ),
        }
    }
}
