use std::process::ExitCode;

// Not used here, but so Cargo links again when it changes. See `build.rs`.
const _: &str = include_str!("../assets/link-order.ld");

fn main() -> ExitCode {
    escape_room::run()
}
