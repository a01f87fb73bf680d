//! Every command that the manual shows must run.

use std::fs;
use std::path::Path;

use crate::{Scratch, commands_in};

#[test]
fn the_commands_in_the_manual_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages =
        fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path()).chain([root.join("README.md")]);
    let mut count = 0;
    for page in pages {
        let scratch = Scratch::with_samples();
        for command in commands_in(&fs::read_to_string(page).unwrap()) {
            if command.starts_with("serve") {
                // A test opens no port to other machines.
                scratch.command(&format!("{command} --help")).assert().success();
            } else {
                scratch.command(command).write_stdin("\n").assert().success();
            }
            count += 1;
        }
    }
    assert!(count > 10);
}
