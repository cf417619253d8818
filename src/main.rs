use std::process::ExitCode;

fn main() -> ExitCode {
    escape_room::run()
}
