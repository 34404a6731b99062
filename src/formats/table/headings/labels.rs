//! The headings that tell who a player is, and where he belongs.

use crate::formats::table::column_kind::Label;

pub const HEADINGS: &[(Label, &str)] = &[
    (
        Label::Name,
        "name names playername battername pitchername fullname playerfullname athletename lastnamefirstname
         이름 선수명 선수이름 성명 타자명 타자이름 투수명 투수이름
         選手名 名前 氏名 姓名 球員姓名 球员姓名 nombre",
    ),
    (
        Label::Player,
        "player players batter batters hitter hitters roster athlete
         선수 타자 選手 打者 球員 球员 jugador",
    ),
    (Label::GivenName, "namefirst firstname first givenname 名"),
    (
        Label::FamilyName,
        "namelast lastname last surname familyname",
    ),
    (Label::LeadingFamilyName, "성 姓 苗字"),
    (Label::PlayerId, "playerid"),
    (
        Label::Number,
        "no num number jersey jerseyno jerseynumber uniform uniformnumber shirt shirtnumber
         번호 등번호 배번 背番号 背番 番号 背號 背号 號碼 号码",
    ),
    (
        Label::Position,
        "pos position role possummary primaryposition
         포지션 수비 수비위치 위치 구분 守備 守備位置 位置 ポジション",
    ),
    (
        Label::BattingOrder,
        "order battingorder lineup 타순 打順 棒次",
    ),
    (Label::Pitcher, "pitcher 투수 投手"),
    (
        Label::TeamName,
        "teamname teamfullname clubname 팀명 팀이름 구단명 チーム名 球団名 隊名",
    ),
    (
        Label::Team,
        "team tm club currentteam battingteam batteam 팀 구단 소속 소속팀 チーム 球団 所属 球隊 球队 equipo",
    ),
    (
        Label::TeamCode,
        "teamid teamcode teamabbr teamabbrev teamabbreviation teamnamealt teamnameabb teamshort
         teamshortname teamabbrevs 팀코드",
    ),
    (
        Label::Year,
        "year yearid season 연도 년도 시즌 年度 年 シーズン",
    ),
    (Label::League, "league lg lgid lev leaguename 리그 リーグ"),
    (
        Label::Game,
        "date gamedate game gameid gamepk gameno opp opponent vs stint
         날짜 일자 경기일 경기일자 상대 상대팀 日付 試合日 対戦 対戦相手 相手 日期 對戰球隊",
    ),
];
