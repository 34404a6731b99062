//! What went wrong with a file: where, why, and what to do.

use std::io;
use std::path::Path;

use super::{Words, count, text};
use crate::formats::{
    CountError, CountOwner, ErrorKind, JsonError, LeagueError, LeagueSetting, LocatedError,
    RecordError, TeamError, TextError,
};
use crate::game::roster::Roster;
use crate::game::{ImpossibleGame, Name};
use crate::store::{DiskError, Error, Searched};

sentences! {
    on_line(line: usize) => "line {line}", "{line}행";
    no_config_dir => "There is no home directory to keep teams in. Give one with --config-dir.",
        "팀을 저장할 홈 디렉터리가 없습니다. --config-dir로 지정하세요.";
    no_saved_team(asked: &str) => "\"{asked}\" is not a saved team.", "\"{asked}\": 그런 이름으로 저장된 팀이 없습니다.";
    no_such_team(asked: &str) => "\"{asked}\" is not a saved team, a file or a built-in team.",
        "\"{asked}\": 저장된 팀에도, 파일에도, 내장된 팀에도 없습니다.";
    where_built_in_teams_are =>
        "\"dugout almanac\" lists the built-in teams: the American and National Leagues since 1901.",
        "내장된 팀(1901년 이후의 아메리칸리그와 내셔널리그)은 \"dugout almanac\"으로 볼 수 있습니다.";
    saved_teams_are(names: &str) => "Saved teams: {names}.", "저장된 팀: {names}.";
    name_taken(name: &Name) => "There is already a team called {name}.", "{name} 팀이 이미 있습니다.";
    bad_bot_name(name: &Name) =>
        "\"{name}\" cannot name a bot's file. Use letters, digits, spaces, dots, - and _, and no device name such as CON.",
        "\"{name}\": 봇 파일의 이름으로 쓸 수 없습니다. 글자와 숫자, 공백, 점, -, _만 쓰고 CON 같은 장치 이름은 피하세요.";
    bot_exists(path: &str) => "There is already a bot of that name: {path}", "같은 이름의 봇이 이미 있습니다: {path}";

    cannot_read(why: &str) => "cannot be read: {why}.", "읽을 수 없습니다. {why}.";
    cannot_write(why: &str) => "cannot be written: {why}.", "저장할 수 없습니다. {why}.";
    store_busy => "another copy of dugout is holding it. Resume or close that one.", "다른 dugout이 사용 중입니다. 그쪽을 다시 실행하거나 닫으세요.";
    file_changed => "it has changed since it was read, so it was left alone.", "읽은 뒤에 바뀌어서 그대로 두었습니다.";
    no_reader => "it is a pipe that no program is reading. Start the reader first, or name a file.",
        "읽는 프로그램이 없는 파이프입니다. 읽는 쪽을 먼저 실행하거나 파일 이름을 지정하세요.";
    too_large(mebibytes: u64) =>
        "it is over the limit of {mebibytes} MiB. Check that it is the right file, or save a smaller part of it.",
        "한도인 {mebibytes} MiB를 넘습니다. 맞는 파일인지 확인하거나 필요한 부분만 따로 저장하세요.";
    binary_file => "it is a binary file, not text. Check that it is the right file.",
        "텍스트가 아닌 바이너리 파일입니다. 맞는 파일인지 확인하세요.";
    web_page => "it is HTML or XML with no table in it. Copy the table into a spreadsheet, and save that.",
        "표가 들어 있지 않은 HTML 또는 XML 파일입니다. 표를 복사해 스프레드시트에 붙여 넣고 저장하세요.";
    unknown_encoding => "the text is damaged, or in an unknown encoding. Save it as UTF-8.",
        "글자가 깨졌거나 알 수 없는 인코딩입니다. UTF-8로 저장하세요.";
    not_in_encoding(name: &str) => "this is not {name} text. Give another --encoding, or leave it out.",
        "{name} 인코딩으로 읽을 수 없습니다. --encoding에 다른 인코딩을 지정하거나 이 옵션을 빼세요.";
    not_a_workbook =>
        "it is not an .xlsx or .xls workbook. If it is a .zip, unpack it. If it is another kind of spreadsheet, save it as .xlsx or CSV.",
        ".xlsx나 .xls 통합 문서가 아닙니다. .zip 파일이라면 압축을 풀고, 다른 형식의 스프레드시트라면 .xlsx나 CSV로 저장하세요.";
    encrypted_workbook => "it is protected by a password. Save a copy without one.",
        "암호가 걸린 파일입니다. 암호 없이 사본을 저장하세요.";
    damaged_workbook => "the workbook is damaged or incomplete. Download it again, or open it in a spreadsheet and save a new copy.",
        "통합 문서가 손상되었거나 일부가 빠졌습니다. 다시 내려받거나, 스프레드시트에서 열어 새로 저장하세요.";
    unpacks_too_large(mebibytes: u64) =>
        "the workbook unpacks to more than the limit of {mebibytes} MiB. Save the sheet that you need as CSV.",
        "통합 문서의 압축을 풀면 한도인 {mebibytes} MiB를 넘습니다. 필요한 시트만 CSV로 저장하세요.";
    too_much_inside => "its tables are too large to open in this format. Save the one that you need as CSV.",
        "표가 너무 커서 이 형식으로는 열 수 없습니다. 필요한 표만 CSV로 저장하세요.";
    empty_file => "it is empty.", "내용이 없습니다.";
    json_cut_short => "the JSON stops before it is complete.", "JSON이 중간에 끊겼습니다.";
    json_syntax(column: usize) =>
        "not valid JSON at column {column}. Look for a missing or extra comma or quote, or .347 written for 0.347.",
        "{column}번째 칸의 JSON 문법이 틀렸습니다. 쉼표나 따옴표가 맞는지, 0.347을 .347로 쓰지 않았는지 확인하세요.";
    newer_version(version: u64) =>
        "it is format version {version}, from a newer dugout. Upgrade to open it.",
        "더 새로운 dugout이 만든 파일입니다(형식 버전 {version}). 업그레이드한 뒤 여세요.";
    missing_field(field: &str) => "\"{field}\" is missing.", "\"{field}\" 항목이 없습니다.";
    repeated_field(field: &str) => "\"{field}\" is given twice.", "\"{field}\" 항목이 두 번 나옵니다.";
    wrong_value(field: &str) => "this is not a valid value for \"{field}\".", "\"{field}\" 항목의 값이 올바르지 않습니다.";
    bad_name(why: &str) => "the name cannot be used ({why}).", "쓸 수 없는 이름입니다({why}).";
    bad_file_name(why: &str) =>
        "the file's name cannot be the team's ({why}). Give one with --name.",
        "파일 이름을 팀 이름으로 쓸 수 없습니다({why}). --name으로 지정하세요.";
    batter_count(found: usize) =>
        ("it has {}, and a team needs 9.", count(found, "batter")), "타자가 {found}명입니다. 9명이어야 합니다.";
    bench_count(found: usize, most: usize) =>
        "it has {found} players on the bench, and the limit is {most}.", "벤치 선수가 {found}명입니다. {most}명까지 둘 수 있습니다.";
    pitcher_count(found: usize, most: usize) =>
        "it has {found} pitchers, and the limit is {most}.", "투수가 {found}명입니다. {most}명까지 둘 수 있습니다.";
    bad_position(player: &Name) =>
        "{player}: the position must be P, C, 1B, 2B, 3B, SS, LF, CF, RF, DH, IF, OF or UT.",
        "{player}: 포지션은 P, C, 1B, 2B, 3B, SS, LF, CF, RF, DH, IF, OF, UT 중 하나여야 합니다.";
    bad_shirt_number(player: &Name) => "{player}: the number must have one to three digits.", "{player}: 등번호는 세 자리까지의 숫자여야 합니다.";
    bad_colour => "a colour must be written like \"#0c2340\".", "색은 \"#0c2340\"처럼 적어야 합니다.";
    not_a_count(key: &str, most: u32) =>
        "\"{key}\" must be a whole number from 0 to {most}.", "\"{key}\" 항목은 0부터 {most}까지의 정수여야 합니다.";
    not_an_era(most: u32) =>
        "\"era\" must be a number from 0 to {most}, such as 2.63.", "\"era\" 항목은 2.63처럼 0부터 {most}까지의 수여야 합니다.";
    hits_over_at_bats => "there are more hits than at-bats.", "안타가 타수보다 많습니다.";
    extra_base_hits_over_hits => "there are more doubles, triples and home runs than hits.", "2루타와 3루타, 홈런의 합이 안타보다 많습니다.";
    starts_over_games => "there are more starts than games.", "선발 등판이 경기 수보다 많습니다.";
    strikeouts_over_at_bats => "there are more strikeouts than at-bats.", "삼진이 타수보다 많습니다.";
    home_runs_over_hits => "there are more home runs than hits allowed.", "피홈런이 피안타보다 많습니다.";
    second_file(name: &Name) =>
        "another file already holds a team called {name}. Change the name in one of them.",
        "{name} 팀이 다른 파일에도 있습니다. 한쪽의 이름을 바꾸세요.";

    in_the_way => "it is not a record, so --record will not replace it. Choose another name.",
        "기록 파일이 아니어서 덮어쓰지 않았습니다. --record에 다른 이름을 지정하세요.";
    too_long_to_record => "the record would be over the limit of 128 MiB. Play fewer rounds.", "기록이 한도인 128 MiB를 넘습니다. 라운드 수를 줄이세요.";
    not_a_record => "it is not a game record. Make one with --record.", "경기 기록 파일이 아닙니다. --record로 만들 수 있습니다.";
    too_many_pitches(limit: usize) => "it is over the limit of {limit} pitches.", "한도인 {limit}구를 넘습니다.";
    stops_early(half: &str) => "the pitches stop in {half}, before the last out.", "마지막 아웃 전인 {half}에서 투구가 끊깁니다.";
    runs_on(pitches: usize) => "the game ends at pitch {pitches}, but more pitches follow.", "{pitches}구째에 경기가 끝나는데 투구가 더 있습니다.";
    not_a_league => "it is not a league's state, so it was left alone.", "리그 상태 파일이 아니어서 그대로 두었습니다.";
    setting_changed(option: &str, was: &str, now: &str) =>
        "{option} was {was} when this league began, and is now {now}. Put it back, or use a new state file.",
        "{option} 값이 리그를 시작할 때와 다릅니다({was} → {now}). 되돌리거나 새 상태 파일을 쓰세요.";
    script_changed(script: &str) =>
        "{script} has changed since it entered this league. Put it back, leave it off the command line, or use a new state file.",
        "리그에 참가한 뒤 {script} 스크립트가 바뀌었습니다. 되돌리거나, 명령에서 빼거나, 새 상태 파일을 쓰세요.";
    fewer_games(games: usize) =>
        "--games was {games}, and can only be raised.", "--games 값은 {games}에서 늘릴 수만 있습니다.";
    impossible_turn => "the rules do not allow this turn.", "규칙상 있을 수 없는 턴입니다.";
    score_mismatch => "the plays do not add up to the recorded score.", "기록된 점수가 경기 내용과 맞지 않습니다.";
}

