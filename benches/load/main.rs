//! Plays the release binary over loopback. `cargo bench --bench load -- NAME` runs one measure.

mod backups;
#[path = "../../tests/support/fake_discord/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod fake_discord;
mod population;
#[path = "../../tests/support/process.rs"]
mod process;
mod rig;

use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fake_discord::{Actor, Shown};
use freecell_bot::rules::Move;
use rig::{Dabblers, Rig, postgres_millis, typed, winning_line};

const PLAYER: u64 = 1001;
/// Two things that are compared take turns this often, so that both meet the same noise.
const TURNS: usize = 10;

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let measures: [(&str, fn()); 9] = [
        ("tap", tap),
        ("busy", busy),
        ("players", players),
        ("length", length),
        ("games", games),
        ("servers", servers),
        ("crowd", crowd),
        ("kills", kills),
        ("backups", backups::measure),
    ];
    for (name, measure) in measures {
        // `cargo test --all-targets` runs benchmarks too, without this flag.
        if arguments == ["--bench"] || arguments.iter().any(|argument| argument == name) {
            measure();
        }
    }
}

fn pillow_millis(picture: &[u8]) -> f64 {
    let save = "import io, sys, time; from PIL import Image; image = Image.open(io.BytesIO(sys.stdin.buffer.read())).convert('RGB'); \
                save = lambda: image.save(io.BytesIO(), 'PNG'); save(); start = time.process_time(); save(); print(time.process_time() - start)";
    let mut python = Command::new("python3")
        .args(["-c", save])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    python.stdin.take().unwrap().write_all(picture).ok();
    let seconds = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    1000.0 * seconds.trim().parse::<f64>().expect("this measure needs Python with Pillow")
}

/// Whole games by buttons, each up to its winning move, which also finds par.
fn tap() {
    let rig = Rig::start(None);
    // In a pause, threads fall asleep and the CPU's caches go to other work.
    for (name, deals, pause) in [("back to back", 1..=60, 0), ("100 ms apart", 61..=75, 100)] {
        let (mut ours, mut theirs, mut pictures) = (0.0, Vec::new(), Vec::new());
        for deal in deals {
            let (board, line) = (rig.deal(PLAYER + deal, deal), winning_line(deal));
            let mut game = Vec::new();
            ours += rig.cpu_for_each(|| {
                game = tap_through(&rig, board, &line, Duration::from_millis(pause));
                1
            });
            theirs.push(pillow_millis(&game[deal as usize * 7 % game.len()]));
            pictures.extend(game.iter().map(Vec::len));
        }
        let ours = ours / pictures.len() as f64;
        let theirs = theirs.iter().sum::<f64>() / theirs.len() as f64;
        let bytes = pictures.iter().sum::<usize>() / pictures.len();
        println!(
            "tap, {name}: {ours:.2} ms of CPU, Pillow {theirs:.1} ms, ratio {:.3}; {} pictures of {bytes} bytes",
            ours / theirs,
            pictures.len()
        );
    }
}

/// The pictures on the way to all but the last move of the line.
fn tap_through(rig: &Rig, mut board: Shown, line: &[Move], pause: Duration) -> Vec<Vec<u8>> {
    let mut pictures = Vec::new();
    for mv in &line[..line.len() - 1] {
        for label in [format!("{} ", mv.from()), format!("{mv} ")] {
            if board.button(&label).is_some() {
                std::thread::sleep(pause);
                board = rig.press(&board, &label);
                pictures.extend(Some(board.file.clone()).filter(|_| !board.text().contains("won")));
            }
        }
    }
    pictures
}

