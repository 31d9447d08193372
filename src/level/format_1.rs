//! A level of format 1 may use nothing that came after it, so that older releases can read it.

use super::doc::{LevelDoc, ObjectiveKind};
use super::faults::check::{DocFault, Place};

pub fn refuse_newer_keys(doc: &LevelDoc) -> Result<(), DocFault> {
    if doc.format >= 2 {
        return Ok(());
    }
    let (root, belongs) = (Place::ROOT, "`format = 2`");
    let tables = [
        ("objectives", doc.objectives.len()),
        ("solids", doc.solids.len()),
        ("hazards", doc.hazards.len()),
        ("triggers", doc.triggers.len()),
        ("scenery", doc.scenery.len()),
        ("vehicles", doc.vehicles.len()),
        ("challenges", doc.challenges.len()),
        ("boss", doc.boss.iter().len()),
        ("hour", doc.hour.iter().len()),
        ("weather", doc.weather.iter().len()),
    ];
    root.refuse(&tables.map(|(key, count)| (key, count > 0)), belongs)?;
    let is_assault = doc.objective.as_ref().is_some_and(|it| it.kind == ObjectiveKind::Assault);
    let upgrades = doc.objective.as_ref().is_some_and(|it| it.upgrade_every.is_some());
    root.key("objective").refuse(&[("kind", is_assault), ("upgrade_every", upgrades)], belongs)?;
    let start = doc.start.clone().unwrap_or_default();
    let keys = [("ship", start.ship.is_some()), ("shield", start.shield.is_some())];
    root.key("start").refuse(&keys, belongs)?;
    for (index, rings) in doc.rings.iter().enumerate() {
        let given = [("worth", rings.worth.is_some()), ("objective", rings.objective.is_some())];
        root.key("rings").item(index).refuse(&given, belongs)?;
    }
    for (index, pack) in doc.enemies.iter().enumerate() {
        let given = [
            ("name", pack.name.is_some()),
            ("anchor", pack.anchor.is_some()),
            ("objective", pack.objective.is_some()),
            ("held_by", pack.held_by.is_some()),
            ("raids", pack.raids),
            ("speed", pack.speed.is_some()),
            ("formation", pack.formation.is_some()),
        ];
        root.key("enemies").item(index).refuse(&given, belongs)?;
    }
    Ok(())
}