impl Words {
    /// Returns the message for an error of the store, with its file and line.
    pub fn store_error(self, error: &Error) -> String {
        let reason = self.store_error_without_path(error);
        let has_line = matches!(error, Error::Content { error, .. } if error.line.is_some());
        match error.path() {
            Some(path) if has_line => format!("{}, {reason}", text::path(path)),
            Some(path) => format!("{}: {reason}", text::path(path)),
            None => reason,
        }
    }

    /// Returns the same for one row of the screen: the cause first, and then only the file's name.
    pub fn store_error_in_brief(self, error: &Error) -> String {
        let reason = self.store_error_without_path(error);
        match error.path().and_then(Path::file_name) {
            Some(name) => format!("{reason} ({})", text::path(Path::new(name))),
            None => reason,
        }
    }

    /// Returns the part of the message that follows the file's path.
    fn store_error_without_path(self, error: &Error) -> String {
        match error {
            Error::Disk { error, .. } => self.disk_error(error),
            Error::Content { error, .. } => self.located_error(error),
            Error::SecondFileFor { name, .. } => self.second_file(name),
            Error::NoConfigDir => self.no_config_dir().into(),
            Error::BotName(name) => self.bad_bot_name(name),
            Error::BotExists(path) => self.bot_exists(&text::path(path)),
            Error::NoSuchSeason {
                asked,
                saved,
                unreadable,
            } => self.season_not_found(asked, saved, unreadable),
            Error::SeasonNameTaken(name) => self.season_name_taken(name),
            Error::NameTaken(name) => self.name_taken(name),
            Error::NoSuchTeam {
                asked,
                searched,
                saved,
                nearest,
                unreadable,
            } => {
                let mut lines = vec![match searched {
                    Searched::SavedTeams => self.no_saved_team(asked),
                    Searched::Everywhere => self.no_such_team(asked),
                }];
                if *searched == Searched::Everywhere && nearest.is_empty() {
                    lines.push(self.where_built_in_teams_are().to_owned());
                }
                lines.extend(self.suggested_teams(nearest));
                if !saved.is_empty() {
                    lines.push(self.saved_teams_are(&self.some_of(saved)));
                }
                lines.extend(unreadable.iter().map(|error| self.store_error(error)));
                lines.join("\n")
            }
            Error::SeveralTeams {
                asked,
                built_in,
                nearest,
                unreadable,
            } => {
                let mut lines = self.several_teams(asked, built_in);
                if !nearest.is_empty() {
                    lines.push(self.saved_teams_are(&self.some_of(nearest)));
                }
                lines.extend(unreadable.iter().map(|error| self.store_error(error)));
                lines.join("\n")
            }
        }
    }

