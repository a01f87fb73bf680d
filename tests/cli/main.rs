//! What a user sees: the real binary, run in a scratch folder.

mod analyze;
mod boards;
mod boxing;
mod check;
mod count;
mod covers;
mod draw;
mod files;
mod gallery;
mod grade;
mod hand_in;
mod handouts;
mod interface;
mod kept;
mod language;
mod lesson;
mod manual;
mod memory;
mod mistakes;
mod pennies;
mod pieces;
mod prove;
mod register;
mod samples;
mod serve;
mod sheets;
#[cfg(unix)]
mod shell;
mod site;
mod verify;

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_samples() -> Self {
        let scratch = Self::new();
        scratch.run("samples");
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The visible files in a folder, in order.
    fn list(&self, folder: &str) -> Vec<String> {
        let names = std::fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.filter(|name| name != ".pennyclip").collect();
        names.sort();
        names
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pennyclip"));
        command.current_dir(self.0.path()).args(words(line));
        command
    }

    #[track_caller]
    fn run(&self, line: &str) -> String {
        String::from_utf8(self.command(line).assert().success().get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"))).unwrap()
    }

    /// Requires exit 2, a message holding `complaint`, and no new file.
    #[track_caller]
    fn refuses(&self, line: &str, complaint: &str) {
        let before = self.list("");
        let output = self.command(line).assert().code(2).get_output().clone();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(complaint), "{line}: {message}");
        if line.contains("--json") {
            let refusal: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert!(refusal["error"]["message"].is_string() && refusal["error"]["hints"].is_array(), "{refusal}");
        } else {
            assert!(output.stdout.is_empty(), "{line}");
        }
        assert_eq!(self.list(""), before, "{line} left files behind");
    }
}

/// Splits at spaces, except inside double quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts.flat_map(|(i, part)| if i % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }).collect()
}

/// The arguments of each indented `pennyclip` line of a Markdown page.
fn commands_in(page: &str) -> impl Iterator<Item = &str> {
    page.lines().filter_map(|line| line.strip_prefix("    pennyclip "))
}
