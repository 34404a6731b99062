//! A table of names and figures, which drops its less important columns to fit a width.

use crate::game::Side;
use crate::words::text;

/// What a cell is, which decides how a screen inks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Title,
    Heading,
    Plain,
    /// The figure that the table is about, or a winner.
    Lit,
    Quiet,
    Gain,
    Loss,
    Side(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    pub look: Look,
}

impl Look {
    pub fn cell(self, text: impl ToString) -> Cell {
        Cell {
            text: text.to_string(),
            look: self,
        }
    }
}

/// How soon a column goes when the table is too wide. The greatest goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Always,
    Usually,
    IfRoom,
    /// It goes before any name is shortened.
    Extra,
}

/// A column to the right of the names.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    heading: &'static str,
    /// What stands over this column and those after it, on a row of its own.
    caption: Option<&'static str>,
    least_width: usize,
    need: Need,
    is_text: bool,
}

impl Column {
    /// Returns a column that is aligned right. Its `least_width` keeps it still as figures grow.
    pub fn figures(heading: &'static str, least_width: usize, need: Need) -> Column {
        Column {
            heading,
            caption: None,
            least_width,
            need,
            is_text: false,
        }
    }

    /// Returns a column that is aligned left.
    pub fn text(heading: &'static str, least_width: usize, need: Need) -> Column {
        Column {
            is_text: true,
            ..Column::figures(heading, least_width, need)
        }
    }

