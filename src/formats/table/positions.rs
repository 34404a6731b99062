//! Where a player plays, as tables in English, Korean, Japanese and Chinese write it.

use super::cells;
use crate::game::roster::Position::{
    self, Catcher, CentreField, DesignatedHitter, FirstBase, LeftField, Pitcher, RightField,
    SecondBase, Shortstop, ThirdBase,
};
use crate::game::roster::RosterPosition::{self, At, Infield, Outfield, Utility};

/// The words for each position, as `cells::folded` spells them, with spaces between.
const WORDS: [(RosterPosition, &str); 13] = [
    (
        At(Pitcher),
        "p sp rp cl rhp lhp pitcher startingpitcher reliefpitcher 투 투수 投 投手",
    ),
    (At(Catcher), "c catcher 포 포수 捕 捕手"),
    (
        At(FirstBase),
        "1b firstbase firstbaseman 1루 1루수 일루수 一 一塁 一塁手 一壘 一壘手",
    ),
    (
        At(SecondBase),
        "2b secondbase secondbaseman 2루 2루수 이루수 二 二塁 二塁手 二壘 二壘手",
    ),
    (
        At(ThirdBase),
        "3b thirdbase thirdbaseman 3루 3루수 삼루수 三 三塁 三塁手 三壘 三壘手",
    ),
    (
        At(Shortstop),
        "ss shortstop 유 유격 유격수 遊 遊撃 遊撃手 游擊 游擊手",
    ),
    (
        At(LeftField),
        "lf leftfield leftfielder 좌 좌익 좌익수 左 左翼 左翼手 左外野手",
    ),
    (
        At(CentreField),
        "cf centerfield centrefield centerfielder 중 중견 중견수 中 中堅 中堅手 中外野手",
    ),
    (
        At(RightField),
        "rf rightfield rightfielder 우 우익 우익수 右 右翼 右翼手 右外野手",
    ),
    (
        At(DesignatedHitter),
        "dh designatedhitter 지 지명 지타 지명타자 指 指名打者 指定打擊",
    ),
    (
        Infield,
        "if inf mi ci infield infielder 내야 내야수 内 内野 内野手 內野手",
    ),
    (
        Outfield,
        "of outfield outfielder 외야 외야수 外 外野 外野手",
    ),
    (Utility, "ut utl util utility 유틸 유틸리티"),
];
/// What stands between the positions of a player who has several.
const BETWEEN_POSITIONS: [char; 6] = ['/', ',', '-', '(', '·', '、'];

/// Returns the position in a cell. Of several, such as `SS/2B`, it is the first.
pub fn position(cell: &str) -> Option<RosterPosition> {
    let first = cell.split(BETWEEN_POSITIONS).next()?;
    let word = cells::folded(first);
    for (position, words) in WORDS {
        if words.split(' ').any(|known| known == word) {
            return Some(position);
        }
    }
    // Korean tables tell starters from relievers, and left-handers from right-handers.
    word.ends_with("투수").then_some(At(Pitcher))
}

/// Returns the position in a cell that may also give it by a scorer's number: `6`, or `*6/4H` on
/// Baseball-Reference, where the one played most comes first.
pub fn position_or_scorers_number(cell: &str) -> Option<RosterPosition> {
    if let Some(position) = position(cell) {
        return Some(position);
    }
    let code = cell.trim().trim_start_matches(['*', '/']);
    let is_code = code.chars().all(|mark| "123456789DHO*/".contains(mark));
    if !is_code {
        return None;
    }
    match code.chars().find(|&mark| mark != 'H')? {
        'D' => Some(At(DesignatedHitter)),
        'O' => Some(Outfield),
        digit => {
            let index = digit.to_digit(10)? as usize - 1;
            Some(At(Position::FIELDERS[index]))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_read_in_any_language_and_the_first_of_several() {
        for text in [
            "SS",
            "ss",
            "Shortstop",
            "유격수",
            "遊",
            "SS/2B",
            "6",
            "*6/4H",
        ] {
            assert_eq!(position_or_scorers_number(text), Some(At(Shortstop)));
        }
        assert_eq!(position("내야수(우투우타)"), Some(Infield));
        assert_eq!(position("선발투수"), Some(At(Pitcher)));
        for text in ["", "Batter", "PH", "0", "H", "10"] {
            assert_eq!(position_or_scorers_number(text), None, "{text}");
        }
    }
}
