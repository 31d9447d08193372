use super::finishes::ARMOUR;
use crate::content::model::{LAMP, ModelBuilder};
pub fn head(model: &mut ModelBuilder) {
    model.barrel(
        6,
        &[(22.0, 0.0, LAMP), (10.0, 10.0, LAMP), (-10.0, 14.0, ARMOUR), (-22.0, 0.0, ARMOUR)],
    );
}
pub fn neck(model: &mut ModelBuilder) {
    model.barrel(6, &[(9.0, 7.0, ARMOUR), (-9.0, 8.0, ARMOUR)]);
}