    pub fn under(self, caption: &'static str) -> Column {
        Column {
            caption: Some(caption),
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    /// A number, a position or a mark, which stands before the name.
    pub label: String,
    pub name: Cell,
    /// What stands for the name where the names do not all fit.
    pub short_name: String,
    /// One for each column.
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn new(name: Cell, cells: Vec<Cell>) -> Row {
        Row {
            label: String::new(),
            short_name: name.text.clone(),
            name,
            cells,
        }
    }

    pub fn labelled(self, label: impl ToString) -> Row {
        Row {
            label: label.to_string(),
            ..self
        }
    }

    pub fn or_short(self, short_name: impl ToString) -> Row {
        Row {
            short_name: short_name.to_string(),
            ..self
        }
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub title: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// The widths of the longest name and short name in the tables that it is shown with.
    pub names_elsewhere: (usize, usize),
}

/// A table at one width. Each line is its pieces, from left to right.
pub struct Fitted {
    pub headings: Vec<Vec<Cell>>,
    pub rows: Vec<Vec<Cell>>,
}

/// A column that is shown, with the space before it counted in its width.
#[derive(Clone, Copy)]
struct Shown {
    index: usize,
    width: usize,
}

impl Table {
    /// A name is cut short before the columns that are usually there are dropped for it.
    const NAME_WORTH_A_COLUMN: usize = 9;
    const GAP_BEFORE_TEXT: &str = "  ";

    pub fn new(title: impl ToString, columns: Vec<Column>) -> Table {
        Table {
            title: title.to_string(),
            columns,
            rows: Vec::new(),
            names_elsewhere: (0, 0),
        }
    }

    /// Makes `tables` that are shown together all shorten their names at the same width.
    pub fn alike(mut tables: Vec<Table>) -> Vec<Table> {
        let widest = |width_of: fn(&Table) -> usize| tables.iter().map(width_of).max().unwrap_or(0);
        let names = (widest(Table::names_width), widest(Table::short_names_width));
        for table in &mut tables {
            table.names_elsewhere = names;
        }
        tables
    }

    /// Returns the width at which nothing is left out.
    pub fn whole_width(&self) -> usize {
        let names = self.label_width() + self.names_width();
        let columns: usize = self.all_columns().iter().map(|shown| shown.width + 1).sum();
        names.max(text::width(&self.title)) + columns
    }

    /// Returns the least width at which it has short names and the columns that it usually has.
    pub fn least_width(&self) -> usize {
        let mut columns = self.all_columns();
        columns.retain(|shown| self.columns[shown.index].need <= Need::Usually);
        let names = self.short_names_width().min(Table::NAME_WORTH_A_COLUMN);
        self.label_width() + names + width_of(&columns)
    }

    /// Returns whether no name is shortened or cut at this width.
    pub fn has_whole_names(&self, width: usize) -> bool {
        self.label_width() + self.names_width() + width_of(&self.columns_within(width)) <= width
    }

    pub fn fit(&self, width: usize) -> Fitted {
        let columns = self.columns_within(width);
        let first_width = width.saturating_sub(width_of(&columns));
        let label_width = self.label_width().min(first_width);
        let name_width = first_width - label_width;
        let has_whole_names = self.names_width() <= name_width;

        let mut rows = Vec::new();
        for row in &self.rows {
            let name = if has_whole_names {
                &row.name.text
            } else {
                &row.short_name
            };
            let mut line = vec![
                Look::Quiet.cell(text::fit(&row.label, label_width)),
                row.name.look.cell(text::fit(name, name_width)),
            ];
            for &shown in &columns {
                let cell = &row.cells[shown.index];
                line.push(cell.look.cell(self.aligned(&cell.text, shown)));
            }
            rows.push(line);
        }
        Fitted {
            headings: self.headings(first_width, &columns),
            rows,
        }
    }

    /// Returns `tables` as plain text, all of one width and with an empty line between them.
    pub fn to_text(tables: &[Table]) -> String {
        let width = tables.iter().map(Table::whole_width).max().unwrap_or(0);
        let mut blocks = Vec::new();
        for table in tables {
            let Fitted { headings, rows } = table.fit(width);
            let mut lines = Vec::new();
            for pieces in headings.iter().chain(&rows) {
                let line: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
                lines.push(line.trim_end().to_owned());
            }
            blocks.push(lines.join("\n"));
        }
        blocks.join("\n\n")
    }

    fn columns_within(&self, width: usize) -> Vec<Shown> {
        let short_names = self.short_names_width();
        let room_for_names = |need: Need| match need {
            Need::Extra => self.names_width(),
            Need::IfRoom => short_names,
            Need::Usually | Need::Always => short_names.min(Table::NAME_WORTH_A_COLUMN),
        };
        let mut columns = self.all_columns();
        for need in [Need::Extra, Need::IfRoom, Need::Usually] {
            if self.label_width() + room_for_names(need) + width_of(&columns) > width {
                columns.retain(|shown| self.columns[shown.index].need < need);
            }
        }
        // With room to spare, the columns stand a little further apart.
        let whole_names = (self.label_width() + self.names_width()).max(text::width(&self.title));
        if whole_names + width_of(&columns) + columns.len() <= width {
            for shown in &mut columns {
                shown.width += 1;
            }
        }
        columns
    }

    fn headings(&self, first_width: usize, columns: &[Shown]) -> Vec<Vec<Cell>> {
        let mut captions = String::new();
        let mut start = first_width;
        let mut headings = vec![Look::Title.cell(text::fit(&self.title, first_width))];
        for &shown in columns {
            let column = self.columns[shown.index];
            let heading = self.aligned(column.heading, shown);
            if let Some(caption) = column.caption {
                let indent = heading.len() - heading.trim_start().len();
                captions = text::fit(&captions, start + indent) + caption;
            }
            headings.push(Look::Heading.cell(heading));
            start += shown.width;
        }
        if captions.is_empty() {
            return vec![headings];
        }
        vec![vec![Look::Heading.cell(captions)], headings]
    }

    fn aligned(&self, content: &str, shown: Shown) -> String {
        if self.columns[shown.index].is_text {
            text::fit(&format!("{}{content}", Table::GAP_BEFORE_TEXT), shown.width)
        } else {
            text::right(content, shown.width)
        }
    }

    fn all_columns(&self) -> Vec<Shown> {
        let mut all = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let content = self.widest(|row| &row.cells[index].text);
            let gap = if column.is_text {
                Table::GAP_BEFORE_TEXT.len()
            } else {
                1
            };
            let width = gap
                + content
                    .max(text::width(column.heading))
                    .max(column.least_width);
            all.push(Shown { index, width });
        }
        all
    }

    fn names_width(&self) -> usize {
        self.widest(|row| &row.name.text)
            .max(self.names_elsewhere.0)
    }

    fn short_names_width(&self) -> usize {
        self.widest(|row| &row.short_name)
            .max(self.names_elsewhere.1)
    }

    fn label_width(&self) -> usize {
        match self.widest(|row| &row.label) {
            0 => 0,
            widest => widest + 1,
        }
    }

    fn widest(&self, text_of: impl Fn(&Row) -> &String) -> usize {
        let widths = self.rows.iter().map(|row| text::width(text_of(row)));
        widths.max().unwrap_or(0)
    }
}

fn width_of(columns: &[Shown]) -> usize {
    columns.iter().map(|shown| shown.width).sum()
}
