//! Writing a game as an event file.

use jiff::civil::Date;

use super::spelling::{PINCH_HITTER, PINCH_RUNNER, letter_of_base, letter_of_pitch, own};
use super::write_play;
use crate::formats::table::with_formula_guard;
use crate::game::real::{
    Adjustment, Base, BoxScore, Count, Decision, Entry, Event, Extras, Game, Lineup, Place, Play,
    PlayResult, Ruling, Source, Substitution, is_batted_in,
};
use crate::game::roster::{PlayerId, Position};
use crate::game::{Name, Pair, Side};

/// The codes of teams whose names have no Latin letters to make one of.
const PLAIN_CODES: Pair<&str> = Pair::new("AWY", "HOM");

/// Returns the id that `game` has in an event file. A game of dice has no date, and takes `today`.
fn game_id(game: &Game, today: Date) -> String {
    if let Source::Retrosheet(about) = game.source() {
        return about.id.clone();
    }
    let date = game.source().date().unwrap_or(today);
    format!("{}{}0", codes(game)[Side::Home], date.strftime("%Y%m%d"))
}

/// Returns the text of an event file that holds `game`. Its lines end as Retrosheet's own do.
pub fn to_text(game: &Game, today: Date) -> String {
    let book = game.book();
    let mut writer = Writer {
        game,
        box_score: BoxScore::new(book, book.steps()),
        lines: Vec::new(),
        pitches: String::new(),
        has_new_pitches: false,
    };
    writer.write_info(today);
    writer.write_starters();
    for entry in book.entries() {
        writer.write_entry(entry);
    }
    writer.write_earned_runs();
    writer.lines.join("\r\n") + "\r\n"
}

fn codes(game: &Game) -> Pair<String> {
    if let Source::Retrosheet(about) = game.source() {
        return about.codes.clone();
    }
    let code_of = |name: &Name| {
        let letters = name.as_str().chars().filter(char::is_ascii_alphabetic);
        letters.take(3).collect::<String>().to_ascii_uppercase()
    };
    let codes = game.names().map(code_of);
    if codes[Side::Away] == codes[Side::Home] || codes.iter().any(|code| code.len() < 3) {
        return PLAIN_CODES.map(str::to_owned);
    }
    codes
}

struct Writer<'a> {
    game: &'a Game,
    box_score: BoxScore,
    lines: Vec<String>,
    /// The letters of the pitches in this turn so far.
    pitches: String,
    /// Whether some of them are on no line yet.
    has_new_pitches: bool,
}

