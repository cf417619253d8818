//! What the manual promises beyond loopback: its recipe for nginx, and `--lan`. They need programs that `.ci/run` installs.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::http::connect;
use crate::support::live::{Live, PATIENCE};
use crate::support::server::Server;
use crate::support::{Game, PASSWORD, run};

const NAME: &str = "escape.example.org";

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// The manual's recipe, with only its ports and its certificate changed.
fn nginx(game: &Game, port: u16, upstream: u16) -> Live {
    let mut openssl = Command::new("openssl");
    openssl.current_dir(game.path("")).args([
        "req",
        "-x509",
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:P-256",
        "-nodes",
    ]);
    openssl.args(["-subj", &format!("/CN={NAME}"), "-keyout", "privkey.pem", "-out", "fullchain.pem"]);
    assert_eq!(run(openssl, "").code, Some(0));
    let manual = fs::read_to_string("docs/serving.md").unwrap();
    let mut recipe = manual.split_once("```nginx").unwrap().1.split_once("```").unwrap().0.to_owned();
    for (theirs, ours) in [
        ("listen 443", format!("listen 127.0.0.1:{port}")),
        ("127.0.0.1:8080", format!("127.0.0.1:{upstream}")),
        (&format!("/etc/letsencrypt/live/{NAME}/"), String::new()),
    ] {
        assert!(recipe.contains(theirs), "{theirs}");
        recipe = recipe.replace(theirs, &ours);
    }
    assert_eq!(recipe.matches("listen ").count(), 1, "it must listen on loopback only");
    let folders =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let main = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}";
    game.write("nginx.conf", format!("{main} http {{ access_log off; {folders} {recipe} }}"));
    let mut command = Command::new("/usr/sbin/nginx");
    command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(game.path(""));
    let (mut nginx, started) = (Live::start(command), Instant::now());
    while connect(port).is_err() {
        assert!(started.elapsed() < PATIENCE && nginx.child.try_wait().unwrap().is_none(), "nginx did not start");
        thread::sleep(Duration::from_millis(10));
    }
    nginx
}

/// Makes commands that pass their input and output through TLS.
fn tunnel(game: &Game, port: u16) -> impl Fn() -> Command + use<> {
    let certificate = game.path("fullchain.pem");
    move || {
        let mut command = Command::new("openssl");
        command
            .args(["s_client", "-quiet", "-verify_return_error", "-verify_hostname", NAME, "-CAfile"])
            .arg(&certificate);
        command.args(["-connect", &format!("127.0.0.1:{port}")]).stderr(Stdio::null());
        command
    }
}

#[test]
#[ignore = "needs nginx and openssl"]
fn the_game_is_played_through_the_manuals_proxy() {
    let (game, port) = (Game::new(), free_port());
    let (host, origin) = (format!("{NAME}:{port}"), format!("https://{NAME}:{port}"));
    let server = Server::start_with(&game, &["--public-url", &origin]);
    let (_nginx, tunnel) = (nginx(&game, port, server.port()), tunnel(&game, port));
    let mut browser = server.browser().with("host", &host).with("origin", &origin);
    browser.carrier = Some(Arc::new(move |request| Ok::<_, io::Error>(run(tunnel(), request).out.into_bytes())));
    let sign_up = browser.open("/signup").filling(&[("id", "mina"), ("password", PASSWORD), ("again", PASSWORD)]);
    for foreign in ["https://elsewhere.test", &format!("http://{host}")] {
        browser.clone().with("origin", foreign).submit(&sign_up).has_status(403);
    }
    let answers = [browser.page.clone(), browser.post(&sign_up).unwrap()];
    assert!(answers.iter().all(|answer| answer.header("set-cookie").unwrap().ends_with("; Secure")));
    browser.open("/");
    browser.play("play\nlocked-in");
    browser.play(&game.walkthrough("mina")).shows("Escaped: Locked In");
    // The refusal is the game's own, so the proxy let the upload through.
    browser.request("POST", "/login", &vec![b'x'; 20 << 20]).unwrap().refused("32 KiB");
}

#[test]
#[ignore = "needs nginx and openssl"]
fn the_manuals_proxy_passes_an_event_on_while_its_stream_is_open() {
    let (game, port, upstream) = (Game::new(), free_port(), TcpListener::bind("127.0.0.1:0").unwrap());
    let _nginx = nginx(&game, port, upstream.local_addr().unwrap().port());
    let mut client = Live::start(tunnel(&game, port)());
    client.send(&format!("GET / HTTP/1.1\r\nhost: {NAME}\r\nx-forwarded-for: 192.0.2.1\r\n\r\n"));
    let stream = upstream.accept().unwrap().0;
    let head: Vec<String> =
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    assert!(head.contains(&"X-Forwarded-For: 127.0.0.1".to_owned()), "{head:?}");
    write!(&stream, "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\ndata: the first event\n\n").unwrap();
    client.until("the first event");
}

/// As a dark terminal shows it, in the plain bitmap format.
fn picture(lines: &[&str]) -> String {
    const ZOOM: usize = 6;
    let row = |line: &str, light: [char; 2]| -> String {
        let dots: String =
            line.chars().map(|cell| if light.contains(&cell) { "0 " } else { "1 " }.repeat(ZOOM)).collect();
        (dots + "\n").repeat(ZOOM)
    };
    let rows: String = lines.iter().map(|line| row(line, ['█', '▀']) + &row(line, ['█', '▄'])).collect();
    format!("P1\n{} {}\n{rows}", lines[0].chars().count() * ZOOM, lines.len() * 2 * ZOOM)
}

#[test]
#[ignore = "needs a user namespace, iproute2 and zbar-tools"]
fn lan_names_an_address_that_answers_and_draws_it_as_a_qr_code() {
    const URL: &str = "http://192.168.7.2:8080";
    let game = Game::new();
    // A network of its own, which nothing outside can reach.
    let script = "ip link set lo up && ip link add near type veth peer name far && ip address add 192.168.7.2/24 dev near \
                  && ip link set near up && ip link set far up && exec \"$0\" serve --lan";
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net", "sh", "-c", script, env!("CARGO_BIN_EXE_escape-room")]);
    command.env("ESCAPE_ROOM_DB", game.db()).env("LC_ALL", "C.UTF-8").env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin");
    let mut server = Live::start(command);
    let greeting = server.until("Ctrl-C");
    assert!(greeting.contains(&format!("Others should open {URL}")) && greeting.contains("plain HTTP"), "{greeting}");

    game.write("code.pbm", picture(&greeting.lines().filter(|line| line.starts_with('█')).collect::<Vec<_>>()));
    let mut scanner = Command::new("zbarimg");
    scanner.args(["--quiet", "--raw", "--nodbus"]).arg(game.path("code.pbm"));
    assert_eq!(run(scanner, "").out.trim(), URL);

    let visit = "exec 3<>/dev/tcp/192.168.7.2/8080; printf 'GET / HTTP/1.0\\r\\nhost: 192.168.7.2:8080\\r\\n\\r\\n' >&3; cat <&3";
    let mut neighbour = Command::new("nsenter");
    neighbour.args([
        "--target",
        &server.child.id().to_string(),
        "--user",
        "--net",
        "--preserve-credentials",
        "bash",
        "-c",
        visit,
    ]);
    run(neighbour, "").shows("data-choice=\"signup\"");
}
