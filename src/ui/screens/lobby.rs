//! Waiting for an online game to begin.

use std::net::SocketAddr;
use std::path::PathBuf;

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::battle::BattleBoard;
use crate::battle::online::{self, Host};
use crate::battle::{LiveEvent, LiveGame, Setup};
use crate::game::Name;
use crate::game::battle::Rounds;
use crate::store::Store;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Waker;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::view::{Remark, Tone};
use crate::words::Words;

const MOST_REMARKS: usize = 200;

enum Role {
    Host(SocketAddr, Name),
    Guest(String),
}

type Start = dyn FnOnce(Store, Waker) -> LiveGame;

pub struct Lobby {
    role: Role,
    /// Until the screen is entered, which is when it gets a waker.
    start: Option<Box<Start>>,
    live: Option<LiveGame>,
    record: Option<PathBuf>,
    remarks: Vec<Remark>,
    log: LogPane,
}

impl Lobby {
    pub fn hosting(host: Host, setup: Setup, rounds: Option<Rounds>, player: String) -> Lobby {
        Lobby::of(
            Role::Host(host.address, host.code.clone()),
            move |store, waker| host.start(store, setup, rounds, player, move || waker.wake()),
        )
    }

    pub fn joining(address: String, code: Name, setup: Setup, player: String) -> Lobby {
        Lobby::of(Role::Guest(address.clone()), move |store, waker| {
            online::join(store, setup, address, code, player, move || waker.wake())
        })
    }

    pub fn recorded_to(self, record: Option<PathBuf>) -> Lobby {
        Lobby { record, ..self }
    }

    fn of(role: Role, start: impl FnOnce(Store, Waker) -> LiveGame + 'static) -> Lobby {
        let (live, record, remarks, log) = Default::default();
        Lobby {
            role,
            start: Some(Box::new(start)),
            live,
            record,
            remarks,
            log,
        }
    }

    /// Returns the area beneath it.
    fn draw_invitation(canvas: &mut Canvas, area: Rect, address: SocketAddr, code: &Name) -> Rect {
        let (words, (command, advice)) = (canvas.words, canvas.words.invitation(address, code));
        let (card, log) = canvas.divide_rows(area, (area.height * 3 / 4 + 1).min(20));
        let card = card.middle(74, 13);
        canvas.centred(card, &words.waiting_on(address), Ink::Text);
        let code = span(format!("  {code}  "), Ink::Amber).bold().bg(Ink::Well);
        canvas.line(
            card.row(2),
            line([span(format!("{}  ", words.join_code()), Ink::Dim), code]).centered(),
        );
        let paragraphs = [
            (words.guest_runs(), Ink::Dim),
            (&format!("  {command}"), Ink::Green),
            (" ", Ink::Dim),
            (&advice, Ink::Dim),
        ];
        canvas.lines(
            card.below(4),
            paragraphs
                .into_iter()
                .flat_map(|(text, ink)| wrapped(text, ink, card)),
        );
        log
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
        vec![LogPane::binding(|scroll| scroll, words).in_footer_if(self.remarks.len() > 3)]
    }

    fn update(&mut self, scroll: Scroll, _: &mut Context) -> ScreenResult {
        self.log.scroll(scroll);
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let words = context.words;
        while let Some(event) = self.live.as_ref().and_then(|live| live.news().next()) {
            match event {
                LiveEvent::Began(setup, people) => {
                    let board = self.live.take().map(|live| {
                        BattleBoard::online(live, setup, people).recorded_to(self.record.take())
                    });
                    return Ok(board.map_or(Effect::Stay, Effect::replace));
                }
                LiveEvent::TurnedAway(address, reason) => self.remarks.push(Remark::new(
                    Tone::Warning,
                    words.turned_away(address, words.refusal(reason)),
                )),
                LiveEvent::Ended(result) => {
                    self.live = None;
                    self.remarks.extend(
                        result
                            .err()
                            .map(|error| Remark::new(Tone::Problem, words.battle_error(&error))),
                    );
                }
                LiveEvent::Battle(_) | LiveEvent::Asks(..) => {}
            }
        }
        self.remarks
            .drain(..self.remarks.len().saturating_sub(MOST_REMARKS));
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let inside = canvas.frame(
            area,
            if let Role::Host(..) = self.role {
                words.host_online()
            } else {
                words.join_online()
            },
            "",
        );
        let log = match &self.role {
            _ if self.live.is_none() => inside.inset(1, 1),
            Role::Host(address, code) => Lobby::draw_invitation(canvas, inside, *address, code),
            Role::Guest(address) => {
                return canvas.centred(
                    inside.middle(inside.width, 1),
                    &words.connecting(address),
                    Ink::Dim,
                );
            }
        };
        self.log
            .draw(canvas, log, self.remarks.iter().rev().cloned());
    }
}
