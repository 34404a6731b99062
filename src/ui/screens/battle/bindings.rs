//! The keys of a battle, which differ between playing and watching.

use super::{Action, BattleBoard, Source};
use crate::game::battle::BattleKind;
use crate::ui::keys::{Binding, Key};
use crate::view::battle_playback::Goal;
use crate::words::Words;

impl BattleBoard {
    pub(super) fn playing_bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let inputs = match &self.prompt {
            Some(prompt) => prompt
                .bindings(words)
                .into_iter()
                .map(|binding| binding.map(Action::Input))
                .collect(),
            None => Vec::new(),
        };
        let coached = [
            Binding::new(
                Key::Tab,
                Action::GoFor(Goal::HalfInning),
                words.coach_plays_half(),
            )
            .help_only(),
            Binding::new(Key::End, Action::GoFor(Goal::Game), words.coach_plays_on()).help_only(),
        ];
        inputs.into_iter().chain(coached).collect()
    }

    pub(super) fn watching_bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let (is_zone, is_over) = (
            self.setup().kind == BattleKind::Zone,
            self.playback.is_over(),
        );
        let round = (words.key_finish_round(), words.finish_round_about());
        let labels = if is_zone {
            words.pitch_moves()
        } else {
            [(words.key_one_turn(), words.one_turn_about()), round, round]
        };
        let moves = self.autoplay.bindings(words, labels, is_over).into_iter();
        let mut bindings: Vec<_> = moves.map(|binding| binding.map(Action::Control)).collect();
        if is_zone && !is_over {
            bindings.insert(
                1,
                Binding::letter('o', Action::GoFor(Goal::Round), round.0).explained(round.1),
            );
            bindings.push(
                Binding::digits(1..=9, Action::SkipToBottom, words.key_skip_to_bottom())
                    .explained(words.skip_to_bottom_about()),
            );
        }
        if !is_zone && !is_over {
            bindings.push(Binding::letter('o', Action::GoFor(Goal::Round), round.1).help_only());
        }
        if let Source::Local(_) = self.source {
            let again = match self.people.0.contains(&true) {
                true => Binding::letter('r', Action::Rematch, words.key_rematch()),
                false => Binding::letter('r', Action::Reload, words.key_reload())
                    .explained(words.reload_about()),
            };
            bindings.insert(if is_over { 0 } else { 2 }, again);
        }
        if self.playback.is_whole() && self.failure.is_none() {
            bindings.push(Binding::letter('k', Action::Save, words.key_save_record()));
        }
        bindings
    }
}
