//! What a game's lines say before its first play: the teams, the players and the terms.

use std::collections::HashMap;

use jiff::civil::Date;

use super::lines::{GameText, Line};
use super::spelling::{PINCH_HITTER, PINCH_RUNNER, own};
use crate::formats::error::quoted;
use crate::formats::table::without_formula_guard;
use crate::formats::{EventFileError, LocatedError, almanac};
use crate::game::real::{
    Decided, Decision, EventFileGame, Extras, Format, Lineup, LineupRow, Member, Place, Squad,
    Substitution,
};
use crate::game::roster::{PlayerId, Position};
use crate::game::{Innings, Name, Pair, Side};

/// All that a game's plays are read against.
pub struct Header {
    pub about: EventFileGame,
    pub format: Format,
    /// Everyone who starts or comes in.
    pub squads: Pair<Squad>,
    pub starters: Pair<Lineup>,
    info: HashMap<String, String>,
}

impl Header {
    pub fn read(game: &GameText) -> Result<Header, LocatedError> {
        let mut info = HashMap::new();
        for line in game.lines().filter(|line| line.kind == "info") {
            let [key, value] = line.fields();
            info.insert(key.into_owned(), value.into_owned());
        }
        let value = |key: &str| info.get(key).map_or("", String::as_str);
        let hosts = if value("htbf") == "true" {
            Side::Away
        } else {
            Side::Home
        };
        let by_side = |visitors, home| {
            Pair::by_side(|side| value(if side == hosts { home } else { visitors }))
        };
        let about = EventFileGame {
            id: Name::salvaged(&game.id).to_string(),
            date: read_date(value("date"), &game.id),
            codes: by_side("visteam", "hometeam").map(|code| Name::salvaged(code).to_string()),
            hosts,
            is_our_own: value(own::PROGRAM) == own::THIS_PROGRAM,
        };
        let names = by_side(own::VISITORS_NAME, own::HOSTS_NAME);
        let empty_lineup = Lineup {
            order: Vec::new(),
            pitcher: PlayerId(0),
        };
        let mut header = Header {
            format: read_format(game, &value),
            squads: Pair::by_side(|side| Squad {
                name: team_name(names[side], &about.codes[side], about.date),
                members: Vec::new(),
            }),
            starters: Pair::new(empty_lineup.clone(), empty_lineup),
            about,
            info,
        };
        header.read_players(game)?;
        Ok(header)
    }

    fn read_players(&mut self, game: &GameText) -> Result<(), LocatedError> {
        let mut starts = Vec::new();
        for line in game
            .lines()
            .filter(|line| matches!(line.kind, "start" | "sub"))
        {
            self.add_member(&line)?;
            if line.kind == "start" {
                starts.push((self.substitution(&line)?, line.number));
            }
        }
        starts.sort_by_key(|(start, _)| start.place);

        let mut has_pitcher = Pair::new(false, false);
        for (start, line) in starts {
            let Substitution {
                side,
                player,
                place,
                position,
            } = start;
            let lineup = &mut self.starters[side];
            if position == Some(Position::Pitcher) {
                lineup.pitcher = player;
                has_pitcher[side] = true;
            }
            match place {
                Some(place) if place.index() == lineup.order.len() => {
                    lineup.order.push(LineupRow { player, position });
                }
                Some(_) => return Err(EventFileError::GapInOrder.on_line(line)),
                None => {}
            }
        }
        if has_pitcher.iter().any(|has| !has) {
            return Err(EventFileError::NoPitcher.on_line(game.first_line));
        }
        Ok(())
    }

    fn add_member(&mut self, line: &Line) -> Result<(), LocatedError> {
        let [id, name, team] = line.fields();
        let side = self.side_of(&team).ok_or_else(|| malformed(line))?;
        if self.player(side, &id).is_some() {
            return Ok(());
        }
        let members = &mut self.squads[side].members;
        if members.len() == Squad::MOST_MEMBERS {
            let limit = Squad::MOST_MEMBERS;
            return Err(EventFileError::TooManyPlayers { limit }.on_line(line.number));
        }
        let name = if name.is_empty() { &id } else { &name };
        members.push(Member {
            retrosheet_id: Some(id.to_string()),
            ..Member::named(Name::salvaged(without_formula_guard(name)))
        });
        Ok(())
    }

