//! Deflate with a preset dictionary, which holds the phrases that most share codes have.

use miniz_oxide::deflate::core::{self as deflate, CompressorOxide, TDEFLFlush, deflate_flags};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{self as inflate, DecompressorOxide, inflate_flags};

/// Every code depends on these bytes, so a change needs a new version of the code. The most common
/// phrases come last, where referring to them takes the fewest bits. A zero stands for positions.
pub(super) const PHRASES: &[u8] = b"\
    challenges = [\n  { kind = \"time\", seconds = \nbrief = \"\nbased_on = \"\nceiling = \
    \nobjectives = [\n  { kind = \"survive\"\nscenery = [\nvehicles = [\n  { name = \"\
    , route = [\0], speed = , rides = \", time_limit = , say = \", start = [\"\
    , above_ground = true, mover = { kind = \"turn\", axis = \"x\", seconds = , step = \0\
    , peaks = [{ centre = [, valleys = [{ points = [[, circle = \0, to = \0, checkpoint = true }\
    \"turret\"\"warden\"\"sniper\"\"swarmer\"\"geyser\"\"updraft\"\"tunnel\"\"tower\"\"homing\"\"lance\"\
    \"spread\"\"magnet\"\"repair\"\"mine\"\"wall\", position = \0, gap = [56, 38], gap_at = [0, \
    \nweather = \"storm\"blizzard\"sandstorm\"\nhour = \"sunset\"night\"dawn\"\
    \"glacier\"\"canyon\"\"ember\"\"orbit\"\"flat\"\
    ] },\n  { count = 3, trail = [\0], worth = 5 },\n]\ngates = [\n  { position = \0 },\n]\
    \n  { kind = \"box\", name = \"door\"\ntriggers = [\n  { zone = \0, open = [\"door\"], radius = 70 },\n]\
    \nhazards = [\n  { kind = \"\nmedals = { silver = , gold = \
    first-light updraft reef-raiders honeypot leviathan river-run gauntlet mesa-hop bounty dust-devil \
    slalom summit whiteout wolf-pack icebreaker caldera firewalk foundry last-stand eclipse moonfall \
    debris trench hive tether classic swarm\
    \x92\x81\xa7BuiltIn\x92\xb0daily-2027-\x92\x81\xa1X\xa4wren\xa5swift\xa6condor\xa5cadet\xa3ace\
    \x92\x81\xa4Text\x94\xda\x01format = 2\nname = \"My Atoll run\"\nhalf_size = 1500\n\
    terrain = { kind = \"hills\", height = 140, seed =  }\nworld = \"atoll\"\n\
    start = { position = \0, yaw = -135 }\nrings = [\n  { count = 16, trail = [\0] },\n]\n\
    objective = { kind = \"rings\", count = 12, in_order = true }\n\
    solids = [\n  { kind = \"arch\", position = \0, size = \0, yaw = - },\n  { kind = \"pillar\", position = \0, size = \0, yaw =  },\n]\n\
    pickups = [\n  { kind = \"shield\", position = \0 },\n]\n\
    enemies = [\n  { kind = \"chaser\", position = \0, count = 3, leash = 220 },\n]\n\
    medals = { gold_seconds = , silver_seconds =  }\nmaker = \"Pilot \"\nproved = \"\"\n\xc4\
    \xc0\xc2\x92\xa8tiltwing\xa5pearl\xa5pilot\xc2\x03\xc0\xc0\x9a\xa8tiltwing\xa5pearl\xa5pilot\xc2\x03\xc0\xc4";

pub fn compress(body: &[u8]) -> Vec<u8> {
    let with = |flags: u32| {
        let best = deflate::create_comp_flags_from_zip_params(10, 0, 0);
        let mut compressor = CompressorOxide::new(best | flags);
        // The dictionary's own output is dropped. The flush ends that output at a whole byte.
        deflate::compress_to_output(&mut compressor, PHRASES, TDEFLFlush::Sync, |_| true);
        let mut packed = Vec::new();
        deflate::compress_to_output(&mut compressor, body, TDEFLFlush::Finish, |bytes| {
            packed.extend(bytes);
            true
        });
        packed
    };
    // A short body is smaller without a Huffman table of its own.
    std::cmp::min_by_key(with(0), with(deflate_flags::TDEFL_FORCE_ALL_STATIC_BLOCKS), Vec::len)
}

/// Returns `None` unless `packed` unpacks to exactly `length` bytes. Data that was compressed without
/// the dictionary unpacks too, because it never refers to bytes before its start.
pub fn decompress(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = PHRASES.to_vec();
    bytes.resize(PHRASES.len() + length, 0);
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, written) = inflate::decompress(
        &mut DecompressorOxide::new(),
        packed,
        &mut bytes,
        PHRASES.len(),
        flags,
    );
    (status == TINFLStatus::Done && written == length).then(|| bytes.split_off(PHRASES.len()))
}
