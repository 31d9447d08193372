//! `cargo xtask survey`: regenerates the table in `docs/campaign.md` that shows how well the
//! simulated players do in each mission.

use crate::paths;
use crate::process::{Run, cargo};
use crate::setup::{self, needs};
use anyhow::{Context, Result};
use std::fs;

const PAGE: &str = "docs/campaign.md";

pub fn write() -> Result<()> {
    setup::require(&[needs::BUILD])?;
    eprintln!("Flying the campaign with each pilot");
    let table = cargo("run --quiet --package tiltwing -- survey").read()?;
    let file = paths::root().join(PAGE);
    let page = fs::read_to_string(&file).with_context(|| format!("cannot read {PAGE}"))?;
    fs::write(file, with_table(&page, &table)?).with_context(|| format!("cannot write {PAGE}"))
}

/// Returns `page` with `table` replacing the table that has the same header row.
fn with_table(page: &str, table: &str) -> Result<String> {
    let header = table.lines().next().context("`tiltwing survey` printed nothing")?;
    let mut lines: Vec<_> = page.lines().collect();
    let start = lines.iter().position(|line| *line == header);
    let start = start.with_context(|| format!("{PAGE} has no table headed `{header}`"))?;
    let length = lines[start..].iter().take_while(|line| line.starts_with('|')).count();
    lines.splice(start..start + length, table.lines());
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::with_table;

    #[test]
    fn only_the_table_with_the_same_header_is_replaced() {
        let page = |rows: &str| format!("| A |\n|-|\n| 1 |\n\n| B |\n|-|\n{rows}\n\nMore.\n");
        let rewritten = with_table(&page("| 2 |\n| 3 |"), "| B |\n|-|\n| 4 |").unwrap();
        assert_eq!(rewritten, page("| 4 |"));
        let error = with_table(&page("| 2 |"), "| C |\n|-|").unwrap_err().to_string();
        assert!(error.contains("no table headed `| C |`"), "{error}");
    }
}
