//! The ready-made tables of the palette. Positions are relative to the place where the player puts
//! the preset: X is along the course, and Z = 0 is the height at which the ship flies there.

use super::PartGroup::{self, Course, Enemies, Land, Movers};

pub struct Preset {
    pub id: &'static str,
    pub group: PartGroup,
    /// A level's text without its `format` key.
    pub text: &'static str,
}

const fn preset(id: &'static str, group: PartGroup, text: &'static str) -> Preset {
    Preset { id, group, text }
}

pub const ALL: &[Preset] = &[
    preset(
        "rings",
        Course,
        "rings = [{ trail = [[-150, 0, 0], [0, 30, 0], [150, 0, 0]], count = 5 }]",
    ),
    preset("ring-circle", Course, "rings = [{ circle = [0, 0, 0], radius = 120, count = 10 }]"),
    preset(
        "green-rings",
        Course,
        "rings = [{ trail = [[-70, 0, 0], [70, 0, 0]], count = 3, worth = 5 }]",
    ),
    preset(
        "guarded-rings",
        Course,
        r#"rings = [{ trail = [[-70, 0, 0], [70, 0, 0]], count = 3, worth = 5 }]
        enemies = [{ kind = "chaser", position = [0, 45, 8], count = 3, leash = 220 }]"#,
    ),
    preset("gate", Course, "gates = [{ position = [0, 0, 0] }]"),
    preset(
        "checkpoint",
        Course,
        "triggers = [{ zone = [0, 0, 0], radius = 80, checkpoint = true }]",
    ),
    preset("trigger", Course, "triggers = [{ zone = [0, 0, 0], radius = 70 }]"),
    preset(
        "door",
        Course,
        r#"solids = [{ kind = "box", name = "door", position = [0, 0, 0], size = [8, 110, 60] }]
        triggers = [{ zone = [-200, 0, 0], radius = 70, open = ["door"] }]"#,
    ),
    preset(
        "tripwire",
        Enemies,
        r#"enemies = [{ kind = "chaser", position = [0, 60, 0], tied_to = [0, -60, 0] }]"#,
    ),
    preset(
        "turn",
        Movers,
        r#"[[solids]]
        kind = "box"
        position = [0, 0, 0]
        size = [8, 120, 14]
        mover = { kind = "turn", axis = "x", seconds = 8 }"#,
    ),
    preset(
        "swing",
        Movers,
        r#"[[solids]]
        kind = "ladle"
        position = [0, 0, 0]
        size = [24, 24, 70]
        mover = { kind = "swing", seconds = 5 }"#,
    ),
    preset(
        "topple",
        Movers,
        r#"triggers = [{ zone = [-200, 0, 0], radius = 70, start = ["falling"] }]
        [[solids]]
        kind = "chimney"
        name = "falling"
        position = [0, 50, 0]
        size = [18, 18, 110]
        mover = { kind = "topple", seconds = 4 }"#,
    ),
    preset(
        "slide",
        Movers,
        r#"[[solids]]
        kind = "box"
        position = [0, -45, 0]
        size = [16, 30, 60]
        mover = { kind = "slide", offset = [0, 90, 0], seconds = 3, rest = 1 }"#,
    ),
    preset(
        "path",
        Movers,
        r#"[[solids]]
        kind = "drone"
        position = [-60, -50, 0]
        size = [30, 30, 16]
        mover = { kind = "path", points = [[120, 0, 0], [60, 110, 0]], speed = 30 }"#,
    ),
    preset(
        "watch",
        Movers,
        r#"solids = [{ kind = "eye", position = [0, 0, 0], size = [30, 30, 30], mover = { kind = "watch" } }]"#,
    ),
    preset(
        "vehicle",
        Movers,
        r#"vehicles = [{ name = "vehicle", route = [[-200, 0, 0], [0, 50, 0], [200, 0, 0]], speed = 40 }]
        solids = [{ kind = "drone", rides = "vehicle", position = [0, 0, -10], size = [40, 40, 20] }]"#,
    ),
    preset(
        "patrol",
        Movers,
        r#"solids = [{ kind = "drone", rides = "patrol", position = [0, 0, -10], size = [40, 40, 20] }]
        [[vehicles]]
        name = "patrol"
        circuit = [[130, 0, 0], [0, 130, 0], [-130, 0, 0], [0, -130, 0]]
        speed = 40"#,
    ),
    preset(
        "rival",
        Movers,
        r##"[[vehicles]]
        name = "rival"
        route = [[-200, 0, 0], [0, -50, 0], [200, 0, 0]]
        speed = 55
        rival = "#ff8040""##,
    ),
    preset(
        "peak",
        Land,
        r#"terrain = { kind = "hills", peaks = [{ centre = [0, 0], radius = 200, height = 160 }] }"#,
    ),
    preset(
        "valley",
        Land,
        r#"terrain = { kind = "hills", valleys = [{ points = [[-250, 0], [0, 50], [250, 0]], width = 90 }] }"#,
    ),
];