    /// Returns the message for an error in a text, with its line if it has one.
    pub fn located_error(self, error: &LocatedError) -> String {
        let reason = match &error.kind {
            ErrorKind::Text(error) => self.text_error(error),
            ErrorKind::Json(error) => self.json_error(error),
            ErrorKind::Team(error) => self.team_error(error),
            ErrorKind::Table(error) => self.table_error(error),
            ErrorKind::Record(error) => self.record_error(error),
            ErrorKind::EventFile(error) => self.event_file_error(error),
            ErrorKind::League(error) => self.league_error(error),
        };
        match error.line {
            Some(line) => format!("{}: {reason}", self.on_line(line)),
            None => reason,
        }
    }

    fn season_not_found(self, asked: &str, saved: &[Name], unreadable: &[Error]) -> String {
        let mut lines = vec![self.no_such_season(&text::one_line(asked))];
        if !saved.is_empty() {
            lines.push(self.saved_seasons_are(&self.some_of(saved)));
        }
        lines.extend(unreadable.iter().map(|error| self.store_error(error)));
        lines.join("\n")
    }

    fn disk_error(self, error: &DiskError) -> String {
        match error {
            DiskError::Read(error) => self.cannot_read(&self.io_error(error)),
            DiskError::Write(error) => self.cannot_write(&self.io_error(error)),
            DiskError::Busy => self.store_busy().into(),
            DiskError::Changed => self.file_changed().into(),
            DiskError::NotARecord => self.in_the_way().into(),
            DiskError::NoReader => self.no_reader().into(),
        }
    }

