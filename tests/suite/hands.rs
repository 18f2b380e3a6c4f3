//! Hands of War as people have them: typed, numbered, with suits, and in files.

use crate::support::{Finished, Scratch, warodds, with_input};
use serde_json::Value;

fn play(hands: [&str; 2], flags: &str) -> Finished {
    let scratch = Scratch::new();
    scratch.command(&format!("cards play {flags}")).args(hands).output().unwrap().into()
}

/// The start, outcome and rounds or period, from JSON.
fn facts(played: Finished) -> String {
    let game: Value = serde_json::from_str(&played.ok().out).unwrap();
    let [p1, p2, outcome] = ["p1", "p2", "outcome"].map(|key| game[key].as_str().unwrap());
    format!("{p1}/{p2} {outcome} {}", game["rounds"].as_u64().or(game["period"].as_u64()).unwrap())
}

#[test]
fn typed_hands_end_as_published() {
    for (hands, flags, expected) in [
        (["KS 10h 4♦ 7c", "Qc JS 3d 8♥"], "seat-order", "KT47/QJ38 p1 12"),
        (["♠\u{fe0f}K,h10,D4,c7", "['QC', 'JS', '3D', '8H']"], "seat-order", "KT47/QJ38 p1 12"),
        (["17 3 40 1", "12 28 5 9"], "winner-first", "17 3 40 1/12 28 5 9 p1 20"),
        (["25 49", "37 38"], "winner-first --ranks 50", "25 49/37 38 p1 4"),
        (["[25, 49]", "[37, 38]"], "winner-first", "[25 49]/[37 38] p1 4"),
        (["3 1", "2 5 4"], "loser-first", "3 1/2 5 4 endless 4"),
        (["5 2 9 7", "5 8 3 4"], "high-first --down 1", "5297/5834 p1 2"),
        (["22 23", "22 21"], "high-first --down 0", "22 23/22 21 p1 1"),
        (["2535", "2344"], "as-laid --down 1", "2535/2344 p1 8"),
        (["3 0 5", "4 2 1"], "winner-first", "3 0 5/4 2 1 p1 9"),
        (["150 720 310", "480 205 90"], "winner-first", "150 720 310/480 205 90 p1 5"),
        (["[225 127]", "[999999 X]"], "winner-first", "225 127/999999 X p2 2"),
        (["6K", "AQ"], "winner-first --ranks 9 --lowest beats-highest", "6K/AQ p1 2"),
        (["6K", "AQ"], "winner-first --ranks 9", "6K/AQ p2 6"),
        (["2 4 0 6", "3 1 7 5"], "winner-first --lowest beats-highest", "2 4 0 6/3 1 7 5 p1 10"),
        (["2 4 0 6", "3 1 7 5"], "winner-first", "2 4 0 6/3 1 7 5 p2 18"),
        (["[2]", "[7]"], "winner-first --lowest beats-highest", "[2]/[7] p1 1"),
        (["2", "7"], "winner-first --lowest beats-highest", "2/7 p2 1"),
        (["1", "19"], "winner-first --lowest beats-highest --ranks 20", "1/19 p2 1"),
        (["1", "X"], "winner-first --lowest beats-highest", "1/X p2 1"),
        (["x", "A"], "high-first --jokers 1", "X/A p1 1"),
        (["AAAAA", "2"], "high-first --suits 5", "AAAAA/2 p1 1"),
    ] {
        let played = play(hands, &format!("--format json --pickup {flags}"));
        assert_eq!((played.err.clone(), facts(played)), (String::new(), expected.into()));
    }
}

