use pulldown_cmark::{Event, Options, Parser, Tag};

use super::Report;
use crate::formats::retrosheet::NOTICE;
use crate::game::real::testing::rosters;
use crate::game::real::{Format, Game};
use crate::game::roster::NinthBatter;
use crate::game::{AnyGame, Name, Seed, Side};
use crate::store::Language;
use crate::testing::{game, sample_game};
use crate::view::Forecaster;
use crate::words::Words;

const ENGLISH: Words = Words(Language::En);

fn report(game: impl Into<AnyGame>, words: Words) -> Report {
    let game = game.into();
    Report::new(&game, Forecaster::default().chances(&game).as_ref(), words)
}

/// Returns the report of a game in which both teams and their starters all have this `name`.
fn report_with_name(name: &str) -> Report {
    let name = Name::new(name).unwrap();
    let mut teams = rosters(NinthBatter::DesignatedHitter);
    for side in Side::BOTH {
        teams[side].name = name.clone();
        teams[side].starter.name = name.clone();
        for batter in &mut teams[side].batters {
            batter.name = name.clone();
        }
    }
    report(Game::play(teams, Format::STANDARD, Seed::new(7)), ENGLISH)
}

#[test]
fn the_formats_look_as_they_did() {
    let real = report(sample_game("BOS198604290"), ENGLISH);
    insta::assert_snapshot!("real_text", real.to_text());
    insta::assert_snapshot!("real_markdown", real.to_markdown());
    insta::assert_snapshot!(
        "classic_text_ko",
        report(game(7, 6), Words(Language::Ko)).to_text()
    );
}

#[test]
fn only_a_real_game_carries_the_notice() {
    let credit = &NOTICE[..NOTICE.find('.').unwrap()];
    assert!(
        report(sample_game("OAK202306280"), ENGLISH)
            .to_html()
            .contains(credit)
    );
    assert!(!report(game(7, 6), ENGLISH).to_html().contains("Retrosheet"));
}

#[test]
fn a_page_has_the_chart_and_needs_nothing_else() {
    let page = report(sample_game("CLE194107170"), ENGLISH).to_html_page(ENGLISH);
    assert!(page.contains("<h2>Win chance for average 1941 teams</h2>\n<svg"));
    for outside in ["src=", "href=", "url(", "@import", "<script"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_name_adds_no_markup_to_a_page() {
    let markup = |page: &str| page.matches(['<', '>', '"']).collect::<String>();
    let plain = report_with_name("Owl").to_html_page(ENGLISH);
    let page = report_with_name("</title><b id=\"x\">&lt;").to_html_page(ENGLISH);
    assert_eq!(markup(&page), markup(&plain));
    assert!(page.contains("&lt;/title&gt;&lt;b id=&quot;x&quot;&gt;&amp;lt;"));
}

#[test]
fn a_name_adds_no_markup_to_markdown() {
    for name in [
        "<b>|[a](b) ![c](d)",
        "*a* _b_ `c` ~~d~~",
        "# $x$ &amp; \\",
        "- a",
        "1. a",
        "=== a",
    ] {
        let markdown = report_with_name(name).to_markdown();
        let (mut text, mut lists) = (String::new(), 0);
        for event in Parser::new_ext(&markdown, Options::all()) {
            match event {
                Event::Text(part) => text += &part,
                Event::Start(Tag::List(_)) => lists += 1,
                Event::Start(
                    Tag::Link { .. } | Tag::Image { .. } | Tag::Emphasis | Tag::Strikethrough,
                )
                | Event::InlineHtml(_)
                | Event::InlineMath(_)
                | Event::Code(_) => panic!("{name} became {event:?}"),
                _ => {}
            }
        }
        assert_eq!(lists, 2, "{name}");
        assert!(text.contains(&format!("{name}, RF")), "{name} in {text}");
    }
}