    fn text_error(self, error: &TextError) -> String {
        match error {
            TextError::TooLarge { mebibytes } => self.too_large(*mebibytes),
            TextError::Binary => self.binary_file().into(),
            TextError::WebPage => self.web_page().into(),
            TextError::UnknownEncoding => self.unknown_encoding().into(),
            TextError::NotInEncoding(name) => self.not_in_encoding(name),
            TextError::NotAWorkbook => self.not_a_workbook().into(),
            TextError::EncryptedWorkbook => self.encrypted_workbook().into(),
            TextError::DamagedWorkbook => self.damaged_workbook().into(),
            TextError::UnpacksTooLarge { mebibytes } => self.unpacks_too_large(*mebibytes),
            TextError::TooMuchInside => self.too_much_inside().into(),
            TextError::Empty => self.empty_file().into(),
        }
    }

    fn json_error(self, error: &JsonError) -> String {
        match error {
            JsonError::CutShort => self.json_cut_short().into(),
            JsonError::Syntax { column } => self.json_syntax(*column),
            JsonError::Newer { version } => self.newer_version(*version),
            JsonError::Missing(field) => self.missing_field(field),
            JsonError::Repeated(field) => self.repeated_field(field),
            JsonError::WrongValue(field) => self.wrong_value(field),
        }
    }

    fn team_error(self, error: &TeamError) -> String {
        match error {
            TeamError::Name(error) => self.bad_name(self.name_error(*error)),
            TeamError::FileName(error) => self.bad_file_name(self.name_error(*error)),
            TeamError::Average {
                batter,
                text,
                error,
            } => format!("{batter}: {}.", self.bad_average(text, *error)),
            TeamError::BatterCount(found) => self.batter_count(*found),
            TeamError::BenchCount(found) => self.bench_count(*found, Roster::MOST_ON_BENCH),
            TeamError::PitcherCount(found) => self.pitcher_count(*found, Roster::MOST_PITCHERS),
            TeamError::Position(player) => self.bad_position(player),
            TeamError::Number(player) => self.bad_shirt_number(player),
            TeamError::Colour => self.bad_colour().into(),
            TeamError::Count { owner, error } => {
                format!("{}: {}", self.count_owner(owner), self.count_error(*error))
            }
        }
    }

    fn count_owner(self, owner: &CountOwner) -> &str {
        match owner {
            CountOwner::Player(name) => name.as_str(),
            CountOwner::Pitchers => self.pick("the pitchers' batting", "투수진의 타격 기록"),
            CountOwner::League => self.pick("the league", "리그"),
        }
    }

