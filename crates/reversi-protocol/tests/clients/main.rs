//! Both clients against a mock engine, which is this program run with `--mock`.

mod mock;

use std::fs::{self, File};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use libtest_mimic::{Arguments, Trial};
use reversi_ai::arena::{Arena, Side};
use reversi_ai::classic::{Indifferent, Ranked};
use reversi_ai::{Clock, Limits, Player, StopSignal};
use reversi_core::{Game, Move};
use reversi_protocol::{Program, gtp, nboard};

const PROTOCOLS: [&str; 2] = ["gtp", "nboard"];

fn main() {
    if let [_, flag, protocol, behavior] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--mock"
    {
        return mock::run(protocol, behavior);
    }
    macro_rules! trials {
        ($($test:ident,)*) => { vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) }),)*] };
    }
    let trials = trials![
        whole_games_stay_in_step_through_passes,
        a_failure_forfeits_each_game_and_leaves_no_process,
        a_hung_engine_is_given_up_and_killed,
        a_stop_signal_ends_the_wait,
        an_unrelated_game_is_sent_afresh,
        gtp_limits_are_sent_as_far_as_the_engine_can_take_them,
        a_gtp_clock_under_a_second_is_still_a_clock,
        nboard_gets_its_depth_and_clock,
        nboard_gets_fractions_of_a_second_only_as_times_of_moves,
        nboard_gets_a_depth_of_ours_only_if_it_asks,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// A mock engine with a working directory of its own.
struct Mock {
    protocol: &'static str,
    program: Program,
    directory: PathBuf,
}

impl Mock {
    fn new(protocol: &'static str, behavior: &str) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("mock-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&directory).unwrap();
        let program = Program::new(std::env::current_exe().unwrap());
        let program = program.arguments(["--mock", protocol, behavior]).directory(&directory);
        Self { protocol, program, directory }
    }

    fn client(&self) -> Box<dyn Player> {
        match self.protocol {
            "gtp" => Box::new(gtp::Client::launch(self.program.clone()).unwrap()),
            _ => Box::new(nboard::Client::launch(self.program.clone()).unwrap()),
        }
    }

    fn heard(&self) -> String {
        fs::read_to_string(self.directory.join("heard")).unwrap()
    }

    /// The system frees the lock a moment after a process is killed.
    fn assert_gone(&self) {
        let alive = File::open(self.directory.join("alive")).unwrap();
        let is_free = |_| {
            alive.try_lock().inspect_err(|_| std::thread::sleep(Duration::from_millis(10))).is_ok()
        };
        assert!((0..3000).any(is_free), "a process was left behind");
    }
}

impl Drop for Mock {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.directory);
    }
}

fn whole_games_stay_in_step_through_passes() {
    for mock in PROTOCOLS.map(|protocol| Mock::new(protocol, "sound")) {
        let mut passes = 0;
        Arena::new().games(12).seed(1).play_with(
            mock.client(),
            Ranked::new(Indifferent),
            |played, _| {
                assert!(played.forfeit().is_none(), "{played:?}");
                passes +=
                    played.game().moves().iter().filter(|&&played| played == Move::Pass).count();
            },
        );
        assert!(passes > 0);
        assert_eq!(
            mock.heard().matches("clear_board").count() + mock.heard().matches("set game").count(),
            12
        );
        mock.assert_gone();
    }
}

fn a_failure_forfeits_each_game_and_leaves_no_process() {
    let mut failures = vec![
        ("gtp", "crash", "3, after \"out of cheese\""),
        ("nboard", "crash", "3, after \"out of cheese\""),
        ("gtp", "illegal", "illegal move: d4 is occupied"),
        ("nboard", "illegal", "illegal move: d4 is occupied"),
        ("gtp", "babble", "was answered with \"banana\""),
        ("nboard", "babble", "\"go\" was answered with \"=== banana"),
        ("gtp", "resign", "resigned"),
    ];
    if cfg!(unix) {
        failures.push(("gtp", "orphan", "the engine ended"));
    }
    for (protocol, behavior, reason) in failures {
        let mock = Mock::new(protocol, behavior);
        let standing = Arena::new().games(2).play_with(
            mock.client(),
            Ranked::new(Indifferent),
            |played, _| {
                let message = played.forfeit().unwrap().fault().to_string();
                assert!(message.contains(reason), "{protocol} {behavior}: {message}");
            },
        );
        assert_eq!(standing.forfeits(Side::First), 2);
        mock.assert_gone();
    }
}

fn a_hung_engine_is_given_up_and_killed() {
    for (protocol, behavior) in [("gtp", "hang"), ("nboard", "flood")] {
        let mock = Mock::new(protocol, behavior);
        let mut client = mock.client();
        client.new_game().unwrap();
        let error = client.choose(&Game::new(), &Limits::new().clock(Clock::new(Duration::ZERO)));
        assert!(error.unwrap_err().to_string().starts_with("no answer to"));
        mock.assert_gone();
    }
}

