//! Where the manual, the examples and the notices are.

use std::path::{Path, PathBuf};

use super::services::Guide;

/// Its name beside the program, and beside the web page.
pub fn packaged(guide: Guide) -> &'static str {
    match guide {
        Guide::Manual => "manual.html",
        Guide::Examples => "examples",
        Guide::Notices => "THIRD-PARTY-NOTICES.txt",
    }
}

/// Looks beside the program, and then in the source that it was built from.
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub fn find(guide: Guide, program: &Path) -> Option<PathBuf> {
    let in_source = match guide {
        Guide::Manual => "docs/app.md",
        Guide::Examples => "examples",
        Guide::Notices => "docs/licences.md",
    };
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    // Cargo makes a folder called examples beside every program, so only the notices tell a package.
    let is_packaged = program.with_file_name(packaged(Guide::Notices)).exists();
    Some(if is_packaged { program.with_file_name(packaged(guide)) } else { source.join(in_source) })
        .filter(|path| path.exists())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_build_from_source_shows_the_source_s_guides() {
        let target = tempfile::tempdir().unwrap();
        fs::create_dir(target.path().join("examples")).unwrap();
        let found = |guide| find(guide, &target.path().join("wanderlab-app")).unwrap();
        assert!(found(Guide::Manual).ends_with("docs/app.md"));
        assert!(found(Guide::Examples).join("two-rooms.txt").exists());
        assert!(found(Guide::Notices).ends_with("docs/licences.md"));
    }

    #[test]
    fn a_package_shows_its_own_guides_or_none() {
        let home = tempfile::tempdir().unwrap();
        let found = |guide| find(guide, &home.path().join("wanderlab-app.exe"));
        for guide in [Guide::Notices, Guide::Manual] {
            let file = home.path().join(packaged(guide));
            fs::write(&file, "").unwrap();
            assert_eq!(found(guide), Some(file));
        }
        assert_eq!(found(Guide::Examples), None);
    }
}