    pub fn count_error(self, error: CountError) -> String {
        match error {
            CountError::NotACount { key, most } => self.not_a_count(key, most),
            CountError::NotAnEra { most } => self.not_an_era(most),
            CountError::HitsOverAtBats => self.hits_over_at_bats().into(),
            CountError::ExtraBaseHitsOverHits => self.extra_base_hits_over_hits().into(),
            CountError::StrikeoutsOverAtBats => self.strikeouts_over_at_bats().into(),
            CountError::StartsOverGames => self.starts_over_games().into(),
            CountError::HomeRunsOverHits => self.home_runs_over_hits().into(),
        }
    }

    fn record_error(self, error: &RecordError) -> String {
        match error {
            RecordError::NotARecord => self.not_a_record().into(),
            RecordError::NoGames => self.has_no_games().into(),
            RecordError::NotAnEventFile => self.not_an_event_file().into(),
            RecordError::TooLongToRecord => self.too_long_to_record().into(),
            RecordError::TooManyPitches { limit } => self.too_many_pitches(*limit),
            RecordError::ImpossibleGame(ImpossibleGame::Unfinished(half)) => {
                self.stops_early(&self.half(*half))
            }
            RecordError::ImpossibleGame(ImpossibleGame::AfterTheEnd(pitches)) => {
                self.runs_on(*pitches)
            }
            RecordError::ImpossibleTurn => self.impossible_turn().into(),
            RecordError::TooManyEvents { limit } => self.too_many_events(*limit),
            RecordError::UnknownEvent(word) => self.unknown_event(&text::one_line(word)),
            RecordError::IllegalEvent { word, why } => {
                self.impossible_event(&text::one_line(word), &self.illegal_event(*why))
            }
            RecordError::IllegalLineup(why) => self.impossible_lineup(&self.illegal_event(*why)),
            RecordError::DamagedEntry => self.damaged_entry().into(),
            RecordError::EventsStopEarly(half) => self.events_stop_early(&self.half(*half)),
            RecordError::ScoreMismatch => self.score_mismatch().into(),
        }
    }

    fn league_error(self, error: &LeagueError) -> String {
        const LONGEST_VALUE: usize = 400;
        match error {
            LeagueError::NotALeague => self.not_a_league().into(),
            LeagueError::SettingChanged { setting, was, now } => {
                self.setting_changed(league_option(*setting), &text::cut(was, LONGEST_VALUE), now)
            }
            LeagueError::FewerGames(games) => self.fewer_games(*games),
            LeagueError::ScriptChanged(script) => self.script_changed(script),
        }
    }

    /// Returns the usual errors in our own words, and the rare ones in the system's.
    pub fn io_error(self, error: &io::Error) -> String {
        let (english, korean) = match error.kind() {
            io::ErrorKind::NotFound => ("no such file or folder", "그런 파일이나 폴더가 없습니다"),
            io::ErrorKind::PermissionDenied => ("permission denied", "권한이 없습니다"),
            io::ErrorKind::IsADirectory => ("it is a folder", "파일이 아니라 폴더입니다"),
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => (
                "a file stands where a folder should be",
                "폴더가 있어야 할 자리에 파일이 있습니다",
            ),
            io::ErrorKind::StorageFull => ("the disk is full", "디스크가 가득 찼습니다"),
            io::ErrorKind::FileTooLarge => (
                "the file would be over the system's size limit",
                "시스템의 파일 크기 한도를 넘습니다",
            ),
            io::ErrorKind::ReadOnlyFilesystem => {
                ("the disk is read-only", "읽기 전용 디스크입니다")
            }
            io::ErrorKind::AddrInUse => ("the port is in use", "이미 사용 중인 포트입니다"),
            io::ErrorKind::AddrNotAvailable => (
                "this computer has no such address",
                "이 컴퓨터의 주소가 아닙니다",
            ),
            io::ErrorKind::ConnectionRefused => (
                "nobody is listening there",
                "그 주소에서 기다리는 호스트가 없습니다",
            ),
            io::ErrorKind::TimedOut => ("there was no answer in time", "제시간에 응답이 없습니다"),
            _ => return error.to_string(),
        };
        self.pick(english, korean).into()
    }
}

/// Returns the part of the `league` command that sets `setting`.
fn league_option(setting: LeagueSetting) -> &'static str {
    match setting {
        LeagueSetting::Kind => "<zone|digits>",
        LeagueSetting::Seed => "--seed",
        LeagueSetting::Rounds => "--rounds",
        LeagueSetting::TimeLimit => "--time-limit",
    }
}