    /// Returns the side that a line means by `0`, the visitors, or by `1`.
    pub fn side_of(&self, team: &str) -> Option<Side> {
        match team {
            "0" => Some(!self.about.hosts),
            "1" => Some(self.about.hosts),
            _ => None,
        }
    }

    pub fn player(&self, side: Side, id: &str) -> Option<PlayerId> {
        let mut members = self.squads[side].members.iter();
        let index = members.position(|member| member.retrosheet_id.as_deref() == Some(id))?;
        Some(PlayerId(index as u8))
    }

    /// Reads a `start` or a `sub` line.
    pub fn substitution(&self, line: &Line) -> Result<Substitution, LocatedError> {
        let [id, _, team, place, position] = line.fields();
        let read = || {
            let side = self.side_of(&team)?;
            let position = match position.parse().ok()? {
                0 | PINCH_HITTER | PINCH_RUNNER => None,
                number if number == Position::DesignatedHitter.number() => {
                    Some(Position::DesignatedHitter)
                }
                number => Some(Position::of_number(number)?),
            };
            Some(Substitution {
                side,
                player: self.player(side, &id)?,
                place: place.parse::<u8>().ok()?.checked_sub(1).map(Place),
                position,
            })
        };
        read().ok_or_else(|| malformed(line))
    }

    /// Returns the decisions that the file gives to a game that `winners` won, if it gives them.
    pub fn decisions(&self, winners: Side) -> Option<Vec<Decided>> {
        // A forfeit has the lines, with nobody in them.
        if self.info.get("wp")?.is_empty() {
            return Some(Vec::new());
        }
        let decided = |key: &str, side, decision| {
            let pitcher = self.player(side, self.info.get(key)?)?;
            Some(Decided {
                side,
                pitcher,
                decision,
            })
        };
        let mut decisions = vec![
            decided("wp", winners, Decision::Win)?,
            decided("lp", !winners, Decision::Loss)?,
        ];
        decisions.extend(decided("save", winners, Decision::Save));
        Some(decisions)
    }
}

pub fn malformed(line: &Line) -> LocatedError {
    EventFileError::Malformed(quoted(line.kind)).on_line(line.number)
}

/// Reads a date such as `1986/10/25`, or else takes it from an id such as `NYN198610250`.
fn read_date(stated: &str, id: &str) -> Option<Date> {
    let is_whole = |date: &Date| date.year() >= 1800;
    let stated = Date::strptime("%Y/%m/%d", stated).ok().filter(is_whole);
    stated.or_else(|| {
        Date::strptime("%Y%m%d", id.get(3..11)?)
            .ok()
            .filter(is_whole)
    })
}

fn read_format<'a>(game: &GameText, info: &impl Fn(&str) -> &'a str) -> Format {
    let innings = info("innings")
        .parse()
        .ok()
        .and_then(Innings::new)
        .unwrap_or(Innings::FULL);
    let is_extra_inning = |line: Line| {
        let [inning] = line.fields();
        line.kind == "play"
            && inning
                .parse()
                .is_ok_and(|inning: u8| inning > innings.get())
    };
    // If the game had extra innings, they show what the rule really was.
    let has_runner =
        || game.lines().any(|line| line.kind == "radj") || !game.lines().any(is_extra_inning);
    let extras = match info(own::MOST_EXTRA_INNINGS).parse() {
        Ok(extras) => extras,
        Err(_) if info("tiebreaker") == "2" && has_runner() => Extras::Runner,
        Err(_) => Extras::Plain,
    };
    Format::new(innings, extras)
}

/// Returns the name that the file states, or else the almanac's for that code, or else the code.
fn team_name(stated: &str, code: &str, date: Option<Date>) -> Name {
    if !stated.is_empty() {
        return Name::salvaged(without_formula_guard(stated));
    }
    match date.and_then(|date| almanac::with_retrosheet_code(code, date.year())) {
        Some(team) => team.name.clone(),
        None => Name::salvaged(code),
    }
}
