use luzhanqi_rules::{Formation, IllegalMove, Kind, Move, Position, Preset, board};

#[test]
fn an_illegal_move_gets_its_reason() {
    let position: Position = "1f3/4m/5/5/5/5/C4/1l3/P4/5/X3E/JF1L1 r".parse().unwrap();
    for (mv, reason) in [
        ("c6c7", IllegalMove::NoPiece),
        ("e11e10", IllegalMove::OutOfTurn),
        ("a2a3", IllegalMove::NeverMoves),
        ("d1d2", IllegalMove::LockedInHeadquarters),
        ("a1a2", IllegalMove::HemmedIn),
        ("a6a4", IllegalMove::OwnPiece),
        ("a6b5", IllegalMove::ShelteredInCamp),
        ("a6c7", IllegalMove::OnlyEngineersTurn),
        ("a6a3", IllegalMove::RailBlocked),
        ("e2a3", IllegalMove::RailBlocked),
        ("a6a12", IllegalMove::OutOfReach),
    ] {
        assert_eq!(position.check(mv.parse().unwrap()), Err(reason), "{mv}");
    }
}

#[test]
fn a_bad_position_gets_its_reason() {
    for (text, reason) in [
        ("1f3/5/1F3 r", "expected 12 rows joined by '/', found 3"),
        ("1f4/5/5/5/5/5/5/5/5/5/5/1F3 r", "the row '1f4' does not hold five stations"),
        ("1f3/z4/5/5/5/5/5/5/5/5/5/1F3 r", "'z' is not a piece's letter"),
        ("1f3/5/5/5/5/5/5/5/5/5/5/1F3", "a position ends with the side to move, r or b"),
        ("1f3/5/5/5/MM3/5/5/5/5/5/5/1F3 r", "Red has more of the marshal than an army holds"),
        ("1f3/X4/5/5/5/5/5/5/5/5/5/1F3 r", "Red's mine cannot stand on a11"),
        ("5/5/5/5/5/5/5/5/5/5/5/1F1f1 r", "Black's flag cannot stand on d1"),
        ("5/5/5/5/5/5/5/5/5/5/5/5 r", "both flags are gone"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), reason);
    }
}

#[test]
fn malformed_moves_are_refused() {
    for text in ["", "a6", "a6a", "a0a1", "a13a12", "f1f2", "a06a7", "a6a7a8", "a6é7", "A6A7"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_formation_reports_all_its_faults_at_once() {
    assert_eq!(
        "BPRLM/J1E1M/DC1ED/R1B1X/PXEJP/FXCLL".parse::<Formation>().unwrap_err().to_string(),
        "the flag on a1 is not in a headquarters; the mine on e3 is not in the back two rows; \
         the bomb on a6 stands in the front row; 1 marshal too many; 1 general missing"
    );
}

#[test]
fn presets_keep_their_ideas() {
    let stations = |preset: Preset, kind| {
        preset.formation().setup().pieces().filter(move |&(_, other)| other == kind).map(|(station, _)| station)
    };
    let flag = stations(Preset::IronWall, Kind::Flag).next().unwrap();
    assert!(stations(Preset::IronWall, Kind::Mine).eq(board::steps(flag)));
    assert!(stations(Preset::RailRaid, Kind::Engineer).all(|station| board::RAILS.has(station)));
    for kind in [Kind::Marshal, Kind::General] {
        assert!(stations(Preset::CenterPush, kind).all(|station| station.file() == 2));
    }
}
