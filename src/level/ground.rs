//! The `[terrain]` table.

use super::image::Image;
use super::reader::{Table, Value};
use super::{Error, limits, spline, text};
use crate::sim::terrain::{Peak, Valley};
use crate::sim::{Biome, Terrain};
use glam::{Vec2, Vec3};
use std::path::Path;

const KEYS: &[&str] = &["kind", "seed", "height", "file", "flood", "peaks", "valleys"];
/// In metres.
const DEFAULT_HEIGHT: f32 = 150.0;
const VALLEY_STEPS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flat,
    Hills,
    Image,
}

fn kind(terrain: &Table) -> Result<Kind, Error> {
    terrain.require("kind")?.choice(&[
        ("flat", Kind::Flat),
        ("hills", Kind::Hills),
        ("image", Kind::Image),
    ])
}

/// The bytes of the image that the level at `level_path` names, if it names one.
pub fn read_image(root: Table, level_path: &Path) -> Result<Option<Vec<u8>>, Error> {
    let Some(terrain) = root.table("terrain", KEYS)? else { return Ok(None) };
    if kind(&terrain)? != Kind::Image {
        return Ok(None);
    }
    let file = terrain.require("file")?;
    let path = level_path.with_file_name("").join(file.text()?.replace('\\', "/"));
    text::read_bytes(&path, limits::IMAGE_BYTES).map(Some).map_err(|cause| bad_image(file, &cause))
}

fn bad_image(file: Value, cause: &str) -> Error {
    file.fault(format!("names {:?}, but {cause}", file.text().unwrap_or_default()))
}

pub fn build(
    root: &Table,
    half_size: f32,
    biome: Biome,
    image: Option<&[u8]>,
) -> Result<Terrain, Error> {
    let Some(table) = root.table("terrain", KEYS)? else {
        return Ok(Terrain::flat(half_size, biome, 0));
    };
    table.refuse(&["file", "flood"], kind(&table)? == Kind::Image, "kind = \"image\"")?;
    let seed = table.whole_or("seed", 0, 0..=u32::MAX)?;
    let height = table.number_or("height", DEFAULT_HEIGHT, limits::HEIGHT)?;
    let flood = table.number_or("flood", 0.0, limits::HEIGHT)?;
    let (peaks, valleys) = (peaks(&table, height)?, valleys(&table, height)?);
    let mut terrain = match kind(&table)? {
        Kind::Flat if peaks.is_empty() && valleys.is_empty() => {
            Terrain::flat(half_size, biome, seed)
        }
        Kind::Flat => {
            return Err(
                table.fault("cannot be flat and have peaks or valleys: use kind = \"hills\"")
            );
        }
        Kind::Hills => Terrain::hills(half_size, biome, seed, height),
        Kind::Image => {
            let file = table.require("file")?;
            let image = Image::decode(image.unwrap_or_default())
                .map_err(|cause| bad_image(file, &cause))?;
            Terrain::from_fn(half_size, |at| {
                image.brightness(at / (2.0 * half_size) + 0.5) * (height + flood) - flood
            })
        }
    };
    peaks.iter().for_each(|peak| terrain.raise(peak));
    valleys.iter().for_each(|valley| terrain.carve(valley));
    Ok(terrain)
}

fn peaks(terrain: &Table, highest: f32) -> Result<Vec<Peak>, Error> {
    let peak = |table: Table| {
        let radius = table.require("radius")?.number(20.0..=2_000.0)?;
        Ok(Peak {
            centre: table.require("centre")?.numbers()?.into(),
            radius,
            height: table.number_or("height", highest, limits::HEIGHT)?,
            crater: table.number_or("crater", 0.0, 0.0..=(radius * 0.75).floor())?,
        })
    };
    terrain
        .tables("peaks", limits::PEAKS, &["centre", "radius", "height", "crater"])?
        .into_iter()
        .map(peak)
        .collect()
}

fn valleys(terrain: &Table, highest: f32) -> Result<Vec<Valley>, Error> {
    let mut points_left = limits::PATH_POINTS;
    let valley = |table: Table| {
        let corner = |point: Value| Ok(Vec2::from(point.numbers()?).extend(0.0));
        let points = table
            .require("points")?
            .list(2..=limits::PATH_POINTS)?
            .map(corner)
            .collect::<Result<Vec<Vec3>, Error>>()?;
        points_left = points_left.checked_sub(points.len()).ok_or_else(|| {
            table.fault(format!("may have at most {} points in all", limits::PATH_POINTS))
        })?;
        Ok(Valley {
            path: spline::smooth(&points, VALLEY_STEPS).into_iter().map(Vec3::truncate).collect(),
            width: table.number_or("width", 70.0, 20.0..=600.0)?,
            floor: table.number_or("floor", -4.0, -50.0..=highest)?,
        })
    };
    terrain
        .tables("valleys", limits::PATH_POINTS, &["points", "width", "floor"])?
        .into_iter()
        .map(valley)
        .collect()
}
