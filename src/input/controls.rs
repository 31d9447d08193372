//! Combines every source of input into one `Command`.

use super::fingers::Fingers;
use super::tilt::Tilt;
use super::virtual_phone::VirtualPhone;
use super::{
    Control, ControlSettings, Finger, Insets, Key, Reading, Scheme, Slide, Tip, Touch, TouchLayout,
    response,
};
use crate::sim::{Assists, Command};
use glam::{Vec2, vec2};

/// The screen size that is assumed until the real size is known, in pixels.
const DEFAULT_SCREEN_SIZE: Vec2 = vec2(1280.0, 720.0);
/// The number of pixels in one dp that is assumed until the real number is known.
const DEFAULT_DP: f32 = 1.75;

/// The state of the controls, for the HUD to show.
#[derive(Clone, Copy, Debug)]
pub struct Feedback<'a> {
    /// The command of the last tick.
    pub command: Command,
    /// The sum of all steering inputs, as a stick position: x to the right and y forward, each from
    /// −1 to 1.
    pub deflection: Vec2,
    pub fingers: &'a [Finger],
    /// The touch stick's knob, within the unit circle: x to the right and y down the screen.
    pub knob: Vec2,
    /// How far the real or virtual phone is tilted from neutral.
    pub tip: Tip,
    /// Whether `tip` comes from keys, a mouse or a stick instead of a motion sensor.
    pub is_virtual: bool,
}

impl Feedback<'_> {
    /// Whether the player is holding `control`, so that the HUD should highlight it.
    pub fn holds(&self, control: Control) -> bool {
        self.fingers.iter().any(|finger| finger.control == control)
            || (control == Control::Climb && (self.command.climb || self.command.dive))
            || (control == Control::Fire && self.command.fire)
            || (control == Control::Dash && self.command.dash)
            || (control == Control::Turn && self.command.turn)
    }
}

#[derive(Clone, Debug)]
pub struct Controls {
    settings: ControlSettings,
    assists: Assists,
    layout: TouchLayout,
    sensor: Tilt,
    phone: VirtualPhone,
    /// The sensor of the virtual phone, which the keys and the mouse tilt. This sensor is never
    /// calibrated, because the tilt from a held key would become the neutral pose.
    phone_sensor: Tilt,
    fingers: Fingers,
    held: [bool; Key::ALL.len()],
    /// The keys that were pressed since the last tick, so that a tap shorter than a tick still
    /// counts.
    tapped: [bool; Key::ALL.len()],
    /// Whether firing has been switched on, when Fire is a toggle.
    is_fire_toggled: bool,
    /// Whether climbing has been switched on, when Climb is a toggle.
    is_climb_toggled: bool,
    mouse: Vec2,
    pad: Vec2,
    altitude: Option<f32>,
    /// The index of the upgrade that was chosen since the last tick.
    choice: Option<u8>,
    last_command: Command,
}

impl Controls {
    pub fn new(settings: ControlSettings) -> Self {
        Self {
            settings,
            assists: Assists::default(),
            layout: TouchLayout::new(DEFAULT_SCREEN_SIZE, Insets::default(), DEFAULT_DP, &settings),
            sensor: Tilt::default(),
            phone: VirtualPhone::default(),
            phone_sensor: Tilt::default(),
            fingers: Fingers::default(),
            held: Default::default(),
            tapped: Default::default(),
            is_fire_toggled: false,
            is_climb_toggled: false,
            mouse: Vec2::ZERO,
            pad: Vec2::ZERO,
            altitude: None,
            choice: None,
            last_command: Command::default(),
        }
    }

    pub fn set_settings(&mut self, settings: ControlSettings) {
        if self.settings != settings {
            self.settings = settings;
            self.layout = self.layout.with_settings(&settings);
        }
    }

    /// The settings in effect, which the device and the kind of flight may have adjusted.
    pub fn settings(&self) -> &ControlSettings {
        &self.settings
    }

    /// Sets the assists (settings that make the game easier), which are copied into every later
    /// command.
    pub fn set_assists(&mut self, assists: Assists) {
        self.assists = assists;
    }

