//! The notes on what an import guessed, changed or left out.

use super::table_errors::quoted;
use crate::formats::{ChosenBy, HeldAverage, ImportNote, LeagueSource};
use crate::game::Name;
use crate::words::{Words, count};

sentences! {
    read_as(encoding: &str) => "Read as {encoding}.", "{encoding} 인코딩으로 읽었습니다.";
    how_to_name_the_encoding =>
        "If the names look wrong, give the encoding with --encoding.", "이름이 깨져 보이면 --encoding으로 인코딩을 지정하세요.";
    sheet_taken(sheet: &str) => "Read the sheet \"{sheet}\".", "\"{sheet}\" 시트를 읽었습니다.";
    sheet_has_pitchers(sheet: &str) =>
        "The sheet \"{sheet}\" has pitchers, who were not imported. --pitching-sheet adds them.",
        "\"{sheet}\" 시트의 투수는 가져오지 않았습니다. --pitching-sheet로 넣을 수 있습니다.";
    read_as_version_1(line: usize) =>
        "Line {line} is not valid in version 2 of a team file, so only names and averages are used. Add \"version\": 2 to see why.",
        "{line}행이 팀 파일 버전 2의 형식에 맞지 않아 이름과 타율만 씁니다. \"version\": 2를 넣으면 이유를 알 수 있습니다.";

    columns_taken(name: usize, average: usize) =>
        "No header: names were taken from column {name}, averages from column {average}.",
        "머리글이 없어 {name}열을 이름으로, {average}열을 타율로 읽었습니다.";
    name_column_taken(column: usize) =>
        "No column is headed Name, so names were taken from column {column}.", "\"이름\"이라는 열 제목이 없어 {column}열을 이름으로 읽었습니다.";
    columns_split_at_spaces =>
        "Columns were split at spaces. Any words left over went to the name.", "공백을 기준으로 열을 나누고, 남는 단어는 이름에 붙였습니다.";
    season_averages_taken(heading: &str) =>
        "The column \"{heading}\" was taken for the season's averages.", "\"{heading}\" 열을 시즌 타율로 읽었습니다.";
    team_codes_split =>
        "Each team's cell was read as a year, a team and a position.", "팀 칸을 연도와 팀, 포지션으로 나누어 읽었습니다.";
    blank_means_above(what: &str) =>
        "A blank {what} was taken for the one above it, as in merged cells.", "비어 있는 {what} 칸은 병합된 셀로 보고 위 칸의 값을 썼습니다.";
    blank_name_means_above =>
        "A row without a name was taken for another game of the player above.", "이름이 비어 있는 행은 바로 위 선수의 경기로 보았습니다.";
    numbers_in_names =>
        "The figure in brackets after each name was taken for his number.", "이름 뒤 괄호 안의 숫자는 등번호로 읽었습니다.";
    total_columns_taken =>
        "Of the columns that repeat, those with the totals were read.", "되풀이되는 열 가운데 합계에 해당하는 열을 읽었습니다.";
    games_across_added_up(games: usize) =>
        "The columns repeat for {games} games, which were added up.", "옆으로 이어진 {games}경기의 기록을 합쳤습니다.";
    columns_not_used(headings: &str) => "Columns not used: {headings}.", "쓰지 않은 열: {headings}.";
    unknown_table_skipped(line: usize) =>
        "The table that begins on line {line} has no batting or pitching, and was skipped.",
        "{line}행에서 시작하는 표에는 타격이나 투구 기록이 없어 건너뛰었습니다.";
    tables_joined(line: usize) =>
        "Another table begins on line {line}, and was taken for the same team. If it is not, give it a file of its own.",
        "{line}행에서 시작하는 표도 같은 팀으로 보았습니다. 다른 팀이라면 파일을 나누세요.";
    later_table_skipped(line: usize) =>
        "From line {line}, players come again with other figures, which were not added. To add them, join the tables into one.",
        "{line}행부터 같은 선수의 다른 기록이 나오지만 합치지 않았습니다. 합치려면 표를 하나로 이으세요.";

    rows_without_team(rows: usize) =>
        ("Passed over {} with no team.", count(rows, "row")), "팀이 비어 있는 {rows}개 행은 넣지 않았습니다.";
    totals_row_skipped(line: usize) =>
        "Line {line} is the sum of the others, and was skipped.", "{line}행은 다른 행의 합계여서 건너뛰었습니다.";
    subtotals_skipped =>
        "Players' own totals were not added to their games.", "선수별 합계 행은 경기 기록에 다시 더하지 않았습니다.";
    rows_added_up(rows: usize, players: usize) =>
        ("Added up {rows} rows that belong to {}.", count(players, "player")), "선수 {players}명의 행 {rows}개를 선수별로 합쳤습니다.";
    repeats_merged => "Rows that repeat a player's line were taken once.", "같은 기록이 되풀이되는 행은 한 번만 넣었습니다.";
    first_rows_only =>
        "Players have several rows and no hits and at-bats to add up, so each one's first row was taken.",
        "한 선수의 행이 여럿인데 합칠 안타와 타수가 없어 첫 행만 썼습니다.";
    namesakes_kept(names: &str) =>
        "Taken for different players of the same name: {names}.", "동명이인으로 보고 따로 넣었습니다: {names}.";
    too_many_rows(rows: usize) =>
        "The table has {rows} rows, too many to list everyone who was left out.", "행이 {rows}개나 되어 제외한 선수를 모두 적지는 못했습니다.";

    rounded => "Averages were rounded to three places.", "타율을 소수 셋째 자리까지 반올림했습니다.";
    counts_rounded => "Counts with decimals were rounded.", "소수로 적힌 기록은 정수로 반올림했습니다.";
    worked_out => "Averages were worked out from hits and at-bats.", "안타와 타수로 타율을 계산했습니다.";
    hits_worked_out => "Hits were worked out from averages and at-bats.", "타율과 타수로 안타를 계산했습니다.";
    hits_added_up =>
        "Hits were added up from singles, doubles, triples and home runs.", "1루타와 2루타, 3루타, 홈런을 더해 안타를 계산했습니다.";
    walks_worked_out =>
        "Walks were worked out from plate appearances, less at-bats and sacrifices.", "타석에서 타수와 희생타를 빼서 볼넷을 계산했습니다.";
    walks_include_hit_by_pitch => "Batters hit by a pitch are counted among the walks.", "몸에 맞는 공은 볼넷에 포함했습니다.";
    counts_from_rates => "Some counts were worked out from rates.", "일부 기록은 비율에서 거꾸로 계산했습니다.";
    cell_not_read(line: usize, heading: &str, text: &str) =>
        "Line {line}: \"{text}\" under {heading} is not a figure, and was left blank.",
        "{line}행 {heading} 열의 값(\"{text}\")은 숫자로 읽을 수 없어 비워 두었습니다.";
    counts_dropped(name: &Name, line: usize, why: &str) =>
        "The counts of {name} (line {line}) were not kept: {why}", "{name}({line}행) 선수의 기록은 넣지 않았습니다: {why}";
    counts_of_one_game =>
        "The counts are those of one game, so only the averages were kept.", "세부 기록은 한 경기의 것이어서 타율만 가져왔습니다.";
    averages_disagree(names: &str) =>
        "These averages are not hits over at-bats. The classic rules use the average, and the real rules the counts: {names}.",
        "타율이 안타와 타수에 맞지 않는 선수가 있습니다. 클래식 규칙은 타율을, 실제 규칙은 기록을 씁니다: {names}.";
    averages_held(batters: &str) =>
        "Held within .101 to .499 under the classic rules, with the true counts kept: {batters}.",
        "클래식 규칙에서 쓰는 타율만 .101~.499 안으로 맞추고, 실제 기록은 그대로 두었습니다: {batters}.";

    reordered => "The batters follow the table's order column, not its rows.", "행의 순서가 아니라 타순 열을 따랐습니다.";
    bench_by_at_bats(size: usize) =>
        "The nine with most at-bats start, with {size} on the bench.", "타수가 많은 9명이 선발이고, {size}명은 벤치입니다.";
    bench_by_appearances(size: usize) =>
        "The nine with most plate appearances start, with {size} on the bench.", "타석이 많은 9명이 선발이고, {size}명은 벤치입니다.";
    pitcher_does_not_start(name: &Name) =>
        "{name} is listed as a pitcher, and so is not in the lineup.", "{name} 선수는 포지션이 투수여서 타순에 넣지 않았습니다.";
    bench_by_place(size: usize) => "The first nine start, with {size} on the bench.", "앞의 9명이 선발이고, {size}명은 벤치입니다.";
    pitchers_batting_added_up =>
        "The pitchers' own batting was added up into one line.", "투수들의 타격 기록은 하나로 합쳤습니다.";
    league_of_teams(teams: usize) =>
        "The league's line is the sum of the table's {teams} teams.", "표에 든 {teams}개 팀을 합쳐 리그 기록으로 삼았습니다.";
    league_on_line(line: usize) => "The league's line was taken from line {line}.", "{line}행을 리그 기록으로 삼았습니다.";
    league_without_designated_hitter =>
        "The pitchers batted often, so the league was taken to have no designated hitter.",
        "투수의 타수가 많아 지명타자가 없는 리그로 보았습니다.";

    no_pitcher(placeholder: &Name) =>
        "No pitcher is named, so the pitcher is \"{placeholder}\".", "투수가 없어 임시 이름을 넣었습니다: {placeholder}";
    staff_taken(size: usize, starter: &Name) =>
        "The staff has {size} pitchers, and {starter} starts.", "투수는 {size}명이고, 선발은 {starter} 선수입니다.";
    starts_estimated =>
        "There is no column of starts, so starters were told from relievers by their innings in a game.",
        "선발 등판 수가 없어 경기당 이닝으로 선발과 구원을 나누었습니다.";
    other_group(what: &str, value: &str) =>
        "Its {what} is \"{value}\", unlike the batters'. Check that it is the right table.",
        "타자 표와 {what} 이름이 다릅니다(\"{value}\"). 맞는 표인지 확인하세요.";
    pitchers_not_read =>
        "The pitching in this table could not be read. Give the same file with --pitching to see why.",
        "이 표의 투구 기록은 읽지 못했습니다. 같은 파일을 --pitching으로 지정하면 이유를 알 수 있습니다.";
    of_the_pitchers => "Of the pitchers:", "투수 표:";
}

