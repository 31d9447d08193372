//! Checks an app bundle for faults that the linker does not report, but that crash the app at
//! launch.

use super::bundle::{EXECUTABLE, INFO};
use anyhow::{Context, Result, ensure};
use object::read::macho::MachOFile64;
use object::{LittleEndian, Object, ObjectSection};
use plist::Value;
use std::fs;
use std::path::Path;

/// The method in which a scene's delegate shows a window.
const CONNECT: &str = "scene:willConnectToSession:options:";
const STRING_TABLE_ALIGNMENT: u32 = 8;

pub fn check(app: &Path) -> Result<()> {
    check_contents(&Value::from_file(app.join(INFO))?, &fs::read(app.join(EXECUTABLE))?)
}

fn check_contents(info: &Value, executable: &[u8]) -> Result<()> {
    let file = MachOFile64::<LittleEndian>::parse(executable).context("not a 64-bit Mach-O")?;
    check_string_table(&file)?;
    let class = scene_class(info).context("Info.plist declares no scene with a delegate")?;
    // The game registers its Objective-C classes at run time, with their names as C strings. The
    // linker drops unused strings, so a name is present only if code uses it.
    let strings = file.section_by_name("__cstring").context("the executable has no C strings")?;
    let strings = strings.data()?;
    for name in [class, CONNECT] {
        let is_there = strings.split(|&byte| byte == 0).any(|string| string == name.as_bytes());
        ensure!(is_there, "Info.plist declares a scene, but the executable has no `{name}`");
    }
    Ok(())
}

fn scene_class(info: &Value) -> Option<&str> {
    let path = [
        "UIApplicationSceneManifest",
        "UISceneConfigurations",
        "UIWindowSceneSessionRoleApplication",
    ];
    let scenes = path.iter().try_fold(info, |value, key| value.as_dictionary()?.get(key))?;
    scenes.as_array()?.first()?.as_dictionary()?.get("UISceneDelegateClassName")?.as_string()
}

/// Checks the string table's alignment, because Apple's newer loaders refuse a misaligned table.
fn check_string_table(file: &MachOFile64<LittleEndian>) -> Result<()> {
    let mut commands = file.macho_load_commands()?.flatten();
    let symbols = commands.find_map(|command| command.symtab().transpose());
    let offset = symbols.context("the executable has no symbol table")??.stroff.get(LittleEndian);
    ensure!(
        offset.is_multiple_of(STRING_TABLE_ALIGNMENT),
        "the string table is at byte {offset}, which is not a multiple of {STRING_TABLE_ALIGNMENT}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paths;

    const CLASS: &str = "TiltwingSceneDelegate";
    const STRINGS_AT: u32 = 256;

    /// Builds a minimal Mach-O file with one section of C strings, and an empty string table at the
    /// offset `string_table_at`.
    fn executable(strings: &[&str], string_table_at: u32) -> Vec<u8> {
        let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
        let name = |name: &str| format!("{name:\0<16}").into_bytes();
        let strings = strings.join("\0") + "\0";
        let mut bytes = [
            // The header describes an arm64 executable with two load commands, of 176 bytes in
            // total.
            words(&[0xfeed_facf, 0x0100_000c, 0, 2, 2, 176, 0, 0]),
            // The first load command is LC_SEGMENT_64, with one section.
            words(&[0x19, 152]),
            name("__TEXT"),
            words(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]),
            name("__cstring"),
            name("__TEXT"),
            words(&[0, 0, strings.len() as u32, 0, STRINGS_AT, 0, 0, 0, 2, 0, 0, 0]),
            // The second load command is LC_SYMTAB.
            words(&[2, 24, 0, 0, string_table_at, 0]),
        ]
        .concat();
        bytes.resize(STRINGS_AT as usize, 0);
        bytes.extend(strings.bytes());
        bytes.resize(string_table_at as usize, 0);
        bytes
    }

    fn info() -> Value {
        Value::from_file(paths::root().join("ios").join(INFO)).unwrap()
    }

    fn fault(info: &Value, executable: &[u8]) -> String {
        check_contents(info, executable).unwrap_err().to_string()
    }

    #[test]
    fn only_an_aligned_string_table_passes() {
        check_contents(&info(), &executable(&[CLASS, CONNECT], 512)).unwrap();
        assert!(fault(&info(), &executable(&[CLASS, CONNECT], 516)).contains("at byte 516"));
    }

    #[test]
    fn the_executable_must_have_the_scenes_class_and_its_method() {
        let longer = format!("Old{CLASS}");
        assert!(fault(&info(), &executable(&[&longer, CONNECT], 512)).contains(CLASS));
        assert!(fault(&info(), &executable(&[CLASS], 512)).contains(CONNECT));
    }

    #[test]
    fn a_bundle_with_no_scene_is_refused() {
        let mut info = info();
        info.as_dictionary_mut().unwrap().remove("UIApplicationSceneManifest").unwrap();
        assert!(fault(&info, &executable(&[CLASS, CONNECT], 512)).contains("declares no scene"));
    }
}
