//! Uploads a repeating texture with mipmaps that are computed on the CPU.
//!
//! A driver can generate mipmaps, but may first compile a shader to do so, which takes far longer.

use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, RawId, RenderingBackend, TextureId, TextureParams, TextureWrap,
    gl,
};
use std::iter;

const GL_TEXTURE_BINDING_2D: gl::GLenum = 0x8069;

type Texel = [u8; 4];

/// Creates a repeating texture with mipmaps. `texels` must be a square image whose side is a power
/// of two.
pub fn mipmapped_texture(gpu: &mut dyn RenderingBackend, texels: Vec<Texel>) -> TextureId {
    let side = texels.len().isqrt() as u32;
    let params = TextureParams {
        width: side,
        height: side,
        wrap: TextureWrap::Repeat,
        ..Default::default()
    };
    let texture = gpu.new_texture_from_data_and_format(texels.as_flattened(), params);
    // SAFETY: the raw OpenGL name is used only in this function, while the texture exists.
    let raw = unsafe { gpu.texture_raw_id(texture) };
    #[allow(irrefutable_let_patterns, reason = "the engine has Metal too, on Apple's systems")]
    let RawId::OpenGl(name) = raw else { return texture };
    // The levels are uploaded with OpenGL directly, because the engine would give every level the
    // size of level 0.
    for (texels, level) in iter::successors(halved(&texels), |it| halved(it)).zip(1..) {
        let kind = gl::GL_TEXTURE_2D;
        let side = texels.len().isqrt() as i32;
        let format = gl::GL_RGBA;
        let bytes = texels.as_ptr().cast();
        let mut bound = 0;
        // SAFETY: the context is current. The query writes one integer, and the upload reads
        // `side`² texels. The previous binding is restored, so the engine's cached state stays
        // correct.
        unsafe {
            gl::glGetIntegerv(GL_TEXTURE_BINDING_2D, &mut bound);
            gl::glBindTexture(kind, name);
            gl::glTexImage2D(
                kind,
                level,
                format as i32,
                side,
                side,
                0,
                format,
                gl::GL_UNSIGNED_BYTE,
                bytes,
            );
            gl::glBindTexture(kind, bound as u32);
        }
    }
    gpu.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
    texture
}

/// The next mipmap level: each texel is the mean of a 2×2 block. Returns `None` for a 1×1 image.
fn halved(texels: &[Texel]) -> Option<Vec<Texel>> {
    let side = texels.len().isqrt();
    let mean = |index: usize| {
        let first = 2 * (index / (side / 2) * side + index % (side / 2));
        let four = [0, 1, side, side + 1].map(|step| texels[first + step]);
        [0, 1, 2, 3].map(|channel| {
            ((four.iter().map(|it| u16::from(it[channel])).sum::<u16>() + 2) / 4) as u8
        })
    };
    (side > 1).then(|| (0..texels.len() / 4).map(mean).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mipmap_level_averages_the_previous_level_down_to_one_texel() {
        let texels = Vec::from_iter((0..16).map(|n| [n % 4 * 40, n / 4 * 40, 255, 0]));
        let half = halved(&texels).unwrap();
        assert_eq!(
            half,
            [[20, 20, 255, 0], [100, 20, 255, 0], [20, 100, 255, 0], [100, 100, 255, 0]]
        );
        assert_eq!(halved(&half).unwrap(), [[60, 60, 255, 0]]);
        assert_eq!(halved(&half[..1]), None);
    }
}
