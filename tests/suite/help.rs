//! Help and usage errors follow the language.

use std::process::Stdio;

use crate::support::{Game, Ran, run};

fn typed(line: &str, locale: &str) -> Ran {
    let game = Game::new();
    let mut command = game.command(&line.split_whitespace().collect::<Vec<_>>());
    command.env("LANG", locale);
    run(command, "")
}

fn in_korean(line: &str) -> Ran {
    typed(line, "ko_KR.UTF-8")
}

fn in_english(line: &str) -> Ran {
    typed(line, "en_US.UTF-8")
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

/// Every line has Korean in it, unless it is only something to type.
#[track_caller]
fn assert_korean(text: &str) {
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let is_syntax = line.contains("escape-room") || line.starts_with(['-', '<', '[']) && !line.contains(':');
        let last_column = line.rsplit("  ").next().unwrap();
        assert!(has_hangul(last_column) || is_syntax && last_column == line, "{line:?} is not Korean in:\n{text}");
    }
    for leftover in ["Usage", "default", "values", "OPTIONS", "COMMAND", "Print", "frame-", "wrong-", "tip-", "{"] {
        assert!(!text.contains(leftover), "{leftover:?} is in:\n{text}");
    }
}

#[test]
fn every_page_is_korean_and_has_the_english_examples() {
    let (mut waiting, mut seen) = (vec![String::new()], Vec::new());
    while let Some(words) = waiting.pop() {
        let english = in_english(&format!("{words} --help")).succeeded().out;
        let korean = in_korean(&format!("{words} --help")).succeeded().out;
        assert_korean(&korean);
        assert_korean(&in_korean(&format!("{words} -h")).succeeded().out);
        assert_eq!(in_korean(&format!("help {words}")).succeeded().out, korean);
        for example in english.lines().skip_while(|line| *line != "Examples:").skip(1) {
            assert!(korean.contains(example.trim().split("  ").next().unwrap()), "{example} is not in:\n{korean}");
        }
        let listed = korean.lines().skip_while(|line| *line != "명령:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        waiting.extend(names.map(|name| format!("{words} {name}")));
        seen.push(words);
    }
    assert!(seen.contains(&" bowling score".to_owned()), "the walk stopped short");
    assert_korean(&in_korean("help help").succeeded().out);
    in_korean("admin signup --help").shows("가능한 값:").shows("- closed: 아무도 가입할 수 없습니다");
    in_korean("cards -h").shows("사람 수 [기본값: 1]").shows("[가능한 값: en, ko]");
    in_korean("bowling score X --help").succeeded().shows("스트라이크는 X");
    assert_eq!(in_korean("--version").succeeded().out, in_english("--version").out);
}

#[test]
fn the_flag_wins_wherever_it_stands() {
    let (korean, english) = (in_korean("room --help").out, in_english("room --help").out);
    assert!(has_hangul(&korean) && english.contains("\nUsage: escape-room room [OPTIONS] <COMMAND>\n"));
    for line in [
        "--lang ? room --help",
        "room --help --lang ?",
        "room --lang=? --help",
        "help room --lang ?",
        "help --lang=? room",
    ] {
        assert_eq!(in_english(&line.replace('?', "KO")).succeeded().out, korean, "{line}");
        assert_eq!(in_korean(&line.replace('?', "en")).succeeded().out, english, "{line}");
    }
    for line in ["--bogus", "room", "bowling score X --bogus", "cards --players 2 --computer hard"] {
        assert_korean(&in_english(&format!("{line} --lang ko")).err);
        assert!(in_korean(&format!("{line} --lang en")).err.is_ascii(), "{line}");
    }
}

#[test]
fn usage_errors_are_korean_and_exit_with_2() {
    for (line, parts) in [
        (
            "membrs",
            &["오류: 없는 명령입니다: 'membrs'", "비슷한 명령이 있습니다: 'members'", "사용법: escape-room [옵션]"][..],
        ),
        ("help nothing", &["없는 명령입니다: 'nothing'"]),
        ("members --jsno", &["알 수 없는 인수입니다: '--jsno'", "비슷한 인수가 있습니다: '--json'"]),
        ("hall --zzz", &["값으로 넘기려면 이렇게 쓰세요: '-- --zzz'"]),
        ("--json members", &["이렇게는 쓸 수 있습니다: 'members --json'"]),
        ("-- members", &["앞의 '--'를 빼세요: 'members'"]),
        ("members --limit", &["'--limit <N>'에 값이 필요합니다"]),
        ("members --limit many", &["'--limit <N>'에 쓸 수 없는 값입니다: 'many'", "0 이상의 정수"]),
        ("race --seed 99999999999999999999", &["너무 큽니다"]),
        ("cards --players 3", &["1부터 2까지"]),
        ("--lang kor", &["[가능한 값: en, ko]", "비슷한 값이 있습니다: 'ko'"]),
        ("members --json=yes", &["'--json'에 더 줄 수 없는 값입니다: 'yes'"]),
        ("members --json --csv", &["함께 쓸 수 없는 인수입니다: '--json', '--csv'"]),
        ("members --csv --csv", &["한 번만 쓸 수 있는 인수입니다: '--csv'"]),
        ("room check", &["빠졌습니다: '<ROOM>...'"]),
        ("room", &["명령:\n  new"]),
        ("room --plain", &["'escape-room room' 뒤에 명령이 필요합니다", "[명령: new, import, check"]),
        ("cards --players 2 --computer hard", &["오류: '--players 2'와 '--computer'는"]),
        ("bowling score X --jsno", &["알 수 없는 인수입니다: '--jsno'"]),
    ] {
        let (korean, english) = (in_korean(line), in_english(line));
        assert!(parts.iter().all(|part| korean.err.contains(part)), "{line}:\n{}", korean.err);
        assert_korean(&korean.err);
        assert!(korean.code == Some(2) && korean.out.is_empty(), "{line}: {korean:?}");
        assert!(english.code == Some(2) && english.err.is_ascii(), "{line}: {english:?}");
    }
    assert_eq!(
        in_english("cards --players 2 --computer hard").err,
        "error: '--players 2' cannot be used with '--computer': the computer plays one person\n"
    );
}

#[cfg(unix)]
#[test]
fn arguments_that_are_not_utf8_are_refused_in_korean() {
    use std::os::unix::ffi::OsStrExt;

    for (before, cause) in [(&["hall"][..], "UTF-8이 아닌"), (&[], "없는 명령"), (&["hall", "--lang"], "오류:")]
    {
        let game = Game::new();
        let mut command = game.command(before);
        command.arg(std::ffi::OsStr::from_bytes(b"\xb9\xe6\x1b[2J")).args(["--lang", "ko"]);
        let ran = run(command, "");
        assert!(ran.code == Some(2) && ran.err.contains(cause) && !ran.err.contains('\x1b'), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_keeps_the_exit_code() {
    for (argument, code) in [("--help", 0), ("--bogus", 2)] {
        let (game, (reader, writer)) = (Game::new(), std::io::pipe().unwrap());
        drop(reader);
        let mut command = game.command(&["--lang", "ko", argument]);
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(code));
    }
}
