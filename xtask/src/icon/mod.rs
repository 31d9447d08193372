//! Writes the icon as Android's vector layers and as bitmaps for iOS and the desktop.

mod art;

use crate::paths;
use anyhow::Result;
use art::{CANVAS, Colour, GradientStop, Point, Polygon, SKY, VISIBLE};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage, imageops};
use std::fs;
use std::path::Path;

/// The iOS icons, as (file name, side in pixels).
const IOS_ICONS: [(&str, u32); 4] =
    [("Icon60@2x", 120), ("Icon60@3x", 180), ("Icon76@2x", 152), ("Icon83.5@2x", 167)];
const DESKTOP_SIDE: u32 = 64;
/// The number of samples along each side of a pixel.
const SUPERSAMPLING: u32 = 4;

pub fn write() -> Result<()> {
    let shapes = |polygons: &[Polygon]| polygons.iter().map(path).collect::<String>();
    // Android draws a themed icon in a single colour that the system chooses.
    let outline = art::foreground().into_iter().map(|shape| Polygon { colour: 0xffffff, ..shape });
    for (layer, body) in [
        ("background", sky() + &shapes(&art::background())),
        ("foreground", shapes(&art::foreground())),
        ("monochrome", shapes(&outline.collect::<Vec<_>>())),
    ] {
        let file = paths::root().join(format!("android/res/drawable/icon_{layer}.xml"));
        fs::write(file, vector_drawable(&body))?;
    }

    let folder = paths::emptied(paths::root().join("ios/icons"))?;
    for (name, side) in IOS_ICONS {
        write_png(&folder.join(format!("{name}.png")), side)?;
    }
    write_png(&paths::root().join("assets/icon.png"), DESKTOP_SIDE)
}

pub fn write_png(file: &Path, side: u32) -> Result<()> {
    let output = fs::File::create(file)?;
    let encoder = PngEncoder::new_with_quality(output, CompressionType::Best, FilterType::Adaptive);
    Ok(bitmap(side).write_with_encoder(encoder)?)
}

fn vector_drawable(body: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask icons`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="{CANVAS}dp" android:height="{CANVAS}dp"
    android:viewportWidth="{CANVAS}" android:viewportHeight="{CANVAS}">
{body}</vector>
"#
    )
}

fn path(Polygon { points, colour }: &Polygon) -> String {
    let data = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join("L");
    format!("    <path android:fillColor=\"#{colour:06x}\" android:pathData=\"M{data}Z\" />\n")
}

fn sky() -> String {
    let stops = SKY.map(|GradientStop { offset, colour }| {
        format!(
            r##"                <item android:offset="{offset}" android:color="#{colour:06x}" />"##
        )
    });
    format!(
        r#"    <path android:pathData="M0,0H{CANVAS}V{CANVAS}H0Z">
        <aapt:attr name="android:fillColor">
            <gradient android:type="linear" android:startX="0" android:startY="0"
                android:endX="0" android:endY="{CANVAS}">
{}
            </gradient>
        </aapt:attr>
    </path>
"#,
        stops.join("\n")
    )
}

/// Renders the visible part of the canvas as a square image of `side` pixels.
fn bitmap(side: u32) -> RgbImage {
    let polygons: Vec<_> = art::background().into_iter().chain(art::foreground()).collect();
    let samples = side * SUPERSAMPLING;
    let on_canvas =
        |sample: u32| (CANVAS - VISIBLE) / 2.0 + (sample as f32 + 0.5) / samples as f32 * VISIBLE;
    let large = RgbImage::from_fn(samples, samples, |x, y| {
        let [x, y] = [x, y].map(on_canvas);
        let top = polygons.iter().rfind(|polygon| contains(&polygon.points, [x, y]));
        let [_, rgb @ ..] = top.map_or_else(|| sky_at(y), |it| it.colour).to_be_bytes();
        Rgb(rgb)
    });
    imageops::thumbnail(&large, side, side)
}

fn sky_at(y: f32) -> Colour {
    SKY.windows(2).fold(SKY[0].colour, |above, pair| {
        let fraction = (y / CANVAS - pair[0].offset) / (pair[1].offset - pair[0].offset);
        art::mix(above, pair[1].colour, fraction.clamp(0.0, 1.0))
    })
}

/// Returns whether a polygon contains a point. A point is inside if a ray from it crosses an odd
/// number of edges.
fn contains(corners: &[Point], [x, y]: Point) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|([x0, y0], [x1, y1])| {
        (*y0 > y) != (*y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}
