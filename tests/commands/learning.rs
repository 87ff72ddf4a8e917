use luzhanqi_rules::Position;
use serde_json::{Value, json};

use crate::app::App;

/// Follows "Show the move" to the end, and returns the moves with how it ended.
fn follow_solution(app: &App, exercise: &Value) -> (Vec<Value>, Value) {
    let mut played = Vec::new();
    loop {
        let mv = app.call("exercise_solution", json!({ "exercise": exercise, "played": played }));
        let mut attempt = app.call("attempt_exercise", json!({ "exercise": exercise, "played": played, "mv": mv }));
        played.push(mv);
        if attempt["result"]["type"] != "continue" {
            return (played, attempt["result"]["type"].take());
        }
        played.push(attempt["result"]["reply"].take());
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
            assert_eq!(follow_solution(&app, &exercise).1, "solved");
        }
    }
    // The last move records a lesson, whatever the page does next. The formation lesson has no moves.
    let lessons = app.relaunched().run("lessons");
    let undone: Vec<_> = lessons.as_array().unwrap().iter().filter(|lesson| lesson["done"] == false).collect();
    assert_eq!(undone, [&json!({ "lesson": "formation", "steps": 0, "done": false })]);
}

#[test]
fn every_puzzle_can_be_solved_and_counts_only_when_solved_unaided() {
    let app = App::new();
    let marked = |app: &App| {
        let list = app.relaunched().call("puzzles", json!({ "day": 0 }));
        let count = |mark| list["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle[mark] == true).count();
        [count("helped"), count("solved")]
    };
    assert_eq!(marked(&app), [0, 0]);
    let count = luzhanqi_engine::puzzles::all().len();
    let puzzle = |index| json!({ "type": "puzzle", "index": index });
    let shown: Vec<_> = (0..count).map(|index| follow_solution(&app, &puzzle(index))).collect();
    assert_eq!(marked(&app), [count, 0]);

    for (index, (mut played, ending)) in shown.into_iter().enumerate() {
        assert_eq!(ending, "helped");
        app.call("open_exercise", json!({ "exercise": puzzle(index) }));
        let mv = played.pop();
        let attempt = app.call("attempt_exercise", json!({ "exercise": puzzle(index), "played": played, "mv": mv }));
        assert_eq!(attempt["result"]["type"], "solved");
    }
    assert_eq!(marked(&app), [0, count]);
}

#[test]
fn the_daily_puzzle_does_not_repeat_until_all_have_had_their_day() {
    let app = App::new();
    let count = luzhanqi_engine::puzzles::all().len();
    let daily = |day| app.call("puzzles", json!({ "day": 20_000 + day }))["daily"].as_u64().unwrap();
    assert_eq!((0..count).map(daily).collect::<std::collections::HashSet<_>>().len(), count);
}
