use luzhanqi_rules::{Ending, Game, Outcome, Position, Preset, Side};

fn outcome_after(position: &str, mv: &str) -> Option<(Side, Ending)> {
    let after = position.parse::<Position>().unwrap().after(mv.parse().unwrap()).unwrap();
    assert_eq!(after.legal_moves().is_empty(), after.outcome().is_some());
    after.outcome().map(|Outcome { winner, ending }| (winner, ending))
}

#[test]
fn taking_the_flag_wins_even_with_the_last_piece() {
    for piece in ['L', 'B'] {
        let position = format!("1f3/1{piece}2m/5/5/5/5/5/5/5/5/5/1F3 r");
        assert_eq!(outcome_after(&position, "b11b12"), Some((Side::Red, Ending::FlagTaken)));
    }
}

#[test]
fn capturing_or_trading_the_last_mobile_piece_wins() {
    for piece in ['M', 'L'] {
        let position = format!("1f3/5/5/5/5/l4/{piece}4/5/5/5/5/1F3 r");
        assert_eq!(outcome_after(&position, "a6a7"), Some((Side::Red, Ending::NoMobilePiece)));
    }
}

#[test]
fn an_army_walled_in_by_its_own_pieces_loses() {
    assert_eq!(outcome_after("mf3/x4/5/5/5/5/L4/5/5/5/5/1F3 r", "a6a7"), Some((Side::Red, Ending::Blocked)));
}

#[test]
fn giving_up_the_last_mobile_piece_loses() {
    let loss = Some((Side::Black, Ending::NoMobilePiece));
    assert_eq!(outcome_after("1f3/5/5/5/5/m4/L4/5/5/5/5/1F3 r", "a6a7"), loss);
    assert_eq!(outcome_after("1f3/5/5/5/5/m4/5/5/5/5/3L1/1F3 r", "d2d1"), loss);
}

#[test]
fn a_third_occurrence_marks_the_game_stuck_until_a_fight_and_ends_nothing() {
    let formation = Preset::IronWall.formation();
    let mut game = Game::new(&formation, &formation);
    for mv in "b6b5 b7b8 b5b6 b8b7 b6b5 b7b8 b5b6 b8b7".split(' ') {
        assert!(!game.is_stuck());
        game.play(mv.parse().unwrap()).unwrap();
    }
    assert!(game.is_stuck());
    game.play("d6d5".parse().unwrap()).unwrap();
    assert!(game.is_stuck());
    game.play("c7c6".parse().unwrap()).unwrap();
    assert!(!game.is_stuck());
}

#[test]
fn seventy_quiet_plies_mark_the_game_stuck() {
    let formation = Preset::IronWall.formation();
    let mut game = Game::new(&formation, &formation);
    for _ in 0..70 {
        assert!(!game.is_stuck());
        let position = game.position();
        let is_fresh = |mv| position.fight(mv).is_none() && !game.positions().contains(&position.after_legal(mv));
        let mv = position.legal_moves().into_iter().find(|&mv| is_fresh(mv)).unwrap();
        game.play(mv).unwrap();
    }
    assert!(game.is_stuck());
    assert_eq!(game.position().outcome(), None);
}
