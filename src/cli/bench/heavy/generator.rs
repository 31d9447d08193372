//! Generates random levels that approach several limits at once, with many large objects close
//! together.

use crate::content::{Biome, EnemyKind};
use crate::sim::math;
use quad_rand::RandGenerator;
use std::fmt::Write;

const SOLID_KINDS: &str = "box pillar arch bridge tunnel wall tower crag ship rig mast rotor dam \
    tank dome dish chimney hall gantry station array rocket press ladle truck engine wagon drone \
    head coil tail driller drill hull saucer spindle core anchor";
/// The kinds of solid with the fewest and the most pieces. The generator picks these kinds more
/// often.
const EXTREME_KINDS: &str = "box box bridge tunnel chimney";
const HAZARD_KINDS: &str = "geyser beam rocks wind thermal lava shell twister avalanche";
const SHOOTERS: [EnemyKind; 3] = [EnemyKind::Gunship, EnemyKind::Rover, EnemyKind::Turret];
const MAX_POINTS: u32 = 128;
/// The ship starts this many metres before the arena's centre, or at the edge of a smaller arena.
const RUN_UP: f32 = 130.0;
/// The ship's starting height, in metres.
const START_HEIGHT: f32 = 60.0;

/// Generates the TOML of the level for `seed`. `fraction`, from 0 to 1, scales the number of solids
/// and changes nothing else.
pub fn level(seed: u64, fraction: f32) -> String {
    let mut writer = LevelWriter {
        random: math::generator(seed, 0),
        text: String::new(),
        half_size: 0.0,
        vehicles: 0,
        has_enemies: false,
    };
    writer.arena();
    writer.vehicles();
    let families = writer.pick(&[0, 1, 1, 1, 2, 3]);
    for _ in 0..families {
        writer.solids(fraction / families as f32);
    }
    let families = writer.pick(&[0, 1, 1, 2, 2, 3]);
    for _ in 0..families {
        writer.enemies(1.0 / families as f32);
    }
    writer.hazards();
    writer.prizes();
    writer.triggers();
    writer.text
}

struct LevelWriter {
    random: RandGenerator,
    text: String,
    half_size: f32,
    vehicles: u32,
    has_enemies: bool,
}

