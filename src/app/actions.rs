//! What each of the menus' actions does.

use super::catalogue;
use super::game::Game;
use super::screen::Screen;
use crate::level;
use crate::settings::KeyBindings;
use crate::sound::MenuCue;
use crate::ui::menu::Action;
use crate::ui::screens::{MISSIONS_IN_A_WORLD, Setting, Tab};
use std::sync::Arc;

impl Game {
    pub(super) fn act(&mut self, action: Action) {
        let cues = self.cues.len();
        self.stir();
        match action {
            Action::Play => match self.store.suspended_level().filter(|_| self.keeps_records) {
                Some(level) => self.fly(Ok(level), true),
                None => self.fly(catalogue::mission(self.store.profile.next_mission()), false),
            },
            Action::PlayMode(mode) => self.fly(catalogue::mode(mode), false),
            Action::PlayMission(number) => self.fly_mission(number),
            Action::SkipMission(number) => self.fly_mission(number + 1),
            Action::PlayLevel(number) => {
                if let Some(level) = self.library.path(number).map(level::read) {
                    self.fly(level.map(Arc::new), false);
                }
            }
            Action::OpenMissions => {
                let selected = self.store.profile.next_mission();
                self.open(Screen::Missions {
                    selected,
                    scroll: (selected / MISSIONS_IN_A_WORLD) as f32,
                });
            }
            Action::OpenLevels => self.open(Screen::Levels { page: 0 }),
            Action::OpenSettings => {
                self.open(Screen::Settings { tab: Tab::Steering, rebinding: None })
            }
            Action::OpenCredits => self.open(Screen::Credits { page: 0 }),
            Action::SelectMission(number) => self.select_mission(number),
            Action::SelectWorld(world) => {
                let next = self.store.profile.next_mission();
                let is_there = next / MISSIONS_IN_A_WORLD == world;
                self.select_mission(if is_there { next } else { world * MISSIONS_IN_A_WORLD });
            }
            Action::SelectTab(tab) => {
                *self.screen_mut() = Screen::Settings { tab, rebinding: None }
            }
            Action::TurnToPage(number) => {
                if let Screen::Levels { page } | Screen::Credits { page } = self.screen_mut() {
                    *page = number;
                }
            }
            Action::Cycle(setting) => self.change(setting, setting.get(self.settings()) + 1),
            Action::Set(setting, value) if setting.get(self.settings()) == value => return,
            Action::Set(setting, value) => self.change(setting, value),
            Action::Rebind(key) => {
                *self.screen_mut() = Screen::Settings { tab: Tab::Controls, rebinding: Some(key) };
            }
            Action::ResetKeys => self.store.profile.settings.keys = KeyBindings::default(),
            Action::Recentre => self.controls.calibrate(),
            Action::Resume => self.resume(),
            Action::Restart => self.restart(),
            Action::Back => self.leave(),
            Action::Quit => {
                self.store.save_profile();
                self.platform.quit();
            }
        }
        if self.cues.len() == cues {
            self.cues.push(cue_for(action));
        }
    }

    fn fly_mission(&mut self, number: usize) {
        if self.store.profile.is_open(number) {
            self.fly(catalogue::mission(number), false);
        } else {
            self.refuse("Win the missions before this one to open it.");
        }
    }

    fn select_mission(&mut self, number: usize) {
        if let Screen::Missions { selected, .. } = self.screen_mut() {
            *selected = number;
        }
    }

    fn change(&mut self, setting: &Setting, value: usize) {
        setting.set(&mut self.store.profile.settings, value);
        self.fit();
    }
}

fn cue_for(action: Action) -> MenuCue {
    match action {
        Action::Back | Action::Quit => MenuCue::Back,
        Action::Restart => MenuCue::Go,
        Action::SelectMission(_)
        | Action::SelectWorld(_)
        | Action::SelectTab(_)
        | Action::TurnToPage(_)
        | Action::Cycle(_)
        | Action::Set(..) => MenuCue::Move,
        _ => MenuCue::Confirm,
    }
}
