//! The peak memory of exporting a million rows, against that of exporting a thousand.

use std::io::Read;
use std::process::Stdio;
use std::time::Instant;

use crate::databases::{self, MILLION, THOUSAND};
use crate::game;
use crate::report::{Figure, Report};

const EXPORTS: [&[&str]; 3] = [&["members", "--json"], &["members", "--csv"], &["hall", "locked-in", "--json"]];
const PIPE_BYTES: usize = 4_096;

pub(crate) fn run(report: &mut Report) {
    report.heading("Peak memory of exporting a million members, against a thousand");
    for arguments in EXPORTS {
        report.row(&arguments.join(" "), [MILLION, THOUSAND].map(|count| Figure::KiB(peak(count, arguments))), 2.0);
    }
    let database = databases::with_members(MILLION);
    let started = Instant::now();
    assert!(game::command(&database).args(EXPORTS[0]).stdout(Stdio::null()).status().unwrap().success());
    println!("  A million members as JSON take {:.1} s.", started.elapsed().as_secs_f64());
}

/// The peak can be read only while the process lives, so a narrow pipe holds it back to the end.
fn peak(count: usize, arguments: &[&str]) -> u64 {
    let (mut output, input) = std::io::pipe().unwrap();
    rustix::pipe::fcntl_setpipe_size(&input, PIPE_BYTES).unwrap();
    let mut child = game::command(&databases::with_members(count)).args(arguments).stdout(input).spawn().unwrap();
    let (mut peak, mut lines, mut bytes) = (None, 0, [0; PIPE_BYTES]);
    while let length @ 1.. = output.read(&mut bytes).unwrap() {
        lines += bytes[..length].iter().filter(|byte| **byte == b'\n').count();
        if count.saturating_sub(lines) < THOUSAND {
            peak = peak.max(game::memory(&child, "status", "VmHWM"));
        }
    }
    assert!(child.wait().unwrap().success() && lines > count, "{lines} lines for {count} members");
    peak.unwrap()
}
