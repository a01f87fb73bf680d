//! The `pennyclip` command.

fn main() -> std::process::ExitCode {
    pennyclip::run_command_line()
}
