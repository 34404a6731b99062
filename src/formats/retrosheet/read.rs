//! Putting one game's lines through the rules.

use super::description::Description;
use super::header::{Header, malformed};
use super::lines::{GameText, Line};
use super::moves::play_of;
use super::pitches::PitchesRead;
use super::spelling::{base_of, own};
use crate::formats::error::quoted;
use crate::formats::{EventFileError, LocatedError, RecordError};
use crate::game::real::{Adjustment, Count, Event, Game, Pitch, Place, Play, Scorebook, Source};
use crate::game::{Half, Side};

/// The description of a line that only marks the moment of a substitution.
const NO_PLAY: &str = "NP";
/// The longest game ever played would have about 1,000.
const MOST_EVENTS: usize = 100_000;

/// Returns the game, or the first line that keeps it from being one.
pub fn read_game(text: &GameText) -> Result<Game, LocatedError> {
    if text.id.is_empty() {
        return Err(EventFileError::NoId.on_line(text.first_line));
    }
    if !text.lines().any(|line| line.kind == "play") {
        return Err(EventFileError::NoPlays.on_line(text.first_line));
    }
    let header = Header::read(text)?;
    let players = header.squads.each_ref().map(|squad| squad.members.len());
    let book = Scorebook::new(header.format, header.starters.clone(), players)
        .map_err(|why| RecordError::IllegalLineup(why).on_line(text.first_line))?;
    let mut reader = Reader {
        header,
        book,
        pitches_read: PitchesRead::default(),
        runs_that_count: None,
    };

    let mut last = (text.first_line, false);
    for line in text.lines() {
        reader.read_line(&line)?;
        if line.kind != "com" {
            last = (line.number, line.kind == "data");
        }
    }
    let (last_line, is_complete) = last;
    reader.finish(last_line, is_complete)
}

struct Reader {
    header: Header,
    book: Scorebook,
    pitches_read: PitchesRead,
    /// What a comment has said of the next play.
    runs_that_count: Option<usize>,
}

impl Reader {
    fn read_line(&mut self, line: &Line) -> Result<(), LocatedError> {
        match line.kind {
            "play" => self.read_play(line),
            _ if self.book.now().is_over() => Ok(()),
            "sub" => {
                let change = self.header.substitution(line)?;
                self.push(Event::Substitution(change), line)
            }
            "radj" => self.read_placed_runner(line),
            "presadj" => self.read_charge(line),
            "com" => self.read_comment(line),
            // A batter out of turn is known by his name on the next play, so `ladj` adds nothing.
            "id" | "version" | "info" | "start" | "data" | "badj" | "padj" | "ladj" => Ok(()),
            other => Err(EventFileError::UnknownLine(quoted(other)).on_line(line.number)),
        }
    }

    fn read_play(&mut self, line: &Line) -> Result<(), LocatedError> {
        let [inning, team, batter, count, pitches, text] = line.fields();
        if text.starts_with(NO_PLAY) {
            return self.read_pause(&count, &pitches, line);
        }
        let (Ok(inning), Some(batting)) = (inning.parse(), self.header.side_of(&team)) else {
            return Err(malformed(line));
        };
        let Some(description) = Description::parse(&text) else {
            return Err(RecordError::UnknownEvent(quoted(&text)).on_line(line.number));
        };
        self.check_half(Half { inning, batting }, line)?;
        let place = self.place_of(&batter, line)?;
        if place != self.book.now().due_up(batting) {
            self.push(Event::Adjustment(Adjustment::DueUp(place)), line)?;
        }

        let mut play = play_of(&description, self.book.now().half_inning());
        if let Some(runs) = self.runs_that_count.take() {
            play.rulings.truncate(runs);
        }
        let mut new = self.pitches_read.take_new(&pitches, play.result);
        let last_pitch = new.pitches.pop_if(|_| new.end_with_the_play);
        self.add_pitches(new.pitches, line)?;
        if let Some(pitch) = last_pitch {
            let (_, ending) = self.book.now().half_inning().count.after(pitch);
            if play
                .result
                .map_or(ending.is_none(), |result| result.can_follow(ending))
            {
                play.pitch = Some(pitch);
            } else {
                self.add_pitches(vec![pitch], line)?;
            }
        }
        // A wild pitch on which nobody moves is written down now and then, and is no play.
        if play == Play::default() {
            return Ok(());
        }
        self.push(Event::Play(play), line)
    }

    /// Reads what has happened in a turn up to a substitution.
    fn read_pause(&mut self, count: &str, pitches: &str, line: &Line) -> Result<(), LocatedError> {
        if self.book.now().is_over() {
            return Ok(());
        }
        let new = self.pitches_read.take_new(pitches, None);
        self.add_pitches(new.pitches, line)?;
        // Without pitches, only the count can say whose the walk or the strikeout will be.
        let number = count
            .parse::<u8>()
            .ok()
            .filter(|_| self.pitches_read.is_empty());
        match number.and_then(|number| Count::new(number / 10, number % 10)) {
            Some(count) if count != self.book.now().half_inning().count => {
                self.push(Event::Adjustment(Adjustment::Count(count)), line)
            }
            _ => Ok(()),
        }
    }

