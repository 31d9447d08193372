//! A bounding volume hierarchy, which quickly finds the few items near a position among thousands.

use super::bounds::Bounds;
use std::cmp::Ordering;

/// An item's index, and its bounding box.
pub type Leaf = (usize, Bounds);

/// A tree of bounding boxes. The nodes are stored in depth-first order, so that a simple search
/// needs no stack.
#[derive(Clone, Debug, Default)]
pub struct BoundsTree(Vec<BoundsNode>);

#[derive(Clone, Copy, Debug)]
struct BoundsNode {
    bounds: Bounds,
    /// The index of the first node after this node's subtree.
    after: u32,
    /// The index of the item, if this node is a leaf.
    item: Option<u32>,
}

impl BoundsTree {
    pub const EMPTY: Self = Self(Vec::new());

    /// Builds a tree whose items are in the same order on every system.
    pub fn new(items: impl Iterator<Item = Bounds>) -> Self {
        let mut tree = Self::default();
        tree.add(&mut items.enumerate().collect::<Vec<_>>(), sort_horizontally);
        tree
    }

    /// Builds a tree that is faster to build and to search. The order of its items is unspecified,
    /// so gameplay must not depend on that order.
    pub fn unordered(leaves: impl Iterator<Item = Leaf>) -> Self {
        let mut tree = Self::default();
        tree.refill(&mut Vec::from_iter(leaves));
        tree
    }

    /// An empty tree that can be refilled with this many items without allocating.
    pub fn with_capacity(items: usize) -> Self {
        Self(Vec::with_capacity(2 * items))
    }

    /// Replaces the tree's contents. The order of the items is unspecified, so gameplay must not
    /// depend on that order.
    pub fn refill(&mut self, leaves: &mut [Leaf]) {
        self.0.clear();
        self.add(leaves, split_at_median);
    }

    /// The index of each item whose box overlaps `bounds`.
    pub fn meeting(&self, bounds: Bounds) -> impl Iterator<Item = usize> {
        self.passing(move |node| node.meets(bounds))
    }

    /// The index of each item whose box passes `test`. If a box passes the test, every box that
    /// contains it must pass too.
    pub fn passing(&self, test: impl Fn(Bounds) -> bool) -> impl Iterator<Item = usize> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let node = self.0.get(next)?;
                let passes = test(node.bounds);
                next = if passes { next + 1 } else { node.after as usize };
                if let Some(item) = node.item.filter(|_| passes) {
                    return Some(item as usize);
                }
            }
        })
    }

    /// Searches for the item with the lowest cost, and tries the more promising boxes first.
    ///
    /// `least_cost` returns a lower bound for the cost of anything in a box, or `None` to skip the
    /// box. `visit` is called for each item that may cost `limit` or less, and may lower the limit.
    #[inline]
    pub fn search(
        &self,
        limit: &mut f32,
        least_cost: &impl Fn(Bounds) -> Option<f32>,
        visit: &mut impl FnMut(usize, &mut f32),
    ) {
        if self
            .0
            .first()
            .and_then(|root| least_cost(root.bounds))
            .is_some_and(|cost| cost <= *limit)
        {
            self.search_below(0, limit, least_cost, visit);
        }
    }

    fn search_below(
        &self,
        node: usize,
        limit: &mut f32,
        least_cost: &impl Fn(Bounds) -> Option<f32>,
        visit: &mut impl FnMut(usize, &mut f32),
    ) {
        if let Some(item) = self.0[node].item {
            return visit(item as usize, limit);
        }
        let costed = |child: usize| (child, least_cost(self.0[child].bounds));
        let mut children = [costed(node + 1), costed(self.0[node + 1].after as usize)];
        if children[1].1 < children[0].1 {
            children.swap(0, 1);
        }
        for (child, cost) in children {
            if cost.is_some_and(|cost| cost <= *limit) {
                self.search_below(child, limit, least_cost, visit);
            }
        }
    }

    /// Adds a subtree for `leaves`. `arrange` must move the first child's leaves into the first
    /// half of the slice.
    fn add(&mut self, leaves: &mut [Leaf], arrange: fn(&mut [Leaf])) {
        let Some(&(first, bounds)) = leaves.first() else { return };
        let index = self.0.len();
        let item = (leaves.len() == 1).then_some(first as u32);
        self.0.push(BoundsNode { bounds, after: 0, item });
        if item.is_none() {
            arrange(leaves);
            let (near, far) = leaves.split_at_mut(leaves.len() / 2);
            self.add(near, arrange);
            let second = self.0.len();
            self.add(far, arrange);
            self.0[index].bounds = self.0[index + 1].bounds.joined(self.0[second].bounds);
        }
        self.0[index].after = self.0.len() as u32;
    }
}

fn sort_horizontally(leaves: &mut [Leaf]) {
    let all = Bounds::around(leaves.iter().flat_map(|(_, leaf)| [leaf.min, leaf.max]));
    let size = all.max - all.min;
    let axis = if size.y > size.x { 1 } else { 0 };
    leaves.sort_by(along(axis));
}

fn split_at_median(leaves: &mut [Leaf]) {
    if leaves.len() > 2 {
        let middles = Bounds::around(leaves.iter().map(|(_, leaf)| leaf.min + leaf.max));
        let size = middles.max - middles.min;
        let axis = if size.z > size.x.max(size.y) {
            2
        } else if size.y > size.x {
            1
        } else {
            0
        };
        leaves.select_nth_unstable_by(leaves.len() / 2, along(axis));
    }
}

fn along(axis: usize) -> impl Fn(&Leaf, &Leaf) -> Ordering {
    move |(_, a), (_, b)| (a.min[axis] + a.max[axis]).total_cmp(&(b.min[axis] + b.max[axis]))
}
