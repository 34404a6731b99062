//! A report as part of a web page that needs no other file, and runs no script.

use quick_xml::escape::escape;

use super::report::{Chart, Grid, Report, TeamReport};
use crate::game::{Pair, Side};
use crate::words::Words;

const STYLE: &str = include_str!("../../../assets/box-score.css");
const SIDE_CLASSES: Pair<&str> = Pair::new("away", "home");

/// Returns the start of a page. One or more reports follow it, and then [`html_foot`].
pub fn html_head(title: &str, words: Words) -> String {
    let language = if words.is_korean() { "ko" } else { "en" };
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n",
        escape(title)
    )
}

pub fn html_foot() -> &'static str {
    "</body>\n</html>\n"
}

impl Report {
    /// Returns a whole page that has this report alone.
    pub fn to_html_page(&self, words: Words) -> String {
        html_head(&self.title, words) + &self.to_html() + html_foot()
    }

    pub fn to_html(&self) -> String {
        let mut parts = vec![
            "<article>".to_owned(),
            format!("<h1>{}</h1>", escape(&self.title)),
            format!("<p class=\"quiet\">{}</p>", escape(&self.subtitle)),
            self.line_score_html(),
            format!("<p class=\"result\">{}</p>", escape(&self.result)),
        ];
        parts.extend(self.chart.as_ref().map(|chart| self.chart_html(chart)));
        parts.push("<div class=\"teams\">".to_owned());
        parts.extend(Side::BOTH.map(|side| team_html(&self.teams[side], side)));
        parts.push("</div>".to_owned());
        parts.extend(
            self.credit
                .map(|credit| format!("<p class=\"quiet\">{}</p>", escape(credit))),
        );
        parts.push("</article>\n".to_owned());
        parts.join("\n")
    }

    fn line_score_html(&self) -> String {
        let innings = usize::from(self.line_score.innings());
        let mut html = "<div class=\"board\"><table>\n".to_owned();
        for (row, class) in self
            .line_score
            .to_rows()
            .iter()
            .zip(["heading", "away", "home"])
        {
            html += &format!("<tr class=\"{class}\"><th>{}</th>", escape(&row[0]));
            for (index, figure) in row.iter().enumerate().skip(1) {
                let class = match figure.as_str() {
                    _ if index == innings + 1 => "runs",
                    _ if index > innings => "total",
                    "0" => "zero",
                    _ => "inning",
                };
                html += &format!("<td class=\"{class}\">{}</td>", escape(figure));
            }
            html += "</tr>\n";
        }
        html + "</table></div>"
    }

    /// Away's side of the middle is above it, and home's below, as on the board.
    fn chart_html(&self, chart: &Chart) -> String {
        const WIDTH: f64 = 900.0;
        const HEIGHT: f64 = 200.0;
        const MIDDLE: f64 = HEIGHT / 2.0;
        let x_of = |step: usize| WIDTH * step as f64 / (chart.shares.len() - 1).max(1) as f64;
        let title = escape(&chart.title);
        let mut svg = format!(
            "<h2>{title}</h2>\n<svg viewBox=\"0 0 {WIDTH} {}\" role=\"img\" aria-label=\"{title}\">\n\
             <rect width=\"{WIDTH}\" height=\"{HEIGHT}\" rx=\"6\"/>\n",
            HEIGHT + 22.0
        );
        for &(inning, start) in &chart.innings {
            let x = x_of(start);
            svg += &format!(
                "<path class=\"grid\" d=\"M{x:.1} 0V{HEIGHT}\"/><text x=\"{:.1}\" y=\"{}\">{inning}</text>\n",
                x + 4.0,
                HEIGHT + 17.0
            );
        }
        for side in Side::BOTH {
            let mut points = format!("0,{MIDDLE}");
            for (step, &share) in chart.shares.iter().enumerate() {
                let on_its_side = if side == Side::Away {
                    share.max(0.5)
                } else {
                    share.min(0.5)
                };
                points += &format!(" {:.1},{:.1}", x_of(step), HEIGHT * (1.0 - on_its_side));
            }
            svg += &format!(
                "<polygon class=\"{}\" points=\"{points} {WIDTH},{MIDDLE}\"/>\n",
                SIDE_CLASSES[side]
            );
        }
        svg += &format!("<path class=\"grid\" d=\"M0 {MIDDLE}H{WIDTH}\"/>\n");
        for (side, y) in [(Side::Away, 20.0), (Side::Home, HEIGHT - 10.0)] {
            let (class, name) = (SIDE_CLASSES[side], escape(self.name_of(side)));
            svg += &format!("<text class=\"{class}\" x=\"10\" y=\"{y}\">{name} 100%</text>\n");
        }
        svg + "</svg>"
    }
}

fn team_html(team: &TeamReport, side: Side) -> String {
    let mut html = format!("<section class=\"{}\">\n", SIDE_CLASSES[side]);
    html.extend(team.tables.iter().map(table_html));
    html += "<dl>\n";
    for (label, note) in &team.notes {
        html += &format!("<dt>{}</dt><dd>{}</dd>\n", escape(*label), escape(note));
    }
    html + "</dl>\n</section>"
}

fn table_html(grid: &Grid) -> String {
    let mut html = "<table>\n".to_owned() + &row_html("heading", "th", &grid.headings);
    for row in &grid.rows {
        html += &row_html(
            if row.is_substitute {
                "substitute"
            } else {
                "player"
            },
            "td",
            &row.cells,
        );
    }
    html + &row_html("totals", "td", &grid.totals) + "</table>\n"
}

pub(super) fn row_html(class: &str, tag: &str, cells: &[String]) -> String {
    let mut html = format!("<tr class=\"{class}\">");
    for cell in cells {
        let zero = if cell == "0" { " class=\"zero\"" } else { "" };
        html += &format!("<{tag}{zero}>{}</{tag}>", escape(cell));
    }
    html + "</tr>\n"
}
