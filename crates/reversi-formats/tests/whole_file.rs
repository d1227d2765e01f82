//! `WholeFile`.

use std::fs;

use reversi_formats::WholeFile;
use tempfile::tempdir;

#[test]
fn only_an_empty_file_or_one_of_the_kind_is_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("page");
    let page = WholeFile::new(&path).replacing_only("a page", |first| first.starts_with(b"<"));
    for (before, after) in [("", "<new>"), ("<old>", "<new>"), ("f5d6", "f5d6")] {
        fs::write(&path, before).unwrap();
        assert_eq!(page.check().is_ok(), before != after);
        assert_eq!(fs::read_to_string(&path).unwrap(), before);
        assert_eq!(page.write("<new>").is_ok(), before != after);
        assert_eq!(fs::read_to_string(&path).unwrap(), after);
    }
    assert_eq!(page.check().unwrap_err().to_string(), "it is not a page, so it is left as it is");
    assert!(WholeFile::new(&path).write_new("<new>").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "f5d6");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_place_that_cannot_be_written_gives_the_cause() {
    let folder = tempdir().unwrap();
    let locked = folder.path().join("locked");
    fs::write(&locked, "").unwrap();
    let mut permissions = fs::metadata(&locked).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&locked, permissions).unwrap();
    for (name, cause) in [
        (".", "it is a folder"),
        ("missing/file", "there is no such folder"),
        ("missing/", "there is no such folder"),
        ("locked", "it is read-only"),
    ] {
        let error = WholeFile::new(folder.path().join(name)).check().unwrap_err();
        assert_eq!(error.to_string(), cause, "{name}");
    }
}

#[test]
#[cfg(unix)]
fn links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [first, second, file] =
        ["first", "deep/second", "file"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("deep")).unwrap();
    symlink("deep/second", &first).unwrap();
    symlink("../file", &second).unwrap();

    WholeFile::new(&first).write_new("made").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "made");
    fs::set_permissions(&file, PermissionsExt::from_mode(0o600)).unwrap();
    WholeFile::new(&first).write("replaced").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "replaced");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(first.is_symlink() && second.is_symlink());
}
