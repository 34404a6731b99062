//! A league's table as CSV, Markdown and HTML.

use crate::test_dir::TestDir;

const LEAGUE: [&str; 8] = [
    "league", "zone", "odd.js", "random", "--games", "2", "--seed", "1",
];

/// Returns a folder with a bot whose name means something in each format.
fn with_odd_name() -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "odd.js",
        "class { player_name = '=1+1,<b>|*x*'; onTurnStart() { throw 1 } }",
    );
    dir
}

fn table_as(format: &str) -> String {
    with_odd_name().ok(&[&LEAGUE[..], &["--format", format]].concat())
}

#[test]
fn a_name_stays_text_in_every_format() {
    let csv = table_as("csv");
    let lines: Vec<&str> = csv.lines().collect();
    assert!(
        lines[0].starts_with(
            "\u{feff}rank,name,file,rating,error,wins,draws,losses,forfeits,vs random,"
        )
    );
    assert!(lines[2].starts_with("2,\"'=1+1,<b>|*x*\",odd.js,"), "{csv}");

    let markdown = table_as("markdown");
    assert!(
        markdown.contains(r"| 2 | =1+1,\<b\>\|\*x\* | odd.js |"),
        "{markdown}"
    );

    let html = table_as("html");
    assert!(html.contains("<td>=1+1,&lt;b&gt;|*x*</td>"), "{html}");
    assert!(!html.contains("<b>"), "{html}");
}

#[test]
fn a_file_gets_the_format_of_its_name_and_is_replaced_only_when_asked() {
    let dir = with_odd_name();
    let to_file = [&LEAGUE[..], &["--output", "cup.html"]].concat();
    assert_eq!(dir.ok(&to_file), dir.ok(&LEAGUE));
    assert_eq!(dir.read("cup.html"), table_as("html"));

    dir.refuses(&to_file, 1, "--replace");
    dir.ok(&[&to_file[..], &["--replace", "--format", "csv"]].concat());
    assert_eq!(dir.read("cup.html"), table_as("csv"));
}
