use luzhanqi_rules::Side::{Black, Red};
use luzhanqi_rules::{Game, IllegalMove, Move, Preset};
use luzhanqi_table::{Action, Refusal, Table};

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn start() -> Game {
    Game::new(&Preset::IronWall.formation(), &Preset::IronWall.formation())
}

#[test]
fn a_seat_moves_only_in_its_turn_and_may_resign_in_either() {
    let mut table = Table::new(start());
    assert_eq!(table.play(Black, mv("b6b5")), Err(IllegalMove::OutOfTurn.into()));
    table.resign(Black).unwrap();
    assert_eq!(table.outcome().unwrap().winner, Red);
    for action in [Action::Move, Action::Resign, Action::TakeBack] {
        assert_eq!(table.check(Red, action), Err(IllegalMove::GameOver.into()));
    }
    table.take_back(Black).unwrap();
    assert_eq!(table, Table::new(start()));
}

#[test]
fn a_seat_takes_back_its_move_with_the_reply_but_none_from_before_it_sat_down() {
    let mut game = start();
    game.play(mv("b6b5")).unwrap();
    let mut table = Table::new(game.clone());
    table.play(Black, mv("b7b8")).unwrap();
    assert_eq!(table.take_back(Red), Err(Refusal::NothingToTakeBack));
    table.play(Red, mv("b5b6")).unwrap();
    table.take_back(Black).unwrap();
    assert_eq!(table.game(), &game);
}
