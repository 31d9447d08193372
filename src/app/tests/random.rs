//! A monkey test, which sends a fixed sequence of pseudo-random events to the game.

use super::*;
use crate::input::{Rotation, SensorUnits};
use glam::vec3;
use quad_rand::RandGenerator;
use std::collections::BTreeSet;

const SEED: u64 = 1;
const EVENTS_ON_EACH_DEVICE: u32 = 50_000;
/// The most presses of Back that can be needed to reach the title. The longest path starts at
/// Diagnostics, opened during the test flight of a course that the player is making.
const MOST_BACKS: usize = 5;
/// A level that offers an upgrade after one second.
const WAVES: &str =
    "format = 2\nobjective = { kind = 'endless', wave_seconds = 1, upgrade_every = 1 }";
const KEYS: [&str; 20] = [
    "Left", "Right", "Up", "Down", "Enter", "Enter", "Space", "Escape", "P", "R", "F", "J", "F3",
    "F11", "PageUp", "PageDown", "Tab", "Delete", "V", "Shift",
];
const PAD: [PadButton; 8] = {
    use PadButton::*;
    [Left, Right, Up, Down, South, East, North, Start]
};

struct Monkey {
    app: TestApp,
    random: RandGenerator,
}

impl Monkey {
    fn pick<T: Clone>(&self, choices: &[T]) -> T {
        choices[self.random.rand() as usize % choices.len()].clone()
    }

    fn between(&self, low: f32, high: f32) -> f32 {
        self.random.gen_range(low, high)
    }

    /// Picks a point that is often on a widget, sometimes anywhere on the screen, and occasionally
    /// off the screen.
    fn spot(&self) -> Vec2 {
        let widgets = &self.app.game.stack.widgets().0;
        let fraction = vec2(self.between(0.0, 1.0), self.between(0.0, 1.0));
        if !widgets.is_empty() && self.pick(&[true, false]) {
            return self.pick(widgets).rect.at(fraction.x, fraction.y);
        }
        self.app.game.frame.size * (fraction * 1.1 - 0.05)
    }

    fn act(&mut self) {
        use TouchPhase::*;
        let at = self.spot();
        let down = self.pick(&[true, false]);
        let input = match self.random.rand() % 100 {
            0..14 => return self.app.tap_at(at),
            14..24 => SystemEvent::Touch(Touch {
                id: self.pick(&[0, 1, 2]),
                phase: self.pick(&[Down, Move, Up, Cancel]),
                at,
            }),
            24..42 => SystemEvent::Key { name: self.pick(&KEYS).into(), down },
            42..48 => SystemEvent::Pad(PadEvent::Button { button: self.pick(&PAD), down }),
            48..51 => {
                let stick = PadEvent::Stick(vec2(self.between(-1.0, 1.0), self.between(-1.0, 1.0)));
                SystemEvent::Pad(self.pick(&[
                    stick,
                    stick,
                    stick,
                    PadEvent::Connected,
                    PadEvent::Disconnected,
                ]))
            }
            51..55 => SystemEvent::MouseMoved(at),
            55..60 => SystemEvent::MouseButton { at, down },
            60..62 => SystemEvent::Wheel { forward: down },
            62..66 => {
                let accel = vec3(
                    self.between(-1.0, 1.0),
                    self.between(-1.0, 1.0),
                    self.pick(&[-0.7, 0.0, f32::NAN]),
                );
                SystemEvent::Motion(Reading {
                    accel,
                    units: SensorUnits::Ios,
                    rotation: Rotation::Deg90,
                })
            }
            66 => self.pick(&[SystemEvent::Back, SystemEvent::FocusLost, SystemEvent::Redraw]),
            67 => {
                self.app.send(SystemEvent::Suspend);
                SystemEvent::Resume
            }
            68 => return self.resize(),
            _ => {
                self.app.frame(self.pick(&[0.0, 0.004, FRAME, 0.05, 0.25, 9000.0]));
                return self.app.game.paint(&[]);
            }
        };
        self.app.send(input);
    }

    fn resize(&mut self) {
        let side = || self.pick(&[0.0, 1.0, 64.0, 480.0, 720.0, 1080.0, 1280.0, 2400.0, 8192.0]);
        let size = vec2(side(), side());
        let insets = Insets {
            left: self.pick(&[0.0, 120.0]),
            bottom: self.pick(&[0.0, 48.0]),
            ..Insets::default()
        };
        self.app.system.borrow_mut().display =
            Display { density: self.pick(&[1.0, 2.625, 4.0]), insets, ..DISPLAY };
        self.app.resize(size);
    }

