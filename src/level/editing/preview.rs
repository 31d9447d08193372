//! What the editor shows of a document: its terrain, its stage, its figures and its faults.

use super::document::Document;
use super::figure::{Figure, figures};
use super::thing::Thing;
use crate::content::Biome;
use crate::level::building::stage;
use crate::level::doc::{LevelDoc, TerrainDoc};
use crate::level::faults::check::DocFault;
use crate::level::{LevelError, Png, migrations, warnings};
use crate::sim::{LevelRules, Stage, Terrain, WinCondition};
use crate::slices::finish;
use std::sync::Arc;

pub struct LevelPreview {
    /// The level's terrain. While the terrain has a fault, this is the last terrain that had none.
    pub terrain: Arc<Terrain>,
    /// The values that `terrain` was built from, or `None` while the terrain has a fault.
    terrain_inputs: Option<TerrainInputs>,
    /// The stage to draw, in which nothing does damage. While the level has a fault, this is the
    /// last stage that had none.
    pub stage: Arc<Stage>,
    pub figures: Vec<Figure>,
    /// The level's fault, or else its warnings.
    pub remarks: Vec<Remark>,
}

/// The world, the half-size, the `[terrain]` table and the heightmap.
type TerrainInputs = (Biome, Option<f32>, Option<TerrainDoc>, Option<Png>);

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// The thing that the remark is about, or `None` if it is about the whole level.
    pub thing: Option<Thing>,
    pub text: String,
    /// Whether the level cannot be flown. Any other remark is only a warning.
    pub is_fault: bool,
}

impl Remark {
    fn of(DocFault { path, cause }: DocFault, is_fault: bool) -> Self {
        Self { thing: Thing::at(&path), text: cause, is_fault }
    }
}

impl LevelPreview {
    pub fn of(document: &Document) -> Result<Self, LevelError> {
        let terrain = Terrain::plain();
        let stage = bare_stage(document.doc(), &terrain)
            .map_err(|fault| LevelError::in_file(&document.source().name, fault.cause))?;
        let mut preview = Self {
            terrain: Arc::new(terrain),
            terrain_inputs: None,
            stage: Arc::new(stage),
            figures: Vec::new(),
            remarks: Vec::new(),
        };
        preview.update(document);
        Ok(preview)
    }

    /// Call after each change of the document. The terrain is built again only if it has changed.
    pub fn update(&mut self, document: &Document) {
        let doc = migrations::to_newest_format(document.doc().clone());
        let built = self
            .update_terrain(&doc, document)
            .and_then(|()| stage::build_on(&doc, Terrain::clone(&self.terrain)));
        self.figures = figures(&doc, &self.terrain);
        match built {
            Ok(stage) => {
                let warnings = warnings::of(&doc, &stage).into_iter();
                self.remarks = warnings.map(|warning| Remark::of(warning, false)).collect();
                self.stage = Arc::new(for_editing(stage));
            }
            Err(fault) => {
                self.remarks = vec![Remark::of(fault, true)];
                if self.stage.terrain != *self.terrain
                    && let Ok(stage) = bare_stage(&doc, &self.terrain)
                {
                    self.stage = Arc::new(stage);
                }
            }
        }
    }

    pub fn fault(&self) -> Option<&Remark> {
        self.remarks.first().filter(|remark| remark.is_fault)
    }

    pub fn figure(&self, thing: Thing) -> Option<&Figure> {
        let index = self.figures.binary_search_by_key(&thing, |figure| figure.thing).ok()?;
        Some(&self.figures[index])
    }

    /// The stage that `Source::build` gives for the document, without building the terrain again.
    pub fn stage_for_flight(&self, document: &Document) -> Result<Stage, Remark> {
        if let Some(fault) = self.fault() {
            return Err(fault.clone());
        }
        let doc = migrations::to_newest_format(document.doc().clone());
        finish(stage::build_for_flight(
            &document.source().name,
            &doc,
            Terrain::clone(&self.terrain),
        ))
        .map_err(|fault| Remark::of(fault, true))
    }

    fn update_terrain(&mut self, doc: &LevelDoc, document: &Document) -> Result<(), DocFault> {
        let image = document.source().image.clone();
        let inputs = Some((doc.biome(), doc.half_size, doc.terrain.clone(), image));
        if inputs != self.terrain_inputs {
            self.terrain_inputs = None;
            self.terrain = Arc::new(finish(stage::terrain(doc, document.source().image_data()))?);
            self.terrain_inputs = inputs;
        }
        Ok(())
    }
}

/// A stage with only the level's land and sky.
fn bare_stage(doc: &LevelDoc, terrain: &Terrain) -> Result<Stage, DocFault> {
    let LevelDoc { world, hour, weather, .. } = *doc;
    let bare = LevelDoc { world, hour, weather, ..LevelDoc::default() };
    stage::build_on(&bare, terrain.clone()).map(for_editing)
}

/// Removes a stage's goals, and shows the rings of all its objectives at once.
fn for_editing(mut stage: Stage) -> Stage {
    let rings = 0..stage.first_side_ring();
    for objective in &mut stage.objectives {
        objective.win = WinCondition::Free;
        objective.loss = None;
        objective.rings = rings.clone();
    }
    Stage {
        is_for_editing: true,
        rules: LevelRules::CLASSIC,
        boss: None,
        time_limit: None,
        lessons: Vec::new(),
        ..stage
    }
}
