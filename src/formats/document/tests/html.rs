//! Web pages.

use encoding_rs::EUC_KR;

use super::helpers::{assert_sheets, only_text, refusal, sample_file};
use crate::formats::TextError;
use crate::formats::document::Document;

#[test]
fn a_page_gives_its_tables_and_nothing_else() {
    let batting = "\tBatting\t\nName\tAB\tAVG\nRowan Pike*\t540\t.283\nTeo Núñez\t12\t.333\n";
    let pitching = "Name\tIP\nSam Lark\t180.1\n";
    assert_sheets(
        sample_file("club.html"),
        &[("Standard Batting", batting), ("Pitching", pitching)],
    );
}

#[test]
fn a_table_is_named_by_its_caption_or_heading_or_id() {
    let page = "<h1>Gulls</h1><table id=a><caption>Batting</caption><td>1</table>\
                <h2>Pitching</h2><table id=b><td>2</table>\
                <table id=c><td>3</table><table><td>4</table>";
    assert_sheets(
        page,
        &[
            ("Batting", "1\n"),
            ("Pitching", "2\n"),
            ("c", "3\n"),
            ("", "4\n"),
        ],
    );
}

#[test]
fn a_cell_that_spans_rows_is_copied_down_and_one_that_spans_columns_is_not() {
    let page = "<table><tr><td rowspan=3>Gulls<td colspan=2>a<td rowspan=2>z\
                <tr><td>b<tr><td>c<td>d<tr><td>Otters</table>";
    assert_eq!(
        only_text(page),
        "Gulls\ta\t\tz\nGulls\tb\t\tz\nGulls\tc\td\nOtters\n"
    );
}

#[test]
fn a_header_does_not_span_into_the_body() {
    let page = "<table><thead><tr><th rowspan=2>Name<th>AB<tbody><tr><td>Pike<td>5</table>";
    assert_eq!(only_text(page), "Name\tAB\nPike\t5\n");
}

#[test]
fn a_table_inside_another_is_its_own_unless_it_only_lays_out_a_cell() {
    let page = "<table><tr><td>Menu<td>\
                <table><tr><td>Name<td>AB<tr><td><table><tr><td><img><td>Pike</table><td>5</table>\
                </table>";
    assert_sheets(page, &[("", "Name\tAB\nPike\t5\n"), ("", "Menu\t\n")]);
}

#[test]
fn copied_rows_need_no_table_around_them() {
    let document = Document::from_text("<TR><TD>Pike</TD><TD>.283</TD></TR>\r\n").unwrap();
    assert_eq!(document.sheets[0].text, "Pike\t.283\n");
}

#[test]
fn a_declared_encoding_is_used_unless_the_page_was_saved_in_another() {
    for meta in [
        r#"<meta charset="euc-kr">"#,
        r#"<META http-equiv="Content-Type" content="text/html; charset=EUC-KR">"#,
    ] {
        let page = format!("{meta}<table><td>姜松");
        let document = Document::open(EUC_KR.encode(&page).0.into(), None).unwrap();
        assert_eq!(document.sheets[0].text, "姜松\n");
        assert_eq!(document.inferred_encoding, None);
        assert_eq!(only_text(page), "姜松\n");
    }
}

#[test]
fn spans_cannot_make_a_small_page_large() {
    let wide_cells = format!("<td rowspan=0>{}", "a".repeat(1000)).repeat(10);
    let page = format!("<table><tr>{wide_cells}{}", "<tr>".repeat(2000));
    assert!(matches!(refusal(page), TextError::TooMuchInside));
}

#[test]
fn a_page_without_a_table_is_refused() {
    assert!(matches!(
        refusal("<html><p>Log in</p></html>"),
        TextError::WebPage
    ));
}

#[test]
fn brackets_in_a_plain_text_do_not_make_it_a_page() {
    for text in [
        "<Gulls>\nPike,.283\n",
        "Pike,.283,<table>\n",
        "{\"name\": \"<table><td>\"}",
    ] {
        assert_sheets(text, &[("", text)]);
    }
}
