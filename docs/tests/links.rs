//! The links in the manual, and in the READMEs that go into the packages.

use std::fs;
use std::path::{Path, PathBuf};

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// A page's lines outside its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("\n```").step_by(2).flat_map(str::lines).map(Into::into).collect()
}

/// What a page links to, other than web addresses, as it spells them.
fn links(page: &Path) -> Vec<String> {
    let text = prose(page).join("\n");
    let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    targets.filter(|target| !target.contains("://")).map(Into::into).collect()
}

/// Those that GitHub gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let is_kept = |it: char| it.is_alphanumeric() || " -_".contains(it);
        heading.trim().to_lowercase().replace(|it| !is_kept(it), "").replace(' ', "-")
    };
    let headings = prose(page).into_iter().filter(|line| line.starts_with('#'));
    headings.map(|line| anchor(line.trim_start_matches('#'))).collect()
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').map_or((link, None), |(file, it)| (file, Some(it)));
    let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    target.exists() && anchor.is_none_or(|anchor| anchors(&target).iter().any(|it| it == anchor))
}

#[test]
fn the_manual_links_to_files_and_headings_that_exist() {
    let manual = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = files_in(manual).chain(files_in(&manual.join("..")));
    let mut broken = Vec::new();
    for page in files.filter(|path| path.extension().is_some_and(|kind| kind == "md")) {
        let astray = links(&page).into_iter().filter(|link| !leads_somewhere(&page, link));
        broken.extend(astray.map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_heading_that_is_missing_is_noticed() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("matches.md");
    assert!(leads_somewhere(&page, "#saved-games") && leads_somewhere(&page, "solving.md#json"));
    assert!(!leads_somewhere(&page, "#saved") && !leads_somewhere(&page, "solving.md#saved-games"));
}

#[test]
fn each_package_has_a_readme_that_links_only_within_it() {
    for package in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates")) {
        let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap();
        if !manifest.contains("publish = false") {
            let readme = package.join("README.md");
            for link in links(&readme) {
                assert!(!link.contains("..") && leads_somewhere(&readme, &link), "{link}");
            }
        }
    }
}
