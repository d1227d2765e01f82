//! Saving that never replaces a file.

use std::path::Path;

use reversi_formats::WholeFile;

/// Saves under a name that is still free, and says how that went.
pub(super) fn save_new(name: &str, text: &str) -> Result<String, String> {
    if name.is_empty() {
        return Err("The file needs a name.".to_owned());
    }
    if Path::new(name).exists() {
        return Err(format!("{name} already exists. Choose another name."));
    }
    WholeFile::new(name).write_new(text).map_err(|error| format!("Cannot save {name}: {error}"))?;
    Ok(format!("Saved as {name}."))
}

/// `reversi-1.pgn`, or the next such name that is free.
pub(super) fn free_name(extension: &str) -> String {
    let mut names = (1..).map(|number| format!("reversi-{number}.{extension}"));
    names.find(|name| !Path::new(name).exists()).unwrap_or_default()
}