#[test]
fn files_of_every_layout_end_as_published() {
    let counted = "3\n9D\n5C\nKH\n5\n9S\n4D\n3C\nQH\n8C";
    let numbered = "17 3 40 1/12 28 5 9 p1 20";
    for (file, flags, expected) in [
        (counted, "seat-order --short tie", "95K/943Q8 tie 1"),
        (counted, "winner-first --short both-fewer", "95K/943Q8 p1 9"),
        ("3 9D 5C KH\n5 9S 4D 3C QH 8C", "seat-order --short tie", "95K/943Q8 tie 1"),
        ("3\n95K\n5\n943Q8", "seat-order --short tie", "95K/943Q8 tie 1"),
        ("Player 1:\n17\n3\n40\n1\n\nPlayer 2:\n12\n28\n5\n9", "winner-first", numbered),
        ("p2: 12 28 5 9\nP1: 17,3,40,1", "winner-first", numbered),
        ("17 3 40 1\n12 28 5 9", "winner-first", numbered),
        ("8\n4 17 3 40 1\n4 12 28 5 9", "winner-first", numbered),
        ("Player 1:\n25\n49\nPlayer 2:\n37\n38", "winner-first", "[25 49]/[37 38] p1 4"),
        ("Player 1\n17 3 40 1\nPlayer 2\n12 28 5 9", "winner-first", numbered),
        ("Player 1,Player 2\n17,12\n3,28\n40,5\n1,9", "winner-first", numbered),
        ("\"P2\";\"P1\"\n\"12\";17\n28;3\n5;40\n9;1", "winner-first", numbered),
        ("Deal 4: ours\n,P1,P2\n0,17,12.0\n1,3,28.0\n2,40,5.0\n3,1,9.0", "winner-first", numbered),
        ("n;P1;P2;why\n1;17,0;12;a, b\n2;3,00;28\n3;40;5;;late\n4;1;9", "winner-first", numbered),
        ("17.0,3.0,40.0,1.0\n12,28,5,9", "winner-first", numbered),
        ("P1,P2\n\"1,003\",7\n\"12,345.00\",2", "as-laid", "1003 12345/7 2 p1 2"),
        ("P1;P2\n1.003;7\n12\u{a0}345;2", "as-laid", "1003 12345/7 2 p1 2"),
        ("P1,\"1,003\",\"12,345\"\nP2,7,2", "as-laid", "1003 12345/7 2 p1 2"),
        ("\"1,003\"\n\"12,345\"\n\n7\n2", "as-laid", "1003 12345/7 2 p1 2"),
        ("\"150,720,310\"\n480,205,090", "winner-first", "150 720 310/480 205 90 p1 5"),
        ("P1 P2\n17 12\n3 28\n40 5\n1 9", "winner-first", numbered),
        ("17\n3\n40\n1\n\n12\n28\n5\n9", "winner-first", numbered),
        ("9D 5C\nKH\n,,\n9S 4D 3C\nQH 8C", "seat-order --short tie", "95K/943Q8 tie 1"),
        ("4\n2 4 3\n2 1 2", "winner-first", "4 3/1 2 p1 2"),
        ("4\n2535\n4\n2344", "as-laid --down 1", "2 5 3 5/2 3 4 4 p1 8"),
        ("2535\n2344", "as-laid --down 1", "2535/2344 p1 8"),
        ("1\n2535\n1\n2344", "as-laid", "[2535]/[2344] p1 1"),
        ("P1\n3\n0\n5\nP2\n4\n2\n1", "winner-first", "3 0 5/4 2 1 p1 9"),
    ] {
        let command = format!("--format json --pickup {flags}");
        let untidy =
            format!("\u{feff}\r\n {} \r\n\r\n", file.to_lowercase().replace('\n', " \r\n"));
        let scratch = Scratch::new();
        scratch.write("deal.txt", untidy);
        assert_eq!(facts(with_input(&format!("cards play - {command}"), file)), expected);
        assert_eq!(facts(scratch.run(&format!("cards play deal.txt {command}"))), expected);
    }
}

#[test]
fn a_pipe_that_is_not_asked_for_is_pointed_out() {
    let ignored =
        with_input("cards play --seed 1", "AK\nQJ\n").told(&["random deal", "cards play -"]);
    let dealt = warodds("cards play --seed 1");
    assert_eq!((ignored.out, dealt.err), (dealt.out, String::new()));
}

