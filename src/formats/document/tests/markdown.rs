//! Markdown pages.

use super::helpers::{assert_sheets, only_text, sample_file};

#[test]
fn each_table_is_named_by_its_heading_and_keeps_its_lines() {
    let batting =
        "\n\n\n\n#\tName\tAVG\n\n1\tRowan Pike\t.283\n2\tTeo Núñez*\t.333\n\n\tAsh | Elm\t.250\n";
    let pitching = format!("{}Name\tIP\n\nSam Lark\t180.1\n", "\n".repeat(16));
    assert_sheets(
        sample_file("club.md"),
        &[("Batting", batting), ("Pitching", &pitching)],
    );
}

#[test]
fn without_outer_pipes_an_empty_cell_at_either_end_keeps_its_column() {
    let table = "# | Name | AVG\n--+------+----\n  | Pike | .283\n2 | Lark |\n| 3 | Elm | .250 |\n";
    assert_eq!(
        only_text(table),
        "#\tName\tAVG\n\n\tPike\t.283\n2\tLark\t\n3\tElm\t.250\n"
    );
}

#[test]
fn a_row_may_start_like_a_heading() {
    assert_eq!(
        only_text("Name | AB\n-|-\n# 7 Pike | 5\n"),
        "Name\tAB\n\n# 7 Pike\t5\n"
    );
}

#[test]
fn an_html_table_may_stand_in_markdown() {
    assert_eq!(
        only_text("# Gulls\n\n<table><tr><td>Pike<td>.283</table>\n"),
        "Pike\t.283\n"
    );
}

#[test]
fn a_plain_file_with_pipes_is_left_as_it_is() {
    for text in [
        "Name|AVG\nPike|.283\n",
        "Name|AVG\nPike|.283\n---|---\nTotal|.283\n",
    ] {
        assert_sheets(text, &[("", text)]);
    }
}
