//! The headings of a pitcher's figures.
//!
//! `セブ` is what is left of `セーブ` where it is written downwards, with a bar for its long vowel.

use crate::formats::table::column_kind::Figure::{self, PerNineInnings, Pitching};
use crate::game::roster::PitchingCount as Count;

pub const HEADINGS: &[(Figure, &str)] = &[
    (
        Figure::Innings,
        "ip inn innings inningspitched formattedip
         이닝 투구이닝 投球回 投球回数 回数 投球局數 投球局数 局數 局数",
    ),
    (
        Figure::Era,
        "era earnedrunaverage 평균자책점 평균자책 평자 방어율 防御率 防禦率",
    ),
    (
        Pitching(Count::Games),
        "g gp app appearances game games gamespitched gamesplayed
         경기 경기수 게임 게임수 출장 등판 試合 試合数 登板 出賽 出賽數 場次 场次",
    ),
    (
        Pitching(Count::Starts),
        "gs starts gamesstarted startingp 선발 先発 先發",
    ),
    (
        Pitching(Count::Wins),
        "w win wins 승 승리 勝 勝利 勝場 勝投",
    ),
    (
        Pitching(Count::Losses),
        "l loss losses 패 패전 敗 敗北 敗戦 敗場 敗投",
    ),
    (
        Pitching(Count::Saves),
        "sv save saves 세 세이브 セーブ セブ 救援成功",
    ),
    (Pitching(Count::Outs), "ipouts out outs"),
    (
        Pitching(Count::BattersFaced),
        "bf tbf bfp pa battersfaced totalpa 타자 타자수 상대타자 打者 打者数 打席 面對打席",
    ),
    (
        Pitching(Count::Hits),
        "h ha hit hits hitsallowed totalhits 안타 피안타 安打 被安打",
    ),
    (
        Pitching(Count::EarnedRuns),
        "er earnedrun earnedruns 자책 자책점 自責 自責点 自責分 自责分",
    ),
    (
        Pitching(Count::HomeRuns),
        "hr hra homerun homeruns 홈런 피홈런 本塁打 被本塁打 全壘打 被全壘打",
    ),
    (
        Pitching(Count::Walks),
        "bb walk walks baseonballs 볼넷 4구 사구四 四球 与四球 四壞 四壞球 四坏 四坏球 保送",
    ),
    (
        Pitching(Count::HitByPitch),
        "hbp hb hp hitbypitch hitbatsmen 사구 사구死 몸에맞는공 데드볼 死球 与死球 觸身球",
    ),
    (
        Pitching(Count::Strikeouts),
        "so k strikeout strikeouts 삼진 탈삼진 三振 奪三振",
    ),
    (
        PerNineInnings(Count::Strikeouts),
        "k/9 so/9 so9 k9 奪三振率",
    ),
    (PerNineInnings(Count::Walks), "bb/9 bb9"),
    (PerNineInnings(Count::HomeRuns), "hr/9 hr9"),
    (PerNineInnings(Count::Hits), "h/9 h9"),
    (Figure::Whip, "whip"),
    (Figure::Babip, "babip"),
    (Figure::WinsAndLosses, "wl"),
    (Figure::GamesAndStarts, "appgs gpgs"),
    (Figure::WalksAndHitByPitch, "사사구 4사구 四死球 与四死球"),
];

/// The headings that no table of batters alone has.
pub const ONLY_OF_PITCHERS: &str = "
    ip inningspitched ipouts era earnedrunaverage er earnedruns whip fip sv saves hld
    bf tbf bfp battersfaced baa baopp oppavg b/avg k/9 so/9 so9 bb/9 bb9 hr/9 hr9 h/9 appgs
    이닝 투구이닝 평균자책점 평균자책 평자 방어율 자책 자책점 세이브 홀드 피안타 피안타율 피홈런 탈삼진 투구수
    投球回 投球回数 防御率 防禦率 自責 自責点 自責分 自责分 セーブ 登板 被安打 被打率 奪三振 投球局數 投球局数";
