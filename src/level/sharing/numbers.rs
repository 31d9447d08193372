//! Packs whole numbers and paths into as few bits as their sizes need.
//!
//! A number is a Rice code whose buckets grow for large numbers. A path's point is stored as its
//! difference from a prediction, which continues the bend of the points before it. Stored data depends
//! on every constant here.

use glam::IVec3;

/// The orders for a path's first point and for its first step.
const FIRST_ORDERS: [[u32; 3]; 2] = [[9, 9, 7], [6, 6, 3]];
/// How much of the last bend the prediction repeats on each axis, in eighths.
const BEND_EIGHTHS: IVec3 = IVec3::new(3, 3, 2);
/// The number of buckets that have the smallest size. Each later bucket is twice as large as the last.
const EQUAL_BUCKETS: u32 = 4;

#[derive(Default)]
pub struct NumberWriter {
    pub bytes: Vec<u8>,
    bits: usize,
}

impl NumberWriter {
    fn bit(&mut self, bit: u64) {
        if self.bits.is_multiple_of(8) {
            self.bytes.push(0);
        }
        self.bytes[self.bits / 8] |= (bit as u8 & 1) << (self.bits % 8);
        self.bits += 1;
    }

    /// Writes a zero for each bucket that the number is past, a one, and the number's place in its
    /// bucket. The first bucket holds the numbers that have `order` bits.
    pub fn count(&mut self, number: u32, order: u32) {
        let mut rest = u64::from(number);
        for width in bucket_widths(order) {
            if rest < 1 << width {
                self.bit(1);
                return (0..width).for_each(|place| self.bit(rest >> place));
            }
            self.bit(0);
            rest -= 1 << width;
        }
    }

    pub fn vector(&mut self, vector: IVec3, orders: [u32; 3]) {
        for (number, order) in vector.to_array().into_iter().zip(orders) {
            self.count(folded(number), order);
        }
    }

    pub fn path(&mut self, points: &[IVec3]) {
        self.count(points.len() as u32, 1);
        let mut prediction = Prediction::default();
        for &point in points {
            self.vector(point.wrapping_sub(prediction.point()), prediction.orders());
            prediction.learn(point);
        }
    }
}

/// Every method returns `None` if the bytes end too early or hold no valid number.
pub struct NumberReader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> NumberReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    fn bit(&mut self) -> Option<u64> {
        let bit = self.bytes.get(self.bits / 8)? >> (self.bits % 8) & 1;
        self.bits += 1;
        Some(bit.into())
    }

    pub fn count(&mut self, order: u32) -> Option<u32> {
        let mut passed = 0;
        for width in bucket_widths(order) {
            if self.bit()? == 1 {
                let add = |number: u64, place| Some(number + (self.bit()? << place));
                return u32::try_from((0..width).try_fold(passed, add)?).ok();
            }
            passed += 1 << width;
        }
        None
    }

    pub fn vector(&mut self, orders: [u32; 3]) -> Option<IVec3> {
        let mut signed = |order| self.count(order).map(|it| (it >> 1) as i32 ^ -((it & 1) as i32));
        Some(IVec3::new(signed(orders[0])?, signed(orders[1])?, signed(orders[2])?))
    }

    /// Refuses a path of more than `most` points before it reads any point.
    pub fn path(&mut self, most: usize) -> Option<Vec<IVec3>> {
        let count = self.count(1).filter(|&count| count as usize <= most)?;
        let mut prediction = Prediction::default();
        let mut next = || {
            let point = self.vector(prediction.orders())?.wrapping_add(prediction.point());
            prediction.learn(point);
            Some(point)
        };
        (0..count).map(|_| next()).collect()
    }
}

/// The number of bits for a place in each bucket. The buckets together hold every `u32`.
fn bucket_widths(order: u32) -> impl Iterator<Item = u32> {
    std::iter::repeat_n(order, EQUAL_BUCKETS as usize).chain(order + 1..=u32::BITS)
}

/// Maps 0, −1, 1, −2 and so on to 0, 1, 2, 3 and so on.
fn folded(number: i32) -> u32 {
    (number << 1 ^ number >> 31) as u32
}

#[derive(Default)]
struct Prediction {
    count: usize,
    last: IVec3,
    step: IVec3,
    bend: IVec3,
    /// For each axis, about four times the recent folded errors.
    errors: [u32; 3],
}

impl Prediction {
    fn point(&self) -> IVec3 {
        self.last.wrapping_add(self.step).wrapping_add(self.bend.wrapping_mul(BEND_EIGHTHS) / 8)
    }

    fn orders(&self) -> [u32; 3] {
        let learnt = || self.errors.map(|error| (error / 4).max(1).ilog2());
        FIRST_ORDERS.get(self.count).copied().unwrap_or_else(learnt)
    }

    fn learn(&mut self, point: IVec3) {
        let step = point.wrapping_sub(self.last);
        if self.count >= FIRST_ORDERS.len() {
            let errors = point.wrapping_sub(self.point()).to_array();
            for (recent, error) in self.errors.iter_mut().zip(errors) {
                *recent = *recent - *recent / 4 + folded(error).min(1 << 20);
            }
            self.bend = step.wrapping_sub(self.step);
        } else {
            self.errors = [16, 16, 8];
        }
        self.step = if self.count == 0 { IVec3::ZERO } else { step };
        self.last = point;
        self.count += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_path_is_read_back_unless_it_is_too_long(points: Vec<[i32; 3]>, shift in 0..32) {
            let mut points = Vec::from_iter(points.into_iter().map(|it| IVec3::from(it) >> shift));
            points.insert(0, IVec3::new(i32::MIN, i32::MAX, 0));
            let mut writer = NumberWriter::default();
            writer.path(&points);
            writer.count(u32::MAX, 0);
            prop_assert_eq!(NumberReader::new(&writer.bytes).path(points.len() - 1), None);
            let mut reader = NumberReader::new(&writer.bytes);
            prop_assert_eq!(reader.path(points.len()), Some(points));
            prop_assert_eq!([reader.count(0), reader.count(0)], [Some(u32::MAX), None]);
        }
    }
}
