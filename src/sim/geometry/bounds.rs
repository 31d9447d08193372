//! A tree of boxes, which finds the few things near a place among thousands.

use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::MAX, max: Vec3::MIN };
        points
            .into_iter()
            .fold(empty, |all, point| Self { min: all.min.min(point), max: all.max.max(point) })
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}

/// Its nodes are in the order of a walk from the root, so that a search needs no stack.
#[derive(Clone, Debug, Default)]
pub struct BoundsTree(Vec<BoundsNode>);

#[derive(Clone, Copy, Debug)]
struct BoundsNode {
    bounds: Bounds,
    /// The next node that is not below this one.
    after: usize,
    item: Option<usize>,
}

impl BoundsTree {
    pub const EMPTY: Self = Self(Vec::new());

    pub fn new(items: impl Iterator<Item = Bounds>) -> Self {
        let mut tree = Self::default();
        tree.add(&mut items.enumerate().collect::<Vec<_>>());
        tree
    }

    /// The index of each item whose box meets this one.
    pub fn meeting(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let node = self.0.get(next)?;
                let meets = node.bounds.meets(bounds);
                next = if meets { next + 1 } else { node.after };
                if meets && node.item.is_some() {
                    return node.item;
                }
            }
        })
    }

    fn add(&mut self, items: &mut [(usize, Bounds)]) {
        let Some(&(first, _)) = items.first() else { return };
        let bounds = Bounds::around(items.iter().flat_map(|(_, item)| [item.min, item.max]));
        let place = self.0.len();
        self.0.push(BoundsNode { bounds, after: 0, item: (items.len() == 1).then_some(first) });
        if items.len() > 1 {
            let size = bounds.max - bounds.min;
            let axis = usize::from(size.y > size.x);
            items.sort_by(|(_, a), (_, b)| (a.min + a.max)[axis].total_cmp(&(b.min + b.max)[axis]));
            let (near, far) = items.split_at_mut(items.len() / 2);
            self.add(near);
            self.add(far);
        }
        self.0[place].after = self.0.len();
    }
}
