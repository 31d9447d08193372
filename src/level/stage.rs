//! The top of a level: its arena, start and objective, and the assembly of all its parts.

use super::reader::{Table, Value};
use super::{Description, Error, enemies, ground, limits, prizes};
use crate::content::MAX_POWER;
use crate::content::ShipKind;
use crate::sim::stage::{Lesson, SpawnPoint, Start};
use crate::sim::{Biome, Medals, Objective, Stage, Terrain, WeaponKind};
use glam::Vec3;

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "format", "name", "brief", "world", "half_size", "ceiling", "climb_speed", "sink_speed", "teach",
    "terrain", "start", "objective", "medals", "rings", "enemies", "pickups",
];

// Defaults, in metres, m/s and seconds.
const HALF_SIZE: f32 = 1200.0;
const HEADROOM: f32 = 120.0;
const LEAST_HEADROOM: f32 = 10.0;
const START_HEIGHT: f32 = 40.0;
const CLIMB_SPEED: f32 = 30.0;
const SINK_SPEED: f32 = 24.0;
const WAVE_SECONDS: f32 = 25.0;

/// The space that everything in a level must lie in.
pub struct Arena {
    pub terrain: Terrain,
    pub ceiling: f32,
}

impl Arena {
    /// The point that `value` gave, with its height taken from the ground if the level says so.
    pub fn place_on_map(
        &self,
        value: Value,
        point: Vec3,
        above_ground: bool,
    ) -> Result<Vec3, Error> {
        if !self.terrain.contains(point.truncate()) {
            let (x, y, half_size) = (point.x, point.y, self.terrain.half_size());
            return Err(value.fault(format!(
                "reaches ({x}, {y}), outside the arena, which spans ±{half_size}"
            )));
        }
        let ground = if above_ground { self.terrain.height(point.truncate()) } else { 0.0 };
        Ok(point + Vec3::Z * ground)
    }

    /// The same, for a point that the ship must be able to reach.
    pub fn place(&self, value: Value, point: Vec3, above_ground: bool) -> Result<Vec3, Error> {
        let point = self.place_on_map(value, point, above_ground)?;
        let (z, ceiling) = (point.z, self.ceiling);
        if z > ceiling {
            return Err(value.fault(format!(
                "reaches a height of {z}, outside the arena, whose ceiling is {ceiling}"
            )));
        }
        Ok(point)
    }

    /// A table's `position`.
    pub fn position(&self, table: &Table) -> Result<Vec3, Error> {
        let value = table.require("position")?;
        self.place(value, value.numbers()?.into(), table.flag_or("above_ground", false)?)
    }
}

pub fn describe(root: Table) -> Result<Description, Error> {
    let root = root.with_keys(KEYS)?;
    let line = |key: &'static str, most: usize| {
        let text = root.optional(key, Value::text)?;
        Ok::<Option<String>, Error>(text.map(|text| text.trim().chars().take(most).collect()))
    };
    let biomes = Biome::ALL.map(|biome| (biome.name(), biome));
    Ok(Description {
        title: line("name", 60)?.unwrap_or_else(|| "Untitled".into()),
        brief: line("brief", 200)?.unwrap_or_default(),
        biome: root.optional("world", |value| value.choice(&biomes))?.unwrap_or(Biome::Atoll),
        medals: medals(&root)?,
    })
}

pub fn build(root: Table, image: Option<&[u8]>) -> Result<Stage, Error> {
    let Description { title, biome, medals, .. } = describe(root)?;
    let terrain = ground::build(
        &root,
        root.number_or("half_size", HALF_SIZE, limits::HALF_SIZE)?,
        biome,
        image,
    )?;
    let highest = terrain.highest();
    let ceiling = root.number_or(
        "ceiling",
        highest + HEADROOM,
        (highest + LEAST_HEADROOM).floor()..=limits::CEILING,
    )?;
    let arena = Arena { terrain, ceiling };

    let rings = prizes::rings(&root, &arena)?;
    let mut spawns = enemies::spawns(&root, &arena)?;
    let rules = root.table(
        "objective",
        &["kind", "count", "in_order", "seconds", "time_limit", "wave_seconds"],
    )?;
    let seconds = |key: &'static str| {
        rules.map_or(Ok(None), |rules| rules.optional(key, |value| value.number(limits::SECONDS)))
    };
    let lessons = root.optional("teach", |list| {
        list.list(0..=Lesson::ALL.len())?
            .map(|name| name.choice(&Lesson::ALL.map(|lesson| (lesson.id(), lesson))))
            .collect()
    })?;
    Ok(Stage {
        title,
        biome,
        ceiling,
        climb_speed: root.number_or("climb_speed", CLIMB_SPEED, 5.0..=60.0)?,
        sink_speed: root.number_or("sink_speed", SINK_SPEED, 5.0..=60.0)?,
        start: start(&root, &arena)?,
        pickups: prizes::pickups(&root, &arena)?,
        objective: objective(rules, rings.len() as u32, &mut spawns)?,
        time_limit: seconds("time_limit")?,
        wave_seconds: seconds("wave_seconds")?.unwrap_or(WAVE_SECONDS),
        lessons: lessons.unwrap_or_default(),
        terrain: arena.terrain,
        rings,
        spawns,
        medals,
    })
}

