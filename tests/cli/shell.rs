//! Pipes, signals and full disks.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::Scratch;

fn shell(scratch: &Scratch, script: &str) -> Command {
    let mut command = Command::new("sh");
    command.current_dir(scratch.path("")).args(["-c", script, env!("CARGO_BIN_EXE_pennyclip")]);
    command
}

fn contents(scratch: &Scratch) -> Vec<(Vec<u8>, String)> {
    scratch.list("out").into_iter().map(|name| (scratch.bytes(&format!("out/{name}")), name)).collect()
}

#[test]
fn a_pipe_may_close_early() {
    let script = r#"{ "$0" prove 400x400 --json --no-figures; echo $? >&2; } | head -c 1"#;
    assert_eq!(shell(&Scratch::new(), script).output().unwrap().stderr, b"0\n");
}

#[test]
fn a_full_disk_leaves_the_earlier_files_whole() {
    let scratch = Scratch::new();
    scratch.run("prove 4x4 1,1 2,1 -o out");
    let before = contents(&scratch);
    let output = shell(&scratch, r#"trap '' XFSZ; ulimit -f 40; "$0" prove 20x20 1,1 2,1 -o out"#).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("free some space") && contents(&scratch) == before);
}

#[test]
fn a_stopped_run_leaves_the_earlier_files_whole() {
    for signal in ["INT", "KILL"] {
        let scratch = Scratch::new();
        scratch.run("prove 4x4 1,1 2,1 -o out");
        let before = contents(&scratch);
        let script = r#"exec "$0" prove 60x60 1,1 2,1 --format svg,png --dpi 500 -o out"#;
        let mut child = shell(&scratch, script).stdout(Stdio::null()).spawn().unwrap();
        while scratch.list("out").len() == before.len() {
            std::thread::yield_now();
        }
        assert!(shell(&scratch, &format!("kill -{signal} {}", child.id())).status().unwrap().success());
        let (status, mut after) = (child.wait().unwrap(), contents(&scratch));
        after.retain(|(_, name)| signal == "INT" || !name.starts_with('.'));
        assert!(after == before && (status.code() == Some(130) || status.signal() == Some(9)), "{signal}: {status}");
    }
}
