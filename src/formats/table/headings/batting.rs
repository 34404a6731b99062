//! The headings of a batter's figures.

use crate::formats::table::column_kind::Figure::{self, Batting};
use crate::game::roster::BattingCount as Count;

pub const HEADINGS: &[(Figure, &str)] = &[
    (
        Figure::Average,
        "avg ba ave average battingaverage battingavg batavg
         타율 시즌타율 打率 打擊率 打击率 promedio",
    ),
    (
        Batting(Count::Games),
        "g gp games gamesplayed bgame 경기 경기수 게임 게임수 출장 試合 試合数 出賽 出賽數 場次 场次",
    ),
    (
        Batting(Count::PlateAppearances),
        "pa tpa plateappearances totalpa 타석 타석수 打席 打席数 打席數",
    ),
    (Batting(Count::AtBats), "ab abs atbat atbats 타수 打数 打數"),
    (Batting(Count::Runs), "r run runs rrun 득점 得点 得分"),
    (
        Batting(Count::Hits),
        "h hit hits 안타 안타수 총안타 安打 安打数 安打數",
    ),
    (
        Figure::Singles,
        "1b x1b h1b single singles 1루타 단타 単打 一壘安打 一壘打 一垒打 一安",
    ),
    (
        Batting(Count::Doubles),
        "2b x2b h2b double doubles 2루타 2타 이루타 二塁打 2塁打 二壘安打 二壘打 二垒打 二安",
    ),
    (
        Batting(Count::Triples),
        "3b x3b h3b triple triples 3루타 3타 삼루타 三塁打 3塁打 三壘安打 三壘打 三垒打 三安",
    ),
    (
        Batting(Count::HomeRuns),
        "hr hrs homerun homeruns 홈런 本塁打 全壘打 全垒打 本垒打",
    ),
    (
        Batting(Count::RunsBattedIn),
        "rbi rbis runsbattedin 타점 打点 打點",
    ),
    (
        Batting(Count::Walks),
        "bb walk walks baseonballs basesonballs 볼넷 4구 사구四 四球 四壞 四壞球 四坏 四坏球 保送",
    ),
    (
        Batting(Count::HitByPitch),
        "hbp hp hitbypitch 사구 사구死 몸에맞는공 데드볼 死球 觸身球 触身球",
    ),
    (
        Batting(Count::Strikeouts),
        "so k strikeout strikeouts 삼진 三振 被三振",
    ),
    (
        Batting(Count::Steals),
        "sb steals stolenbases rtotalstolenbase 도루 盗塁 盜壘 盜壘成功 盗垒",
    ),
    (
        Batting(Count::CaughtStealing),
        "cs caughtstealing rtotalcaughtstealing 도루실패 도실 도루자 盗塁刺 盗塁死 盜壘刺 盜壘失敗",
    ),
    (
        Batting(Count::SacrificeFlies),
        "sf sacfly sacflies sacrificeflies 희생플라이 희비 희플 犠飛 犧飛 犧牲飛球",
    ),
    (
        Batting(Count::SacrificeBunts),
        "sh sac sacbunt sacbunts sacrificebunts sacrificehits
         희생타 희생번트 희타 犠打 犧短 犧牲短打",
    ),
    (Figure::ShareOfTurns(Count::Walks), "bb% bbpercent"),
    (Figure::ShareOfTurns(Count::Strikeouts), "k% so% kpercent"),
    (Figure::StealsAndAttempts, "sbatt"),
    (Figure::GamesAndStarts, "gpgs"),
    (Figure::WalksAndHitByPitch, "사사구 4사구 四死球"),
];