    /// Lays the touch controls out on a screen of `size` pixels with `dp` pixels in one dp.
    pub fn set_screen(&mut self, size: Vec2, insets: Insets, dp: f32) {
        if !self.layout.is_for_screen(size, insets, dp) {
            self.layout = TouchLayout::new(size, insets, dp, &self.settings);
        }
    }

    pub fn scheme(&self) -> Scheme {
        self.settings.scheme
    }

    pub fn layout(&self) -> &TouchLayout {
        &self.layout
    }

    /// Adds a reading from the motion sensor.
    pub fn reading(&mut self, reading: Reading) {
        self.sensor.sample(reading);
    }

    /// Makes the phone's current pose the neutral pose.
    pub fn calibrate(&mut self) {
        self.sensor.calibrate();
    }

    /// Handles a touch event. If a finger has just pressed a control, returns that control. The
    /// caller must handle `Control::Pause`.
    pub fn touch(&mut self, touch: Touch) -> Option<Control> {
        let landed = self.fingers.touch(touch, &self.layout);
        match landed {
            Some(Control::Climb) => self.press(Key::Climb),
            Some(Control::Fire) => self.press(Key::Fire),
            Some(Control::Dash) => self.press(Key::Dash),
            Some(Control::Turn) => self.press(Key::Turn),
            Some(Control::Recentre) => self.calibrate(),
            _ => {}
        }
        if let (Some(slider), Some(at)) = (self.layout.slider, self.fingers.on(Control::Slider)) {
            self.altitude = Some(slider.value_at(at));
            self.is_climb_toggled = false;
        }
        landed
    }

    pub fn key(&mut self, key: Key, down: bool) {
        if down && !self.held[key as usize] {
            self.press(key);
        }
        self.set_held(key, down);
    }

    /// Sets whether a key is held, without counting a press. A key that is still held from a menu
    /// therefore switches no toggle.
    pub fn set_held(&mut self, key: Key, down: bool) {
        self.held[key as usize] = down;
    }

    fn press(&mut self, key: Key) {
        self.tapped[key as usize] = true;
        self.is_fire_toggled ^= key == Key::Fire && self.settings.toggle_fire;
        self.is_climb_toggled ^= key == Key::Climb && self.settings.toggle_climb;
    }

    /// Returns the climb or dive that a finger requests by sliding, if any. With the one-touch
    /// height setting, a finger on the Climb control cannot dive.
    pub fn slide(&self) -> Option<Slide> {
        if let Some(thumb) = self.fingers.newest_on(Control::Climb) {
            return (thumb.has_slid_down && !self.settings.is_one_touch()).then_some(Slide::Dive);
        }
        let thumb = self.fingers.newest_on(Control::Fire)?;
        thumb.slide_from_landing(&self.layout).filter(|_| self.settings.fire_sets_height())
    }

    /// Sets the mouse pointer's position, in pixels. With mouse steering, the virtual phone is
    /// fully tilted when the pointer is a third of the screen's height from the centre.
    pub fn mouse(&mut self, at: Vec2) {
        let size = self.layout.size;
        self.mouse = clamp_deflection((at - size / 2.0) * vec2(3.0, -3.0) / size.y);
    }

    /// Sets the position of the gamepad's stick: +x is right and +y is forward.
    pub fn pad_stick(&mut self, position: Vec2) {
        self.pad = clamp_deflection(position);
    }

    /// Releases every key and touch. Call this when release events may have been lost, as after a
    /// loss of focus.
    pub fn release_all(&mut self) {
        self.fingers.lift_all();
        self.sensor.forget_history();
        self.held = Default::default();
        self.tapped = Default::default();
        self.is_fire_toggled = false;
        self.is_climb_toggled = false;
        self.mouse = Vec2::ZERO;
        self.pad = Vec2::ZERO;
        self.phone = VirtualPhone::default();
        self.phone_sensor = Tilt::default();
        self.last_command = Command::default();
    }

    /// Sets the altitude slider's value. With `None`, the ship descends until the player next touches
    /// the slider.
    pub fn set_altitude(&mut self, altitude: Option<f32>) {
        self.altitude = altitude;
    }