impl Writer<'_> {
    fn write_info(&mut self, today: Date) {
        let game = self.game;
        let (format, hosts, codes) = (game.format(), game.source().hosts(), codes(game));
        let date = game.source().date().unwrap_or(today);
        let pitcher_sits = |lineup: &Lineup| lineup.place_of(lineup.pitcher).is_none();
        let mut info = vec![
            ("visteam", field(&codes[!hosts])),
            ("hometeam", field(&codes[hosts])),
            (own::VISITORS_NAME, quoted(game.names()[!hosts].as_str())),
            (own::HOSTS_NAME, quoted(game.names()[hosts].as_str())),
            ("date", date.strftime("%Y/%m/%d").to_string()),
            ("number", "0".to_owned()),
            ("innings", format.innings.to_string()),
            (
                "usedh",
                game.book().starters().iter().any(pitcher_sits).to_string(),
            ),
            (
                "pitches",
                if game.book().has_pitches() {
                    "pitches"
                } else {
                    "none"
                }
                .to_owned(),
            ),
        ];
        match format.extras {
            Extras::Plain => {}
            Extras::Runner => info.push(("tiebreaker", "2".to_owned())),
            Extras::AtMost(innings) => info.push((own::MOST_EXTRA_INNINGS, innings.to_string())),
        }
        if !game.source().origin().is_retrosheet() {
            info.push((own::PROGRAM, own::THIS_PROGRAM.to_owned()));
        }
        if hosts == Side::Away {
            info.push(("htbf", "true".to_owned()));
        }
        for (key, decision) in [
            ("wp", Decision::Win),
            ("lp", Decision::Loss),
            ("save", Decision::Save),
        ] {
            info.push((key, self.id_of_pitcher_with(decision).unwrap_or_default()));
        }
        self.lines
            .push(format!("id,{}", field(&game_id(game, today))));
        self.lines.push("version,2".to_owned());
        self.lines.extend(
            info.iter()
                .map(|(key, value)| format!("info,{key},{value}")),
        );
    }

    fn id_of_pitcher_with(&self, decision: Decision) -> Option<String> {
        Side::BOTH.into_iter().find_map(|side| {
            let row = self.box_score.teams[side].pitcher_with(decision)?;
            Some(self.id_of(side, row.player))
        })
    }

    fn write_starters(&mut self) {
        let hosts = self.game.source().hosts();
        for side in [!hosts, hosts] {
            let lineup = &self.game.book().starters()[side];
            let mut rows: Vec<(PlayerId, Option<Place>, Option<Position>)> = Vec::new();
            for (place, row) in (0..).map(Place).zip(&lineup.order) {
                rows.push((row.player, Some(place), row.position));
            }
            if !rows
                .iter()
                .any(|&(player, _, at)| (player, at) == (lineup.pitcher, Some(Position::Pitcher)))
            {
                rows.push((lineup.pitcher, None, Some(Position::Pitcher)));
            }
            for (player, place, position) in rows {
                let start = Substitution {
                    side,
                    player,
                    place,
                    position,
                };
                // The format has no number for a position that nobody wrote down.
                self.write_player("start", start, 0);
            }
        }
    }

    fn write_player(&mut self, kind: &str, change: Substitution, without_position: u8) {
        let Substitution { side, player, .. } = change;
        let (id, name) = (
            self.id_of(side, player),
            quoted(self.game.name_of(side, player).as_str()),
        );
        let place = change.place.map_or(0, Place::number);
        let position = change.position.map_or(without_position, Position::number);
        self.lines.push(format!(
            "{kind},{id},{name},{},{place},{position}",
            self.team_number(side)
        ));
    }

    fn write_entry(&mut self, entry: &Entry) {
        let batting = entry.half().batting;
        match entry.event {
            Event::Play(_) => self.write_play(entry),
            Event::Substitution(change) => {
                self.write_pause(entry);
                let runs = change
                    .place
                    .and_then(|place| entry.before.base_of(change.side, place));
                self.write_player(
                    "sub",
                    change,
                    if runs.is_some() {
                        PINCH_RUNNER
                    } else {
                        PINCH_HITTER
                    },
                );
            }
            Event::Adjustment(Adjustment::DueUp(place)) => {
                self.lines.push(format!(
                    "ladj,{},{}",
                    self.team_number(batting),
                    place.number()
                ));
            }
            Event::Adjustment(Adjustment::PlacedRunner(base, place)) => {
                self.write_placed_runner(batting, entry.lineups[batting].batter(place), base);
            }
            Event::Adjustment(Adjustment::ChargedTo(base, pitcher)) => {
                let pitcher = self.id_of(!batting, pitcher);
                self.lines
                    .push(format!("presadj,{pitcher},{}", letter_of_base(base)));
            }
            // The line before each substitution has the count.
            Event::Adjustment(Adjustment::Count(_)) => {}
            Event::HalfCalled | Event::GameCalled => {
                // A game needs one `play` line, even if it was called before the first pitch.
                if self.has_new_pitches || self.game.book().steps() == 1 {
                    self.write_pause(entry);
                }
            }
        }
        if entry.ends_half() {
            self.end_half(entry);
        }
    }

    fn write_play(&mut self, entry: &Entry) {
        let Some((play, result)) = entry.play() else {
            return;
        };
        match play.pitch {
            Some(pitch) => self.pitches.push_str(letter_of_pitch(pitch)),
            // This letter keeps a reader from taking the play to have come on the pitch before.
            None if self.has_new_pitches && play.result.is_none() => self.pitches.push('N'),
            None => {}
        }
        if play.result.is_none() && play.moves.is_empty() && play.errors.is_empty() {
            self.has_new_pitches = true;
            return;
        }
        if play.moves.iter().filter(|step| step.scores()).count() > result.scorers.len() {
            self.lines
                .push(format!("com,\"{}{}\"", own::RUNS_THAT_COUNT, result.runs()));
        }
        let ruled = Play {
            rulings: self.rulings(entry, play, result),
            ..play.clone()
        };
        let text = write_play::description(&ruled, entry.before.half_inning());
        self.write_play_line(entry, entry.batter(), &text);
        if result.ends_turn {
            self.pitches.clear();
        }
    }

    fn rulings(&self, entry: &Entry, play: &Play, result: &PlayResult) -> Vec<Ruling> {
        let batting = entry.half().batting;
        let earlier_runs = entry.before.runs()[batting] as usize;
        let were_earned = &self.box_score.teams[batting].runs_were_earned[earlier_runs..];
        let ruling_of = |(&runner, &is_earned)| Ruling {
            runner,
            is_batted_in: is_batted_in(entry, play, runner),
            is_earned,
        };
        result
            .scorers
            .iter()
            .zip(were_earned)
            .map(ruling_of)
            .collect()
    }

    /// Writes a line with no play, which holds the pitches so far.
    fn write_pause(&mut self, entry: &Entry) {
        // An entry has the lineups as they are after it, and this line comes before it.
        let book = self.game.book();
        let earlier = book
            .entries()
            .iter()
            .take_while(|other| !std::ptr::eq(*other, entry))
            .last();
        let lineups = earlier.map_or(book.starters(), |earlier| &earlier.lineups);
        let batting = entry.half().batting;
        self.write_play_line(
            entry,
            lineups[batting].batter(entry.before.due_up(batting)),
            "NP",
        );
    }

    fn write_play_line(&mut self, entry: &Entry, batter: PlayerId, description: &str) {
        let half = entry.half();
        let count = entry.before.half_inning().count;
        let count = if self.pitches.is_empty() && count == Count::default() {
            "??".to_owned()
        } else {
            format!("{}{}", count.balls(), count.strikes())
        };
        let (team, batter) = (
            self.team_number(half.batting),
            self.id_of(half.batting, batter),
        );
        let pitches = &self.pitches;
        self.lines.push(format!(
            "play,{},{team},{batter},{count},{pitches},{description}",
            half.inning
        ));
        if !self.pitches.is_empty() {
            self.pitches.push('.');
        }
        self.has_new_pitches = false;
    }

    fn end_half(&mut self, last: &Entry) {
        self.pitches.clear();
        let is_cut_short = match last.play() {
            Some((_, result)) => !result.after.is_over() && !last.after.is_over(),
            None => last.event == Event::HalfCalled,
        };
        if is_cut_short {
            self.lines.push(format!("com,\"{}\"", own::HALF_CALLED));
        }
        let batting = last.after.half().batting;
        let runners = last.after.half_inning().runners;
        for base in runners.on_base().filter_map(|runner| runner.base()) {
            if !last.after.is_over()
                && let Some(place) = runners.on(base)
            {
                self.write_placed_runner(batting, last.lineups[batting].batter(place), base);
            }
        }
    }

    /// Writes the line that puts `runner` on `base` without a play.
    fn write_placed_runner(&mut self, side: Side, runner: PlayerId, base: Base) {
        let id = self.id_of(side, runner);
        self.lines
            .push(format!("radj,{id},{}", letter_of_base(base)));
    }

    fn write_earned_runs(&mut self) {
        for side in Side::BOTH {
            for row in &self.box_score.teams[side].pitchers {
                let pitcher = self.id_of(side, row.player);
                self.lines
                    .push(format!("data,er,{pitcher},{}", row.line.earned_runs));
            }
        }
    }

    fn team_number(&self, side: Side) -> u8 {
        u8::from(side == self.game.source().hosts())
    }

    /// Returns a player's own id, or else makes one of eight characters, as Retrosheet's are.
    fn id_of(&self, side: Side, player: PlayerId) -> String {
        match &self.game.squads()[side].member(player).retrosheet_id {
            Some(id) => field(id),
            None => format!(
                "{}{:04}",
                Pair::new("away", "home")[side],
                player.index() + 1
            ),
        }
    }
}

/// Returns `text` as a field, in quotes if it is anything but a plain code.
fn field(text: &str) -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || it == '-';
    if text.chars().all(is_plain) && !text.starts_with('-') {
        return text.to_owned();
    }
    quoted(&Name::salvaged(text).to_string())
}

/// People open event files in spreadsheets too, where a name must not be taken for a formula.
fn quoted(text: &str) -> String {
    format!("\"{}\"", with_formula_guard(text).replace('"', "\"\""))
}
