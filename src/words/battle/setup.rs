//! Choosing a battle and its players.

use crate::battle::{Builtin, Level, PlayerSpec};
use crate::game::battle::BattleKind;
use crate::words::Words;

sentences! {
    battles => "Code battles", "코드 배틀";
    battles_about => "Zone and number baseball, for bots and people.", "봇이나 사람이 겨루는 존 야구와 숫자 야구입니다.";
    battle_kind_label => "Game", "종목";
    player(number: u8) => "Player {number}", "선수 {number}";
    rounds => "Rounds", "라운드";
    rounds_about => "Every round is played. More round wins take the game.", "모든 라운드를 치르며, 더 많은 라운드를 이긴 쪽이 승리합니다.";
    key_begin => "start", "시작";
    key_script_file => "script file", "스크립트 파일";
    pick_script => "Choose a bot's script, or type or paste its path.", "봇 스크립트를 고르거나 경로를 입력하세요.";
    key_watch_record => "watch a record", "기록 보기";
    pick_record => "Choose a recorded game, or type or paste its path.", "기록 파일을 고르거나 경로를 입력하세요.";
    human_about => "You, at the keyboard. h gives a hint.", "키보드로 직접 합니다. h를 누르면 힌트가 나옵니다.";
    person_name_label => "  Name", "  이름";
    person_name_about => "What the board calls you. It may be left empty.", "전광판에 나올 이름입니다. 비워 두어도 됩니다.";
    script_about => "A script. It is read afresh for each game.", "스크립트입니다. 경기마다 새로 읽습니다.";
    how_to_write(kind: &str) => "To write a bot: dugout bots new {kind} NAME", "봇 만들기: dugout bots new {kind} 이름";
    human_needs_one_game => "A human plays one game at a time, on the screen or with --plain.", "사람은 화면이나 --plain에서 한 경기씩만 할 수 있습니다.";
    record_needs_one_game => "--record saves one game. Leave out --games.", "--record는 한 경기만 저장합니다. --games를 빼세요.";

    zone_baseball => "Zone baseball", "존 야구";
    zone_rules => "Pitcher and batter each pick a cell of a 3x3 zone. The same cell is a home run, the same row a single. Away from the centre, a pitch may drift out.",
        "투수와 타자가 3x3 존에서 한 칸씩 고릅니다. 같은 칸이면 홈런, 같은 가로줄이면 안타입니다. 한가운데가 아닌 공은 존을 벗어나기도 합니다.";
    number_baseball => "Number baseball", "숫자 야구";
    digits_rules => "Find the other side's three digits first. A right digit is a strike in its place, and a ball elsewhere. In a dead heat, the larger secret wins.",
        "상대의 세 자리 숫자를 먼저 맞히세요. 숫자와 자리가 맞으면 스트라이크, 숫자만 맞으면 볼입니다. 동시에 맞히면 비밀 숫자가 큰 쪽이 이깁니다.";

    random_bot_about => "Plays at random, with no plan.", "아무 계획 없이 무작위로 합니다.";
    level1_about => "Knows the basics.", "기본은 압니다.";
    level2_about => "Keeps track of what it has seen.", "본 것을 기억하고 활용합니다.";
    level3_about => "Learns your habits, and punishes them.", "상대의 버릇을 배워서 파고듭니다.";
    solved_about => "Plays for the most runs, or the fewest guesses, whoever you are.", "상대가 누구든 최다 득점, 최소 추측만 노립니다.";
    boss_about => "The one to beat. It plays to win the round, and is hard to bait.", "가장 이기기 어려운 상대입니다. 라운드 승리만 노리며, 미끼에 잘 속지 않습니다.";
}

impl Words {
    /// Returns the name of a battle.
    pub fn battle_kind(self, kind: BattleKind) -> &'static str {
        match kind {
            BattleKind::Zone => self.zone_baseball(),
            BattleKind::Digits => self.number_baseball(),
        }
    }

    /// Returns the gist of a battle in three sentences.
    pub fn battle_kind_about(self, kind: BattleKind) -> &'static str {
        match kind {
            BattleKind::Zone => self.zone_rules(),
            BattleKind::Digits => self.digits_rules(),
        }
    }

    /// Returns a sentence about a player, where `None` is a script that has not been read.
    pub fn player_about(self, player: Option<&PlayerSpec>) -> &'static str {
        match player {
            Some(PlayerSpec::Builtin(builtin)) => self.builtin_about(*builtin),
            Some(PlayerSpec::Human(_)) => self.human_about(),
            Some(PlayerSpec::Script(_)) | None => self.script_about(),
        }
    }

    fn builtin_about(self, builtin: Builtin) -> &'static str {
        match builtin {
            Builtin::Level(Level::Random) => self.random_bot_about(),
            Builtin::Level(Level::One) => self.level1_about(),
            Builtin::Level(Level::Two) => self.level2_about(),
            Builtin::Level(Level::Three) => self.level3_about(),
            Builtin::Level(Level::Solved) => self.solved_about(),
            Builtin::Boss => self.boss_about(),
        }
    }
}
