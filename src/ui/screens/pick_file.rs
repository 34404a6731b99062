//! A file picker as a screen of its own.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::store::browse;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::picker::{Pick, Picker};
use crate::words::Words;

type OnPick = dyn Fn(PathBuf) -> ScreenResult;

pub struct PickFile {
    prompt: &'static str,
    picker: Picker,
    on_pick: Box<OnPick>,
}

impl PickFile {
    /// The effect of `on_pick` is carried out for the screen that asked. An error keeps the picker open.
    pub fn open(
        prompt: &'static str,
        folder: &str,
        on_pick: impl Fn(PathBuf) -> ScreenResult + 'static,
    ) -> Effect {
        Effect::open(PickFile {
            prompt,
            picker: Picker::of_files(folder),
            on_pick: Box::new(on_pick),
        })
    }
}

impl Screen for PickFile {
    type Action = Pick;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Pick>> {
        Picker::bindings(|pick| pick, words)
    }

    fn update(&mut self, pick: Pick, _: &mut Context) -> ScreenResult {
        match self.picker.update(pick) {
            Some(path) => Ok(Effect::BackThen(Box::new((self.on_pick)(
                browse::typed_path(&path),
            )?))),
            None => Ok(Effect::Stay),
        }
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        self.picker.edit(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.frame(area, "DUGOUT", "");
        self.picker.draw(canvas, inside, self.prompt);
    }
}
