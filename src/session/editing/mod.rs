//! Editing a level: the document with its preview, its file, and the flights that start from the
//! editor. This state outlives the editor's screens, so a test returns to the same view.

mod camera;
mod file;
mod flights;
mod track;

pub use camera::EditorCamera;
pub use flights::{EditorFlight, FlightPurpose, LayingEvent};
use glam::Vec3;
use std::sync::Arc;
pub use track::{FlightTrack, TrackEnd};

use super::SEED;
use crate::level::editing::palette::{PalettePart, PartGroup};
use crate::level::editing::{Document, LevelEdit, LevelPreview, LevelSetting, Selection, Thing};
use crate::level::{LevelDoc, LevelError, Source, StartDoc};
use crate::run::Run;
use crate::storage::{Recording, Store};
use file::EditedFile;
use track::PilotTest;

pub struct Editing {
    document: Document,
    preview: LevelPreview,
    file: EditedFile,
    /// The identity of the level as it is now.
    identity: u32,
    /// Whether the level's own text says that the level is proved.
    has_proof: bool,
    pub selection: Selection,
    /// The thing that was tapped last, and the place on it. A trail is long, so the place matters.
    pub tapped: Option<(Thing, Vec3)>,
    /// The number of steps in the history after the latest deletion.
    pub steps_at_deletion: Option<usize>,
    pub tool: EditorTool,
    camera: EditorCamera,
    /// The run that the 3D view shows. It never advances.
    scene: Run,
    pub flight: Option<EditorFlight>,
    /// The part that the Fire button places while the player lays rings by flying.
    pub dropped_part: PalettePart,
    /// The group of the palette that the player used last.
    pub part_group: PartGroup,
    /// The path of the latest test flight.
    pub track: Option<FlightTrack>,
    pilot_test: Option<PilotTest>,
    /// The player's latest unassisted win of the whole level.
    win: Option<Recording>,
}

/// What a tap on the level does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorTool {
    Select,
    /// A tap adds a thing to the selection or removes it, and a drag selects an area.
    SelectSeveral,
    Place(PalettePart),
    /// A tap joins the selected trigger or vehicle to a thing.
    Link,
}

impl Editing {
    /// Opens one of the player's own files, or else a copy of the level. The copy gets its file with
    /// the first change. `seed` is a random number.
    pub fn open(level: &Source, store: &Store, seed: u32) -> Result<Self, LevelError> {
        let is_own = store.is_own_level(level);
        let source = match is_own {
            true => level.clone(),
            false => level.copied_to(&store.new_level_path(seed), false)?,
        };
        let document = Document::open(source)?;
        Ok(Self::of(LevelPreview::of(&document)?, document))
    }

    /// Opens an empty level, which gets its file with the first change.
    pub fn new_level(setting: LevelSetting, path: &str, title: String) -> Result<Self, LevelError> {
        let land = Document::open(setting.level(path, title)?)?;
        let mut preview = LevelPreview::of(&land)?;
        let start = StartDoc::on(&preview.terrain, setting.biome);
        let document =
            Document::open(land.source().with_changed_doc(|doc| doc.start = Some(start))?)?;
        preview.update(&document);
        Ok(Self::of(preview, document))
    }

