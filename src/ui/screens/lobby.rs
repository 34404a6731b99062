//! Waiting for an online game to begin.

use std::net::SocketAddr;

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::battle::BattleBoard;
use crate::battle::online::{self, AfterGame, Host, OwnSide};
use crate::battle::{LiveEvent, LiveGame, People, Setup};
use crate::game::Name;
use crate::game::battle::Rounds;
use crate::store::{RecordFile, Store};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Waker;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::view::{Remark, Tone};
use crate::words::Words;

/// How many remarks are kept. A host may turn away any number of callers.
const MOST_REMARKS: usize = 200;
/// How many remarks the log shows without scrolling, in the usual window.
const REMARKS_IN_VIEW: usize = 3;

/// Which side of the game this is.
enum Role {
    Host { address: SocketAddr, code: Name },
    Guest { address: String },
}

/// A function that starts to listen or to connect.
type Start = dyn FnOnce(Store, Waker) -> LiveGame;

/// The screen that waits for the other side, and then gives way to the battle.
pub struct Lobby {
    role: Role,
    /// It is called when the screen is first entered, since only then is there a waker.
    start: Option<Box<Start>>,
    /// The game, unless it has failed to begin.
    live: Option<LiveGame>,
    record_file: Option<RecordFile>,
    /// The callers that were turned away, and why there is no game.
    remarks: Vec<Remark>,
    log_pane: LogPane,
}

impl Lobby {
    /// Returns the lobby of a host, who plays the player that `asked` names. Without `rounds`, the
    /// usual number is played.
    pub fn hosting(host: Host, setup: Setup, rounds: Option<Rounds>, asked: String) -> Lobby {
        let role = Role::Host {
            address: host.address,
            code: host.code.clone(),
        };
        Lobby::new(role, move |store, waker| {
            host.start(store, setup, rounds, on_screen(asked), move || waker.wake())
        })
    }

    /// Returns the lobby of a guest, who plays the player that `asked` names.
    pub fn joining(address: String, code: Name, setup: Setup, asked: String) -> Lobby {
        let role = Role::Guest {
            address: address.clone(),
        };
        Lobby::new(role, move |store, waker| {
            online::join(store, setup, address, code, on_screen(asked), move || {
                waker.wake()
            })
        })
    }

    /// Has the game saved in `record_file` when it ends or is left.
    pub fn recorded_to(self, record_file: Option<RecordFile>) -> Lobby {
        Lobby {
            record_file,
            ..self
        }
    }

    fn new(role: Role, start: impl FnOnce(Store, Waker) -> LiveGame + 'static) -> Lobby {
        Lobby {
            role,
            start: Some(Box::new(start)),
            live: None,
            record_file: None,
            remarks: Vec::new(),
            log_pane: LogPane::default(),
        }
    }

    /// Returns one event. They are read singly, since all that follow the game's beginning belong
    /// to the battle's screen.
    fn next_event(&self) -> Option<LiveEvent> {
        self.live.as_ref()?.news().next()
    }

    /// Hands the game to the battle's screen.
    fn begin(&mut self, setup: Setup, people: People) -> Effect {
        let Some(live) = self.live.take() else {
            return Effect::Stay;
        };
        let board = BattleBoard::online(live, setup, people);
        Effect::replace(board.recorded_to(self.record_file.take()))
    }

    fn remark(&mut self, tone: Tone, text: String) {
        if self.remarks.len() == MOST_REMARKS {
            self.remarks.remove(0);
        }
        self.remarks.push(Remark::new(tone, text));
    }

    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let newest_first = self.remarks.iter().rev().cloned();
        self.log_pane.draw(canvas, area, newest_first);
    }
}

/// Returns this side on the full screen, where there is always someone to ask for a rematch.
fn on_screen(asked: String) -> OwnSide {
    OwnSide {
        asked,
        after_game: AfterGame::Stay,
    }
}

impl Screen for Lobby {
    type Action = Scroll;

    fn enter(&mut self, context: &mut Context) {
        if let Some(start) = self.start.take() {
            self.live = Some(start(context.store.clone(), context.waker.clone()));
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Scroll>> {
        let scroll = LogPane::binding(|scroll| scroll, words);
        vec![scroll.in_footer_if(self.remarks.len() > REMARKS_IN_VIEW)]
    }

    fn update(&mut self, scroll: Scroll, _: &mut Context) -> ScreenResult {
        self.log_pane.scroll(scroll);
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let words = context.words;
        while let Some(event) = self.next_event() {
            match event {
                LiveEvent::Began(setup, people) => {
                    return Ok(self.begin(setup, people));
                }
                LiveEvent::TurnedAway(address, refusal) => {
                    let sentence = words.turned_away(address, words.refusal(refusal));
                    self.remark(Tone::Warning, sentence);
                }
                LiveEvent::Ended(result) => {
                    self.live = None;
                    if let Err(error) = result {
                        self.remark(Tone::Problem, words.battle_error(&error));
                    }
                }
                LiveEvent::Battle(_)
                | LiveEvent::Asks(..)
                | LiveEvent::AwaitsRematch
                | LiveEvent::PeerWantsRematch => {}
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let title = match self.role {
            Role::Host { .. } => words.host_online(),
            Role::Guest { .. } => words.join_online(),
        };
        canvas.frame(area, title, "");
        let inside = area.inside_frame();
        if self.live.is_none() {
            self.draw_log(canvas, inside.inset(1, 1));
            return;
        }
        match &self.role {
            Role::Host { address, code } => {
                let layout = HostLayout::new(inside);
                canvas.dividers(&layout.dividers);
                draw_invitation(canvas, &layout, *address, code);
                self.draw_log(canvas, layout.log);
            }
            Role::Guest { address } => {
                let middle_row = inside.middle(inside.width, 1);
                canvas.centred(middle_row, &words.connecting(address), Ink::Dim);
            }
        }
    }
}

/// The parts of a waiting host's screen, from the top down.
struct HostLayout {
    dividers: Dividers,
    address: Rect,
    code: Rect,
    instructions: Rect,
    log: Rect,
}

impl HostLayout {
    fn new(area: Rect) -> HostLayout {
        const TALLEST_TOP: u16 = 20;
        const INVITATION_WIDTH: u16 = 74;
        const INVITATION_HEIGHT: u16 = 13;
        let a_little_over_three_quarters = area.height * 3 / 4 + 1;
        let mut dividers = Dividers::default();
        let [top, log] = dividers.split_rows(area, a_little_over_three_quarters.min(TALLEST_TOP));
        let invitation = top.middle(INVITATION_WIDTH, INVITATION_HEIGHT);
        HostLayout {
            dividers,
            address: invitation.row(0),
            code: invitation.row(2),
            instructions: invitation.below(4),
            log,
        }
    }
}

/// Draws all that a guest must be told in order to join.
fn draw_invitation(canvas: &mut Canvas, layout: &HostLayout, address: SocketAddr, code: &Name) {
    let words = canvas.words;
    canvas.centred(layout.address, &words.waiting_on(address), Ink::Text);
    let labelled_code = line([
        span(format!("{}  ", words.join_code()), Ink::Dim),
        span(format!("  {code}  "), Ink::Amber).bold().bg(Ink::Well),
    ]);
    canvas.line(layout.code, labelled_code.centered());

    let (command, advice) = words.invitation(address, code);
    let area = layout.instructions;
    let mut rows = wrapped(words.guest_runs(), Ink::Dim, area);
    rows.extend(wrapped(&format!("  {command}"), Ink::Green, area));
    rows.push(line([]));
    rows.extend(wrapped(&advice, Ink::Dim, area));
    canvas.lines(area, rows);
}
