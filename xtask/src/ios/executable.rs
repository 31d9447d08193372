//! Checks the linked executable in the same way as iOS's loader.

use anyhow::{Context, Result, bail, ensure};
use object::read::macho::{LoadCommandVariant, MachHeader, MachOFile64};
use object::{LittleEndian, NameOrOrdinal, Object, macho};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;

/// The only symbol that has no leading underscore in Mach-O.
const STUB_BINDER: &str = "dyld_stub_binder";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    /// The symbol's name in C, without Mach-O's leading underscore.
    pub symbol: String,
    /// The install name of the symbol's library, or `None` if the linker left the symbol undefined.
    pub library: Option<String>,
}

pub fn mangled(symbol: &str) -> String {
    if symbol == STUB_BINDER { symbol.into() } else { format!("_{symbol}") }
}

/// Checks that `bytes` are a signed arm64 executable with a two-level namespace, and returns its
/// imports.
pub fn check(bytes: &[u8]) -> Result<BTreeSet<Import>> {
    let file = MachOFile64::<LittleEndian>::parse(bytes).context("it is not a 64-bit Mach-O")?;
    let header = file.macho_header();
    ensure!(header.cputype(LittleEndian) == macho::CPU_TYPE_ARM64, "it is not for arm64");
    ensure!(header.filetype(LittleEndian) == macho::MH_EXECUTE, "it is not an executable");
    let flags = header.flags(LittleEndian);
    ensure!(flags.contains(macho::MH_TWOLEVEL), "its names are not bound to libraries");
    ensure!(flags.contains(macho::MH_PIE), "it is not position-independent");
    check_signature(&file, bytes)?;

    let import = |import: object::Result<object::Import<'_>>| {
        let import = import?;
        let NameOrOrdinal::Name(name) = import.name() else { bail!("an import has no name") };
        let symbol = String::from_utf8_lossy(name.strip_prefix(b"_").unwrap_or(name)).into();
        let library = Some(String::from_utf8_lossy(import.library())).filter(|it| !it.is_empty());
        Ok(Import { symbol, library: library.map(Into::into) })
    };
    file.imports()?.map(import).collect()
}

/// Checks the code signature, which holds a hash of every page of the file before the signature.
fn check_signature(file: &MachOFile64<LittleEndian>, bytes: &[u8]) -> Result<()> {
    let command = file.macho_load_commands()?.flatten().find_map(|command| {
        match (command.cmd(), command.variant()) {
            (macho::LC_CODE_SIGNATURE, Ok(LoadCommandVariant::LinkeditData(data))) => Some(data),
            _ => None,
        }
    });
    let command = command.context("it is not signed")?;
    let blobs = command.code_signature(LittleEndian, bytes)?.blobs();
    let directory = blobs.flatten().find_map(|blob| blob.code_directory().transpose());
    let directory = directory.context("its signature has no hashes")??;
    let signed = &bytes[..command.dataoff.get(LittleEndian) as usize];
    ensure!(directory.code_limit() == signed.len() as u64, "it is only partly signed");
    for (index, page) in (0..).zip(signed.chunks(1 << directory.header().page_size)) {
        let is_whole = directory.code_hash(index)? == Sha256::digest(page).as_slice();
        ensure!(is_whole, "page {index} has changed since it was signed");
    }
    Ok(())
}
