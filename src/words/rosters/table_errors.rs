//! Why no roster can be taken from a table, and what to do about it.

use crate::formats::TableError;
use crate::formats::table::Grouping;
use crate::game::Name;
use crate::words::{Words, count, text};

sentences! {
    no_table =>
        "no names with batting averages were found. Give one batter a line, such as \"Rowan Pike, .312\".",
        "이름과 타율을 찾지 못했습니다. 한 줄에 한 명씩 \"한바다, .295\"처럼 적으세요.";
    no_name_column => "the header has no column of names. Call it Name or Player.", "머리글에 이름 열이 없습니다. 열 제목을 이름이나 선수명으로 하세요.";
    no_average_column => "the header has no batting average. Call its column AVG, or give H and AB.",
        "머리글에 타율 열이 없습니다. 열 제목을 타율로 하거나 안타와 타수를 넣으세요.";
    two_averages(first: usize, second: usize) =>
        "columns {first} and {second} could both be the average. Put the heading AVG over just one.",
        "{first}열과 {second}열이 모두 타율일 수 있습니다. 한 열에만 타율이라는 제목을 붙이세요.";
    two_lineups(first: usize, second: usize) =>
        "columns {first} and {second} hold different names. Keep one lineup in a file, or put one beneath the other with a Team column.",
        "{first}열과 {second}열에 서로 다른 이름이 있습니다. 한 파일에 한 팀만 두거나, 팀 열을 넣고 위아래로 이어 적으세요.";
    extra_cells => "the row has more cells than the header. Put quotes round a value that holds a comma.",
        "머리글보다 칸이 많습니다. 쉼표가 든 값은 따옴표로 감싸세요.";
    unclosed_quote => "a quote opens and never closes.", "따옴표가 닫히지 않았습니다.";
    must_choose(what: &str, flag: &str, among: &str) =>
        "it holds more than one {what}. Choose with {flag}: {among}.", "여러 {what}의 기록이 들어 있습니다. {flag} 옵션으로 고르세요: {among}.";
    not_in_table(what: &str, asked: &str, among: &str) =>
        "it has no {what} \"{asked}\". It has: {among}.", "{what} \"{asked}\"에 해당하는 행이 없습니다. 있는 값: {among}.";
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
            TableError::TwoAverages([first, second]) => self.two_averages(*first, *second),
            TableError::TwoLineups([first, second]) => self.two_lineups(*first, *second),
            TableError::ExtraCells => self.extra_cells().into(),
            TableError::UnclosedQuote => self.unclosed_quote().into(),
            TableError::MustChoose { by, among } => {
                self.must_choose(self.grouping(*by), grouping_flag(*by), &self.some_of(among))
            }
            TableError::NotInTable { by, asked, among } => {
                self.not_in_table(self.grouping(*by), asked, &self.some_of(among))
            }
            TableError::NoColumnFor(by) => {
                self.no_column_for(self.grouping(*by), grouping_flag(*by))
            }
            TableError::NeedsPeople => self.needs_people().into(),
            TableError::NotPeople => self.not_people().into(),
            TableError::NotInPeople(id) => self.not_in_people(&text::cut(id, Name::LIMIT)),
            TableError::TooFewBatters { usable, left_out } => {
                let mut lines = vec![self.too_few_batters(*usable)];
                if !left_out.is_empty() {
                    lines.push(self.left_out_list(left_out));
                }
                lines.join("\n")
            }
        }
    }

    fn grouping(self, grouping: Grouping) -> &'static str {
        match grouping {
            Grouping::Team => self.pick("team", "팀"),
            Grouping::Year => self.pick("year", "연도"),
        }
    }
}

fn grouping_flag(grouping: Grouping) -> &'static str {
    match grouping {
        Grouping::Team => "--team",
        Grouping::Year => "--year",
    }
}