    /// Advances the controls by one tick, and returns the command for that tick.
    pub fn command(&mut self) -> Command {
        let tapped = std::mem::take(&mut self.tapped);
        let pressed = Key::ALL.map(|key| self.held[key as usize] || tapped[key as usize]);
        let axis = |less: Key, more: Key| {
            f32::from(pressed[more as usize]) - f32::from(pressed[less as usize])
        };
        let keys = vec2(axis(Key::Left, Key::Right), axis(Key::Down, Key::Up));
        let mouse = if self.settings.mouse_steering { self.mouse } else { Vec2::ZERO };
        self.phone.tick(clamp_deflection(keys + mouse));
        self.phone_sensor.sample(self.phone.reading(self.settings.scheme));
        self.phone_sensor.tick();
        self.sensor.tick();

        let slide = self.slide();
        let dive = pressed[Key::Dive as usize] || slide == Some(Slide::Dive);
        // A dive ends a toggled climb, so that the ship glides after the dive.
        self.is_climb_toggled &= !dive;
        let wants_climb = match self.settings.toggle_climb {
            true => self.is_climb_toggled,
            false => pressed[Key::Climb as usize] || self.fingers.on(Control::Climb).is_some(),
        };
        let climb = !dive && (wants_climb || slide == Some(Slide::Climb));
        let fire = match self.settings.toggle_fire {
            true => self.is_fire_toggled,
            false => pressed[Key::Fire as usize] || self.fingers.on(Control::Fire).is_some(),
        };
        if climb || dive || self.layout.slider.is_none() {
            self.altitude = None;
        }
        let deflection = self.deflection();
        self.last_command = Command {
            // Adding zero turns −0 into 0, which reads better in a trace.
            steer: deflection.x + 0.0,
            thrust: response::thrust(deflection.y, self.settings.scheme) + 0.0,
            climb,
            dive,
            turn: pressed[Key::Turn as usize] || self.fingers.on(Control::Turn).is_some(),
            fire: fire || self.settings.auto_fire,
            dash: pressed[Key::Dash as usize] || self.fingers.on(Control::Dash).is_some(),
            altitude: self.altitude,
            choice: self.choice.take(),
            ..self.resting_command()
        };
        self.last_command
    }

    /// The command that results when nothing is pressed. The command holds only the settings that
    /// the simulation needs.
    pub fn resting_command(&self) -> Command {
        Command {
            one_touch: self.settings.is_one_touch(),
            assists: self.assists,
            ..Command::default()
        }
    }

    /// Makes the next command choose the upgrade at this index among the upgrades that are offered.
    pub fn choose(&mut self, index: u8) {
        self.choice = Some(index);
    }

    pub fn feedback(&self) -> Feedback<'_> {
        let real = self.sensor.tip(self.settings.scheme).filter(|_| !self.settings.touch_stick);
        let emulated = self.phone_sensor.deflection(&self.settings) + self.sticks();
        Feedback {
            command: self.last_command,
            deflection: self.deflection(),
            fingers: self.fingers.all(),
            knob: self.knob().clamp_length_max(1.0),
            tip: real.unwrap_or(Tip::of_deflection(clamp_deflection(emulated))),
            is_virtual: real.is_none(),
        }
    }

    fn deflection(&self) -> Vec2 {
        let ControlSettings { steer, thrust, touch_stick, .. } = self.settings;
        let real = if touch_stick { Vec2::ZERO } else { self.sensor.deflection(&self.settings) };
        let sum = real + self.phone_sensor.deflection(&self.settings) + self.sticks();
        clamp_deflection(sum) * vec2(steer.sign(), thrust.sign())
    }

    fn sticks(&self) -> Vec2 {
        let gain = self.settings.gains();
        (response::stick(self.pad) + response::stick(self.knob() * vec2(1.0, -1.0))) * gain
    }

    /// The thumb's offset from the touch stick's centre, in stick radii.
    fn knob(&self) -> Vec2 {
        match (self.layout.stick, self.fingers.on(Control::Stick)) {
            (Some(stick), Some(at)) => clamp_deflection((at - stick.centre) / stick.radius),
            _ => Vec2::ZERO,
        }
    }
}

/// Clamps each axis to the range −1 to 1. A deflection with a NaN becomes zero.
fn clamp_deflection(deflection: Vec2) -> Vec2 {
    if deflection.is_nan() { Vec2::ZERO } else { deflection.clamp(Vec2::NEG_ONE, Vec2::ONE) }
}
