//! What comes with the binary: help with examples, a manual page and completions, and no file beside it.

mod sources;

use std::process::Stdio;

use crate::support::{Game, signup};

/// Every command as the words that call it, with its help. The first is the program itself.
fn commands(game: &Game) -> Vec<(String, String)> {
    let mut found = Vec::new();
    let mut waiting = vec![String::new()];
    while let Some(words) = waiting.pop() {
        let help = game.output(&words.split_whitespace().chain(["--help"]).collect::<Vec<_>>());
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        waiting.extend(names.map(|name| format!("{words} {name}")));
        found.push((words, help));
    }
    assert!(found.iter().any(|(words, _)| words == " bowling score"), "the walk stopped short");
    found
}

fn examples(help: &str) -> Vec<&str> {
    help.lines().skip_while(|line| *line != "Examples:").filter(|line| line.contains("escape-room")).collect()
}

#[test]
fn every_command_has_an_example_of_itself() {
    for (words, help) in commands(&Game::new()) {
        assert!(examples(&help).iter().any(|line| line.contains(&words)), "escape-room{words} has no example:\n{help}");
    }
}

#[test]
fn the_manual_page_has_every_command_flag_and_example() {
    let game = Game::new();
    let page = game.output(&["man"]).replace("\\-", "-").replace("\\*(Aq", "'").replace("\\\\", "\\");
    let opening = page.split(".SS ").next().unwrap();
    for (words, help) in commands(&game) {
        let heading = format!("\"escape-room{words}\"\n");
        let section = page.split(".SS ").find(|section| words.is_empty() || section.starts_with(&heading));
        let section = section.unwrap_or_else(|| panic!("no section {heading}"));
        for flag in
            help.split([' ', ',', '\n']).take_while(|word| *word != "Examples:").filter(|it| it.starts_with("--"))
        {
            assert!(section.contains(flag) || opening.contains(flag), "{flag} is missing from {section}");
        }
        for example in examples(&help) {
            assert!(section.contains(example), "{example} is missing from {section}");
        }
    }
    assert!(!game.db().exists());
}

#[test]
fn every_shell_is_told_every_command() {
    let game = Game::new();
    let commands = commands(&game);
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = game.output(&["completions", shell]);
        for name in commands.iter().filter_map(|(words, _)| words.split_whitespace().last()) {
            assert!(script.contains(name), "{shell} lacks {name}");
        }
    }
    assert_eq!(game.run(&["completions", "cmd.exe"], "").code, Some(2));
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_flags() {
    let game = Game::new();
    let script = game.output(&["completions", "bash"]);
    for (typed, completed) in [("adm", "admin"), ("admin reset", "reset-password"), ("room solve --se", "--seed")] {
        let tab = format!(
            "COMP_WORDS=(escape-room {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             $(complete -p escape-room | sed 's/.*-F //') \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"
             echo \"${{COMPREPLY[@]}}\""
        );
        assert_eq!(
            crate::support::run(std::process::Command::new("bash"), format!("{script}\n{tab}")).succeeded().out.trim(),
            completed
        );
    }
}

#[test]
fn a_closed_pipe_ends_both_quietly() {
    for arguments in [&["man"][..], &["completions", "zsh"]] {
        let (game, (reader, writer)) = (Game::new(), std::io::pipe().unwrap());
        drop(reader);
        let output = game.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn the_game_plays_in_an_empty_folder_and_leaves_it_empty() {
    let game = Game::new();
    std::fs::create_dir(game.path("empty")).unwrap();
    let mut command = game.command(&["--lang", "ko"]);
    command.current_dir(game.path("empty"));
    crate::support::run(command, signup("mina") + "play\nlocked-in\ncat\n")
        .succeeded()
        .without_errors()
        .shows("고양이");
    assert_eq!(std::fs::read_dir(game.path("empty")).unwrap().count(), 0);
}
