//! Builds the terrain from the `[terrain]` table.

use crate::level::doc::{LevelDoc, PeakDoc, TerrainKind, ValleyDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::heightmap::{Heightmap, ImageData};
use crate::level::{limits, spline};
use crate::sim::Terrain;
use crate::sim::terrain::{Peak, Valley};
use crate::slices::pause;
use glam::Vec3;
use std::fmt::Display;
use std::ops::RangeInclusive;

const TERRAIN: Place = Place::ROOT.key("terrain");
/// The default height of the highest hill, or of a white pixel of a heightmap, in metres.
pub const DEFAULT_HEIGHT: f32 = 150.0;
pub const DEFAULT_VALLEY_WIDTH: f32 = 70.0;
/// The default height of a valley's floor, in metres. The floor is under water, which makes a river.
pub const DEFAULT_VALLEY_FLOOR: f32 = -4.0;
/// The widths that a valley may have, in metres.
pub const VALLEY_WIDTHS: RangeInclusive<f32> = 20.0..=600.0;
/// The lowest height of a valley's floor, in metres.
pub const LOWEST_VALLEY_FLOOR: f32 = -50.0;
/// The radii that a peak may have, in metres.
pub const PEAK_RADII: RangeInclusive<f32> = 20.0..=2_000.0;
/// The number of line segments between two points of a valley's curve.
const VALLEY_STEPS: usize = 5;

pub fn bad_image(file: &str, cause: impl Display) -> DocFault {
    TERRAIN.key("file").fault(fault_tr!("fault-image", file = format!("{file:?}"), cause))
}

pub async fn build(
    level: &LevelDoc,
    half_size: f32,
    image: ImageData<'_>,
) -> Result<Terrain, DocFault> {
    let biome = level.biome();
    let Some(doc) = &level.terrain else { return Ok(Terrain::flat(half_size, biome, 0).await) };
    if doc.kind != TerrainKind::Image {
        let given = [("file", doc.file.is_some()), ("flood", doc.flood.is_some())];
        TERRAIN.refuse(&given, "kind = \"image\"")?;
    }
    let seed = TERRAIN.key("seed").whole_or(doc.seed, 0, 0..=u32::MAX)?;
    let height = TERRAIN.key("height").number_or(doc.height, DEFAULT_HEIGHT, limits::HEIGHT)?;
    let flood = TERRAIN.key("flood").number_or(doc.flood, 0.0, limits::HEIGHT)?;
    let peaks = peaks(&doc.peaks, height)?;
    let valleys = valleys(&doc.valleys, height)?;
    let mut terrain = match doc.kind {
        TerrainKind::Flat if peaks.is_empty() && valleys.is_empty() => {
            Terrain::flat(half_size, biome, seed).await
        }
        TerrainKind::Flat => return Err(TERRAIN.table_fault(fault_tr!("fault-flat-with-peaks"))),
        TerrainKind::Hills => Terrain::hills(half_size, biome, seed, height).await,
        TerrainKind::Image => {
            let file = TERRAIN.require("file", doc.file.as_ref())?;
            let map = Heightmap::decode(image).map_err(|cause| bad_image(file, cause))?;
            Terrain::from_fn(half_size, |at| {
                map.brightness(at / (2.0 * half_size) + 0.5) * (height + flood) - flood
            })
            .await
        }
    };
    for peak in &peaks {
        terrain.raise(peak);
        pause().await;
    }
    for valley in &valleys {
        terrain.carve(valley).await;
    }
    Ok(terrain)
}

/// The radius of the largest crater that a peak of this radius may have, in metres.
pub fn largest_crater(peak_radius: f32) -> f32 {
    (peak_radius * 0.75).floor()
}

fn peaks(docs: &[PeakDoc], highest: f32) -> Result<Vec<Peak>, DocFault> {
    TERRAIN.key("peaks").each(docs, 0..=limits::PEAKS, |at, doc| {
        let radius = at.key("radius").number(doc.radius, PEAK_RADII)?;
        Ok(Peak {
            centre: at.key("centre").point(doc.centre)?,
            radius,
            height: at.key("height").number_or(doc.height, highest, limits::HEIGHT)?,
            crater: at.key("crater").number_or(doc.crater, 0.0, 0.0..=largest_crater(radius))?,
        })
    })
}

fn valleys(docs: &[ValleyDoc], highest: f32) -> Result<Vec<Valley>, DocFault> {
    let mut points_left = limits::PATH_POINTS;
    TERRAIN.key("valleys").each(docs, 0..=limits::PATH_POINTS, |at, doc| {
        let points =
            at.key("points").each(&doc.points, 2..=limits::PATH_POINTS, |at, &point| {
                Ok(at.point(point)?.extend(0.0))
            })?;
        points_left = points_left.checked_sub(points.len()).ok_or_else(|| {
            at.table_fault(fault_tr!("fault-valley-points", limit = limits::PATH_POINTS))
        })?;
        Ok(Valley {
            path: spline::smooth(&points, VALLEY_STEPS).into_iter().map(Vec3::truncate).collect(),
            width: at.key("width").number_or(doc.width, DEFAULT_VALLEY_WIDTH, VALLEY_WIDTHS)?,
            floor: at.key("floor").number_or(
                doc.floor,
                DEFAULT_VALLEY_FLOOR,
                LOWEST_VALLEY_FLOOR..=highest,
            )?,
        })
    })
}
