//! Lays a release build out so that a terminal player's process is small and starts quickly.
//!
//! Most of the program is the server, the editor and the readers of files, which a player never runs. But Linux maps
//! 64 KiB round every page that is used, so the code that they do run is linked together. `.ci/link-order` lists it.

use std::env;
use std::process::Command;

const ORDER: &str = "assets/link-order.ld";
/// The first whose loader reads packed relocations, which are a thirtieth of the size.
const PACKING_GLIBC: [u32; 2] = [2, 36];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name: &str| env::var(name).unwrap_or_default();
    // Somebody's own choice of linker, such as mold, may not read scripts.
    let has_usual_linker = setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if setting("PROFILE") != "release" || !setting("TARGET").ends_with("linux-gnu") || !has_usual_linker {
        return;
    }
    println!("cargo::rustc-link-arg-bins=-T{}/{ORDER}", setting("CARGO_MANIFEST_DIR"));
    if setting("HOST") == setting("TARGET") && glibc().is_some_and(|version| version[..] >= PACKING_GLIBC[..]) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc() -> Option<Vec<u32>> {
    let answer = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    answer.trim().strip_prefix("glibc ")?.split('.').map(|part| part.parse().ok()).collect()
}
