//! Real games from Retrosheet: picking one, and what can be wrong with one.

use crate::formats::EventFileError;
use crate::game::real::Origin;
use crate::words::{Words, count, text};

sentences! {
    real_games => "Real games", "실제 경기";
    real_games_about => "Watch a famous game, or any Retrosheet file.", "명경기나 Retrosheet 파일의 경기를 전광판으로 봅니다.";
    games_in_file(games: usize) => ("{}", count(games, "game")), "{games}경기";
    pitch_by_pitch => "pitch by pitch", "투구별 기록";
    play_by_play => "play by play", "타석별 기록";
    key_open_event_file => "open a file", "파일 열기";
    pick_event_file => "A Retrosheet event file, such as 1986NYN.EVN", "Retrosheet 이벤트 파일 (예: 1986NYN.EVN)";
    search_games => "Search by team, date or id", "팀, 날짜, ID로 찾기";
    no_game_fits => "No game fits that.", "맞는 경기가 없습니다.";
    not_an_event_file => "it is not a Retrosheet event file.", "Retrosheet 이벤트 파일이 아닙니다.";
    has_no_games => "it is neither a game record nor a Retrosheet event file.", "경기 기록 파일도, Retrosheet 이벤트 파일도 아닙니다.";
    which_game => "Which game? Give its number or its id: ", "어느 경기를 볼까요? 번호나 ID를 입력하세요: ";
    pick_with_game_option(games: usize) =>
        "There are {games} games here. Choose one with --game ID.", "경기가 {games}개 있습니다. --game ID로 하나를 고르세요.";
    no_such_game(id: &str) =>
        "There is no game \"{id}\" here. Without --game, \"dugout replay\" lists them.",
        "\"{id}\" 경기가 없습니다. --game 없이 \"dugout replay\"를 실행하면 목록이 나옵니다.";
    no_such_built_in_game(id: &str) =>
        "\"{id}\" is not a built-in game. Name the event file that has it.",
        "\"{id}\" 경기는 내장 경기가 아닙니다. 그 경기가 든 이벤트 파일을 지정하세요.";
    game_without_id => "with no id", "ID 없음";
    game_is_unreadable(id: &str, why: &str) => "{why} (game {id})", "{why} (경기 {id})";
    no_game_is_readable => "No game could be read.", "읽을 수 있는 경기가 없습니다.";

    for_the_starters => "for the starters", "선발 명단 기준";
    for_average_teams => "for average teams", "평균 팀 기준";
    for_average_teams_of(year: u16) => "for average {year} teams", "{year}년 평균 팀 기준";
    win_chance_with(basis: &str) => "Win chance {basis}", "승리 확률 ({basis})";

    game_lacks_id => "the game has no id line.", "경기의 id 줄이 없습니다.";
    game_lacks_plays => "the game has no plays, as in a forfeit or a file of box scores alone.",
        "플레이 기록이 없는 경기입니다. 몰수 경기이거나 박스스코어만 있는 파일입니다.";
    game_lacks_pitcher => "a team has no starting pitcher.", "선발 투수가 없는 팀이 있습니다.";
    gap_in_order => "the starting order skips or repeats a place here.", "선발 타순의 번호가 빠졌거나 겹칩니다.";
    too_many_games_in_file(limit: usize) => "the file is over the limit of {limit} games.", "파일의 경기 수가 한도인 {limit}개를 넘습니다.";
    too_many_players(limit: usize) => "a team is over the limit of {limit} players.", "한 팀의 선수가 한도인 {limit}명을 넘습니다.";
    unknown_line(kind: &str) => "an event file has no line that begins with \"{kind}\".", "\"{kind}\": 이벤트 파일에 없는 종류의 줄입니다.";
    malformed_line(kind: &str) => "this \"{kind}\" line lacks a field, or has a wrong one.", "\"{kind}\" 줄에 빠졌거나 잘못된 항목이 있습니다.";
    not_in_order(id: &str) => "\"{id}\" is not in the batting order.", "\"{id}\": 타순에 없는 선수입니다.";
    wrong_half(stated: &str, actual: &str, outs: u8) =>
        "this play is in {stated}, but those before it leave the game in {actual} with {outs} out.",
        "{stated}의 플레이인데, 앞선 플레이대로라면 {actual} {outs}아웃입니다.";
}

impl Words {
    /// Returns where a game comes from: its seed, or the day on which it was played.
    pub fn origin(self, origin: Origin) -> String {
        match origin {
            Origin::Dice(seed) => self.seed(seed),
            Origin::Scorer(date) => date.to_string(),
            Origin::Retrosheet(Some(date)) => format!("{date} · Retrosheet"),
            Origin::Retrosheet(None) => "Retrosheet".to_owned(),
        }
    }

    /// Returns why the built-in game that has this `id` is worth watching.
    pub fn sample_game_about(self, id: &str) -> Option<&'static str> {
        Some(match id {
            "CLE194107170" => self.pick(
                "Joe DiMaggio has hit in 56 straight games.",
                "조 디마지오가 56경기 연속 안타를 이어 가고 있습니다.",
            ),
            "PHA194109281" => self.pick(
                "The season's last day. Ted Williams is at .39955, and will not sit out.",
                "시즌 마지막 날, 타율 .39955의 테드 윌리엄스가 쉬지 않고 타석에 섭니다.",
            ),
            "BOS198604290" => self.pick(
                "Roger Clemens, 23, starts against Seattle. Count the strikeouts.",
                "스물세 살 로저 클레멘스의 시애틀전. 탈삼진을 세어 보세요.",
            ),
            "CIN202306230" => self.pick(
                "The Reds have won 11 in a row, and Elly De La Cruz plays his 15th game.",
                "11연승 중인 레즈, 그리고 엘리 데 라 크루스의 데뷔 15번째 경기.",
            ),
            "OAK202306280" => self.pick(
                "Domingo Germán starts in Oakland. Count the runners.",
                "도밍고 헤르만의 오클랜드 원정 등판. 주자를 세어 보세요.",
            ),
            _ => return None,
        })
    }

    pub(in crate::words) fn event_file_error(self, error: &EventFileError) -> String {
        match error {
            EventFileError::NoId => self.game_lacks_id().into(),
            EventFileError::NoPlays => self.game_lacks_plays().into(),
            EventFileError::NoPitcher => self.game_lacks_pitcher().into(),
            EventFileError::GapInOrder => self.gap_in_order().into(),
            EventFileError::TooManyGames { limit } => self.too_many_games_in_file(*limit),
            EventFileError::TooManyPlayers { limit } => self.too_many_players(*limit),
            EventFileError::UnknownLine(kind) => self.unknown_line(&text::one_line(kind)),
            EventFileError::Malformed(kind) => self.malformed_line(kind),
            EventFileError::NotInOrder(id) => self.not_in_order(&text::one_line(id)),
            EventFileError::WrongHalf {
                stated,
                actual,
                outs,
            } => self.wrong_half(&self.half(*stated), &self.half(*actual), *outs),
        }
    }

    /// Returns what a list calls the game that has this `id`.
    pub fn game_id(self, id: &str) -> String {
        const WIDEST: usize = 24;
        if id.is_empty() {
            return self.game_without_id().to_owned();
        }
        text::cut(&text::one_line(id), WIDEST)
    }
}
