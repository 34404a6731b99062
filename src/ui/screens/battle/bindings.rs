//! The keys of a battle, which differ between playing and watching.

use super::{Action, BattleBoard, Source};
use crate::game::battle::BattleKind;
use crate::ui::autoplay::{Autoplay, KeyLabel, SeekLabels};
use crate::ui::binding::{Binding, Placement};
use crate::ui::keys::Key;
use crate::view::Seek;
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
                Action::GoFor(Seek::EndOfHalf),
                words.follow_hints_for_a_half(),
            )
            .help_only(),
            Binding::new(
                Key::End,
                Action::GoFor(Seek::End),
                words.follow_hints_to_the_end(),
            )
            .help_only(),
        ];
        inputs.into_iter().chain(coached).collect()
    }

    pub(super) fn watching_bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let (is_zone, is_over) = (
            self.setup().kind == BattleKind::Zone,
            self.playback.is_over(),
        );
        let round = KeyLabel {
            short: words.key_finish_round(),
            explanation: words.finish_round_about(),
        };
        let labels = if is_zone {
            SeekLabels::for_pitches(words)
        } else {
            let forward = KeyLabel {
                short: words.key_one_turn(),
                explanation: words.one_turn_about(),
            };
            SeekLabels {
                forward,
                end_of_at_bat: round,
                end_of_half: round,
            }
        };
        let controls = if is_over {
            Autoplay::bindings_at_end(words)
        } else {
            self.autoplay.bindings(words, labels)
        };
        let mut bindings: Vec<_> = controls
            .into_iter()
            .map(|binding| binding.map(Action::Control))
            .collect();
        let finish_round = Action::GoFor(Seek::EndOfRound);
        if is_zone && !is_over {
            bindings.push(
                round
                    .bind(Key::Char('o'), finish_round)
                    .placed(Placement::AfterMain),
            );
            bindings.push(
                Binding::digits(1..=9, Action::SkipToBottom, words.key_skip_to_bottom())
                    .explained(words.skip_to_bottom_about())
                    .placed(Placement::Last),
            );
        }
        if !is_zone && !is_over {
            bindings.push(
                Binding::letter('o', finish_round, round.explanation)
                    .placed(Placement::Last)
                    .help_only(),
            );
            for binding in &mut bindings {
                if binding.label == round.short && binding.is_in_footer {
                    binding.placement = Placement::AfterMain;
                }
            }
        }
        if let Source::Local(_) = self.source {
            let again = match self.people.0.contains(&true) {
                true => Binding::letter('r', Action::Rematch, words.key_rematch()),
                false => Binding::letter('r', Action::Reload, words.key_reload())
                    .explained(words.reload_about()),
            };
            bindings.push(again.placed(if is_over {
                Placement::First
            } else {
                Placement::AfterMain
            }));
        }
        if self.playback.timeline.is_complete() && self.failure.is_none() {
            bindings.push(
                Binding::letter('k', Action::Save, words.key_save_record()).placed(Placement::Last),
            );
        }
        bindings
    }
}
