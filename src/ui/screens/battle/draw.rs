//! What both battles show: the frame, the tally of rounds, the news and the log.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::{BattleBoard, Source, digits, zone};
use crate::battle::LogEntry;
use crate::game::Seat;
use crate::game::battle::{Round, TurnResult};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::view::{Remark, Tone};
use crate::words::{Words, text};

impl BattleBoard {
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, area: Rect) {
        let (words, setup) = (canvas.words, self.setup());
        let round = words.round_of(self.playback.round_number(), setup.rounds);
        let heading = match self.playback.round() {
            _ if self.playback.is_over() => words.final_heading().into(),
            Round::Zone(_) => format!("{round} · {}", words.half(zone::half_on_board(self))),
            Round::Digits(_) => round,
        };
        let replay = matches!(self.source, Source::Replay).then(|| words.replay().into());
        let clock = self
            .time_left(canvas.now)
            .map(|left| words.seconds_left(left.as_secs()));
        let notes = [
            clock.or(self.autoplay.status(words)),
            replay,
            Some(words.seed(setup.seed)),
        ];
        let inside = canvas.frame(area, words.battle_kind(setup.kind), status(&heading, notes));
        if let Some(failure) = &self.failure {
            return canvas.paragraph(inside.inset(2, 1), failure, Ink::Red);
        }
        let bottom = match self.playback.round() {
            Round::Zone(round) => zone::draw(canvas, inside, self, round),
            Round::Digits(round) => digits::draw(canvas, inside, self, round),
        };
        self.draw_tally(canvas, bottom);
        let (log, news) = bottom.cut_bottom(1);
        let Remark { tone, text } = self.news(words);
        let ink = Ink::from(tone);
        canvas.line(
            news.inset(1, 0),
            span(text::cut(&text, news.inset(1, 0).width.into()), ink).bold(),
        );
        self.log.draw(canvas, log, self.remarks(words));
    }

    /// Set into the rule above `area`: the score in rounds, and a lamp for each.
    fn draw_tally(&self, canvas: &mut Canvas, area: Rect) {
        let (names, wins) = (
            &self.playback.transcript.names,
            self.playback.rounds_won().wins,
        );
        let [first, second] = Seat::BOTH.map(|seat| {
            span(
                format!(" {} ", text::cut(names[seat].as_str(), 14)),
                Ink::SIDES[seat],
            )
        });
        let mut tally = line([
            first,
            span(
                format!("{} : {}", wins[Seat::First], wins[Seat::Second]),
                Ink::Amber,
            )
            .bold(),
            second,
        ]);
        let rule = Rect {
            y: area.y.saturating_sub(1),
            ..area
        }
        .row(0)
        .inset(1, 0);
        let lamp = |winner: Option<Seat>| {
            winner.map_or(span("- ", Ink::Dim), |seat| {
                span(["● ", "◆ "][seat as usize], Ink::SIDES[seat])
            })
        };
        let played = self
            .playback
            .seen()
            .iter()
            .filter_map(|step| step.end())
            .map(|end| lamp(end.winner));
        let lamps = played.chain(std::iter::repeat(span("○ ", Ink::Faint)));
        let room = usize::from(rule.width).saturating_sub(tally.width() + 1) / 2;
        let skipped = (self.playback.round_number() as usize).saturating_sub(room);
        tally.push_span(" ");
        tally.extend(
            lamps
                .take(self.setup().rounds.get() as usize)
                .skip(skipped)
                .take(room),
        );
        canvas.line(rule, tally);
    }

    /// The one line that matters most now.
    fn news(&self, words: Words) -> Remark {
        let (transcript, last) = (&self.playback.transcript, self.playback.seen().last());
        match &self.prompt {
            Some(prompt) if prompt.shows_hint => Remark::new(
                Tone::Hint,
                words.hint_in_words(prompt.hint, prompt.round, prompt.seat),
            ),
            Some(prompt) => Remark::new(
                Tone::Seat(prompt.seat),
                words.question(prompt.round, prompt.seat, &transcript.names[prompt.seat]),
            ),
            None if self.playback.is_over() => {
                Remark::new(Tone::Highlight, words.battle_result(transcript))
            }
            None if self.playback.timeline.is_waiting() || self.is_playing() => {
                Remark::new(Tone::Quiet, words.thinking())
            }
            None => last
                .and_then(|step| self.of_step(step, words).next())
                .unwrap_or(Remark::new(Tone::Highlight, words.play_ball_call())),
        }
    }

    /// Newest first.
    fn of_step(&self, step: &TurnResult, words: Words) -> impl Iterator<Item = Remark> + use<> {
        let names = &self.playback.transcript.names;
        let result = words
            .round_result(step, names)
            .map(|text| Remark::new(Tone::Highlight, text));
        result
            .into_iter()
            .chain([Remark::new(Tone::Plain, words.battle_turn(step, names))])
    }

    /// The log up to the turn on the board, newest first.
    fn remarks(&self, words: Words) -> impl Iterator<Item = Remark> {
        let (transcript, seen, is_over) = (
            &self.playback.transcript,
            self.playback.seen(),
            self.playback.is_over(),
        );
        // A log can give a secret away, so a person sees it afterwards.
        let log: &[LogEntry] = if self.is_playing() {
            &[]
        } else {
            &transcript.log
        };
        let of_turn = move |turn: usize| {
            let entries = &log[log.partition_point(|entry| entry.turn < turn)
                ..log.partition_point(|entry| entry.turn <= turn)];
            let printed = entries.iter().rev().map(move |entry| {
                let name = text::cut(transcript.names[entry.player].as_str(), 12);
                Remark::new(
                    Tone::Seat(entry.player),
                    format!("{name} │ {}", words.log_line(entry)),
                )
            });
            // The news line has the latest turn, unless it is busy with something else.
            let is_news = turn == seen.len() && !is_over && !self.is_playing();
            let step = seen
                .get(turn.wrapping_sub(1))
                .into_iter()
                .flat_map(move |step| self.of_step(step, words));
            step.skip(is_news.into()).chain(printed)
        };
        let faults = transcript
            .score
            .faults
            .iter()
            .filter(move |_| is_over)
            .rev();
        let faults = faults.map(move |fault| {
            Remark::new(
                Tone::Problem,
                words.fault_of(transcript.names[fault.player].as_str(), fault),
            )
        });
        let rules = Remark::new(Tone::Quiet, words.battle_kind_about(self.setup().kind));
        let waits = (self.is_playing() && !transcript.log.is_empty())
            .then(|| Remark::new(Tone::Faint, words.log_waits()));
        faults
            .chain(
                (0..=seen.len() + usize::from(is_over))
                    .rev()
                    .flat_map(of_turn),
            )
            .chain(waits)
            .chain([rules])
    }
}