    /// Makes a course with six rings, and wins it if `is_won`. Random input never flies far enough to
    /// do either.
    fn lay_out_draft(&mut self, is_won: bool) {
        let app = &mut self.app;
        app.game.context.store.profile.settings = Default::default();
        // A random tilt must not become the neutral tilt, because the pilot does not recentre.
        app.game.context.input.controls = app.game.context.settings().new_controls();
        app.game.fit_to_display();
        while app.screen() != "title" {
            app.send(SystemEvent::Back);
        }
        app.begin_draft(&[]);
        app.key("Up", true);
        app.lay_rings(6);
        app.key("Up", false);
        if is_won {
            app.finish_course();
        } else {
            app.send(SystemEvent::Back);
        }
    }

    /// Checks that Back leads from the current screen to the title, and that a level can then be
    /// flown up to the screen named `goal`.
    fn check_no_dead_end(&mut self, level: usize, goal: &str) {
        let app = &mut self.app;
        // Any paste in progress must finish first, or its level page would open over the flight.
        while !app.system.borrow().events.is_empty() || !app.game.context.inbox.is_empty() {
            app.frame(0.0);
        }
        for _ in 0..=MOST_BACKS {
            if app.screen() != "title" {
                app.send(SystemEvent::Back);
            }
        }
        assert_eq!(app.screen(), "title");
        app.system.borrow_mut().display.insets = Insets::default();
        // The control settings are reset, because with some of them, such as the classic scheme, a
        // ship with no input does not move.
        let chosen = std::mem::take(&mut app.game.context.store.profile.settings.controls);
        app.resize(vec2(1280.0, 720.0));
        app.send(SystemEvent::FocusLost);
        app.game.input(SystemEvent::FocusGained);
        // The level is saved again, because the random input may have removed or changed it.
        app.save_level(["a.toml", "aa.toml"][level], [SPRINT, WAVES][level]);
        // My levels lists the newest level first, but the system's clock for files is coarse.
        let path = app.folder.path().join("levels").join(["a.toml", "aa.toml"][level]);
        let file = std::fs::File::options().write(true).open(path).unwrap();
        file.set_modified(std::time::SystemTime::now()).unwrap();
        app.tap(TitleAction::OpenLevels);
        app.tap(LevelsAction::PlayLevel(0));
        app.frame(0.0);
        app.frame(0.0);
        if app.screen() == "pause" {
            // The level had a suspended run. Restart discards that run, so that the level can start
            // normally.
            app.tap(PauseAction::Restart);
            app.back(2);
            app.tap(LevelsAction::PlayLevel(0));
        }
        app.wait_for(goal);
        app.game.context.store.profile.settings.controls = chosen;
    }
}

#[test]
fn a_hundred_thousand_random_events_cause_no_panic_and_no_dead_end() {
    let all = BTreeSet::from([
        "bin",
        "countdown",
        "copy-mission",
        "credits",
        "diagnostics",
        "editor",
        "editor-form",
        "editor-palette",
        "editor-proof",
        "expedition",
        "flight",
        "free-flight",
        "guide",
        "hangar",
        "level",
        "levels",
        "loading",
        "maker-setup",
        "missions",
        "mode",
        "modes",
        "pause",
        "photo",
        "replay",
        "result",
        "settings",
        "settings-buttons",
        "settings-gamepad",
        "settings-height",
        "settings-keyboard",
        "share",
        "standings",
        "title",
        "upgrade",
    ]);
    let mut seen = BTreeSet::new();
    for device in [PHONE, Device::Desktop] {
        let mut monkey = Monkey { app: TestApp::on(device), random: RandGenerator::new() };
        monkey.random.srand(SEED);
        monkey.app.save_level("a.toml", SPRINT);
        monkey.app.save_level("aa.toml", WAVES);
        monkey.app.save_level("b.toml", SPRINT.replace("60, 0", "9999, 0"));
        monkey.app.save_level("c.toml", "[[");
        for event in 1..=EVENTS_ON_EACH_DEVICE {
            monkey.act();
            let game = &monkey.app.game;
            seen.insert(game.stack.top().name());
            let has_widgets = !game.stack.is_laid_out() || monkey.app.focus().is_some();
            assert!(
                has_widgets
                    || game.stack.is_flying()
                    || game.stack.is_capturing(&game.context)
                    || game.stack.top().name() == "loading",
                "no widget has the focus on the screen {}",
                game.stack.top().name()
            );
            if event % 1000 == 0 {
                let (level, goal) = monkey.pick(&[(0, "flight"), (0, "result"), (1, "upgrade")]);
                monkey.check_no_dead_end(level, goal);
            }
            if event % 10_000 == 0 {
                monkey.lay_out_draft(event % 20_000 == 0);
            }
        }
    }
    assert_eq!(seen, all, "the walk must visit every screen");
}
