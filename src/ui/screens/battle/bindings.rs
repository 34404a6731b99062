//! The keys of a battle, which differ between playing and watching.

use super::prompt::{Input, Prompt};
use super::rematch::Rematch;
use super::source::Source;
use crate::game::Half;
use crate::game::battle::BattleKind;
use crate::ui::autoplay::{Autoplay, Control, KeyLabel, SeekLabels};
use crate::ui::binding::{Binding, Placement};
use crate::ui::keys::Key;
use crate::ui::screens::battle_rules::BattleRules;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::view::Seek;
use crate::view::battle_playback::BattlePlayback;
use crate::words::Words;

/// What a key of the battle screen does.
#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    /// Moves on to here. A person's turns on the way are answered with their hints.
    PlayOn(Seek),
    /// Moves on or back to the bottom of this inning. During that half, moves to its end.
    SkipToBottom(u8),
    GoToHalf(Half),
    Input(Input),
    Scroll(Scroll),
    /// Plays the same seed again, with the scripts read afresh.
    Reload,
    /// Plays again with a new seed.
    Rematch,
    /// Asks the other side of an online game to play again.
    AskForRematch,
    KeepRecord,
    ShowRules,
    /// Leaves a game that would be lost by it, after asking.
    Resign,
}

/// All that decides which keys work.
pub struct BattleKeys<'a> {
    pub source: &'a Source,
    pub playback: &'a BattlePlayback,
    pub prompt: Option<&'a Prompt>,
    pub autoplay: &'a Autoplay,
    /// Whether the game could not be played.
    pub has_failed: bool,
    pub rematch: Rematch,
    pub words: Words,
}

impl BattleKeys<'_> {
    /// Returns the keys that work at this moment.
    pub fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = if self.playback.is_being_played() {
            self.for_playing()
        } else {
            self.for_watching()
        };
        let rules = BattleRules::binding(Action::ShowRules, self.words);
        bindings.push(rules.in_footer_if(self.playback.is_being_played()));
        if self.leaving_loses_the_game() {
            bindings.push(
                Binding::letter('q', Action::Resign, self.words.key_back())
                    .or(Key::Esc, Action::Resign)
                    .help_only(),
            );
        }
        bindings
    }

    fn leaving_loses_the_game(&self) -> bool {
        if self.source.is_online() {
            return !self.playback.timeline.is_complete();
        }
        self.playback.is_being_played() && !self.playback.transcript.turns.is_empty()
    }

    fn for_playing(&self) -> Vec<Binding<Action>> {
        let words = self.words;
        let mut bindings = match self.prompt {
            Some(prompt) => wrapped(prompt.bindings(words), Action::Input),
            None => Vec::new(),
        };
        let finish_half = Action::PlayOn(Seek::EndOfHalf);
        let finish_game = Action::PlayOn(Seek::End);
        bindings.extend([
            Binding::new(Key::Tab, finish_half, words.follow_hints_for_a_half()).help_only(),
            Binding::new(Key::End, finish_game, words.follow_hints_to_the_end()).help_only(),
            // The arrows may be taken for aiming.
            LogPane::binding(Action::Scroll, words)
                .captioned("PgUp/PgDn")
                .help_only(),
        ]);
        bindings
    }

    fn for_watching(&self) -> Vec<Binding<Action>> {
        let words = self.words;
        let mut bindings = if self.playback.is_over() {
            wrapped(Autoplay::bindings_at_end(words), Action::Control)
        } else {
            match self.playback.transcript.setup.kind {
                BattleKind::Zone => self.for_moving_through_zone(),
                BattleKind::Digits => self.for_moving_through_digits(),
            }
        };
        if let Source::Local { .. } = self.source {
            bindings.push(self.play_again());
        }
        if self.rematch.can_be_asked_for() {
            let rematch = Binding::letter('r', Action::AskForRematch, words.key_rematch());
            bindings.push(rematch.placed(Placement::First));
        }
        if self.playback.timeline.is_complete() && !self.has_failed {
            let keep = Binding::letter('k', Action::KeepRecord, words.key_save_record());
            bindings.push(keep.placed(Placement::Last));
        }
        bindings.push(LogPane::binding(Action::Scroll, words));
        bindings
    }

    fn for_moving_through_zone(&self) -> Vec<Binding<Action>> {
        let words = self.words;
        let controls = self
            .autoplay
            .bindings(words, SeekLabels::for_pitches(words));
        let mut bindings = wrapped(controls, Action::Control);
        bindings.extend([
            self.finish_round_label()
                .bind(Key::Char('o'), Action::PlayOn(Seek::EndOfRound))
                .placed(Placement::AfterMain),
            Binding::digits(1..=9, Action::SkipToBottom, words.key_skip_to_bottom())
                .explained(words.skip_to_bottom_about())
                .placed(Placement::Last),
        ]);
        bindings
    }

    /// Digits has nothing between a turn and a round, so Enter, Tab and `o` all finish the round.
    /// The footer names only Enter, in the place that `o` has in the zone battle.
    fn for_moving_through_digits(&self) -> Vec<Binding<Action>> {
        let words = self.words;
        let finish_round = self.finish_round_label();
        let labels = SeekLabels {
            forward: KeyLabel {
                short: words.key_one_turn(),
                explanation: words.one_turn_about(),
            },
            end_of_at_bat: finish_round,
            end_of_half: finish_round,
            ..SeekLabels::for_pitches(words)
        };
        let mut bindings = wrapped(self.autoplay.bindings(words, labels), Action::Control);
        place(&mut bindings, Key::Enter, Placement::AfterMain);
        let action = Action::PlayOn(Seek::EndOfRound);
        bindings.push(
            Binding::letter('o', action, finish_round.explanation)
                .placed(Placement::Last)
                .help_only(),
        );
        bindings
    }

    fn finish_round_label(&self) -> KeyLabel {
        KeyLabel {
            short: self.words.key_finish_round(),
            explanation: self.words.finish_round_about(),
        }
    }

    /// Returns `r`, which gives a person a new game, and gives two bots the same one again.
    fn play_again(&self) -> Binding<Action> {
        let words = self.words;
        let binding = if self.playback.people.any() {
            Binding::letter('r', Action::Rematch, words.key_rematch())
        } else {
            Binding::letter('r', Action::Reload, words.key_reload()).explained(words.reload_about())
        };
        if self.playback.is_over() {
            binding.placed(Placement::First)
        } else {
            binding.placed(Placement::AfterMain)
        }
    }
}

/// Returns `bindings` with each of their actions wrapped as one of the screen's.
fn wrapped<A: Copy>(bindings: Vec<Binding<A>>, wrap: fn(A) -> Action) -> Vec<Binding<Action>> {
    bindings
        .into_iter()
        .map(|binding| binding.map(wrap))
        .collect()
}

/// Gives `placement` to the binding of `key`.
fn place(bindings: &mut [Binding<Action>], key: Key, placement: Placement) {
    for binding in bindings {
        if binding.keys.iter().any(|&(bound_key, _)| bound_key == key) {
            binding.placement = placement;
        }
    }
}
