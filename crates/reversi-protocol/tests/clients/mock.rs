//! An outside engine that plays its first legal move, and fails on demand.

use std::fs::File;
use std::io::{self, Write};
use std::process::{self, Command};

use reversi_core::{Game, Move, Position};

/// Keeps the lines that it hears in the file `heard`, and holds a lock on `alive` while it runs.
pub fn run(protocol: &str, behavior: &str) {
    let alive = File::create("alive").unwrap();
    alive.lock_shared().unwrap();
    let mut heard = File::options().append(true).create(true).open("heard").unwrap();
    println!("Mock engine, ready.\n");
    if behavior == "child" {
        hang();
    }

    let mut game = Game::new();
    let mut lacks_depth = behavior == "needs-depth";
    for line in io::stdin().lines().map(Result::unwrap) {
        writeln!(heard, "{line}").unwrap();
        let words: Vec<&str> = line.split(' ').collect();
        match (protocol, &words[..]) {
            (_, ["quit"]) => return,
            ("gtp", words) => match answer_gtp(words, &mut game, behavior) {
                Some(answer) => println!("= {answer}\n"),
                None => println!("? syntax error\n"),
            },
            (_, ["ping", number]) => println!("=== A1\npong {number}"),
            (_, ["set", "game", ..]) => game = read_ggf(&line),
            (_, ["move", played]) => game.play(read_move(played)).unwrap(),
            (_, ["set", "depth", _]) => lacks_depth = false,
            (_, ["go"]) if lacks_depth => println!("warning: send set depth first"),
            (_, ["go"]) => println!("status thinking\n=== {}/-1.25/0.3", think(&game, behavior)),
            _ => {}
        }
    }
}

/// Like some real engines, it refuses spoken passes and fractions of a second.
fn answer_gtp(words: &[&str], game: &mut Game, behavior: &str) -> Option<String> {
    match words {
        ["list_commands"] if behavior == "extended" => {
            return Some("reversi-set\nreversi-set_position".into());
        }
        ["clear_board"] => *game = Game::new(),
        ["reversi-set_position", board, turn] => *game = format!("{board} {turn}").parse().ok()?,
        ["play", _, square] => game.place(square.parse().ok()?).ok()?,
        ["genmove", _] => {
            let _ = game.play(Move::Pass);
            let answer = think(game, behavior);
            let _ = answer.parse().map(|played| game.play(played));
            return Some(answer);
        }
        ["time_settings" | "time_left", times @ ..] if times.concat().contains('.') => return None,
        _ => {}
    }
    Some(String::new())
}

fn think(game: &Game, behavior: &str) -> String {
    match behavior {
        "crash" => {
            eprintln!("out of cheese");
            process::exit(3)
        }
        "hang" => hang(),
        "flood" => loop {
            println!("still thinking");
        },
        "orphan" => {
            let mut child = Command::new(std::env::current_exe().unwrap());
            child.args(["--mock", "gtp", "child"]).spawn().unwrap();
            process::exit(0)
        }
        "illegal" => "D4".into(),
        "babble" => "banana".into(),
        "resign" => "resign".into(),
        _ => game.position().legal_moves().next().unwrap().to_string().to_uppercase(),
    }
}

fn hang() -> ! {
    loop {
        std::thread::park();
    }
}

fn read_move(text: &str) -> Move {
    text.replace("PA", "pass").parse().unwrap()
}

fn read_ggf(line: &str) -> Game {
    let mut values = line.split_once("BO[8 ").unwrap().1.split(']');
    let start: Position = values.next().unwrap().replace('*', "X").parse().unwrap();
    let mut game = Game::from(start);
    for (_, played) in values.filter_map(|value| value.split_once('[')) {
        game.play(read_move(played.split('/').next().unwrap())).unwrap();
    }
    game
}