    /// Adds pitches that only change the count. Scorers and umpires have both lost count at times,
    /// so one that would end the turn is left out.
    fn add_pitches(&mut self, pitches: Vec<Pitch>, line: &Line) -> Result<(), LocatedError> {
        for pitch in pitches {
            let (_, ending) = self.book.now().half_inning().count.after(pitch);
            if ending.is_none() {
                self.push(Event::Play(Play::of_pitch(pitch)), line)?;
            }
        }
        Ok(())
    }

    fn check_half(&self, stated: Half, line: &Line) -> Result<(), LocatedError> {
        let now = self.book.now();
        if stated != now.half() && !now.is_over() {
            let (actual, outs) = (now.half(), now.half_inning().outs);
            return Err(EventFileError::WrongHalf {
                stated,
                actual,
                outs,
            }
            .on_line(line.number));
        }
        Ok(())
    }

    /// Returns where the player with this `id` bats for the side that is up.
    fn place_of(&self, id: &str, line: &Line) -> Result<Place, LocatedError> {
        let now = self.book.now();
        let batting = now.half().batting;
        let lineup = &self.book.lineups(self.book.steps())[batting];
        let player = self.header.player(batting, id);
        // A courtesy runner is in two places for a while.
        if now.is_over() || player == Some(lineup.batter(now.due_up(batting))) {
            return Ok(now.due_up(batting));
        }
        let place = player.and_then(|player| lineup.place_of(player));
        place.ok_or_else(|| EventFileError::NotInOrder(quoted(id)).on_line(line.number))
    }

    fn read_placed_runner(&mut self, line: &Line) -> Result<(), LocatedError> {
        let [id, base] = line.fields();
        let base = base
            .parse()
            .ok()
            .and_then(base_of)
            .ok_or_else(|| malformed(line))?;
        let already_there = self.book.now().half_inning().runners.on(base);
        match self.place_of(&id, line) {
            Ok(place) if already_there != Some(place) => self.push(
                Event::Adjustment(Adjustment::PlacedRunner(base, place)),
                line,
            ),
            Err(error) if already_there.is_none() => Err(error),
            _ => Ok(()),
        }
    }

    fn read_charge(&mut self, line: &Line) -> Result<(), LocatedError> {
        let [id, base] = line.fields();
        let now = self.book.now();
        let pitcher = self.header.player(!now.half().batting, &id);
        let (Some(pitcher), Some(base)) = (pitcher, base.parse().ok().and_then(base_of)) else {
            return Err(malformed(line));
        };
        if now.half_inning().runners.on(base).is_none() {
            return Ok(());
        }
        self.push(
            Event::Adjustment(Adjustment::ChargedTo(base, pitcher)),
            line,
        )
    }

    fn read_comment(&mut self, line: &Line) -> Result<(), LocatedError> {
        let [comment] = line.fields();
        if comment == own::HALF_CALLED {
            return self.push(Event::HalfCalled, line);
        }
        if let Some(runs) = comment.strip_prefix(own::RUNS_THAT_COUNT) {
            self.runs_that_count = runs.parse().ok();
        }
        Ok(())
    }

    fn push(&mut self, event: Event, line: &Line) -> Result<(), LocatedError> {
        if self.book.entries().len() == MOST_EVENTS {
            return Err(RecordError::TooManyEvents { limit: MOST_EVENTS }.on_line(line.number));
        }
        let before = self.book.now();
        if let Err(why) = self.book.push(event) {
            let [player, _, _, _, _, play] = line.fields();
            let word = quoted(if line.kind == "play" { &play } else { &player });
            return Err(RecordError::IllegalEvent { word, why }.on_line(line.number));
        }
        let (now, batting) = (self.book.now(), before.half().batting);
        if now.half() != before.half() || now.turns(batting) != before.turns(batting) {
            self.pitches_read = PitchesRead::default();
        }
        Ok(())
    }

    /// Ends the game. One that stops early was called if it `is_complete`, which the pitchers'
    /// earned runs at its foot show. Without them, the file has been cut short.
    fn finish(mut self, last_line: usize, is_complete: bool) -> Result<Game, LocatedError> {
        let now = self.book.now();
        if !now.is_over() && (!is_complete || self.book.push(Event::GameCalled).is_err()) {
            return Err(RecordError::EventsStopEarly(now.half()).on_line(last_line));
        }
        if let Some(decisions) =
            Side::ahead(now.runs()).and_then(|side| self.header.decisions(side))
        {
            self.book.set_official_decisions(decisions);
        }
        let Header { squads, about, .. } = self.header;
        Ok(Game::new(squads, Source::Retrosheet(about), self.book))
    }
}
