//! Every source of input, summed into a `Command`.

use super::fingers::Fingers;
use super::tilt::Tilt;
use super::virtual_phone::VirtualPhone;
use super::{
    Control, ControlSettings, Finger, Insets, Key, Reading, Scheme, Tip, Touch, TouchLayout,
    response,
};
use crate::sim::{Assists, Command};
use glam::{Vec2, vec2};

/// The screen assumed until the real one is known, in pixels, and its pixels in one dp.
const DEFAULT_SCREEN: (Vec2, f32) = (vec2(1280.0, 720.0), 1.75);

/// What the HUD shows of the player's hands.
#[derive(Clone, Copy, Debug)]
pub struct Feedback<'a> {
    /// What the last tick sent to the ship.
    pub command: Command,
    /// All sources summed, as a stick: x to the right and y forward, each from −1 to 1.
    pub deflection: Vec2,
    pub fingers: &'a [Finger],
    /// The touch stick's knob, within the unit circle: x to the right and y down the screen.
    pub knob: Vec2,
    /// The real or virtual phone's tip from neutral.
    pub tip: Tip,
    /// Whether `tip` comes from keys, a mouse or a stick, and no sensor.
    pub is_virtual: bool,
}

impl Feedback<'_> {
    /// Whether a control should be lit.
    pub fn holds(&self, control: Control) -> bool {
        self.fingers.iter().any(|finger| finger.control == control)
            || (control == Control::Climb && self.command.climb)
            || (control == Control::Fire && self.command.fire)
            || (control == Control::Dash && self.command.dash)
    }
}

#[derive(Clone, Debug)]
pub struct Controls {
    settings: ControlSettings,
    assists: Assists,
    layout: TouchLayout,
    sensor: Tilt,
    phone: VirtualPhone,
    /// The virtual phone's sensor. It is never calibrated, so a held key cannot become neutral.
    phone_sensor: Tilt,
    fingers: Fingers,
    held: [bool; Key::ALL.len()],
    /// Pressed since the last tick, so that a tap shorter than a tick still counts.
    tapped: [bool; Key::ALL.len()],
    mouse: Vec2,
    pad: Vec2,
    altitude: Option<f32>,
    /// An upgrade chosen since the last tick.
    choice: Option<u8>,
    last: Command,
}

impl Controls {
    pub fn new(settings: ControlSettings) -> Self {
        let (size, dp) = DEFAULT_SCREEN;
        Self {
            settings,
            assists: Assists::default(),
            layout: TouchLayout::new(size, Insets::default(), dp, &settings),
            sensor: Tilt::default(),
            phone: VirtualPhone::default(),
            phone_sensor: Tilt::default(),
            fingers: Fingers::default(),
            held: Default::default(),
            tapped: Default::default(),
            mouse: Vec2::ZERO,
            pad: Vec2::ZERO,
            altitude: None,
            choice: None,
            last: Command::default(),
        }
    }

    pub fn set_settings(&mut self, settings: ControlSettings) {
        self.settings = settings;
        self.layout = self.layout.with_settings(&settings);
    }

    /// Sets the help that rides with every command from now on.
    pub fn set_assists(&mut self, assists: Assists) {
        self.assists = assists;
    }

    /// Lays the touch controls out on a screen of `size` pixels with `dp` pixels in one dp.
    pub fn set_screen(&mut self, size: Vec2, insets: Insets, dp: f32) {
        self.layout = TouchLayout::new(size, insets, dp, &self.settings);
    }

    pub fn scheme(&self) -> Scheme {
        self.settings.scheme
    }

    pub fn layout(&self) -> &TouchLayout {
        &self.layout
    }

    pub fn reading(&mut self, reading: Reading) {
        self.sensor.sample(reading);
    }

    /// Takes the phone's present pose as neutral.
    pub fn calibrate(&mut self) {
        self.sensor.calibrate();
    }

    /// Gives the control that a finger has just landed on. Pausing is left to the caller.
    pub fn touch(&mut self, touch: Touch) -> Option<Control> {
        let landed = self.fingers.touch(touch, &self.layout);
        match landed {
            Some(Control::Climb) => self.tapped[Key::Climb as usize] = true,
            Some(Control::Fire) => self.tapped[Key::Fire as usize] = true,
            Some(Control::Dash) => self.tapped[Key::Dash as usize] = true,
            Some(Control::Recentre) => self.calibrate(),
            _ => {}
        }
        if let (Some(slider), Some(at)) = (self.layout.slider, self.fingers.on(Control::Slider)) {
            self.altitude = Some(slider.value_at(at));
        }
        landed
    }

