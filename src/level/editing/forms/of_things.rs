//! The fields of each kind of thing.

use super::field::Absent::{Never, Off, Usual};
use super::field::*;
use crate::content::enemies::{Body, EnemySpec};
use crate::content::hazards::{Aiming, HazardShape, HazardSpec};
use crate::content::{
    EnemyKind, HazardKind, Hour, PickupKind, SceneryKind, ShipKind, WeaponKind, Weather,
};
use crate::level::building::enemies::can_raid;
use crate::level::building::ground::{DEFAULT_VALLEY_FLOOR, DEFAULT_VALLEY_WIDTH};
use crate::level::building::triggers::{LINE_LENGTH, ZONE_RADIUS};
use crate::level::doc::{Axis3, Formation, MoverKind};
use crate::level::editing::thing::ThingKind;
use crate::sim::geometry::{Material, SolidKind, Weakness};
use toml::Value;

pub fn fields(kind: ThingKind) -> &'static [Field] {
    match kind {
        ThingKind::Peak => PEAK,
        ThingKind::Valley => VALLEY,
        ThingKind::Solid => SOLID,
        ThingKind::Hazard => HAZARD,
        ThingKind::Scenery => SCENERY,
        ThingKind::Vehicle => VEHICLE,
        ThingKind::Trigger => TRIGGER,
        ThingKind::Rings => RINGS,
        ThingKind::Gate => &[],
        ThingKind::Enemies => ENEMIES,
        ThingKind::Pickup => PICKUP,
        ThingKind::Start => START,
    }
}

fn has_several_objectives(scope: Scope) -> bool {
    scope.list("objectives").len() > 1
}

const fn objective(applies: fn(Scope) -> bool) -> Field {
    whole("objective", "objective", [1.0, 1.0, 16.0, 1.0]).absent(Usual).when(applies)
}

const RESPAWN: Field = number("respawn", "respawn", [1.0, 10.0, 600.0, 1.0]).absent(Off);

const PEAK: &[Field] = &[
    number("radius", "radius", [20.0, 200.0, 2000.0, 20.0]).absent(Never),
    number("height", "height", [0.0, 150.0, 2000.0, 10.0]).absent(Usual),
    number("crater", "crater", [10.0, 40.0, 1500.0, 10.0]).absent(Off),
];

const VALLEY: &[Field] = &[
    number("width", "width", [20.0, DEFAULT_VALLEY_WIDTH as f64, 600.0, 10.0]),
    number("floor", "floor", [-50.0, DEFAULT_VALLEY_FLOOR as f64, 2000.0, 4.0]),
];

fn has_gap(scope: Scope) -> bool {
    row_of!(SolidKind, scope, "kind").spec().has_gap
}

fn is_drawn_from_pieces(scope: Scope) -> bool {
    row_of!(SolidKind, scope, "kind").spec().model().is_none()
}

fn rotates(scope: Scope) -> bool {
    scope.is("mover.kind", &["turn", "swing", "topple"])
}

fn slides(scope: Scope) -> bool {
    scope.is("mover.kind", &["slide"])
}

fn is_row(scope: Scope) -> bool {
    scope.has("count")
}

const SIDE: [f64; 4] = [1.0, 40.0, 5000.0, 5.0];
const TILT: [f64; 4] = [-180.0, 0.0, 180.0, 5.0];

