//! Seeded commands, legal and not, three at a time. `COMMANDS=100000` gives the long run.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;

use luzhanqi_rules::Station;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};

use crate::app::{App, good_move, position_of};

const THREADS: u64 = 3;
const BURST: u64 = 100;

fn pick(rng: &mut Pcg64, words: &str) -> String {
    words.split(' ').choose(rng).unwrap().to_owned()
}

fn next_in_game(view: &Value, rng: &mut Pcg64) -> (String, Value) {
    let game = &view["game"];
    if game.is_null() || !game["outcome"].is_null() || game["stuck"] == true {
        let ranked = json!({ "type": "ranked", "level": pick(rng, "easy easy easy normal"), "army": "random" });
        ("start_game".into(), json!({ "game": ranked, "replace": game["stuck"] == true }))
    } else if game["computerToMove"] == true {
        ("computer_move".into(), json!({}))
    } else {
        ("play_move".into(), json!({ "mv": good_move(&position_of(game).into()) }))
    }
}

fn stray_command(view: &Value, rng: &mut Pcg64) -> (String, Value) {
    let [first, second] = [(); 2].map(|()| Station::all().choose(rng).unwrap());
    let game = view["game"]["id"].as_u64().unwrap_or(0).saturating_sub(rng.random_range(0..4));
    let (ply, name) = (rng.random_range(0..40), pick(rng, "a b c A  \u{7}"));
    let (owner, mv) = (pick(rng, "red black"), format!("{first}{second}"));
    let exercise = json!({ "type": "puzzle", "index": rng.random_range(0..500) });
    let often = [
        ("play_move", json!({ "mv": mv })),
        ("start_game", json!({ "game": { "type": "twoPlayers" }, "replace": false })),
        ("edit_draft", json!({ "owner": owner, "edit": { "type": "swap", "first": first, "second": second } })),
        ("edit_draft", json!({ "owner": pick(rng, "solo red black"), "edit": { "type": "shuffle" } })),
        ("change_setting", json!({ "setting": { "level": pick(rng, "easy expert full") } })),
        ("replay", json!({ "game": game })),
        ("replay_board", json!({ "game": game, "ply": ply })),
        ("delete_game", json!({ "game": game })),
        ("export_file", json!({ "export": { "type": "game", "game": game, "red": name, "black": "", "date": "" } })),
        ("import_game", json!({ "source": { "text": mv } })),
        ("attempt_exercise", json!({ "exercise": exercise, "played": [], "mv": mv })),
        ("open_exercise", json!({ "exercise": { "type": "blunder", "game": game, "ply": u64::MAX - ply } })),
        ("rename_player", json!({ "name": name })),
        ("see_result", json!({ "game": game })),
        ("exercise_solution", json!({ "exercise": exercise, "played": [] })),
        ("history", json!({ "before": game })),
    ];
    let rarely = [
        ("resign", json!({})),
        ("review_game", json!({ "game": game })),
        ("add_player", json!({ "name": name })),
        ("switch_player", json!({ "player": rng.random_range(0..5) })),
        (
            "start_game",
            json!({ "game": { "type": "playOn", "game": game, "ply": ply, "strength": 3 }, "replace": true }),
        ),
        ("start_game", json!({ "game": { "type": "twoPlayers" }, "replace": true })),
        ("start_game", json!({ "game": { "type": "rematch" }, "replace": true })),
        ("hint", json!({})),
    ];
    let plain = "undo computer_move stop_thinking stop_review retry_save standings lessons formations online send_wins revoke_tokens hand_over arrange_anew";
    let (command, arguments) = if rng.random_ratio(1, 150) { rarely.choose(rng) } else { often.choose(rng) }.unwrap();
    match rng.random_range(0..10) {
        0 => (command.to_string(), often.choose(rng).unwrap().1.clone()),
        1 => (command.to_string(), json!([null, -1, 1e99, "\0"])[rng.random_range(0..4)].take()),
        2..5 => (pick(rng, plain), json!({})),
        _ => (command.to_string(), arguments.clone()),
    }
}

#[test]
fn nothing_panics_or_hangs_and_points_always_equal_the_ranked_wins() {
    let commands: u64 = std::env::var("COMMANDS").map_or(3000, |count| count.parse().unwrap());
    let app = App::new();
    let wins = Mutex::new(HashMap::new());
    let send_a_burst = |seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        for _ in 0..BURST {
            let view = app.view();
            let (command, arguments) = if rng.random() { next_in_game(&view, rng) } else { stray_command(&view, rng) };
            match app.headless.invoke(&command, arguments.clone()) {
                Ok(view) if view["game"]["points"].as_u64() > Some(0) => {
                    let game = &view["game"];
                    assert_eq!(game["outcome"]["winner"], game["mode"]["side"]);
                    let points = if game["mode"]["level"] == "easy" { 10 } else { 30 };
                    wins.lock().unwrap().insert((view["player"].clone(), game["id"].clone()), points);
                }
                Ok(_) => {}
                Err(error) => assert!(
                    error["type"].as_str().is_some_and(|kind| kind != "internal"),
                    "{command} {arguments}: {error}"
                ),
            }
        }
    };

    // A run without a single win would prove nothing about points, so it goes on until there is one.
    for round in (0..).take_while(|round| round * THREADS * BURST < commands || wins.lock().unwrap().is_empty()) {
        thread::scope(|scope| {
            (0..THREADS).for_each(|thread| drop(scope.spawn(move || send_a_burst(round * THREADS + thread))))
        });
        for standing in app.run("standings").as_array().unwrap() {
            let wins = wins.lock().unwrap();
            let earned: u64 =
                wins.iter().filter(|((player, _), _)| *player == standing["player"]).map(|(_, points)| points).sum();
            assert_eq!(standing["points"], earned);
        }
    }
    assert_eq!(app.relaunched().run("standings"), app.run("standings"));

    // The games alone, deleted ones too, say the same.
    let recounted = app.relaunched();
    for standing in app.run("standings").as_array().unwrap() {
        let forget_totals = |player: &mut Value| player["totals"] = Value::Null;
        for copy in ["player", "spare"] {
            recounted.rewrite(&format!("players/{}/{copy}.json", standing["player"]), forget_totals);
        }
    }
    assert_eq!(recounted.run("standings"), app.run("standings"));
}
