//! The screen on which a game is scored.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::chances::LiveChances;
use super::draw::{Earlier, Page, ScorerFrame};
use super::lineups::Lineups;
use super::name_prompt::NamePrompt;
use super::panel::PanelKey;
use super::plays::PlayList;
use super::shared::{self, SharedScorer};
use super::terms::TermsEditor;
use crate::game::Side;
use crate::game::real::Pitch;
use crate::game::roster::Position;
use crate::store::{Error, SavedSheet};
use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::motion::Motion;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::screens::board::Board;
use crate::ui::screens::share;
use crate::ui::screens::totals::TotalsPage;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::tables::Scrolled;
use crate::ui::widgets::tv;
use crate::view::colours_of_real_game;
use crate::view::real::board::live_board;
use crate::view::scoring::{Choice, Command, Rank, Scorer, Stage, Target};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Do(Command),
    OpenPlays,
    OpenLineups,
    OpenTerms,
    OpenTotals,
    Show(Page),
    ScrollBoxScore(Nav),
    Share,
    Replay,
}

pub struct ScorerBoard {
    scorer: SharedScorer,
    chances: LiveChances,
    page: Page,
    box_scroll: Scrolled,
    motion: Motion<Earlier>,
}

impl ScorerBoard {
    pub fn new(saved: SavedSheet) -> ScorerBoard {
        ScorerBoard::sharing(Rc::new(RefCell::new(Scorer::new(saved))))
    }

    /// Returns the board for a `scorer` that the caller wants to look at afterwards.
    pub fn sharing(scorer: SharedScorer) -> ScorerBoard {
        ScorerBoard {
            scorer,
            chances: LiveChances::default(),
            page: Page::Field,
            box_scroll: Scrolled::default(),
            motion: Motion::default(),
        }
    }

    /// Carries out `command`. If that adds a play at the end, the play is set in motion.
    fn act(&mut self, command: Command, context: &mut Context) {
        let words = context.words;
        let board_now = |scorer: &SharedScorer| {
            let scorer = scorer.borrow();
            Earlier {
                board: live_board(scorer.game(), words),
                steps: scorer.game().book().steps(),
            }
        };
        let may_move =
            self.motion.can_show_a_play(context) && self.scorer.borrow().target() == Target::End;
        let before = may_move.then(|| board_now(&self.scorer));
        shared::change(&self.scorer, context, |scorer, words| {
            scorer.act(command, words)
        });
        self.follow_chances(context);
        if let Some(before) = before
            && self.scorer.borrow().game().book().steps() == before.steps + 1
        {
            self.motion
                .start_play(board_now(&self.scorer).board.field, || before, context.now);
        }
    }

    fn share(&self, context: &mut Context) -> Result<(), Error> {
        let scorer = self.scorer.borrow();
        let written = share::write_box_scores(&scorer.game().clone().into(), context)?;
        match scorer.saved().reading().troubles.len() {
            0 => context.inform(written),
            misfits => {
                let doubt = context.words.box_score_may_be_wrong(misfits);
                context.warn(format!("{written}\n{doubt}"));
            }
        }
        Ok(())
    }

    fn follow_chances(&mut self, context: &Context) {
        if context.settings.win_chance {
            self.chances
                .follow(&self.scorer.borrow().saved().reading().game, &context.waker);
        }
    }

    /// Returns the keys that are not letters. A Korean input method holds each letter back until
    /// the next key, and passes these on at once.
    fn arrow_bindings(scorer: &Scorer, words: Words) -> Vec<Binding<Command>> {
        let pitch = |key, pitch, label| Binding::new(key, Command::Pitch(pitch), label);
        let mut bindings = Vec::new();
        match scorer.stage() {
            Stage::Pitch if scorer.now().is_over() => {}
            Stage::Pitch => bindings.extend([
                pitch(Key::Left, Pitch::Ball, words.key_ball()),
                pitch(Key::Right, Pitch::Strike, words.key_strike_of_any_kind()),
                pitch(Key::Up, Pitch::Foul, words.key_foul()),
            ]),
            Stage::Play { .. } | Stage::Stop(_) => {
                bindings.push(
                    Binding::new(Key::Enter, Command::Accept, words.key_accept())
                        .or(Key::SPACE, Command::Accept),
                );
            }
        }
        if let Stage::Play { .. } = scorer.stage() {
            bindings.extend([
                Binding::pair(
                    (Key::Up, Command::PreviousRunner),
                    (Key::Down, Command::NextRunner),
                    words.key_choose_runner(),
                ),
                Binding::pair(
                    (Key::Left, Command::Hold),
                    (Key::Right, Command::SendOn),
                    words.key_hold_or_send(),
                ),
            ]);
        }
        if scorer.stage() == &Stage::Pitch && scorer.target() == Target::End {
            let undo = Binding::new(Key::Backspace, Command::Undo, words.key_undo_entry());
            bindings.push(
                undo.or(Key::Ctrl('r'), Command::Undo)
                    .or(Key::Ctrl('y'), Command::Redo)
                    .help_only(),
            );
        } else {
            bindings
                .push(Binding::new(Key::Backspace, Command::Erase, words.key_erase()).help_only());
            let cancel = Binding::letter('q', Command::Cancel, words.key_cancel());
            bindings.push(cancel.or(Key::Esc, Command::Cancel));
        }
        bindings
    }