const SOLID: &[Field] = &[
    choice("kind", "kind", "item-", |_| {
        let kinds = SolidKind::ALL.into_iter().filter(|&kind| kind != SolidKind::Prop);
        kinds.map(|kind| kind.id().into()).collect()
    })
    .absent(Never),
    choice("material", "material", "option-", ids!(Material))
        .absent(Usual)
        .when(is_drawn_from_pieces),
    number("size.0", "length", SIDE).absent(Never),
    number("size.1", "width", SIDE).absent(Never),
    number("size.2", "height", SIDE).absent(Never),
    whole("health", "health", [1.0, 10.0, 255.0, 1.0]).absent(Off),
    number("gap.0", "gap-width", [4.0, 40.0, 5000.0, 4.0]).when(has_gap),
    number("gap.1", "gap-height", [4.0, 28.0, 5000.0, 4.0]).when(has_gap),
    number("gap_at.0", "gap-left", [-2500.0, 0.0, 2500.0, 5.0]).when(has_gap),
    number("gap_at.1", "gap-up", [0.0, 0.0, 5000.0, 5.0]).when(has_gap),
    flag("target", "target").when(|it| it.has("health") && !it.has("ward")),
    objective(|it| it.has("target") && has_several_objectives(it)),
    flag("ward", "ward").when(|it| it.has("health") && !it.has("target")),
    flag("armoured", "armoured").when(|it| it.has("health")),
    choice("broken_by", "broken-by", "option-", ids!(Weakness)).when(|it| it.has("armoured")),
    number("leash.length", "ship-leash", [100.0, 300.0, 2000.0, 20.0])
        .absent(Off)
        .when(|it| it.has("health")),
    number("leash.reel", "reel", [5.0, 30.0, 60.0, 5.0])
        .absent(Off)
        .when(|it| it.has("leash.length")),
    hidden("leash.objective", || 1.into()).when(|it| it.has("leash.length")),
    choice("mover.kind", "movement", "item-", ids!(MoverKind)).absent(Off),
    number("mover.seconds", "seconds", [0.5, 6.0, 600.0, 0.5])
        .absent(Never)
        .when(|it| rotates(it) || slides(it)),
    choice("mover.axis", "axis", "", ids!(Axis3)).absent(Usual).when(rotates),
    number("mover.angle", "angle", [-180.0, 45.0, 180.0, 5.0]).absent(Usual).when(rotates),
    hidden("mover.pivot", || vec![0, 0, 0].into())
        .when(|it| rotates(it) || it.is("mover.kind", &["watch"])),
    number("mover.offset.0", "move-x", [-2000.0, 0.0, 2000.0, 10.0]).absent(Never).when(slides),
    number("mover.offset.1", "move-y", [-2000.0, 80.0, 2000.0, 10.0]).absent(Never).when(slides),
    number("mover.offset.2", "move-up", [-2000.0, 0.0, 2000.0, 10.0]).absent(Never).when(slides),
    number("mover.rest", "rest", [0.0, 0.0, 600.0, 0.5]).when(slides),
    hidden("mover.repeats", || true.into()).when(|it| it.is("mover.kind", &["slide", "path"])),
    hidden("mover.points", || vec![Value::from(vec![100, 0, 0]), vec![50, 90, 0].into()].into())
        .absent(Never)
        .when(|it| it.is("mover.kind", &["path"])),
    number("mover.speed", "speed", [1.0, 30.0, 120.0, 5.0])
        .absent(Never)
        .when(|it| it.is("mover.kind", &["path"])),
    number("mover.head_start", "head-start", [-600.0, 0.0, 600.0, 0.5])
        .when(|it| it.has("mover.kind")),
    number("mover.stagger", "stagger", [-60.0, 0.0, 60.0, 0.5])
        .when(|it| it.has("mover.kind") && is_row(it)),
    number("pitch", "pitch", TILT),
    number("roll", "roll", TILT),
    whole("count", "row", [2.0, 2.0, 200.0, 1.0]).absent(Off),
    hidden("step", || vec![80, 0, 0].into()).absent(Never).when(is_row),
];

fn hazard(scope: Scope) -> &'static HazardSpec {
    row_of!(HazardKind, scope, "kind").spec()
}

fn repeats(scope: Scope) -> bool {
    scope.has("every") || hazard(scope).period.is_some()
}

const HAZARD: &[Field] = &[
    number("radius", "radius", [0.5, 0.0, 2000.0, 2.0])
        .starting_from(|it| hazard(it).radius.into()),
    number("height", "height", [1.0, 0.0, 5000.0, 10.0])
        .starting_from(|it| hazard(it).shape.height().unwrap_or(1.0).into())
        .when(|it| hazard(it).shape.height().is_some()),
    number("speed", "speed", [0.0, 0.0, 80.0, 5.0])
        .starting_from(|it| hazard(it).speed.unwrap_or(0.0).into())
        .when(|it| hazard(it).speed.is_some()),
    number("every", "every", [3.0, 0.0, 600.0, 0.5])
        .starting_from(|it| hazard(it).period.unwrap_or(4.0).into())
        .absent(Usual),
    number("seconds", "active", [0.5, 0.0, 600.0, 0.5])
        .starting_from(|it| hazard(it).active_seconds.into())
        .when(repeats),
    number("head_start", "head-start", [0.0, 0.0, 600.0, 0.5]).when(repeats),
    number("range", "range", [50.0, 400.0, 3000.0, 50.0])
        .absent(Usual)
        .when(|it| hazard(it).aiming != Aiming::Never && hazard(it).shape != HazardShape::Line),
];

const SCENERY: &[Field] = &[choice("kind", "kind", "item-", ids!(SceneryKind)).absent(Never)];

