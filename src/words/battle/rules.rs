//! The whole rules of each battle.

use crate::game::battle::BattleKind;
use crate::words::Words;

sentences! {
    key_battle_rules => "rules", "규칙";
    battle_rules_about => "Show the whole rules", "전체 규칙 보기";

    zone_choice_rule => "Pitcher and batter each pick a cell of a 3x3 zone, unseen. The pitcher may throw wide instead, and the batter may let the pitch go.",
        "투수와 타자가 서로 모르게 3x3 존에서 한 칸씩 고릅니다. 투수는 유인구를 던질 수도 있고, 타자는 스윙하지 않을 수도 있습니다.";
    zone_drift_rule => "A pitch drifts out of the zone 5 times in 9 from a corner, 1 time in 3 from a side, and never from the centre.",
        "구석을 노린 공은 9번 중 5번, 가장자리를 노린 공은 3번 중 1번 존을 벗어납니다. 한가운데 공은 벗어나지 않습니다.";
    zone_inside_rule => "In the zone, a swing at the same cell is a home run, and at the same row a single. Anything else is a strike.",
        "존에 들어온 공은 같은 칸을 치면 홈런, 같은 가로줄을 치면 안타이고, 나머지는 스트라이크입니다.";
    zone_outside_rule => "Out of the zone, a swing is a strike, and no swing is a ball.",
        "존을 벗어난 공에 스윙하면 스트라이크, 참으면 볼입니다.";
    zone_round_rule => "A single or a walk moves each runner one base. A round is nine full innings, and a half inning stops at 99 runs.",
        "안타나 볼넷이면 주자가 한 베이스씩 나아갑니다. 한 라운드는 9회 말까지이고, 한 번의 공격은 99점에서 끝납니다.";

    digits_secret_rule => "Each player hides a secret of three different digits, which may start with 0. Then both guess at once, turn by turn.",
        "각자 겹치지 않는 세 자리 비밀 숫자를 정합니다. 0으로 시작해도 됩니다. 그다음 턴마다 동시에 상대의 숫자를 추측합니다.";
    digits_marks_rule => "A right digit in the right place is a strike, and in another place a ball. The first to three strikes wins the round.",
        "숫자와 자리가 맞으면 스트라이크, 숫자만 맞으면 볼입니다. 먼저 3스트라이크를 만든 쪽이 라운드를 이깁니다.";
    digits_dead_heat_rule => "If both get there on the same turn, or neither has after 30 turns, the larger secret wins. Equal secrets draw.",
        "같은 턴에 함께 맞히거나 30턴 동안 아무도 못 맞히면 비밀 숫자가 큰 쪽이 이깁니다. 비밀 숫자가 같으면 무승부입니다.";
    digits_invalid_rule => "A bot that gives an invalid number loses the round. A person is asked again.",
        "봇이 규칙에 맞지 않는 숫자를 내면 그 라운드를 집니다. 사람은 다시 입력하면 됩니다.";
}

impl Words {
    /// Returns every rule of a battle, each as a short paragraph.
    pub fn battle_rules(self, kind: BattleKind) -> Vec<&'static str> {
        let mut rules = match kind {
            BattleKind::Zone => vec![
                self.zone_choice_rule(),
                self.zone_drift_rule(),
                self.zone_inside_rule(),
                self.zone_outside_rule(),
                self.zone_round_rule(),
            ],
            BattleKind::Digits => vec![
                self.digits_secret_rule(),
                self.digits_marks_rule(),
                self.digits_dead_heat_rule(),
                self.digits_invalid_rule(),
            ],
        };
        rules.push(self.rounds_about());
        rules
    }
}
