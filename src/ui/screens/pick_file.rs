//! A file picker as a screen of its own.

use std::path::PathBuf;

use ratatui::layout::Rect;

use crate::store::browse::{self, Wanted};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::picker::{Picker, PickerAction};
use crate::words::Words;

type OnPick = dyn Fn(PathBuf) -> ScreenResult;

/// A screen that asks for one file, on behalf of the screen beneath.
pub struct PickFile {
    prompt: &'static str,
    picker: Picker,
    on_pick: Box<OnPick>,
}

impl PickFile {
    /// Returns the effect that opens a picker in `folder`. The effect of `on_pick` is carried out
    /// for the screen that asked, and an error from it keeps the picker open.
    pub fn open(
        prompt: &'static str,
        folder: &str,
        wanted: Wanted,
        on_pick: impl Fn(PathBuf) -> ScreenResult + 'static,
    ) -> Effect {
        Effect::open(PickFile {
            prompt,
            picker: Picker::of_files(folder, wanted),
            on_pick: Box::new(on_pick),
        })
    }
}

impl Screen for PickFile {
    type Action = PickerAction;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<PickerAction>> {
        Picker::bindings(words)
    }

    fn update(&mut self, action: PickerAction, _: &mut Context) -> ScreenResult {
        let Some(path) = self.picker.update(action) else {
            return Ok(Effect::Stay);
        };
        let effect = (self.on_pick)(browse::typed_path(&path))?;
        Ok(Effect::BackThen(Box::new(effect)))
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        self.picker.edit(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.frame(area, "DUGOUT", "");
        self.picker.draw(canvas, area.inside_frame(), self.prompt);
    }
}
