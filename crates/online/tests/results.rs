use luzhanqi_online::BestResult;
use luzhanqi_rules::{Game, Level, Position, Preset, Side};

#[test]
fn a_higher_level_beats_fewer_moves() {
    let result = |level, moves| BestResult { level, moves };
    assert!(result(Level::Normal, 90) > result(Level::Easy, 5));
    assert!(result(Level::Normal, 20) > result(Level::Normal, 21));
}

#[test]
fn only_the_winners_moves_count() {
    let start = Position::start(&Preset::IronWall.formation(), &Preset::RailRaid.formation());
    let game = Game::replay(start, ["c6c7", "a7a6", "e6e7"].map(|mv| mv.parse().unwrap())).unwrap();
    assert_eq!(Side::BOTH.map(|side| BestResult::new(Level::Easy, &game, side).moves), [2, 1]);
}