/// Each of the pests asks for a hint, a review and a replay in turn, without waiting for the taps.
fn busy() {
    const PESTS: u64 = 24;
    let rig = Rig::start(None);
    for pest in 1..=PESTS {
        rig.deal(PLAYER + pest, pest);
        rig.slash(PLAYER + pest, "move", &[("moves", &typed(&winning_line(pest)))]);
        rig.deal(PLAYER + pest, 100 + pest);
    }
    let (mut dabbler, mut waits, mut refused, mut served) =
        (Dabblers::seat(&rig, PLAYER..=PLAYER), [Vec::new(), Vec::new()], 0, 0);
    for turn in 0..2 * TURNS {
        let (is_busy, mut asked) = (turn % 2 == 1, 0);
        for index in 0..300 {
            // A refused pest waits for the next tap, so that refusals are not the load.
            while is_busy && asked < PESTS {
                rig.discord.slash(
                    PLAYER + 1 + (index + asked) % PESTS,
                    ["hint", "review", "replay"][(index + asked) as usize % 3],
                    &[],
                );
                asked += 1;
            }
            std::thread::sleep(Duration::from_millis(5));
            let sent = Instant::now();
            dabbler.send_tap(&rig, 0);
            dabbler.boards[0] = loop {
                match next_answer(&rig) {
                    shown if shown.player == PLAYER => break shown,
                    shown if shown.text().contains("try again") => refused += 1,
                    _ => served += 1,
                }
                asked -= 1;
            };
            waits[usize::from(is_busy)].push(dabbler.boards[0].at - sent);
        }
        (0..asked).for_each(|_| _ = next_answer(&rig));
    }
    let [quiet, busy] = waits.map(|mut waits| {
        waits.sort();
        waits[waits.len() * 99 / 100].as_secs_f64() * 1000.0
    });
    println!(
        "busy: p99 {busy:.1} ms, quiet {quiet:.1} ms, ratio {:.2}; {served} jobs served, {refused} refused",
        busy / quiet
    );
}

/// A slow public answer comes after a private line, which must not count as a second answer.
fn next_answer(rig: &Rig) -> Shown {
    let mut shown = std::iter::repeat_with(|| rig.discord.next_shown());
    shown.find(|shown| !shown.text().starts_with("Here it comes")).unwrap()
}

/// The mean of what two sides measure, taking turns.
fn side_by_side(mut measure: impl FnMut(usize) -> f64) -> [f64; 2] {
    (0..2 * TURNS).fold([0.0; 2], |mut means, turn| {
        means[turn % 2] += measure(turn % 2) / TURNS as f64;
        means
    })
}

/// In each store 1,000 players tap, spread evenly over its keys.
fn players() {
    let mut sides = [1000, 100_000].map(|count| {
        let rig = Rig::start(Some(&population::backup(count, 1)));
        let dabblers =
            Dabblers::seat(&rig, (0..1000).map(|seat| population::FIRST + seat * (count / 1000)));
        (rig, dabblers)
    });
    let [few, many] = side_by_side(|side| {
        let (rig, dabblers) = &mut sides[side];
        rig.cpu_for_each(|| {
            dabblers.round(rig, 1);
            1000
        })
    });
    let resident = sides[1].0.megabytes("VmRSS");
    println!(
        "players: {many:.2} ms a tap with 100,000 stored, {few:.2} ms with 1,000, ratio {:.2}; {resident:.0} MB",
        many / few
    );
}

fn length() {
    let rig = Rig::start(None);
    let mut boards = [(PLAYER, 15), (PLAYER + 1, 1501)].map(|(player, moves)| {
        rig.deal(player, 1);
        let line =
            Vec::from_iter(["1a"].into_iter().chain(["ab", "ba"].into_iter().cycle()).take(moves));
        let boards = Vec::from_iter(
            line.chunks(1000).map(|part| rig.slash(player, "move", &[("moves", &part.join(" "))])),
        );
        boards.into_iter().next_back().unwrap()
    });
    let [early, late] = side_by_side(|side| {
        rig.cpu_for_each(|| {
            for label in ["Undo", "Redo"].repeat(250) {
                boards[side] = rig.press(&boards[side], label);
            }
            500
        })
    });
    println!(
        "length: {late:.2} ms a tap at move 1,500, {early:.2} ms at move 15, ratio {:.2}",
        late / early
    );
}

/// The same hundred players in one server, with ten times the games.
fn games() {
    let rigs = [100, 1000].map(|each| Rig::start(Some(&population::backup(100, each))));
    for (name, options) in
        [("stats", &[][..]), ("history", &[]), ("leaderboard", &[("board", "wins")])]
    {
        let ask_everyone = |rig: &Rig| {
            let players = population::FIRST..population::FIRST + 100;
            players.for_each(|player| _ = rig.slash(player, name, options));
            100
        };
        // The first leaderboard ranks everyone.
        rigs.iter().for_each(|rig| _ = ask_everyone(rig));
        let [few, many] = side_by_side(|side| {
            rigs[side].cpu_for_each(|| (0..5).map(|_| ask_everyone(&rigs[side])).sum())
        });
        println!("games: /{name} {many:.2} ms with 100,000 games, {few:.2} ms with 10,000");
    }
}

