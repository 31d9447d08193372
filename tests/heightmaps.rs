//! Tests heightmaps in the formats that image editors export, and the paths by which levels name
//! heightmaps.

mod cli_support;

use cli_support::{assert_refused, json_lines};
use std::fs::{self, File};
use std::path::Path;
use tempfile::tempdir;

const IMAGE_LEVEL: &str = "format = 1\nhalf_size = 600\nstart.position = [300, 300, 110]\n\
                           [terrain]\nkind = 'image'\nheight = 100\nfile = 'höhe.png'\n";

fn write_image(
    folder: &Path,
    side: u32,
    colour: png::ColorType,
    depth: png::BitDepth,
    pixels: &[u8],
) {
    let mut encoder = png::Encoder::new(File::create(folder.join("höhe.png")).unwrap(), side, side);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    let mut writer = encoder.write_header().unwrap();
    // With empty `pixels`, write only the header, which can then claim any image size.
    if !pixels.is_empty() {
        writer.write_image_data(pixels).unwrap();
    }
}

#[test]
fn an_image_of_8_or_16_bits_gives_the_ground_with_north_at_its_top() {
    use png::BitDepth::{Eight, Sixteen};
    use png::ColorType::{Grayscale, Rgb};
    let folder = tempdir().unwrap();
    let maps = folder.path().join("maps");
    fs::create_dir(&maps).unwrap();
    fs::write(maps.join("image.toml"), IMAGE_LEVEL).unwrap();
    // Each image is black except for its north-east pixel. At the ship's start, that pixel has an
    // interpolation weight of 9/16.
    let images: [(_, _, &[u8], f64); 4] = [
        (Grayscale, Eight, &[0, 255, 0, 0], 1.0),
        (Rgb, Eight, &[0, 0, 0, 51, 51, 51, 0, 0, 0, 0, 0, 0], 0.2),
        (Grayscale, Sixteen, &[0, 0, 255, 255, 0, 0, 0, 0], 1.0),
        (Grayscale, Sixteen, &[0, 0, 0, 200, 0, 0, 0, 0], 200.0 / 65535.0),
    ];
    for (colour, depth, pixels, corner) in images {
        write_image(&maps, 2, colour, depth, pixels);
        let trace = json_lines(folder.path(), "fly maps/image.toml --seconds 0.02 --trace -");
        let ground = trace[0]["ship"]["ground"].as_f64().unwrap();
        assert!((ground / (corner * 100.0 * 9.0 / 16.0) - 1.0).abs() < 1e-3, "{depth:?}: {ground}");
    }
}

#[test]
fn an_image_that_is_missing_coloured_damaged_or_too_large_is_refused() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("image.toml"), IMAGE_LEVEL).unwrap();
    let assert_cause = |cause: &str| {
        assert_refused(folder, "check image.toml", &["image.toml: line 7:", "höhe.png", cause])
    };
    assert_cause("cannot be read");
    write_image(folder, 1, png::ColorType::Rgb, png::BitDepth::Eight, &[255, 0, 0]);
    assert_cause("in colour");
    write_image(folder, 100_000, png::ColorType::Grayscale, png::BitDepth::Sixteen, &[]);
    assert_cause("the limit is 4097 on each side");
    fs::write(folder.join("höhe.png"), "not a picture").unwrap();
    assert_cause("cannot be read as a PNG");
}

/// The height of the ground under the ship's start in `image.toml`.
fn ground(folder: &Path) -> f64 {
    fs::write(folder.join("image.toml"), IMAGE_LEVEL).unwrap();
    let trace = json_lines(folder, "fly image.toml --seconds 0.02 --trace -");
    trace[0]["ship"]["ground"].as_f64().unwrap()
}