#[test]
fn a_deck_of_numbered_cards_settles_what_digits_mean() {
    let sample = warodds("cards sample --hand 25,49 --games 9 --seed 1 --ranks 50 --suits 1");
    assert!(sample.prose().contains("only [49,25] dealt"));
}

#[test]
fn hands_that_do_not_fit_are_told_the_flags_that_would_fit_them() {
    for (hands, flags, cause, remedy) in [
        (["AAA", "AA2"], "", "fifth card of rank A", "--suits 5"),
        (["AX", "KX"], "", "jokers", "--jokers 2"),
        (["A5", "K7"], "--ranks 8", "from 7 to A", "--ranks 10"),
        (["A22", "X"], "--ranks 8 --suits 1", "a 2", "--ranks 13 --suits 2 --jokers 1"),
        (["17 3", "99 1"], "--ranks 20", "from 1 to 20", "--ranks 99 --suits 2"),
        (["22222", "3"], "", "fifth card of rank 2", "--suits 5"),
        (["AK", "QJ"], "--ranks 20", "ranks 2 to A", "--ranks 13"),
    ] {
        play(hands, flags).refused(&[cause, &format!("use {remedy}\n")]);
        play(hands, remedy).ok();
    }
    warodds("cards sample --hand 17,1").refused(&["numbered cards", "use --ranks 17"]);
    play(["0 5", "700"], "--ranks 20").refused(&["a 0", "without --ranks"]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    for (hands, causes) in [
        (["17 1000000", "1"], &["Player 1", "card 2", "limit of 999999"][..]),
        (["1", "10000000000"], &["Player 2", "card 1"]),
        (["7 150.0", "2"], &["card 2 is 150.0", "numbered cards"]),
        (["7 1,003", "2"], &["Player 1", "thousands", "1003"]),
        (["Jack", "2"], &["Player 1", "Jack is a name", "write J"]),
        (["KS S", "2"], &["card 2", "no rank"]),
        (["[25 49]", "AK"], &["25 is a numbered card"]),
        (["[720 150]", "AK"], &["720 is a numbered card"]),
        ([&"1 ".repeat(251), "2"], &["250", "limit"]),
    ] {
        play(hands, "").refused(causes);
    }
    for (file, causes) in [
        ("", &["line 1", "two lines"][..]),
        ("AK\nQJ\nT9", &["line 1", "`AK`"]),
        ("3\nA\nK\n2\nQ\nJ", &["line 5", "`Q`"]),
        ("1\nA\n3\nQ\nJ", &["line 3", "3 cards, but 2 follow"]),
        ("1\nA\n1\nQ\nJ", &["line 5", "beyond"]),
        ("3\n9D\n5C\n\n1\n9S", &["line 6", "`9S`"]),
        ("P1\nA\nZ\nP2\nK", &["standard input, line 3", "Player 1's hand"]),
        ("AA\n\nAAA", &["standard input, line 3", "fifth card"]),
        ("P1,P2\n\"150,720\",3", &["line 2", "one card or two", "150720"]),
        ("P1;P2\n5;3\n1.000;4", &["line 3", "1.000"]),
        ("P1,P2\n5,3\n12.5,4", &["line 3", "12.5"]),
        ("P1,P2\n40,3\nN/A,4", &["line 3", "`N/A` in cell A3 is not a card"]),
        ("17,1,003\n4,5", &["line 1", "thousands", "1003"]),
        ("P1 P2\nA K\nQ", &["line 3", "commas"]),
        ("Player 1:\nA", &["Player 2's hand is missing"]),
        ("Player 1: A\nPlayer 3: K", &["line 2", "Player 3"]),
    ] {
        with_input("cards play -", file).refused(causes);
    }
    warodds("cards play AK72").refused(&["Player 2's hand is missing"]);
    warodds("cards play nowhere.txt").refused(&["cannot read nowhere.txt"]);
}