/// Two servers of one bot. Askers come from all over the ladder, so most get a line of their own.
fn servers() {
    let sizes = [(3, 500), (5, 50_000)];
    let rig = Rig::start(Some(&population::servers(&sizes)));
    let actor = |side: usize, turn: u64| {
        let (server, players) = sizes[side];
        Actor { id: population::FIRST + turn * 997 % players, server: Some(server), channel: 2 }
    };
    let ask = |who: Actor| {
        let mut shown = rig.slash(who, "leaderboard", &[("board", "wins")]);
        while !shown.text().contains("Most wins") {
            shown = rig.discord.next_shown();
        }
    };
    let all_cpu = |count: usize, work: &dyn Fn()| {
        let before = postgres_millis();
        let own = rig.cpu_for_each(|| {
            work();
            count
        });
        own + (postgres_millis() - before) / count as f64
    };

    let first = [0, 1].map(|side| all_cpu(1, &|| ask(actor(side, 0))));
    println!("servers: ranking everyone once takes {:.0} and {:.0} ms", first[0], first[1]);
    let [few, many] =
        side_by_side(|side| all_cpu(200, &|| (0..200).for_each(|turn| ask(actor(side, turn)))));
    println!("  /leaderboard {many:.2} ms at 50,000, {few:.2} ms at 500, ratio {:.2}", many / few);

    let win_and_ask = |who: Actor| {
        let dealt = rig.slash(who, "new", &[]);
        let deal = dealt.text().split_once('#').unwrap().1.split(' ').next().unwrap();
        rig.slash(who, "move", &[("moves", &typed(&winning_line(deal.parse().unwrap())))]);
        all_cpu(1, &|| ask(who))
    };
    let [few, many] =
        side_by_side(|side| (0..30).map(|turn| win_and_ask(actor(side, turn))).sum::<f64>() / 30.0);
    println!(
        "  just after a win {many:.2} ms at 50,000, {few:.2} ms at 500, ratio {:.2}",
        many / few
    );
}

/// In each of 100 rounds, all 1,000 players tap at the same moment.
fn crowd() {
    let rig = Rig::start(None);
    let (mut dabblers, mut longest, mut resident) =
        (Dabblers::seat(&rig, PLAYER..PLAYER + 1000), Duration::ZERO, Vec::new());
    let (began, postgres) = (Instant::now(), postgres_millis());
    let each = rig.cpu_for_each(|| {
        for round in 1..=100 {
            longest = longest.max(dabblers.round(&rig, 1000));
            resident.extend((round % 20 == 0).then(|| rig.megabytes("VmRSS").round()));
        }
        100_000
    });
    let rate = 100_000.0 / began.elapsed().as_secs_f64();
    let postgres = (postgres_millis() - postgres) / 100_000.0;
    let lost = dabblers.lost(&rig);
    println!(
        "crowd: {rate:.0} taps a second at {each:.2} ms of CPU and {postgres:.2} ms in PostgreSQL, longest wait {longest:.2?}, {lost} lost"
    );
    println!("  resident MB after each fifth {resident:?}, peak {:.0}", rig.megabytes("VmHWM"));
}

/// Kills the bot at different stages of compacting its store, while players tap.
fn kills() {
    let (mut rig, mut lost, mut midway) = (Rig::start(Some(&population::backup(5000, 1))), 0, 0);
    let mut dabblers = Dabblers::seat(&rig, PLAYER..PLAYER + 10);
    for rounds in 0..30 {
        // A sparse file among sled's own makes the store look bloated.
        File::create(rig.generations()[0].join("blobs/1")).unwrap().set_len(1 << 30).unwrap();
        while rig.generations().len() == 1 {
            dabblers.round(&rig, 10);
        }
        (0..rounds).for_each(|_| _ = dabblers.round(&rig, 10));
        midway += rig.generations().len() - 1;
        rig.kill_and_restart();
        lost += dabblers.lost(&rig);
    }
    println!(
        "kills: 30, of which {midway} during a compaction and the rest just after; {lost} confirmed moves lost"
    );
}