    pub fn key(&mut self, key: Key, down: bool) {
        self.tapped[key as usize] |= down && !self.held[key as usize];
        self.held[key as usize] = down;
    }

    /// Follows the mouse pointer, in pixels. With mouse steering, it tips the virtual phone fully
    /// a third of the screen's height from the centre.
    pub fn mouse(&mut self, at: Vec2) {
        let size = self.layout.size;
        self.mouse = within_travel((at - size / 2.0) * vec2(3.0, -3.0) / size.y);
    }

    /// Follows a gamepad's stick: +x is right and +y is forward.
    pub fn pad_stick(&mut self, position: Vec2) {
        self.pad = within_travel(position);
    }

    /// Lets go of everything, for when releases may have gone elsewhere.
    pub fn release_all(&mut self) {
        self.fingers.lift_all();
        self.sensor.forget_history();
        (self.held, self.tapped) = Default::default();
        (self.mouse, self.pad) = Default::default();
        (self.phone, self.phone_sensor, self.last) = Default::default();
    }

    /// Sets the altitude slider, or with `None` leaves the ship to sink until it is next touched.
    pub fn set_altitude(&mut self, altitude: Option<f32>) {
        self.altitude = altitude;
    }

    /// Lets one tick pass and gives its command.
    pub fn command(&mut self) -> Command {
        let tapped = std::mem::take(&mut self.tapped);
        let pressed = Key::ALL.map(|key| self.held[key as usize] || tapped[key as usize]);
        let axis = |less: Key, more: Key| {
            f32::from(pressed[more as usize]) - f32::from(pressed[less as usize])
        };
        let keys = vec2(axis(Key::Left, Key::Right), axis(Key::Down, Key::Up));
        let mouse = if self.settings.mouse_steering { self.mouse } else { Vec2::ZERO };
        self.phone.tick(within_travel(keys + mouse));
        self.phone_sensor.sample(self.phone.reading(self.settings.scheme));
        self.phone_sensor.tick();
        self.sensor.tick();

        let climb = pressed[Key::Climb as usize] || self.fingers.on(Control::Climb).is_some();
        let fire = pressed[Key::Fire as usize] || self.fingers.on(Control::Fire).is_some();
        if climb || self.layout.slider.is_none() {
            self.altitude = None;
        }
        let deflection = self.deflection();
        self.last = Command {
            // Adding zero turns −0 into 0, which reads better in a trace.
            steer: deflection.x + 0.0,
            thrust: response::thrust(deflection.y, self.settings.scheme) + 0.0,
            climb,
            fire: fire || self.settings.auto_fire,
            dash: pressed[Key::Dash as usize] || self.fingers.on(Control::Dash).is_some(),
            altitude: self.altitude,
            choice: self.choice.take(),
            assists: self.assists,
        };
        self.last
    }

    /// Takes the upgrade at this place in the offer, with the next command.
    pub fn choose(&mut self, place: u8) {
        self.choice = Some(place);
    }

    pub fn feedback(&self) -> Feedback<'_> {
        let real = self.sensor.tip(self.settings.scheme).filter(|_| !self.settings.touch_stick);
        let emulated = self.phone_sensor.deflection(&self.settings) + self.sticks();
        Feedback {
            command: self.last,
            deflection: self.deflection(),
            fingers: self.fingers.all(),
            knob: self.knob().clamp_length_max(1.0),
            tip: real.unwrap_or(Tip::of_deflection(within_travel(emulated))),
            is_virtual: real.is_none(),
        }
    }

    fn deflection(&self) -> Vec2 {
        let ControlSettings { steer, thrust, touch_stick, .. } = self.settings;
        let real = if touch_stick { Vec2::ZERO } else { self.sensor.deflection(&self.settings) };
        let sum = real + self.phone_sensor.deflection(&self.settings) + self.sticks();
        within_travel(sum) * vec2(steer.sign(), thrust.sign())
    }

    fn sticks(&self) -> Vec2 {
        let gain = self.settings.gains();
        (response::stick(self.pad) + response::stick(self.knob() * vec2(1.0, -1.0))) * gain
    }

    /// How far the thumb is from the touch stick's centre, in radii.
    fn knob(&self) -> Vec2 {
        match (self.layout.stick, self.fingers.on(Control::Stick)) {
            (Some(stick), Some(at)) => within_travel((at - stick.centre) / stick.radius),
            _ => Vec2::ZERO,
        }
    }
}

fn within_travel(deflection: Vec2) -> Vec2 {
    if deflection.is_nan() { Vec2::ZERO } else { deflection.clamp(Vec2::NEG_ONE, Vec2::ONE) }
}
