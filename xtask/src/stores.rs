//! Writes the app stores' listings, in fastlane's folder layout.

use crate::{locales, paths};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The stores' folder names, as (language tag, Google Play's name, the App Store's name). A
/// language that is not listed uses its tag.
const FOLDERS: [(&str, &str, &str); 10] = [
    ("de", "de-DE", "de-DE"),
    ("en", "en-US", "en-US"),
    ("es", "es-ES", "es-ES"),
    ("fr", "fr-FR", "fr-FR"),
    ("it", "it-IT", "it"),
    ("ja", "ja-JP", "ja"),
    ("ko", "ko-KR", "ko"),
    ("ru", "ru-RU", "ru"),
    ("tr", "tr-TR", "tr"),
    ("zh-Hans", "zh-CN", "zh-Hans"),
];

/// Returns a language's folders for Google Play and for the App Store.
fn folders(tag: &str) -> [PathBuf; 2] {
    let row = FOLDERS.into_iter().find(|&(row_tag, ..)| row_tag == tag);
    let (_, play, apple) = row.unwrap_or((tag, tag, tag));
    let metadata = paths::root().join("fastlane/metadata");
    [metadata.join("android").join(play), metadata.join(apple)]
}

pub fn screenshot_folder(tag: &str) -> PathBuf {
    folders(tag)[0].join("images/phoneScreenshots")
}

pub fn write_texts() -> Result<()> {
    for (file, text) in texts()? {
        paths::write(&file, &text)?;
    }
    Ok(())
}

/// Returns the path and the contents of every listing file. Fails if a text is longer than its
/// store allows.
fn texts() -> Result<BTreeMap<PathBuf, String>> {
    let mut files = BTreeMap::new();
    for (tag, messages) in locales::messages("store-")? {
        let get = |id: &str| {
            messages.get(id).cloned().with_context(|| format!("{tag} has no store-{id}"))
        };
        let description = ["about", "content", "sharing", "privacy"].map(get);
        let description = description.into_iter().collect::<Result<Vec<_>>>()?.join("\n\n");
        let [play, apple] = folders(&tag);
        for (folder, name, text, most_characters) in [
            (&play, "title", "Tiltwing".into(), 30),
            (&play, "short_description", get("summary")?, 80),
            (&play, "full_description", description.clone(), 4000),
            (&apple, "name", "Tiltwing".into(), 30),
            (&apple, "subtitle", get("subtitle")?, 30),
            (&apple, "keywords", get("keywords")?, 100),
            (&apple, "description", description, 4000),
        ] {
            let is_short = text.chars().count() <= most_characters;
            ensure!(is_short, "{tag}: the stores allow {most_characters} characters of {name}");
            files.insert(folder.join(name).with_extension("txt"), text + "\n");
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_listings_match_the_catalogues() {
        for (file, text) in super::texts().unwrap() {
            let written = std::fs::read_to_string(&file).unwrap_or_default();
            assert_eq!(written, text, "{}: run `cargo xtask gallery`", file.display());
        }
    }
}