impl LevelWriter {
    fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.random.rand() as usize % choices.len()]
    }

    fn word(&self, words: &'static str) -> &'static str {
        self.pick(&Vec::from_iter(words.split_whitespace()))
    }

    /// Returns true with a probability of 1 in `times`.
    fn one_in(&self, times: u32) -> bool {
        self.random.rand().is_multiple_of(times)
    }

    fn add(&mut self, lines: String) {
        // Writing to a `String` cannot fail.
        _ = writeln!(self.text, "{lines}");
    }

    /// Picks the distance from the arena's centre, in metres, over which a set of objects is
    /// spread.
    fn spread(&self) -> f32 {
        self.pick(&[0.0_f32, 10.0, 60.0, 300.0, 1900.0, 20_000.0]).min(self.half_size - 1.0)
    }

    /// Random X and Y coordinates within `spread` metres of the arena's centre, as text.
    fn place(&self, spread: f32) -> String {
        let [x, y] = [(); 2].map(|()| self.random.gen_range(-1.0_f32, 1.0) * spread);
        format!("{x:.0}, {y:.0}")
    }

    fn points(&self, count: u32, spread: f32, height: &str) -> String {
        let point = |_| format!("[{}{height}], ", self.place(spread));
        format!("[{}]", String::from_iter((0..count).map(point)))
    }

    /// Randomly returns either a `rides` key, which attaches an object to a vehicle, or an empty
    /// string. Also returns `spread`, which for an attached object is clamped to the allowed
    /// distance from its vehicle.
    fn ride(&self, spread: f32) -> (String, f32) {
        if self.vehicles == 0 || self.one_in(2) {
            return (String::new(), spread);
        }
        (format!("rides = 'v{}'\n", self.random.rand() % self.vehicles), spread.min(1900.0))
    }

    fn arena(&mut self) {
        self.half_size = self.pick(&[50.0, 300.0, 1200.0, 1200.0, 3000.0, 20_000.0]);
        let half_size = self.half_size;
        let world = self.pick(&Biome::ALL).name();
        let x = -RUN_UP.min(half_size - 5.0);
        let weapon = self.word("bolt spread homing lance");
        self.add(format!(
            "format = 2\nworld = '{world}'\nhalf_size = {half_size}\nceiling = 2500\n\
            objective.kind = 'free'\n\
            start = {{ position = [{x}, 0, {START_HEIGHT}], weapon = '{weapon}', power = 3, shield = 8 }}"
        ));
        if self.one_in(2) {
            return;
        }
        self.add(format!("[terrain]\nkind = 'hills'\nheight = {}", self.pick(&[10, 40])));
        if self.one_in(4) {
            let points = self.points(MAX_POINTS, half_size, "");
            self.add(format!("valleys = [{{ points = {points}, width = 600 }}]"));
            for _ in 0..64 {
                let centre = self.place(half_size);
                self.add(format!("[[terrain.peaks]]\ncentre = [{centre}]\nradius = 2000"));
            }
        }
    }

    fn vehicles(&mut self) {
        self.vehicles = self.pick(&[0, 0, 1, 16]);
        let spread = self.spread().max(10.0);
        let points = self.pick(&[4, MAX_POINTS]);
        for number in 0..self.vehicles {
            let circuit = self.points(points, spread, ", 40");
            let jointed = self.one_in(2);
            self.add(format!(
                "[[vehicles]]\nname = 'v{number}'\ncircuit = {circuit}\nspeed = 70\n\
                jointed = {jointed}"
            ));
        }
    }

    /// Adds rows of one kind of solid. Their number is at most `fraction` of the limit for a level.
    fn solids(&mut self, fraction: f32) {
        let kind = self.word(if self.one_in(2) { SOLID_KINDS } else { EXTREME_KINDS });
        let [length, width, height] = [(); 3].map(|()| self.pick(&[1, 8, 40, 200, 900, 5000]));
        let (rides, spread) = self.ride(self.spread());
        // Put the solids below the ship, above the ship, or in the ship's path.
        let base = self.pick(&[45 - height, 75, 0]).max(-1900);
        let mover = match self.pick(&[0, 0, 0, 1, 2, 3]) {
            1 => "kind = 'slide', offset = [0, 400, 0], seconds = 6, stagger = 0.1".into(),
            2 => "kind = 'turn', seconds = 400, stagger = 1".into(),
            3 => {
                let points = self.points(MAX_POINTS, spread.max(10.0), ", 0");
                format!("kind = 'path', speed = 100, stagger = -0.3, points = {points}")
            }
            _ => String::new(),
        };
        let mover = if mover.is_empty() { mover } else { format!("mover = {{ {mover} }}\n") };
        let role = self.pick(&["", "", "health = 200\n", "health = 255\nward = true\n"]);
        let material = self.word("rock stone metal");
        let yaw = self.pick(&[0, 45]);
        let total = self.pick(&[300.0, 10_000.0, 10_000.0]);
        let rows = self.pick(&[1, 10, 100]);
        let count = (total * fraction) as u32 / rows;
        let rows = if count == 0 { (total * fraction) as u32 } else { rows };
        let count = count.max(1);
        for row in 0..rows {
            let y = spread * ((2 * row + 1) as f32 / rows as f32 - 1.0);
            let step = 2.0 * spread / count as f32;
            self.add(format!(
                "[[solids]]\nkind = '{kind}'\nmaterial = '{material}'\nyaw = {yaw}\n\
                position = [{}, {y}, {base}]\nsize = [{length}, {width}, {height}]\n\
                count = {count}\nstep = [{step}, 0, 0]\n{rides}{mover}{role}",
                -spread
            ));
        }
    }

    /// Adds packs of one kind of enemy. The number of enemies is at most `fraction` of the limit
    /// for a level.
    fn enemies(&mut self, fraction: f32) {
        let kind = self.pick(&EnemyKind::ALL);
        let each = match kind {
            EnemyKind::Tandem => 2,
            _ => 1 + kind.spec().brood().map_or(0, |brood| brood.count as u32),
        };
        let total = (self.pick(&[1000.0, 3000.0, 15_000.0, 50_000.0, 50_000.0]) * fraction) as u32;
        let groups = self.pick(&[1, 1, 1, 3000]).min(total / each);
        let (rides, spread) = self.ride(self.spread());
        let leash = self.pick(&[0, 10, 60, 300, 5000]);
        let sight = self.pick(&[0, 300, 5000]);
        let extras = [
            ("anchor = 200\n", self.one_in(4)),
            ("respawn = 1\n", self.one_in(2)),
            ("rise = 300\n", self.one_in(4)),
            ("formation = 'tunnel'\n", self.one_in(6)),
            ("raids = true\n", self.one_in(2) && SHOOTERS.contains(&kind)),
        ];
        let chosen = extras.into_iter().filter(|&(_, is_chosen)| is_chosen);
        let extras = String::from_iter(chosen.map(|(line, _)| line));
        let height = self.pick(&[55, 55, 90]);
        for _ in 0..groups {
            let (place, spread) = match groups {
                1 => (self.place(0.0), spread),
                _ => (self.place(spread), 20.0),
            };
            self.add(format!(
                "[[enemies]]\nname = 'foe'\nkind = '{}'\nposition = [{place}, {height}]\n\
                count = {}\nspread = {spread}\nleash = {leash}\nsight = {sight}\n{rides}{extras}",
                kind.id(),
                total / each / groups,
            ));
        }
        self.has_enemies = true;
    }

    fn hazards(&mut self) {
        let kind = self.word(HAZARD_KINDS);
        let radius = self.pick(&[1, 12, 60, 2000]);
        let (rides, spread) = self.ride(self.spread());
        for _ in 0..self.pick(&[0, 0, 30, 500]) {
            let end = match kind {
                "beam" | "wind" => format!("to = [{}, 70]\n", self.place(spread)),
                _ => String::new(),
            };
            let place = self.place(spread);
            self.add(format!(
                "[[hazards]]\nkind = '{kind}'\nposition = [{place}, 0]\nradius = {radius}\n{end}{rides}"
            ));
        }
    }

    fn prizes(&mut self) {
        let (rides, spread) = self.ride(self.spread());
        let count = self.pick(&[2, 10_000]);
        let height = self.pick(&[50, 400]);
        let trail = self.points(MAX_POINTS, spread / 2.0, &format!(", {height}"));
        self.add(format!("[[rings]]\ntrail = {trail}\ncount = {count}\n{rides}"));
        for _ in 0..self.pick(&[0, 0, 1000]) {
            self.add(format!(
                "[[pickups]]\nkind = 'magnet'\nposition = [{}, 50]",
                self.place(spread)
            ));
        }
        let kind = self.word("birds boat shuttle huts smoke searchlight waterfall");
        for _ in 0..self.pick(&[0, 0, 200]) {
            self.add(format!(
                "[[scenery]]\nkind = '{kind}'\nposition = [{}, 30]",
                self.place(spread)
            ));
        }
    }

    fn triggers(&mut self) {
        for number in 0..self.pick(&[0, 0, 200]) {
            let condition = match number % 3 {
                0 if self.has_enemies => "destroyed = 'foe'".into(),
                1 => "rings = 2".into(),
                _ => format!("time = {}", number as f32 / 50.0),
            };
            self.add(format!("[[triggers]]\n{condition}\ncheckpoint = true"));
        }
    }
}
