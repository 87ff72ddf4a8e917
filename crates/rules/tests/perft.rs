use luzhanqi_rules::Position;

#[test]
fn move_counts_match_the_table() {
    for line in include_str!("perft.txt").lines().filter(|line| !line.starts_with('#')) {
        let mut fields = line.split(" ; ");
        let position: Position = fields.next().unwrap().parse().unwrap();
        for (depth, count) in (1..).zip(fields) {
            assert_eq!(position.perft(depth).to_string(), count, "{position} at depth {depth}");
        }
    }
}
