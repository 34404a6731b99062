//! The fielders, the runners and the ball, at rest or partway through a play.

use super::plan::{Place, Plan};
use crate::game::Side;
use crate::game::roster::Position;
use crate::ui::theme::Ink;
use crate::ui::widgets::picture::{Picture, Pixel};
use crate::view::{BallPath, Base, FieldView, Landing, PlayPaths, RunnerPath};

/// The inks of the two teams in the park.
#[derive(Clone, Copy)]
pub struct Shirts {
    pub batting: Ink,
    pub fielding: Ink,
}

impl Shirts {
    pub fn with_at_bat(batting: Side) -> Shirts {
        Shirts {
            batting: Ink::SIDES[batting],
            fielding: Ink::SIDES[!batting],
        }
    }
}

/// Paints everyone at his place, and the trail of the last ball that was hit.
pub fn paint_still(picture: &mut Picture, plan: &Plan, field: FieldView, shirts: Shirts) {
    if let Some(ball) = field.paths.ball.filter(|ball| ball.toward.is_some()) {
        paint_trail(picture, plan, ball, 1.0);
    }
    for position in Position::FIELDERS {
        paint_player(
            picture,
            plan,
            plan.pixel_of_fielder(position),
            Role::Fielder,
            shirts.fielding,
        );
    }
    let batter = plan.pixel_of(Place::at(-0.08, 0.0));
    paint_player(picture, plan, batter, Role::Fielder, shirts.batting);
    for (number, base) in (1..).zip(Base::ALL) {
        if field.bases.has_runner_on(base) {
            paint_player(
                picture,
                plan,
                plan.pixel_of_base(number),
                Role::Runner,
                shirts.batting,
            );
        }
    }
}

/// Paints a play that has come so far, from 0 to 1.
pub fn paint_moving(
    picture: &mut Picture,
    plan: &Plan,
    paths: PlayPaths,
    shirts: Shirts,
    progress: f32,
) {
    /// The share of a play's time that its throws take.
    const THROWING: f32 = 0.45;
    let throws: Vec<Place> = paths
        .throws()
        .map(|base| Place::of_base(base.number()))
        .collect();
    let flight_time = if throws.is_empty() {
        1.0
    } else {
        1.0 - THROWING
    };
    let flight = (progress / flight_time).min(1.0);

    if let Some(ball) = paths.ball {
        paint_trail(picture, plan, ball, flight);
    }
    for position in Position::FIELDERS {
        let mut place = Place::of_fielder(position);
        if let Some(ball) = paths.ball.filter(|ball| ball.toward == Some(position)) {
            let chase = if ball.landing == Landing::OverTheFence {
                0.3
            } else {
                0.8
            };
            place = place.toward(landing_place(ball), flight * chase);
        }
        paint_player(
            picture,
            plan,
            plan.pixel_of(place),
            Role::Fielder,
            shirts.fielding,
        );
    }
    for runner in paths.runners() {
        let feet = plan.pixel_of(place_of_runner(runner, progress));
        paint_player(picture, plan, feet, Role::Runner, shirts.batting);
    }

    if progress > flight_time {
        let thrower = paths.ball.map_or(Place::HOME_PLATE, landing_place);
        let way = [&[thrower], &throws[..]].concat();
        let place = along(&way, (progress - flight_time) / THROWING);
        paint_ball(picture, plan, plan.pixel_of(place));
    } else if let Some(ball) = paths.ball {
        paint_ball(picture, plan, pixel_of_ball(plan, ball, flight));
    }
}

fn place_of_runner(runner: RunnerPath, progress: f32) -> Place {
    let bases: Vec<Place> = (runner.from..=runner.to.max(runner.from))
        .map(Place::of_base)
        .collect();
    along(&bases, progress)
}

/// Returns the place that is a `share` of the way through `stops`, with as long for each leg.
fn along(stops: &[Place], share: f32) -> Place {
    let legs = stops.len() - 1;
    let legs_done = share.clamp(0.0, 1.0) * legs as f32;
    let leg = legs_done as usize;
    stops[leg].toward(stops[legs.min(leg + 1)], legs_done.fract())
}

fn landing_place(ball: BallPath) -> Place {
    let fielder = Place::of_fielder(ball.toward.unwrap_or(Position::CentreField));
    let to_fielder = fielder.distance_to(Place::HOME_PLATE);
    let distance = match ball.landing {
        Landing::AtTheFielder => return fielder,
        Landing::InFrontOfHim => 0.87 * to_fielder,
        Landing::AtTheFence => 0.95,
        Landing::OverTheFence => 1.12,
    };
    // A hit goes a little to one side of him.
    let beside_him = Place::at(fielder.right + 0.12 * to_fielder, fielder.out);
    Place::HOME_PLATE.toward(
        beside_him,
        distance / beside_him.distance_to(Place::HOME_PLATE),
    )
}

/// Returns where the ball is seen, which for one in the air is above its place on the ground.
fn pixel_of_ball(plan: &Plan, ball: BallPath, flight: f32) -> Pixel {
    const HIGHEST: f32 = 0.3;
    let mut place = Place::HOME_PLATE.toward(landing_place(ball), flight);
    if ball.is_in_the_air {
        place.out += HIGHEST * 4.0 * flight * (1.0 - flight);
    }
    let pixel = plan.pixel_of(place);
    Pixel::at(pixel.x, pixel.y.max(0))
}

fn paint_trail(picture: &mut Picture, plan: &Plan, ball: BallPath, flight: f32) {
    const PIXELS_BETWEEN_DOTS: f32 = 2.5;
    let length = landing_place(ball).distance_to(Place::HOME_PLATE) * plan.depth;
    let dots = (length / PIXELS_BETWEEN_DOTS).ceil().max(1.0);
    for dot in 1..=(dots * flight) as i32 {
        picture.set(pixel_of_ball(plan, ball, dot as f32 / dots), Ink::Amber);
    }
}

fn paint_ball(picture: &mut Picture, plan: &Plan, pixel: Pixel) {
    let side = if plan.has_stands { 2 } else { 1 };
    picture.rectangle(pixel, side, side, Ink::Text);
}

/// A runner is drawn larger than a fielder, since the bases must be read at a glance.
#[derive(Clone, Copy)]
enum Role {
    Fielder,
    Runner,
}

/// Paints a player with the middle of his lowest row at `feet`.
fn paint_player(picture: &mut Picture, plan: &Plan, feet: Pixel, role: Role, shirt: Ink) {
    // `o` is his head, and `#` his uniform.
    let rows: &[&str] = match (plan.depth as i32, role) {
        (..14, Role::Fielder) => &["#"],
        (..14, Role::Runner) => &["###", "###"],
        (14..26, Role::Fielder) => &["o", "#"],
        (14..26, Role::Runner) => &[" o ", "###", "###"],
        (26.., Role::Fielder) => &["o", "#", "#"],
        (26.., Role::Runner) => &[" o ", "###", "###", "# #"],
    };
    for (up, row) in (0..).zip(rows.iter().rev()) {
        for (right, part) in (-(row.len() as i32) / 2..).zip(row.chars()) {
            let ink = match part {
                'o' => Ink::Skin,
                '#' => shirt,
                _ => continue,
            };
            picture.set(feet.moved(right, -up), ink);
        }
    }
}