    fn of(preview: LevelPreview, document: Document) -> Self {
        let source = document.source();
        let mut editing = Self {
            file: EditedFile::of(source),
            identity: source.identity(),
            has_proof: source.is_proved(),
            selection: Selection::default(),
            tapped: None,
            steps_at_deletion: None,
            camera: EditorCamera::showing(&preview),
            scene: Run::new(source.clone(), preview.stage.clone(), SEED),
            flight: None,
            dropped_part: PalettePart::QUICK[0],
            part_group: PartGroup::Course,
            tool: EditorTool::Select,
            track: None,
            pilot_test: None,
            win: None,
            document,
            preview,
        };
        editing.show_everything();
        editing
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn doc(&self) -> &LevelDoc {
        self.document.doc()
    }

    pub fn preview(&self) -> &LevelPreview {
        &self.preview
    }

    pub fn camera(&self) -> EditorCamera {
        self.camera
    }

    /// The run to draw in 3D.
    pub fn run(&self) -> &Run {
        self.flight.as_ref().map_or(&self.scene, |flight| &flight.session.run)
    }

    pub fn move_camera(&mut self, change: impl FnOnce(&mut EditorCamera)) {
        change(&mut self.camera);
        self.camera.keep_over(&self.preview.terrain);
        self.scene.look_from(Some(self.camera.viewpoint(&self.preview.terrain)));
    }

    /// Makes the next tap place a part.
    pub fn pick(&mut self, part: PalettePart, group: PartGroup) {
        self.tool = EditorTool::Place(part);
        self.selection = Selection::default();
        self.part_group = group;
        if !matches!(group, PartGroup::Course | PartGroup::Pieces | PartGroup::Land) {
            self.dropped_part = part;
        }
    }

    /// The position of the selected point, or else of the first selected thing.
    pub fn selected_place(&self) -> Option<Vec3> {
        let figure = self.preview.figure(*self.selection.things().first()?)?;
        let point = self.selection.point.and_then(|it| figure.points.get(it).copied());
        let tapped = self.tapped.filter(|&(thing, _)| thing == figure.thing);
        let nearest = |(_, to): (_, Vec3)| {
            figure.positions().min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
        };
        Some(point.or(tapped.and_then(nearest)).unwrap_or(figure.at))
    }

    /// Brings the selection into view.
    pub fn look_at_selection(&mut self) {
        if let Some(place) = self.selected_place() {
            self.move_camera(|camera| camera.keep_in_view(place));
        }
    }

    /// Switches to a map of the whole level.
    pub fn show_everything(&mut self) {
        self.camera = EditorCamera::showing(&self.preview);
        self.move_camera(|_| {});
    }

    /// Whether the level's maker has won the level as it is now, unassisted.
    pub fn is_proved(&self, store: &Store) -> bool {
        self.has_proof
            || store.profile.has_won_unassisted(&self.document.source().name, self.identity)
    }

    /// Whether the latest attempt to save the level has failed.
    pub fn is_unsaved(&self) -> bool {
        self.file.has_failed
    }

    /// Applies an edit and saves the level. Returns the things that the edit added.
    pub fn edit(&mut self, edit: &LevelEdit, store: &Store) -> Result<Vec<Thing>, LevelError> {
        let added = self.document.apply(edit, &self.preview.terrain)?;
        self.follow_document(store);
        Ok(added)
    }

    /// Undoes a step, or redoes one. Returns whether there was such a step.
    pub fn step_history(&mut self, is_undo: bool, store: &Store) -> bool {
        let has_changed = if is_undo { self.document.undo() } else { self.document.redo() };
        self.follow_document(store);
        has_changed
    }

    /// Saves the level even if it has not been edited. A new copy of a level has no file until then.
    pub fn save(&mut self, store: &Store) {
        self.file.save(self.document.source(), store);
    }

    /// Collects the results of saving. If `checks_file` is true, also takes over a version that
    /// another program has saved, and returns whether there was such a version.
    pub fn poll_file(&mut self, checks_file: bool, store: &Store) -> Result<bool, LevelError> {
        self.file.collect_results();
        if !checks_file || self.flight.is_some() {
            return Ok(false);
        }
        let Some(saved) = self.file.read_if_changed()? else { return Ok(false) };
        if saved.text == self.document.source().text && !self.file.has_new_heightmap(&saved) {
            return Ok(false);
        }
        self.document.replace(saved)?;
        self.file.mark_as_read(self.document.source());
        self.selection = Selection::default();
        self.follow_document(store);
        Ok(true)
    }

    /// Saves the level and updates everything that depends on it, if the document has changed.
    fn follow_document(&mut self, store: &Store) {
        let source = self.document.source();
        if Arc::ptr_eq(source, self.scene.source()) {
            return;
        }
        self.file.save(source, store);
        let things = self.preview.figures.len();
        self.preview.update(&self.document);
        let identity = source.identity();
        if std::mem::replace(&mut self.identity, identity) != identity {
            self.pilot_test = None;
            self.track.iter_mut().for_each(|track| track.is_outdated = true);
        }
        self.has_proof = self.document.doc().proved.is_some() && source.is_proved();
        self.scene = Run::new(source.clone(), self.preview.stage.clone(), SEED);
        // When a thing is added or removed, the selection's indices may name other things.
        let exists = |&thing: &Thing| self.document.doc().has(thing);
        if self.preview.figures.len() != things || !self.selection.things().iter().all(exists) {
            self.selection = Selection::default();
        }
        let figure = self.selection.only().and_then(|thing| self.preview.figure(thing));
        self.selection.point.take_if(|point| figure.is_none_or(|it| *point >= it.points.len()));
        self.move_camera(|_| {});
    }
}
