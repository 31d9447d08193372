//! Builds the challenges from the `[[challenges]]` tables.

use crate::content::{Challenge, MOST_CHALLENGES};
use crate::level::doc::{ChallengeDoc, ChallengeKind as Kind, LevelDoc, Whole};
use crate::level::faults::check::{DocFault, Place};
use crate::level::limits;

/// The kinds of challenge that have a `count` key.
pub const COUNTED: [Kind; 6] =
    [Kind::Greens, Kind::Chain, Kind::Feat, Kind::Pack, Kind::Kills, Kind::Rams];

pub fn build(level: &LevelDoc) -> Result<Vec<Challenge>, DocFault> {
    Place::ROOT.key("challenges").each(&level.challenges, 0..=MOST_CHALLENGES, challenge)
}

fn challenge(at: Place, doc: &ChallengeDoc) -> Result<Challenge, DocFault> {
    let kind = doc.kind;
    at.refuse_unless("count", doc.count.is_some(), kind, &COUNTED)?;
    at.refuse_unless("seconds", doc.seconds.is_some(), kind, &[Kind::Time])?;
    at.refuse_unless("percent", doc.percent.is_some(), kind, &[Kind::Wards])?;
    at.refuse_unless("feat", doc.feat.is_some(), kind, &[Kind::Feat])?;
    at.refuse_unless("ship", doc.ship.is_some(), kind, &[Kind::Ship])?;
    let whole =
        |key, value: Option<Whole>, most| at.key(key).whole(at.require(key, value)?, 1..=most);
    let count = || whole("count", doc.count, limits::ENEMIES as u32);
    Ok(match kind {
        Kind::Time => {
            Challenge::Time(whole("seconds", doc.seconds, *limits::SECONDS.end() as u32)?)
        }
        Kind::Unhurt => Challenge::NoHits,
        Kind::Peaceful => Challenge::NoShots,
        Kind::Dashless => Challenge::NoDash,
        Kind::Unaided => Challenge::NoPickups,
        Kind::Headlong => Challenge::FlatOut,
        Kind::Greens => Challenge::SideRings(count()?),
        Kind::Chain => Challenge::Chain(count()?),
        Kind::Feat => Challenge::Feat(at.require("feat", doc.feat)?, count()?),
        Kind::Pack => Challenge::Pack(count()?),
        Kind::Kills => Challenge::Kills(count()?),
        Kind::Rams => Challenge::Rams(count()?),
        Kind::First => Challenge::First,
        Kind::Wards => Challenge::Wards(whole("percent", doc.percent, 100)?),
        Kind::Ship => Challenge::Ship(at.require("ship", doc.ship)?),
    })
}
