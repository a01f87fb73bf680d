//! How a site is put together. The browser tests run it, with real engines.

use std::fs;

use crate::Scratch;

fn with_a_site() -> Scratch {
    let scratch = Scratch::new();
    write_a_site(&scratch, "first");
    scratch
}

/// Its engines are stand-ins, which the program packs and never runs.
pub fn write_a_site(scratch: &Scratch, folder: &str) {
    for name in ["engine", "teacher", "typesetter", "unpacker"] {
        scratch.save(&format!("wasm/{name}.wasm"), name);
    }
    scratch.run(&format!("site --wasm wasm -o {folder}"));
}

fn read(scratch: &Scratch, name: &str) -> Vec<u8> {
    fs::read(scratch.path(name)).unwrap()
}

#[test]
fn a_site_lends_its_engines_to_another() {
    let scratch = with_a_site();
    scratch.run("site --engine first -o second");
    assert_eq!(scratch.list("second").len(), 4);
    for name in scratch.list("first") {
        assert!(read(&scratch, &format!("first/{name}")) == read(&scratch, &format!("second/{name}")), "{name}");
    }
    scratch.run("site --engine first/pennyclip.html --views play -o one");
    assert_eq!(scratch.list("one"), ["pennyclip.html"]);
}

#[test]
fn any_change_is_a_new_version_and_leaves_no_old_typesetter() {
    let scratch = with_a_site();
    let mut versions = vec![read(&scratch, "first/service-worker.js")];
    for name in ["teacher", "typesetter", "unpacker"] {
        fs::write(scratch.path(&format!("wasm/{name}.wasm")), "changed").unwrap();
        scratch.run("site --wasm wasm -o first");
        let version = read(&scratch, "first/service-worker.js");
        assert!(!versions.contains(&version), "{name}");
        versions.push(version);
        assert_eq!(scratch.list("first").len(), 4);
    }
}

#[test]
fn a_missing_engine_is_refused_with_the_way_to_get_one() {
    let scratch = Scratch::with_samples();
    if option_env!("PENNYCLIP_ENGINE").is_none() {
        scratch.refuses("site", "bash scripts/site");
    }
    scratch.refuses("site --engine nowhere --json", "cannot be read");
    scratch.refuses("site --engine samples/lesson.md", "holds no engine");
}
