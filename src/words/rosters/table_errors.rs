//! Why no roster can be taken from a table, and what to do about it.

use crate::formats::table::{Grouping, TableKind};
use crate::formats::{Misfit, TableError};
use crate::game::Name;
use crate::words::{Words, count, text};

sentences! {
    no_table =>
        "no names with batting averages were found. Give one batter a line, such as \"Rowan Pike, .312\".",
        "이름과 타율을 찾지 못했습니다. 한 줄에 한 명씩 \"한바다, .295\"처럼 적으세요.";
    no_name_column => "the header has no column of names. Call it Name or Player.", "머리글에 이름 열이 없습니다. 열 제목을 이름이나 선수명으로 하세요.";
    no_average_column => "the header has no batting average. Call its column AVG, or give H and AB.",
        "머리글에 타율 열이 없습니다. 열 제목을 타율로 하거나 안타와 타수를 넣으세요.";
    needs_header => "each line has several figures, and nothing says which is the average. Put headings above them, such as \"Name AB H AVG\".",
        "줄마다 숫자가 여러 개여서 어느 것이 타율인지 알 수 없습니다. 맨 위에 \"이름 타수 안타 타율\"처럼 머리글을 넣으세요.";
    table_is_of_pitchers => "this is a table of pitchers. Import the batters' table, and give this one with --pitching.",
        "투수 표입니다. 타자 표를 가져오면서 이 표는 --pitching 옵션으로 지정하세요.";
    table_is_not_of_pitchers => "no table of pitchers was found. It needs a header with their names, and with IP or ERA.",
        "투수 표를 찾지 못했습니다. 머리글에 이름과 함께 이닝이나 평균자책점이 있어야 합니다.";
    nobody_has_pitched => "nobody in it has pitched.", "던진 기록이 있는 투수가 없습니다.";
    header_does_not_fit(heading: &str, example: &str, why: &str) =>
        "the header does not fit the rows: {heading} holds values such as \"{example}\", which {why}. Check that each heading stands over its own column.",
        "머리글이 행과 맞지 않습니다. {heading} 열에 든 \"{example}\" 같은 값은 {why}. 열 제목이 제자리에 있는지 확인하세요.";
    games_without_counts(name: &str) =>
        "{name} has a row for each game, and averages cannot be added up. Give H and AB too.",
        "{name} 선수의 행이 경기마다 있는데 타율은 합칠 수 없습니다. 안타와 타수도 넣으세요.";
    wrong_cell(heading: &str, text: &str) => "\"{text}\" is not a valid value for {heading}.", "{heading} 열의 값 \"{text}\": 올바르지 않습니다.";
    row_too_long(kibibytes: usize) => "the row is over the limit of {kibibytes} KiB. Check that the file is a table.",
        "한 행이 한도인 {kibibytes} KiB를 넘습니다. 표가 맞는지 확인하세요.";
    in_sheet(sheet: &str, error: &str) => "in the sheet \"{sheet}\", {error}", "\"{sheet}\" 시트: {error}";
    must_choose_sheet(flag: &str, among: &str) =>
        "it holds more than one table. Choose with {flag}: {among}.", "표가 여러 개 들어 있습니다. {flag} 옵션으로 고르세요: {among}.";
    no_such_sheet(asked: &str, among: &str) =>
        "it has no sheet \"{asked}\". It has: {among}.", "\"{asked}\" 시트가 없습니다. 있는 시트: {among}.";
    two_averages(first: usize, second: usize) =>
        "columns {first} and {second} could both be the average. Put the heading AVG over just one.",
        "{first}열과 {second}열이 모두 타율일 수 있습니다. 한 열에만 타율이라는 제목을 붙이세요.";
    two_lineups(first: usize, second: usize) =>
        "columns {first} and {second} hold different names. Keep one lineup in a file, or put one beneath the other with a Team column.",
        "{first}열과 {second}열에 서로 다른 이름이 있습니다. 한 파일에 한 팀만 두거나, 팀 열을 넣고 위아래로 이어 적으세요.";
    extra_cells => "the row has more cells than the header. Add the heading that is missing, or put quotes round a value that holds a comma.",
        "머리글보다 칸이 많습니다. 빠진 열 제목을 넣거나, 쉼표가 든 값은 따옴표로 감싸세요.";
    unclosed_quote => "a quote opens and never closes.", "따옴표가 닫히지 않았습니다.";
    must_choose(what: &str, flag: &str, among: &str) =>
        "it holds more than one {what}. Choose with {flag}: {among}.", "여러 {what}의 기록이 들어 있습니다. {flag} 옵션으로 고르세요: {among}.";
    not_in_table(what: &str, asked: &str, among: &str) =>
        "it has no {what} \"{asked}\". It has: {among}.", "{what} \"{asked}\"에 해당하는 행이 없습니다. 표에 있는 {what}: {among}.";
    none_in_table(what: &str, asked: &str) =>
        "it has no {what} \"{asked}\", nor any other.", "{what} \"{asked}\"에 해당하는 행이 없고, 다른 값도 없습니다.";
    no_column_for(what: &str, flag: &str) =>
        "it has no {what} column for {flag} to choose from.", "{what} 열이 없어 {flag} 옵션을 쓸 수 없습니다.";
    needs_people => "it has player ids and no names. Add --people People.csv.", "선수 ID만 있고 이름이 없습니다. --people People.csv를 덧붙이세요.";
    not_people => "it needs the columns playerID, nameFirst and nameLast.", "playerID, nameFirst, nameLast 열이 있어야 합니다.";
    not_in_people(id: &str) => "the player {id} is not in the People table.", "People 표에 {id} 선수가 없습니다.";
    too_few_batters(usable: usize) =>
        ("it has {}, and a team needs 9.", count(usable, "usable batter")), "쓸 수 있는 타자가 {usable}명뿐입니다. 9명이 필요합니다.";
}