impl Words {
    /// Returns the importer's notes, each starting on a line of its own.
    pub fn import_notes(self, notes: &[ImportNote]) -> String {
        let sentences: Vec<String> = notes.iter().map(|note| self.import_note(note)).collect();
        sentences.join("\n")
    }

    fn import_note(self, note: &ImportNote) -> String {
        match note {
            ImportNote::Encoding(encoding) => self.read_as(encoding),
            ImportNote::Sheet(sheet) => self.sheet_taken(&quoted(sheet)),
            ImportNote::PitchingSheet(sheet) => self.sheet_has_pitchers(&quoted(sheet)),
            ImportNote::ReadAsVersion1 { line } => self.read_as_version_1(*line),

            ImportNote::Columns { name, average } => self.columns_taken(*name, *average),
            ImportNote::NameColumn(column) => self.name_column_taken(*column),
            ImportNote::SpacedColumns => self.columns_split_at_spaces().into(),
            ImportNote::SeasonAverages(heading) => self.season_averages_taken(&quoted(heading)),
            ImportNote::TeamCodes => self.team_codes_split().into(),
            ImportNote::BlankMeansAbove(by) => self.blank_means_above(self.grouping(*by)),
            ImportNote::BlankNameMeansAbove => self.blank_name_means_above().into(),
            ImportNote::NumbersInNames => self.numbers_in_names().into(),
            ImportNote::TotalColumns => self.total_columns_taken().into(),
            ImportNote::GamesAcross(games) => self.games_across_added_up(*games),
            ImportNote::UnusedColumns(headings) => self.columns_not_used(&self.some_of(headings)),
            ImportNote::UnknownTable(line) => self.unknown_table_skipped(*line),
            ImportNote::TablesJoined(line) => self.tables_joined(*line),
            ImportNote::LaterTableSkipped(line) => self.later_table_skipped(*line),

            ImportNote::WithoutTeam(rows) => self.rows_without_team(*rows),
            ImportNote::TotalsRow(line) => self.totals_row_skipped(*line),
            ImportNote::SubtotalsSkipped => self.subtotals_skipped().into(),
            ImportNote::AddedUp { rows, players } => self.rows_added_up(*rows, *players),
            ImportNote::RepeatsMerged => self.repeats_merged().into(),
            ImportNote::FirstRowsOnly => self.first_rows_only().into(),
            ImportNote::Namesakes(names) => self.namesakes_kept(&self.some_of(names)),
            ImportNote::TooManyRows(rows) => self.too_many_rows(*rows),

            ImportNote::Rounded => self.rounded().into(),
            ImportNote::RoundedCounts => self.counts_rounded().into(),
            ImportNote::WorkedOut => self.worked_out().into(),
            ImportNote::HitsWorkedOut => self.hits_worked_out().into(),
            ImportNote::HitsAddedUp => self.hits_added_up().into(),
            ImportNote::WalksWorkedOut => self.walks_worked_out().into(),
            ImportNote::WalksIncludeHitByPitch => self.walks_include_hit_by_pitch().into(),
            ImportNote::CountsFromRates => self.counts_from_rates().into(),
            ImportNote::UnreadCell {
                line,
                heading,
                text,
            } => self.cell_not_read(*line, &quoted(heading), &quoted(text)),
            ImportNote::ImpossibleCounts { name, line, error } => {
                self.counts_dropped(name, *line, &self.count_error(*error))
            }
            ImportNote::CountsOfOneGame => self.counts_of_one_game().into(),
            ImportNote::AveragesDisagree(names) => self.averages_disagree(&self.some_of(names)),
            ImportNote::Held(batters) => self.held_list(batters),

            ImportNote::Reordered => self.reordered().into(),
            ImportNote::Bench { size, chosen_by } => self.bench_note(*size, *chosen_by),
            ImportNote::PitcherDoesNotStart(name) => self.pitcher_does_not_start(name),
            ImportNote::PitchersBatting => self.pitchers_batting_added_up().into(),
            ImportNote::League(LeagueSource::AllTeams { teams }) => self.league_of_teams(*teams),
            ImportNote::League(LeagueSource::Row { line }) => self.league_on_line(*line),
            ImportNote::NoDesignatedHitter => self.league_without_designated_hitter().into(),
            ImportNote::LeftOut(players) => self.left_out_list(players),

            ImportNote::NoPitcher(placeholder) => self.no_pitcher(placeholder),
            ImportNote::Staff { size, starter } => self.staff_taken(*size, starter),
            ImportNote::StartsEstimated => self.starts_estimated().into(),
            ImportNote::OtherGroup { by, value } => {
                self.other_group(self.grouping(*by), &quoted(value))
            }
            ImportNote::PitchersNotRead => self.pitchers_not_read().into(),
            ImportNote::OfPitchers(notes) => {
                let lines = format!("{}\n{}", self.of_the_pitchers(), self.import_notes(notes));
                lines.replace('\n', "\n  ")
            }
        }
    }

    fn held_list(self, batters: &[HeldAverage]) -> String {
        let mut records = Vec::new();
        for HeldAverage {
            name,
            hits,
            at_bats,
        } in batters
        {
            records.push(format!("{name} ({hits}/{at_bats})"));
        }
        self.averages_held(&self.some_of(&records))
    }

    fn bench_note(self, size: usize, chosen_by: ChosenBy) -> String {
        match chosen_by {
            ChosenBy::AtBats => self.bench_by_at_bats(size),
            ChosenBy::PlateAppearances => self.bench_by_appearances(size),
            ChosenBy::Place => self.bench_by_place(size),
        }
    }
}
