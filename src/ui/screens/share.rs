//! The key that writes a finished game's box score, on any screen that has one.

use crate::formats::retrosheet;
use crate::game::real::Origin;
use crate::game::{AnyGame, Pair};
use crate::store::Error;
use crate::ui::binding::Binding;
use crate::ui::context::Context;
use crate::view::Forecaster;
use crate::view::scoring::today;
use crate::view::share::Report;
use crate::words::{Words, text};

pub fn binding<A: Copy>(action: A, words: Words) -> Binding<A> {
    Binding::letter('s', action, words.key_share()).explained(words.key_share_about())
}

/// Writes `game` in every format, so that there is nothing to choose. Returns a sentence that says
/// where.
pub fn write_box_scores(game: &AnyGame, context: &Context) -> Result<String, Error> {
    let words = context.words;
    let report = Report::new(game, Forecaster::default().chances(game).as_ref(), words);
    let mut files = vec![
        ("html", report.to_html_page(words)),
        ("md", report.to_markdown()),
        ("txt", report.to_text()),
    ];
    if let AnyGame::Real(game) = game {
        files.push(("evx", retrosheet::to_text(game, today())));
    }
    let date = match game.origin() {
        Origin::Scorer(date) | Origin::Retrosheet(Some(date)) => date,
        Origin::Dice(_) | Origin::Retrosheet(None) => today(),
    };
    let Pair([away, home]) = game.names();
    write(&format!("{date} {away} at {home}"), &files, context)
}

/// Writes `files`, which are each an extension and a text. Returns a sentence that says where.
pub fn write(title: &str, files: &[(&str, String)], context: &Context) -> Result<String, Error> {
    let path = context.store.write_for_sharing(title, files)?;
    let others: Vec<String> = files[1..]
        .iter()
        .map(|(extension, _)| format!(".{extension}"))
        .collect();
    Ok(context
        .words
        .shared_files_written(&text::path(&path), &others.join(", ")))
}
