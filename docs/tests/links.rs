//! The links in the manual, and in the READMEs that go into the packages.

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The files that a page links to, as it spells them.
fn linked_files(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    targets.filter(|target| !target.is_empty() && !target.contains("://")).map(Into::into).collect()
}

#[test]
fn the_manual_links_to_files_that_exist() {
    let manual = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = files_in(manual).filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    for page in pages.chain([manual.join("../README.md")]) {
        for target in linked_files(&page) {
            assert!(page.with_file_name(&target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn each_package_has_a_readme_that_links_only_within_it() {
    for package in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates")) {
        let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap();
        if !manifest.contains("publish = false") {
            for target in linked_files(&package.join("README.md")) {
                assert!(!target.contains("..") && package.join(&target).exists(), "{target}");
            }
        }
    }
}
