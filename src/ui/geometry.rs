//! Rectangles and the screen's dimensions. The origin is at the top left, and y points down.

use crate::platform::Insets;
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        self.min + self.size() * vec2(across, down)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Returns the nearest point inside the rectangle. On an axis where the size is negative,
    /// returns the `max` edge.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }

    /// Returns the smallest rectangle that contains both rectangles.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Returns the rectangle with these margins removed from each side. Negative margins enlarge
    /// it.
    pub fn shrunk(self, x: f32, y: f32) -> Self {
        Self { min: self.min + vec2(x, y), max: self.max - vec2(x, y) }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }

    /// Removes a strip from the top of the rectangle, and returns the strip.
    pub fn cut_top(&mut self, height: f32) -> Self {
        self.min.y += height;
        Self::new(self.min.x, self.min.y - height, self.width(), height)
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.max.y -= height;
        Self::new(self.min.x, self.max.y, self.width(), height)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        self.min.x += width;
        Self::new(self.min.x - width, self.min.y, width, self.height())
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.max.x -= width;
        Self::new(self.max.x, self.min.y, width, self.height())
    }

    /// Splits the rectangle into equal columns with a gap between them.
    pub fn columns<const N: usize>(self, gap: f32) -> [Self; N] {
        let mut cells = self.cells(N, 1, vec2(gap, 0.0));
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    }

    /// Splits the rectangle into a grid with gaps, and returns the cells row by row.
    pub fn cells(self, columns: usize, rows: usize, gap: Vec2) -> impl Iterator<Item = Self> {
        let step = (self.size() + gap) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |cell| {
            let min = self.min + step * vec2((cell % columns) as f32, (cell / columns) as f32);
            Self { min, max: min + step - gap }
        })
    }

    /// Returns the centre part of the rectangle, no larger than `size`.
    pub fn limited_to(self, size: Vec2) -> Self {
        Self::centred(self.centre(), self.size().min(size))
    }

    /// Returns the corners clockwise, starting at the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }
}

/// The screen's size, safe area and scale. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub size: Vec2,
    /// The safe area: the part of the screen that no cut-out or system bar covers.
    pub safe: Rect,
    /// The number of pixels in one layout unit. A unit is one dp on a phone, and more on a larger
    /// screen.
    pub dp: f32,
}

impl Frame {
    /// The smallest safe area, in layout units. Every layout must fit in this size, and the unit
    /// shrinks on a screen that would be smaller.
    pub const SMALLEST: Vec2 = vec2(560.0, 336.0);
    /// On a screen that is larger than this many dp, the layout unit grows, so that the interface
    /// does not look tiny.
    const LARGE_SCREEN: Vec2 = vec2(680.0, 440.0);

    pub fn new(size: Vec2, insets: Insets, density: f32) -> Self {
        let size = size.max(Vec2::ONE);
        let margin = |x: f32, y: f32| vec2(x, y).max(Vec2::ZERO).min(size / 4.0);
        let safe = Rect {
            min: margin(insets.left, insets.top),
            max: size - margin(insets.right, insets.bottom),
        };
        let fitting = |units: Vec2| (safe.size() / units).min_element();
        Self {
            size,
            safe,
            dp: density.max(fitting(Self::LARGE_SCREEN)).min(fitting(Self::SMALLEST)),
        }
    }

    pub fn insets(&self) -> Insets {
        let (near, far) = (self.safe.min, self.size - self.safe.max);
        Insets { left: near.x, top: near.y, right: far.x, bottom: far.y }
    }
}