fn medals(root: &Table) -> Result<Medals, Error> {
    const NAMES: [&str; 3] = ["bronze", "silver", "gold"];
    let mut targets = [Some(0), None, None];
    if let Some(table) = root.table("medals", &NAMES)? {
        let mut least = 0;
        for (target, name) in targets.iter_mut().zip(NAMES) {
            if let Some(value) = table.get(name) {
                least = value.whole(least..=u32::MAX)?;
                *target = Some(least);
            }
        }
    }
    Ok(Medals(targets))
}

fn start(root: &Table, arena: &Arena) -> Result<Start, Error> {
    let mut start = Start {
        ship: ShipKind::default(),
        position: Vec3::Z * START_HEIGHT,
        yaw: 0.0,
        weapon: WeaponKind::Bolt,
        power: 1,
    };
    if let Some(table) =
        root.table("start", &["position", "above_ground", "yaw", "weapon", "power"])?
    {
        start.position =
            table.optional("position", |_| arena.position(&table))?.unwrap_or(start.position);
        start.yaw = table.number_or("yaw", 0.0, -720.0..=720.0)?.to_radians();
        start.weapon = table
            .optional("weapon", |name| name.choice(&WeaponKind::ALL.map(|kind| (kind.id(), kind))))?
            .unwrap_or(start.weapon);
        start.power = table.whole_or("power", 1, 1..=MAX_POWER.into())? as u8;
    }
    Ok(start)
}

fn objective(
    table: Option<Table>,
    rings: u32,
    spawns: &mut [SpawnPoint],
) -> Result<Objective, Error> {
    #[derive(Clone, Copy, PartialEq)]
    enum Kind {
        Free,
        Rings,
        Hunt,
        Survive,
        Endless,
    }
    const KINDS: [(&str, Kind); 5] = [
        ("rings", Kind::Rings),
        ("hunt", Kind::Hunt),
        ("survive", Kind::Survive),
        ("endless", Kind::Endless),
        ("free", Kind::Free),
    ];
    let Some(table) = table else {
        return Ok(if rings == 0 {
            Objective::Free
        } else {
            Objective::Rings { count: rings, in_order: false }
        });
    };
    let kind = table.optional("kind", |name| name.choice(&KINDS))?.unwrap_or(Kind::Rings);
    table.refuse(
        &["seconds"],
        kind == Kind::Survive,
        "kind = \"survive\": for a deadline, use `time_limit`",
    )?;
    table.refuse(&["in_order"], kind == Kind::Rings, "kind = \"rings\"")?;
    table.refuse(
        &["count"],
        matches!(kind, Kind::Rings | Kind::Hunt),
        "kind = \"rings\" or \"hunt\"",
    )?;
    Ok(match kind {
        Kind::Free => Objective::Free,
        Kind::Endless => Objective::Endless,
        Kind::Survive => {
            Objective::Survive { seconds: table.require("seconds")?.number(limits::SECONDS)? }
        }
        Kind::Rings if rings == 0 => {
            return Err(table.fault("is to take rings, but the level has none"));
        }
        Kind::Rings => Objective::Rings {
            count: table.whole_or("count", rings, 1..=rings)?,
            in_order: table.flag_or("in_order", false)?,
        },
        Kind::Hunt if spawns.is_empty() => {
            return Err(table.fault("is a hunt, but the level has no enemies"));
        }
        Kind::Hunt => {
            enemies::mark_all_if_none_is_marked(spawns);
            let targets = || spawns.iter().filter(|spawn| spawn.is_target);
            let all = targets().count() as u32;
            let most = if targets().any(|spawn| spawn.respawn.is_some()) { u32::MAX } else { all };
            Objective::Hunt { count: table.whole_or("count", all, 1..=most)? }
        }
    })
}
