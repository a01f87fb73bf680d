//! Gathers what is built into the program: the fonts that Typst needs, and the browser's engine if one is named.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names a folder"));
    #[cfg(feature = "documents")]
    choose_fonts(&out)?;
    copy_engine(&out)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=PENNYCLIP_SOURCE={:016x}", fingerprint(Path::new("src"), 0)?);
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // There is no second thread to give Typst and the reader of formulas a stack of their own.
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 8 << 20);
        // Otherwise every address in the code is padded to five bytes.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-debug");
    }
    if starts_at_a_fixed_address() {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    Ok(())
}

/// Linux would otherwise patch all of Typst's tables at every start. docs/speed.md has the cost and the gain.
fn starts_at_a_fixed_address() -> bool {
    let has = |setting, word| env::var(setting).is_ok_and(|words| words.split(',').any(|it| it == word));
    has("TARGET", "x86_64-unknown-linux-gnu") && !has("CARGO_CFG_TARGET_FEATURE", "crt-static")
}

/// Of Typst's fonts, those for code and for maths. The rest would be half of what a browser has to fetch.
#[cfg(feature = "documents")]
fn choose_fonts(out: &Path) -> io::Result<()> {
    // The last has the letters of Hebrew, Braille and a few more scripts.
    const NEEDED: [&str; 4] = ["DejaVuSansMono", "NewCMMath-Book", "NewCMMath-Bold", "NewCM10-Regular"];
    let is_needed = |data: &&[u8]| {
        let names = ttf_parser::Face::parse(data, 0).into_iter().flat_map(|face| face.names());
        let mut names = names.filter(|name| name.name_id == ttf_parser::name_id::POST_SCRIPT_NAME);
        names.any(|name| name.to_string().is_some_and(|name| NEEDED.iter().any(|start| name.starts_with(start))))
    };
    let mut list = String::new();
    for (index, data) in typst_assets::fonts().filter(is_needed).enumerate() {
        fs::write(out.join(format!("font-{index}")), data)?;
        list += &format!("include_bytes!(\"font-{index}\"),");
    }
    fs::write(out.join("fonts.rs"), format!("&[{list}]"))
}

/// `PENNYCLIP_ENGINE` names a site's pennyclip.html. Without it the program has no engine, and needs only Rust to build.
fn copy_engine(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=PENNYCLIP_ENGINE");
    let Some(page) = env::var_os("PENNYCLIP_ENGINE").map(PathBuf::from) else {
        return fs::write(out.join("engine.html"), "");
    };
    println!("cargo::rerun-if-changed={}", page.display());
    fs::copy(page, out.join("engine.html")).map(drop)
}

/// Tells one state of the source from another, alike on every system. The hash is FNV-1a.
fn fingerprint(path: &Path, hash: u64) -> io::Result<u64> {
    if path.is_file() {
        return Ok(fs::read(path)?
            .iter()
            .fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)));
    }
    let mut names = fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| !name.to_string_lossy().starts_with('.'));
    names.sort();
    names.iter().try_fold(hash, |hash, name| fingerprint(&path.join(name), hash))
}
