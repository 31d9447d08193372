//! Packs a flight's commands into bytes. Each tick has one byte of flags, and then each number that
//! has changed since the previous tick. The flags have no bits left for Dash or for upgrade
//! choices, so `PackedLog` stores those separately.

use crate::sim::{Assists, Command};
use crate::storage::file_io::envelope::StorageError;

const CLIMB: u8 = 1;
const FIRE: u8 = 1 << 1;
const RING_PULL: u8 = 1 << 2;
const INVULNERABLE: u8 = 1 << 3;
const NEW_STEER: u8 = 1 << 4;
const NEW_THRUST: u8 = 1 << 5;
const HAS_ALTITUDE: u8 = 1 << 6;
const NEW_ALTITUDE: u8 = 1 << 7;
/// The flags that say that the steering, the thrust or the altitude has changed, in stored order.
const NEW_NUMBERS: [u8; 3] = [NEW_STEER, NEW_THRUST, NEW_ALTITUDE];

// The bits of a command's second byte of flags. Recordings of versions 1 and 2 do not have this
// byte, and are read as if the byte were 0.
const DIVE: u8 = 1;
const TURN: u8 = 1 << 1;
const GLIDES: u8 = 1 << 2;
const SLOWED: u8 = 1 << 3;

pub fn pack(commands: impl IntoIterator<Item = Command>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut last = [0; 3];
    for command in commands {
        // This pattern names every field, so adding a field to `Command` causes a compile error
        // here. A new field needs a new format.
        let Command {
            steer,
            thrust,
            climb,
            fire,
            altitude,
            assists,
            dash: _,
            choice: _,
            dive: _,
            turn: _,
            one_touch: _,
        } = command;
        let Assists { ring_pull, invulnerable, slowed: _ } = assists;
        let switches = [
            (CLIMB, climb),
            (FIRE, fire),
            (RING_PULL, ring_pull),
            (INVULNERABLE, invulnerable),
            (HAS_ALTITUDE, altitude.is_some()),
        ];
        let flags_at = bytes.len();
        bytes.push(switches.iter().filter(|(_, on)| *on).map(|(flag, _)| flag).sum());

        let numbers = [steer, thrust, altitude.unwrap_or(0.0)].map(f32::to_bits);
        for ((number, last), flag) in numbers.into_iter().zip(&mut last).zip(NEW_NUMBERS) {
            if *last != number {
                *last = number;
                bytes[flags_at] |= flag;
                bytes.extend(number.to_le_bytes());
            }
        }
    }
    bytes
}

pub fn unpack(mut bytes: &[u8]) -> impl Iterator<Item = Result<Command, StorageError>> {
    let mut numbers = [0.0; 3];
    std::iter::from_fn(move || {
        let flags = *bytes.split_off_first()?;
        let has = |flag: u8| flags & flag != 0;
        for (number, _) in numbers.iter_mut().zip(NEW_NUMBERS).filter(|(_, flag)| has(*flag)) {
            let Some((new, rest)) = bytes.split_first_chunk() else {
                bytes = &[];
                return Some(Err(StorageError::malformed("its last command is cut short")));
            };
            *number = f32::from_le_bytes(*new);
            bytes = rest;
        }
        let [steer, thrust, altitude] = numbers;
        Some(Ok(Command {
            steer,
            thrust,
            climb: has(CLIMB),
            fire: has(FIRE),
            altitude: has(HAS_ALTITUDE).then_some(altitude),
            assists: Assists {
                ring_pull: has(RING_PULL),
                invulnerable: has(INVULNERABLE),
                slowed: false,
            },
            ..Command::default()
        }))
    })
}

/// A command's second byte of flags.
pub fn pack_more_flags(command: &Command) -> u8 {
    let switches = [
        (DIVE, command.dive),
        (TURN, command.turn),
        (GLIDES, !command.one_touch),
        (SLOWED, command.assists.slowed),
    ];
    switches.iter().filter(|(_, on)| *on).map(|(flag, _)| flag).sum()
}

/// Returns `command` with the fields that the second byte of flags holds.
pub fn with_more_flags(command: Command, flags: u8) -> Command {
    let has = |flag: u8| flags & flag != 0;
    let assists = Assists { slowed: has(SLOWED), ..command.assists };
    Command { dive: has(DIVE), turn: has(TURN), one_touch: !has(GLIDES), assists, ..command }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_comes_back_bit_for_bit() {
        let numbers = [0.0, -0.0, 0.61, 0.61, -1.0, f32::MIN_POSITIVE, f32::NAN];
        let commands: Vec<_> = (0..1000_usize)
            .map(|n| Command {
                steer: numbers[n % 7],
                thrust: numbers[n / 3 % 7],
                climb: n & 1 != 0,
                fire: n & 2 != 0,
                altitude: (n & 4 != 0).then_some(numbers[n / 2 % 7]),
                assists: Assists {
                    ring_pull: n & 8 != 0,
                    invulnerable: n & 16 != 0,
                    slowed: false,
                },
                ..Command::default()
            })
            .collect();
        let back: Vec<_> = unpack(&pack(commands.clone())).map(Result::unwrap).collect();
        assert_eq!(format!("{back:?}"), format!("{commands:?}"));
    }

    #[test]
    fn unchanged_commands_take_one_byte_a_tick_and_truncation_is_detected() {
        let bytes = pack([Command { thrust: 0.61, ..Command::default() }; 100]);
        assert_eq!(bytes.len(), 100 + 4);
        assert!(matches!(unpack(&bytes[..3]).collect::<Vec<_>>()[..], [Err(_)]));
    }
}
