//! Imports run one way: the order of the table in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path).filter(|path| path.extension().is_some_and(|kind| kind == "rs"))),
    }
}

#[test]
fn a_module_imports_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    let layers: Vec<&str> = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    for path in sources(root.join("src")) {
        let module = path
            .strip_prefix(root.join("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main", "fuzz"].contains(&module) || path.ends_with("tests.rs") {
            continue;
        }
        let own = layers.iter().position(|layer| *layer == module).unwrap_or_else(|| panic!("{module} is not listed"));
        for rest in fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
            let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(layers[..=own].contains(&used), "{} uses `{used}`", path.display());
        }
    }
}
