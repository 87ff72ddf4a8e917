use luzhanqi_rules::Position;
use serde_json::{Value, json};

use crate::app::App;

fn solve(app: &App, exercise: &Value) {
    let mut played = Vec::new();
    loop {
        let mv = app.call("exercise_solution", json!({ "exercise": exercise, "played": played }));
        let result =
            &app.call("attempt_exercise", json!({ "exercise": exercise, "played": played, "mv": mv }))["result"];
        match result["type"].as_str().unwrap() {
            "continue" => played.extend([mv, result["reply"].clone()]),
            ending => return assert_eq!(ending, "solved", "{exercise}"),
        }
    }
}

#[test]
fn every_lesson_plays_through_the_real_rules_and_rejects_other_moves() {
    let app = App::new();
    for lesson in app.run("lessons").as_array().unwrap() {
        for step in 0..lesson["steps"].as_u64().unwrap() {
            let exercise = json!({ "type": "lesson", "lesson": lesson["lesson"], "step": step });
            let opened = app.call("open_exercise", json!({ "exercise": exercise }));
            let position: Position = opened["board"]["position"].as_str().unwrap().parse().unwrap();
            let astray = position.legal_moves().into_iter().find(|mv| json!(mv.to) != opened["targets"][0]).unwrap();
            let attempt = app.call("attempt_exercise", json!({ "exercise": exercise, "played": [], "mv": astray }));
            assert_eq!(attempt["result"]["type"], "wrong");
            solve(&app, &exercise);
        }
    }
}

#[test]
fn every_puzzle_can_be_solved_and_stays_solved() {
    let app = App::new();
    let solved = |app: &App| {
        let list = app.call("puzzles", json!({ "day": 0 }));
        list["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle["solved"] == true).count()
    };
    assert_eq!(solved(&app), 0);
    let count = luzhanqi_engine::puzzles::all().len();
    (0..count).for_each(|index| solve(&app, &json!({ "type": "puzzle", "index": index })));
    assert_eq!(solved(&app.relaunched()), count);
}

#[test]
fn the_daily_puzzle_does_not_repeat_until_all_have_had_their_day() {
    let app = App::new();
    let count = luzhanqi_engine::puzzles::all().len();
    let daily = |day| app.call("puzzles", json!({ "day": 20_000 + day }))["daily"].as_u64().unwrap();
    assert_eq!((0..count).map(daily).collect::<std::collections::HashSet<_>>().len(), count);
}