fn a_stop_signal_ends_the_wait() {
    let signal = StopSignal::new();
    signal.stop();
    for mock in PROTOCOLS.map(|protocol| Mock::new(protocol, "hang")) {
        let error = mock.client().choose(&Game::new(), &Limits::new().stop_on(&signal));
        assert_eq!(error.unwrap_err().to_string(), "stopped");
    }
}

fn an_unrelated_game_is_sent_afresh() {
    let set_up = Game::from("f5f6e6".parse::<Game>().unwrap().position());
    let games = ["f5d6c3".parse().unwrap(), "f5".parse().unwrap(), set_up.clone(), Game::new()];
    for mock in PROTOCOLS.map(|protocol| Mock::new(protocol, "extended")) {
        let mut client = mock.client();
        for game in &games {
            assert_eq!(
                client.choose(game, &Limits::new()).ok(),
                game.position().legal_moves().next()
            );
        }
    }
    let error = Mock::new("gtp", "sound").client().choose(&set_up, &Limits::new());
    assert!(error.unwrap_err().to_string().contains("set-up position"));
}

/// What an engine hears up to its first move, with a setup line.
fn conversation(protocol: &'static str, behavior: &str, limits: Limits) -> String {
    conversation_after("f5", protocol, behavior, limits)
}

fn conversation_after(
    moves: &str,
    protocol: &'static str,
    behavior: &str,
    limits: Limits,
) -> String {
    let mut mock = Mock::new(protocol, behavior);
    mock.program = mock.program.clone().setup("book off");
    let mut client = mock.client();
    client.choose(&moves.parse().unwrap(), &limits).unwrap();
    mock.heard().lines().collect::<Vec<_>>().join("; ")
}

fn gtp_limits_are_sent_as_far_as_the_engine_can_take_them() {
    let opening = "list_commands; boardsize 8; book off; clear_board; play black f5";
    let limits = Limits::new().depth(6).move_time(Duration::from_millis(250));
    assert_eq!(
        conversation("gtp", "sound", limits.clone()),
        format!("{opening}; time_settings 0 1 1; time_left white 1 1; genmove white")
    );
    assert_eq!(
        conversation("gtp", "extended", limits),
        format!("{opening}; reversi-set depth 6; reversi-set move-time 0.25; genmove white")
    );
    let clock = Clock::new(Duration::from_millis(60_500)).with_overtime(Duration::from_secs(20), 5);
    assert_eq!(
        conversation("gtp", "extended", Limits::new().clock(clock)),
        format!(
            "{opening}; time_settings 60.500 20.000 5; time_settings 60 20 5; \
             time_left white 60.500 0; time_left white 60 0; genmove white"
        )
    );
}

fn nboard_gets_its_depth_and_clock() {
    let limits = Limits::new().depth(12).clock(Clock::new(Duration::from_secs(90)));
    let heard = conversation("nboard", "sound", limits);
    assert!(heard.starts_with("nboard 2; book off; set game (;GM[Othello]"), "{heard}");
    assert!(
        heard.contains("TI[") && heard.ends_with(" *]B[F5];); set depth 12; ping 1; go"),
        "{heard}"
    );
}

fn a_gtp_clock_under_a_second_is_still_a_clock() {
    let (short, long) = (Duration::from_millis(900), Duration::from_millis(2900));
    for (clock, settings) in [
        (Clock::new(short), "time_settings 1 0 0; time_left white 0 0;"),
        (Clock::new(short).with_moves_to_go(1), "time_settings 0 1 1;"),
        (Clock::new(long).with_overtime(short, 5), "time_settings 2 1 5;"),
    ] {
        let heard = conversation("gtp", "sound", Limits::new().clock(clock));
        assert!(heard.contains(settings), "{heard}");
    }
}

fn nboard_gets_fractions_of_a_second_only_as_times_of_moves() {
    let clock = |left, each| {
        Clock::new(Duration::from_millis(left)).with_increment(Duration::from_millis(each))
    };
    for (moves, clock, control, times) in [
        ("f5d6c3d3", clock(750, 0), "TI[00:01]", "B[F5]W[D6]B[C3//0.25]W[D3];"),
        ("f5d6c3d3", clock(9500, 2500), "TI[00:10/00:02]", "B[F5//2]W[D6]B[C3//2.5]W[D3];"),
        ("f5", clock(9500, 0), "TI[00:09]", "B[F5];"),
        ("f5", clock(500, 0), "TI[00:01]", "B[F5];"),
    ] {
        let heard = conversation_after(moves, "nboard", "sound", Limits::new().clock(clock));
        assert!(heard.contains(control) && heard.contains(times), "{heard}");
    }
}

fn nboard_gets_a_depth_of_ours_only_if_it_asks() {
    assert!(conversation("nboard", "sound", Limits::new()).ends_with(";); ping 1; go"));
    let heard = conversation("nboard", "needs-depth", Limits::new());
    assert!(heard.ends_with("ping 1; go; set depth 12; ping 2; go"), "{heard}");
}

const _: () = {
    const fn can_cross_threads_and_panics<T: Send + UnwindSafe + RefUnwindSafe>() {}
    can_cross_threads_and_panics::<(gtp::Client, nboard::Client)>();
};