    /// Returns the keys that open another screen or page.
    fn page_bindings(scorer: &Scorer, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if scorer.stage() != &Stage::Pitch {
            return bindings;
        }
        if scorer.now().is_over() && scorer.target() == Target::End {
            bindings.extend([
                share::binding(Action::Share, words),
                Binding::letter('t', Action::OpenTotals, words.key_totals())
                    .explained(words.key_totals_about()),
                Binding::letter('r', Action::Replay, words.key_replay_game()),
            ]);
        }
        bindings.extend([
            Binding::new(Key::Tab, Action::OpenPlays, words.key_plays()),
            Binding::letter('l', Action::OpenLineups, words.key_lineups()),
            Binding::letter('v', Action::Show(Page::BoxScore), words.key_box_score()),
            Binding::letter('o', Action::OpenTerms, words.key_terms()),
        ]);
        bindings
    }

    fn panel_keys(scorer: &Scorer, words: Words) -> Vec<PanelKey> {
        const PITCHES: usize = 4;
        let of_choice = |choice: Choice| PanelKey {
            key: Key::Char(choice.key),
            caption: choice.key.to_string(),
            label: choice.label,
            rank: choice.rank,
        };
        let mut keys: Vec<PanelKey> = scorer.choices(words).into_iter().map(of_choice).collect();
        let pages = ScorerBoard::page_bindings(scorer, words).into_iter();
        let pages = pages.map(|page| PanelKey {
            key: page.keys[0].0,
            caption: page.caption,
            label: page.label,
            rank: Rank::Usual,
        });
        if scorer.now().is_over() {
            keys.splice(..0, pages);
        } else if scorer.stage() == &Stage::Pitch {
            keys.insert(
                PITCHES,
                PanelKey {
                    // A click puts the ball in play, and the fielder is then picked in the park.
                    key: Key::Char('x'),
                    caption: "1-9".into(),
                    label: words.key_in_play(),
                    rank: Rank::Usual,
                },
            );
            keys.extend(pages);
        }
        keys
    }
}

impl Screen for ScorerBoard {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::QuickCommands
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let to_field = Action::Show(Page::Field);
        let tv = match self.page {
            Page::Tv => tv::binding(to_field, words),
            Page::Field | Page::BoxScore => tv::binding(Action::Show(Page::Tv), words),
        };
        if self.page == Page::BoxScore {
            let back = Binding::letter('v', to_field, words.key_to_board());
            return vec![
                back.or(Key::Esc, to_field)
                    .or(Key::Char('q'), to_field)
                    .placed(Placement::First),
                Scrolled::binding(Action::ScrollBoxScore, words),
                tv,
            ];
        }
        let scorer = self.scorer.borrow();
        let mut commands = ScorerBoard::arrow_bindings(&scorer, words);
        if scorer.takes_fielders() {
            let label = if scorer.stage() == &Stage::Pitch {
                words.key_in_play()
            } else {
                words.key_fielders()
            };
            let fielder =
                |digit| Position::of_number(digit).map_or(Command::InPlay, Command::Fielder);
            commands.push(
                Binding::digits(1..=9, fielder, label)
                    .in_footer_if(scorer.stage() != &Stage::Pitch),
            );
        }
        for choice in scorer.choices(words) {
            commands.push(Binding::letter(choice.key, choice.command, choice.label).help_only());
        }
        let commands = commands.into_iter().map(|binding| binding.map(Action::Do));
        commands
            .chain(ScorerBoard::page_bindings(&scorer, words))
            .chain([tv])
            .collect()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let scorer = self.scorer.clone();
        let game = || scorer.borrow().game().clone();
        match action {
            Action::Do(Command::Ask(question)) => {
                return Ok(Effect::open(NamePrompt::new(scorer, question)));
            }
            Action::Do(command) => self.act(command, context),
            Action::OpenPlays => return Ok(Effect::open(PlayList::new(scorer))),
            Action::OpenLineups => return Ok(Effect::open(Lineups::new(scorer))),
            Action::OpenTerms => return Ok(Effect::open(TermsEditor::new(scorer))),
            Action::OpenTotals => {
                let names = game().names().map(Clone::clone);
                return Ok(Effect::open(TotalsPage::of_teams(
                    Side::BOTH.map(|side| names[side].clone()).into(),
                )));
            }
            Action::Show(page) => (self.page, self.box_scroll) = (page, Scrolled::default()),
            Action::ScrollBoxScore(nav) => self.box_scroll.scroll(nav),
            Action::Share => self.share(context)?,
            Action::Replay => return Ok(Effect::open(Board::replay(game()))),
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        context.save(&self.scorer);
    }

    /// An entry is written with its key, and the wait for the disk comes just after it is drawn.
    fn deadline(&self, now: Instant) -> Option<Instant> {
        let sync = self.scorer.borrow().saved().awaits_sync().then_some(now);
        sync.or(self.motion.deadline())
    }

    fn fills_the_window(&self) -> bool {
        self.page == Page::Tv
    }

    fn finish_motion(&mut self) {
        self.motion.finish();
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.motion.advance(context.now);
        if self.scorer.borrow().saved().awaits_sync() {
            context.save(&self.scorer);
        }
        self.follow_chances(context);
        Ok(Effect::Stay)
    }

    fn save_before_closing(&mut self, context: &mut Context) {
        context.save(&self.scorer);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scorer = self.scorer.borrow();
        let frame = ScorerFrame {
            scorer: &scorer,
            chances: &self.chances,
            keys: ScorerBoard::panel_keys(&scorer, canvas.words),
            page: self.page,
            box_scroll: &self.box_scroll,
            motion: &self.motion,
        };
        canvas.side_colours = colours_of_real_game(scorer.game());
        frame.draw(canvas, area);
    }
}