#[test]
fn a_tint_or_a_stray_pixel_does_not_make_an_image_coloured_but_a_patch_does() {
    let folder = tempdir().unwrap();
    let write = |grey: [u8; 3], red_pixels: usize| {
        let pixels = [[255, 0, 0].repeat(red_pixels), grey.repeat(64 * 64 - red_pixels)].concat();
        write_image(folder.path(), 64, png::ColorType::Rgb, png::BitDepth::Eight, &pixels);
    };
    for (grey, red_pixels) in [([102, 103, 102], 0), ([102; 3], 1)] {
        write(grey, red_pixels);
        assert!((ground(folder.path()) - 40.0).abs() < 0.5);
    }
    write([102; 3], 64);
    assert_refused(folder.path(), "check image.toml", &["in colour"]);
}

#[test]
fn the_largest_16_bit_image_loads_even_if_it_does_not_compress() {
    let folder = tempdir().unwrap();
    // Each pixel is at half height, with noise in its low byte so that the image does not compress.
    let random = quad_rand::RandGenerator::new();
    let pixels: Vec<u8> = (0..4096 * 4096).flat_map(|_| [128, random.rand() as u8]).collect();
    write_image(folder.path(), 4096, png::ColorType::Grayscale, png::BitDepth::Sixteen, &pixels);
    assert!(folder.path().join("höhe.png").metadata().unwrap().len() > 19 << 20);
    assert!((ground(folder.path()) - 50.2).abs() < 0.3);
}

#[test]
fn an_image_of_another_format_is_named_whatever_its_file_is_called() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("image.toml"), IMAGE_LEVEL).unwrap();
    for (start, name) in [(b"\xff\xd8\xff\xe0", "JPEG"), (b"II*\0", "TIFF")] {
        fs::write(folder.path().join("höhe.png"), start).unwrap();
        assert_refused(folder.path(), "check image.toml", &["line 7:", name, "save it as PNG"]);
    }
}

#[test]
fn a_transparent_pixel_is_the_lowest_ground_whatever_its_colour() {
    use png::ColorType::{GrayscaleAlpha, Rgba};
    let folder = tempdir().unwrap();
    let pixels: [(_, &[u8], f64); 5] = [
        (GrayscaleAlpha, &[255, 0], 0.0),
        (GrayscaleAlpha, &[255, 51], 20.0),
        (Rgba, &[255, 255, 255, 0], 0.0),
        (Rgba, &[255, 0, 255, 0], 0.0),
        (Rgba, &[153, 153, 153, 255], 60.0),
    ];
    for (colour, pixel, height) in pixels {
        write_image(folder.path(), 1, colour, png::BitDepth::Eight, pixel);
        assert!((ground(folder.path()) - height).abs() < 0.01, "{pixel:?}");
    }
}

#[test]
fn a_path_with_backslashes_loads_if_toml_lets_it_and_is_otherwise_explained() {
    let folder = tempdir().unwrap();
    let write = |path: &str| {
        fs::write(folder.path().join("image.toml"), IMAGE_LEVEL.replace("'höhe.png'", path))
            .unwrap();
    };
    for path in [r#""maps\isle.png""#, r#""maps\north.png""#, r#""C:\Users\a.png""#, r#""maps\""#] {
        write(path);
        assert_refused(folder.path(), "check image.toml", &["line 7:", "write `/`"]);
    }
    let maps = folder.path().join("maps");
    fs::create_dir(&maps).unwrap();
    write_image(&maps, 1, png::ColorType::Grayscale, png::BitDepth::Eight, &[9]);
    for path in [r"'maps\höhe.png'", r#""maps\\höhe.png""#] {
        write(path);
        assert!(cli_support::output(folder.path(), "check image.toml").contains(": ok"));
    }
}

#[test]
#[cfg(unix)]
fn an_image_that_is_a_pipe_is_refused_without_waiting_for_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("image.toml"), IMAGE_LEVEL).unwrap();
    let made = std::process::Command::new("mkfifo").arg(folder.path().join("höhe.png")).status();
    assert!(made.unwrap().success());
    assert_refused(folder.path(), "check image.toml", &["line 7:", "höhe.png", "not a file"]);
}