const VEHICLE: &[Field] = &[
    number("speed", "speed", [0.0, 40.0, 100.0, 5.0]).absent(Never),
    number("lead", "lead", [-2000.0, 150.0, 2000.0, 25.0]).absent(Off),
    number("slowest", "slowest", [0.0, 20.0, 100.0, 5.0]).absent(Usual).when(|it| it.has("lead")),
    number("surge", "surge", [2.0, 8.0, 600.0, 1.0]).absent(Off),
    flag("jointed", "jointed").when(|it| !it.has("rival")),
];

const TRIGGER: &[Field] = &[
    number("radius", "radius", [5.0, ZONE_RADIUS as f64, 2000.0, 10.0]).when(|it| it.has("zone")),
    number("time", "after-seconds", [0.0, 0.0, 3600.0, 1.0])
        .absent(Never)
        .when(|it| it.has("time")),
    whole("rings", "after-rings", [1.0, 1.0, 10_000.0, 1.0])
        .absent(Never)
        .when(|it| it.has("rings")),
    whole("kills", "after-kills", [1.0, 1.0, 10_000.0, 1.0])
        .absent(Never)
        .when(|it| it.has("kills")),
    text("say", "say", LINE_LENGTH).absent(Off),
    flag("checkpoint", "checkpoint"),
    flag("next_objective", "next-objective"),
    choice("hour", "hour", "maker-hour.", ids!(Hour)).absent(Off),
    choice("weather", "weather", "maker-weather.", ids!(Weather)).absent(Off),
];

fn is_green(scope: Scope) -> bool {
    scope.number("worth").is_some_and(|worth| worth > 1.0)
}

const RINGS: &[Field] = &[
    whole("count", "count", [2.0, 5.0, 1000.0, 1.0]).absent(Never).when(|it| !it.has("position")),
    whole("worth", "worth", [2.0, 5.0, 25.0, 1.0]).absent(Off),
    flag("fork", "fork").when(|it| is_green(it) && it.has("trail") && !it.has("rides")),
    number("radius", "radius", [10.0, 120.0, 2000.0, 10.0])
        .absent(Never)
        .when(|it| it.has("circle")),
    flag("clockwise", "clockwise").when(|it| it.has("circle")),
    objective(|it| !is_green(it) && has_several_objectives(it)),
];

fn enemy(scope: Scope) -> &'static EnemySpec {
    row_of!(EnemyKind, scope, "kind").spec()
}

fn can_move(scope: Scope) -> bool {
    !matches!(enemy(scope).body, Body::Fixed)
}

fn is_in_first_objective(scope: Scope) -> bool {
    scope.number("objective").is_none_or(|number| number == 1.0)
}

const ENEMIES: &[Field] = &[
    choice("kind", "kind", "enemy-", ids!(EnemyKind)),
    whole("count", "count", [1.0, 1.0, 500.0, 1.0]),
    number("leash", "leash", [0.0, 0.0, 5000.0, 20.0])
        .starting_from(|it| enemy(it).leash().into())
        .when(|it| can_move(it) && !it.has("tied_to")),
    number("sight", "sight", [0.0, 0.0, 5000.0, 20.0])
        .starting_from(|it| enemy(it).sight.into())
        .absent(Usual),
    number("speed", "speed", [5.0, 0.0, 125.0, 5.0])
        .starting_from(|it| enemy(it).top_speed.into())
        .when(can_move),
    flag("target", "target"),
    RESPAWN,
    whole("anchor", "anchor", [1.0, 6.0, 255.0, 1.0]).absent(Off).when(|it| !it.has("held_by")),
    number("spread", "spread", [0.0, 30.0, 2000.0, 10.0]).absent(Usual),
    choice("formation", "formation", "option-", ids!(Formation)).absent(Usual),
    hidden("yaw", || 0.into()).when(|it| it.has("formation")),
    hidden("length", || 0.into()).when(|it| it.is("formation", &["tunnel"])),
    whole("wave", "wave", [1.0, 1.0, 100.0, 1.0]).when(is_in_first_objective),
    hidden("per_wave", || 1.into()).when(is_in_first_objective),
    flag("raids", "raids").when(|it| can_raid(enemy(it))),
    objective(has_several_objectives),
];

const PICKUP: &[Field] = &[
    choice("kind", "kind", "item-", |_| PickupKind::all().map(|kind| kind.id().into()).collect())
        .absent(Never),
    RESPAWN,
];

const START: &[Field] = &[
    choice("weapon", "weapon", "weapon-", ids!(WeaponKind)),
    whole("power", "power", [1.0, 1.0, 3.0, 1.0]),
    choice("ship", "ship", "ship-", ids!(ShipKind)).absent(Usual),
    number("shield", "shield", [0.0, 0.0, 8.0, 1.0]),
];
