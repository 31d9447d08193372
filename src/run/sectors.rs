//! The parts of a run that only an Expedition has: its plan, its result, and the move from one
//! sector into the next.

use super::{Pose, Run};
use crate::camera::{Camera, Mirror};
use crate::content::expedition::{Plan, RunResult};
use crate::level::{LevelError, Source, expedition};
use crate::sim::Stage;
use std::sync::Arc;

impl Run {
    /// The plan of the Expedition, if this run is an Expedition.
    pub fn plan(&self) -> Option<Plan> {
        self.sim.stage().sector.as_ref().and_then(|_| Plan::named(&self.source.name))
    }

    /// How far the Expedition has got, if this run is an Expedition.
    pub fn expedition_result(&self) -> Option<RunResult> {
        let player = self.sim.player();
        Some(RunResult {
            sectors: self.sim.sectors_finished()?,
            score: player.score.total(),
            difficulty: player.ship.difficulty,
            is_assisted: player.is_assisted(),
            ship: player.ship.kind,
        })
    }

    /// The level that the flight began in. Only an Expedition ever leaves that level.
    pub fn first_level(&self) -> Arc<Source> {
        let has_moved_on = self.sim.stage().sector.as_ref().is_some_and(|it| !it.before.is_empty());
        let first = self.plan().filter(|_| has_moved_on).map(expedition::first_sector);
        first.and_then(Result::ok).map_or_else(|| self.source.clone(), Arc::new)
    }

    /// The sector that the run enters before its next tick, if the ship has taken an exit. A caller
    /// that must not block can build that sector itself, and pass it to `enter_sector`.
    pub fn next_sector(&self) -> Option<Result<Source, LevelError>> {
        expedition::next_sector(&self.source, &self.sim)
    }

    pub fn enter_sector(&mut self, source: Arc<Source>, stage: Arc<Stage>) {
        self.source = source;
        self.sim = self.sim.in_next_sector(stage);
        self.dangers.take();
        self.camera = Camera::behind(&self.sim);
        self.cutscene_view = None;
        self.mirror = Mirror::default();
        self.boss_ticks = 0;
        self.previous_pose = Pose::of(&self.sim);
        self.previous_view = self.view();
        if let Some(pilot) = &mut self.pilot {
            pilot.forget_level();
        }
    }

    /// Builds and enters the next sector, if the ship has taken an exit. If that sector cannot be
    /// built, the run ends and keeps what it has earned.
    pub(super) fn pass_exit(&mut self) {
        let Some(next) = self.next_sector() else { return };
        match next.and_then(|source| Ok((source.build()?, source))) {
            Ok((stage, source)) => self.enter_sector(Arc::new(source), Arc::new(stage)),
            Err(_) => self.forfeit(),
        }
    }
}
