//! The whole rules of a battle, in a popup.

use ratatui::layout::Rect;

use crate::game::battle::BattleKind;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::{Words, text};

const KEY: char = 'i';
const WIDTH: u16 = 76;
const SIDE_MARGIN: u16 = 2;
/// A rule's number and the space after it.
const NUMBER_WIDTH: u16 = 3;
/// The frame, and a blank row inside each end of it.
const ROWS_AROUND_RULES: u16 = 4;

/// A popup that lists the rules of one battle.
pub struct BattleRules(pub BattleKind);

impl BattleRules {
    /// Returns the key that opens the popup.
    pub fn binding<A: Copy>(action: A, words: Words) -> Binding<A> {
        Binding::letter(KEY, action, words.key_battle_rules()).explained(words.battle_rules_about())
    }
}

impl Screen for BattleRules {
    type Action = ();

    fn mode(&self) -> Mode {
        Mode::Popup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<()>> {
        vec![
            Binding::new(Key::Enter, (), words.key_back())
                .or(Key::Char(KEY), ())
                .help_only(),
        ]
    }

    fn update(&mut self, (): (), _: &mut Context) -> ScreenResult {
        Ok(Effect::Back)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let text_width = area
            .width
            .min(WIDTH)
            .saturating_sub(2 * (SIDE_MARGIN + 1) + NUMBER_WIDTH);
        let mut rows = Vec::new();
        for (number, rule) in (1..).zip(words.battle_rules(self.0)) {
            if number > 1 {
                rows.push(line([]));
            }
            let mut label = number.to_string();
            for row in text::wrap(rule, text_width.into()) {
                let margin = span(text::fit(&label, NUMBER_WIDTH.into()), Ink::Amber);
                rows.push(line([margin, span(row, Ink::Text)]));
                label.clear();
            }
        }
        if rows.len() as u16 + ROWS_AROUND_RULES > area.height {
            rows.retain(|row| row.width() > 0);
        }
        let popup = area.middle(WIDTH, rows.len() as u16 + ROWS_AROUND_RULES);
        canvas.popup(popup, &text::capitalised(words.key_battle_rules()));
        canvas.lines(popup.inside_frame().inset(SIDE_MARGIN, 1), rows);
    }
}
