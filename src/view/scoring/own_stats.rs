//! Making a team's totals its own stats.

use crate::analysis::real::team_totals::{BatterTotals, TeamTotals};
use crate::formats::team_file::TeamFile;
use crate::game::roster::{BattingStats, Hitter, Pitcher, PlayerId, Roster, RosterPosition};
use crate::game::{Average, Batter, Name, Team};
use crate::store::{Error, Overwrite, SavedTeam, Store};
use crate::words::Words;

/// Gives the saved team of that name these `totals`, or saves a new team that has them. Returns
/// `None`, and changes nothing, if none of the batters has a name.
pub fn adopt_totals(
    totals: &TeamTotals,
    store: &Store,
    words: Words,
) -> Result<Option<SavedTeam>, Error> {
    let average = team_average(totals);
    let hitters: Vec<(&BatterTotals, Hitter)> = totals
        .batters
        .iter()
        .filter_map(|batter| Some((batter, hitter_of(batter, average)?)))
        .collect();
    if hitters.is_empty() {
        return Ok(None);
    }
    let mut pitchers = Vec::new();
    for pitcher in &totals.pitchers {
        pitchers.extend(pitcher.name.clone().map(|name| Pitcher {
            stats: pitcher.stats,
            ..Pitcher::named(name)
        }));
    }

    let saved = store.teams();
    let team = match saved
        .position(totals.name.as_str())
        .map(|index| &saved.teams[index])
    {
        Some(team) => {
            let hitters = hitters.into_iter().map(|(_, hitter)| hitter).collect();
            store.update_team(team, updated(team.contents(), hitters, pitchers))?
        }
        None => store.add_team(
            new_roster(&totals.name, average, hitters, pitchers, words).into(),
            Overwrite::Never,
        )?,
    };
    Ok(Some(team))
}

fn team_average(totals: &TeamTotals) -> Average {
    let stats = || totals.batters.iter().map(|batter| batter.stats);
    let hits = stats().filter_map(|it| it.hits).sum();
    let at_bats: u32 = stats().filter_map(|it| it.at_bats).sum();
    Average::nearest(hits, at_bats.max(1))
}

/// Returns `None` for someone who has no name. Until he has an at-bat, he hits the `team_average`.
fn hitter_of(batter: &BatterTotals, team_average: Average) -> Option<Hitter> {
    let stats = batter.stats;
    Some(Hitter {
        name: batter.name.clone()?,
        average: match stats.at_bats? {
            0 => team_average,
            at_bats => Average::nearest(stats.hits?, at_bats),
        },
        position: batter.position.map(RosterPosition::At),
        number: None,
        stats,
    })
}

/// Returns `file` with new counts for those whom it has, and the others added to its bench and its
/// staff. Whoever has not batted or pitched in a scored game stays as he is.
fn updated(file: &TeamFile, hitters: Vec<Hitter>, pitchers: Vec<Pitcher>) -> TeamFile {
    let old = file.roster();
    let mut roster = old.clone();
    for hitter in hitters {
        let mut known = roster.batters.iter_mut().chain(&mut roster.bench);
        match known.find(|known| known.name.key() == hitter.name.key()) {
            Some(_) if hitter.stats.plate_appearances == Some(0) => {}
            Some(known) => (known.average, known.stats) = (hitter.average, hitter.stats),
            None => roster.bench.push(hitter),
        }
    }
    for pitcher in pitchers {
        let is_he = |known: &&mut Pitcher| known.name.key() == pitcher.name.key();
        let starter = Some(&mut roster.starter).filter(is_he);
        match starter.or(roster.other_pitchers.iter_mut().find(is_he)) {
            Some(known) => known.stats = pitcher.stats,
            None => roster.other_pitchers.push(pitcher),
        }
    }
    keep_within_limits(&mut roster);

    let mut origins: Vec<Option<PlayerId>> = old.hitters().map(|(id, _)| Some(id)).collect();
    origins.resize(roster.starter_id().index(), None);
    origins.extend(old.pitchers().map(|(id, _)| Some(id)));
    file.with_roster(roster, &origins)
}

/// Returns a team whose regulars are the nine who have batted most, in their latest order.
fn new_roster(
    name: &Name,
    team_average: Average,
    mut hitters: Vec<(&BatterTotals, Hitter)>,
    pitchers: Vec<Pitcher>,
    words: Words,
) -> Roster {
    let regulars = hitters.len().min(Team::BATTERS);
    hitters[..regulars].sort_by_key(|(totals, _)| totals.place);

    let mut hitters = hitters.into_iter().map(|(_, hitter)| hitter);
    // A team needs nine, so any who are lacking bat as the others do together.
    let batters = std::array::from_fn(|index| {
        let name = Name::salvaged(&words.unnamed_batter(index + 1));
        hitters.next().unwrap_or_else(|| {
            Batter {
                name,
                average: team_average,
            }
            .into()
        })
    });
    let mut pitchers = pitchers.into_iter();
    let mut roster = Roster {
        name: name.clone(),
        batters,
        bench: hitters.collect(),
        starter: pitchers
            .next()
            .unwrap_or_else(|| Pitcher::named(Name::salvaged(words.unnamed_starter()))),
        other_pitchers: pitchers.collect(),
        pitchers_batting: BattingStats::default(),
        league: None,
        colours: None,
    };
    keep_within_limits(&mut roster);
    roster
}

/// Those who are left out are the last, who have played least.
fn keep_within_limits(roster: &mut Roster) {
    roster.bench.truncate(Roster::MOST_ON_BENCH);
    roster.other_pitchers.truncate(Roster::MOST_PITCHERS - 1);
}