impl Words {
    pub(in crate::words) fn table_error(self, error: &TableError) -> String {
        match error {
            TableError::NoTable => self.no_table().into(),
            TableError::NoNameColumn => self.no_name_column().into(),
            TableError::NoAverageColumn => self.no_average_column().into(),
            TableError::NeedsHeader => self.needs_header().into(),
            TableError::Pitchers => self.table_is_of_pitchers().into(),
            TableError::NotPitchers => self.table_is_not_of_pitchers().into(),
            TableError::NoPitchers => self.nobody_has_pitched().into(),
            TableError::HeaderDoesNotFit {
                heading,
                example,
                misfit,
            } => self.header_does_not_fit(&quoted(heading), &quoted(example), self.misfit(*misfit)),
            TableError::GamesWithoutCounts(name) => self.games_without_counts(&quoted(name)),
            TableError::WrongCell { heading, text } => self.wrong_cell(heading, &quoted(text)),
            TableError::RowTooLong { kibibytes } => self.row_too_long(*kibibytes),
            TableError::InSheet { sheet, error } => {
                self.in_sheet(&quoted(sheet), &self.table_error(error))
            }
            TableError::MustChooseSheet { kind, among } => {
                self.must_choose_sheet(sheet_flag(*kind), &self.choices(among))
            }
            TableError::NoSuchSheet { asked, among } => {
                self.no_such_sheet(asked, &self.choices(among))
            }
            TableError::TwoAverages([first, second]) => self.two_averages(*first, *second),
            TableError::TwoLineups([first, second]) => self.two_lineups(*first, *second),
            TableError::ExtraCells => self.extra_cells().into(),
            TableError::UnclosedQuote => self.unclosed_quote().into(),
            TableError::MustChoose { by, among } => {
                self.must_choose(self.grouping(*by), grouping_flag(*by), &self.choices(among))
            }
            TableError::NotInTable { by, asked, among } if among.is_empty() => {
                self.none_in_table(self.grouping(*by), asked)
            }
            TableError::NotInTable { by, asked, among } => {
                self.not_in_table(self.grouping(*by), asked, &self.choices(among))
            }
            TableError::NoColumnFor(by) => {
                self.no_column_for(self.grouping(*by), grouping_flag(*by))
            }
            TableError::NeedsPeople => self.needs_people().into(),
            TableError::NotPeople => self.not_people().into(),
            TableError::NotInPeople(id) => self.not_in_people(&quoted(id)),
            TableError::TooFewBatters {
                usable,
                causes,
                left_out,
            } => {
                let mut lines = vec![self.too_few_batters(*usable)];
                if !causes.is_empty() {
                    lines.push(self.import_notes(causes));
                }
                if !left_out.is_empty() {
                    lines.push(self.left_out_list(left_out));
                }
                lines.join("\n")
            }
        }
    }

    /// Lists what there is to choose from. A league's teams must all be there.
    fn choices(self, among: &[String]) -> String {
        const MOST_CHOICES: usize = 400;
        self.first_of(among, MOST_CHOICES)
    }

    fn misfit(self, misfit: Misfit) -> &'static str {
        match misfit {
            Misfit::NotCounts => self.pick("are not counts", "횟수가 아닙니다"),
            Misfit::NotNames => self.pick("are not names", "이름이 아닙니다"),
            Misfit::NotInnings => self.pick("are not innings", "이닝이 아닙니다"),
            Misfit::HitsOverAtBats => {
                self.pick("are more than the AB beside them", "타수보다 많습니다")
            }
            Misfit::FewerThanExtraBaseHits => self.pick(
                "are fewer than the extra-base hits beside them",
                "장타 수보다 적습니다",
            ),
            Misfit::NotHitsOverAtBats => self.pick(
                "are not H divided by AB",
                "안타를 타수로 나눈 값이 아닙니다",
            ),
        }
    }

    pub(super) fn grouping(self, grouping: Grouping) -> &'static str {
        match grouping {
            Grouping::Team => self.pick("team", "팀"),
            Grouping::Year => self.pick("year", "연도"),
            Grouping::League => self.pick("league", "리그"),
        }
    }
}

fn grouping_flag(grouping: Grouping) -> &'static str {
    match grouping {
        Grouping::Team => "--team",
        Grouping::Year => "--year",
        Grouping::League => "--league",
    }
}

fn sheet_flag(kind: TableKind) -> &'static str {
    match kind {
        TableKind::Batting => "--sheet",
        TableKind::Pitching => "--pitching-sheet",
    }
}

/// Returns as much of a cell as a message quotes, on one line.
pub(super) fn quoted(cell: &str) -> String {
    text::cut(&text::one_line(cell), Name::LIMIT)
}
