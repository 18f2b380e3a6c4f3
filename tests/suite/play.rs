//! Single games, and the input that sets them up.

use crate::support::{Scratch, warodds, with_input};

#[test]
fn the_handouts_game_is_traced_round_by_round() {
    let expected = "Player 1: THHTT\nPlayer 2: TTHTH\n\n\
        Round 1\nPlayer 1: HTT TH\nPlayer 2: HTH TT\n\n\
        Round 2\nPlayer 1: T THHT\nPlayer 2: H TTHT\n\n\
        Round 3\nPlayer 1:\nPlayer 2: THTHHTTTHT\n\n\
        Player 2 wins after 3 rounds.\n2\n";
    assert_eq!(warodds("coin play THHTT TTHTH --trace").ok().out, expected);
}

#[test]
fn known_games_end_as_known() {
    for (arguments, sentence, result) in [
        ("coin play HHTHH HHTTH", "With --tiebreak coins", "1"),
        ("coin play HHTHH HHTTH --tiebreak coins", "Player 1 would win", "0"),
        ("coin play HHTHT TTTTH", "after 6 rounds", "2"),
        ("coin play HHHTT TTHTH --max-rounds 10", "after 10 rounds", "2"),
        ("coin play HHHTT TTHTH --max-rounds 9", "still going after 9 rounds", "unfinished"),
        ("coin play HHHHHT TTTHTH", "every 8 rounds", "endless"),
        ("coin play HHHHHT TTTHTH --max-rounds 7", "still going", "unfinished"),
        (
            "cards play AJJ7Q8QQK8KKT8TT A7AAQJJ7K997T998 --pickup newest-first --down 0",
            "every 48 rounds",
            "endless",
        ),
        ("cards play a,10 k,9 --seed 1", "after 2 rounds", "1"),
        ("cards play 5 5 --seed 1", "tie after 1 round.", "0"),
    ] {
        let played = warodds(arguments).ok();
        assert!(played.out.contains(sentence), "{arguments}: {}", played.out);
        assert_eq!(played.last_line(), result, "{arguments}");
    }
    assert!(!warodds("coin play HHHHH HHHHH").ok().out.contains("--tiebreak"));
}

#[test]
fn a_board_in_progress_is_played_on_from_there() {
    for (board, sentence) in [
        ("HTT/TH HTH/TT", "Player 2 wins after 2 rounds"),
        ("HTT/HH THH/HH", "Player 1 wins after 6 rounds"),
        ("H/ TT", "Player 1 wins after 2 rounds"),
        ("/HH T/TT", "Player 2 wins after 0 rounds"),
        ("/HT /HH", "Player 2 wins after 0 rounds"),
    ] {
        let played = warodds(&format!("coin play {board}")).ok();
        assert!(played.out.contains(sentence) && played.err.is_empty(), "{board}: {}", played.out);
        assert_eq!(with_input("coin play", board.replace(' ', "\n")).ok().out, played.out);
    }
    let json = warodds("coin play HTT/TH HTH --format json").ok().out;
    assert!(json.starts_with(r#"{"p1": "HTT/TH", "p2": "HTH/","#), "{json}");
}

#[test]
fn prisoners_after_a_space_are_refused() {
    let typed = Scratch::new().command("coin play").args(["HTT HH", "THH HH"]).output().unwrap();
    let traced = with_input("coin play", "position\nPlayer 1: HTT HH\nPlayer 2: THH HH\n");
    for played in [typed.into(), traced] {
        played.refused(&["HTT/HH", "HTTHH"]);
    }
}

#[test]
fn prisoners_in_a_cell_of_their_own_are_refused_too() {
    for file in [
        "Player 1,HTT,TH\nPlayer 2,HTH,TT\n",
        "P1;\"HTT\";\"TH\";\nP2;\"HTH\";\"TT\";\n",
        "HTT,TH\nHTH,TT\n",
        ",Player 1,Player 2\narmy,HTT,HTH\nprisoners,TH,TT\n",
    ] {
        with_input("coin play", file).refused(&["HTT/TH"]);
    }
}

#[test]
fn the_start_that_is_shown_reads_back_as_the_same_board() {
    for (command, start) in [
        ("coin play", "HTT/TH HTH/TT"),
        ("coin play", "/HT TTH/"),
        ("coin play", "H/T T/H"),
        ("coin play", "HTH/ T"),
        ("coin play", "/ /"),
        ("coin play", "THHTT TTHTH"),
        ("cards play --pickup as-laid", "[25,49] [37,38]"),
        ("cards play --pickup as-laid", "[150,720] [3]"),
        ("cards play --pickup as-laid", "10h,4d QJ"),
    ] {
        let first = warodds(&format!("{command} {start} --trace")).ok().out;
        let shown: String = first.split_inclusive('\n').take(2).collect();
        let again = with_input(&format!("{command} - --trace"), &shown).ok();
        assert_eq!((again.out, again.err), (first, String::new()), "{shown}");
    }
}

#[test]
fn input_is_read_as_people_type_and_save_it() {
    let clean = with_input("coin play", "position\nTHHTT\nTTHTH\n").ok().out;
    assert!(clean.ends_with("\n2\n"));
    let utf16: Vec<u8> = "\u{feff}position\r\nTHHTT\r\nTTHTH\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [
        &b"POSITION\nthhtt\ntthth"[..],
        b"\n  position \n\nT H H T T\nT,T, H,T,H\n\n\n",
        b"\xef\xbb\xbfposition\r\nTHHTT\r\nTTHTH\r\n",
        b"position\rTHHTT\rTTHTH\r",
        b"position\nPlayer 1: THHTT\nPlayer 2: TTHTH\n",
        b"position\nplayer2:TTHTH\nPLAYER 1 : THHTT\n",
        b"position,,,,\nT,H,H,T,T\nT,T,H,T,H\n,,,,\n",
        b"position;;;;\r\nT;H;H;T;T\r\nT;T;H;T;H\r\n",
        b"\"position\",\"\"\n\"T\",\"HHTT\"\n\"TTHTH\",\"\"\n",
        b"position\nP1: THHTT\nTTHTH\n",
        b"position\nPlayer 1\nTHHTT\nPlayer 2:\nTTHTH\n",
        b"Player 2,TTHTH\nPlayer 1,THHTT\n",
        b"position,\nPlayer 1,Player 2\nT,T\nH,T\nH,H\nT,T\nT,H\n",
        b"My players: week 3\n\n,Player 1,Player 2\n0,T,T\n1,H,T\n2,H,H\n3,T,T\n4,T,H\n",
        b"sep=;\r\nP2;notes;P1\r\nTTHTH;\"a tie, or\r\nnot?\r\n\";THHTT\r\n",
        b"sep=,\nposition\nTHHTT\nTTHTH\n",
        b"p2_army\tp1_army\nTTHTH\tTHHTT\n",
        b"position\nTHH\nTT\n\nTTH\nTH\n",
        b"['T', 'H', 'H', 'T', 'T']\n['T', 'T', 'H', 'T', 'H']\n",
        &utf16,
    ] {
        let played = with_input("coin play", input).ok();
        assert_eq!((&played.out, played.err.as_str()), (&clean, ""), "{input:?}");
        let scratch = Scratch::new();
        scratch.write("game.txt", input);
        assert_eq!(scratch.run("coin play game.txt").ok().out, clean);
    }
}

#[test]
fn bad_input_is_refused_with_what_and_where() {
    for (input, causes) in [
        ("", &["line 1", "random"][..]),
        ("positon\nH\nT\n", &["line 1", "positon"]),
        ("position\n\nTHXTT\nTTHTH\n", &["line 3", "coin 3", "'X'"]),
        ("position\r\nTHHTT\r\nTTH\r\n", &["line 3", "5 coins", "has 3"]),
        ("position\nTHHTT\n", &["line 2", "Player 2's army is missing"]),
        ("position\nH\nT\nH\n", &["line 4", "extra"]),
        ("random\nH\n", &["line 2", "extra"]),
        ("position\nPlayer 1: H\nPlayer 1: T\n", &["line 3", "second army"]),
        (&format!("position\n{0}\n{0}\n", "H".repeat(1001)), &["line 2", "1000", "limit"]),
        ("P1\nT\nX\nP2\nT\nH\n", &["line 3", "Player 1", "coin 2"]),
        ("P1,P2\nT,H,H\n", &["line 2", "neither player's column"]),
        ("Title\nP1,P2,note\nT,H\n\nT,X\n", &["line 5", "`X` in cell B5 is not a coin"]),
        ("P1,P2,P1\nT,H,H\n", &["line 1", "more than one column"]),
        ("P1,P2,note\nT,H,\"oops\nH,T\n", &["line 2", "never closed"]),
        ("P1: HT TH\nP2: H TT\n", &["line 2", "equally long", "like HT/TH"]),
        (&format!("{0}/H\n{0}\n", "H".repeat(1000)), &["line 2", "2001", "limit"]),
        (&" ".repeat(2 << 20), &["1 MB"]),
    ] {
        with_input("coin play", input).refused(causes);
    }
    for (arguments, causes) in [
        ("coin play THHTT", &["Player 2's army is missing"][..]),
        ("coin play nowhere.txt", &["cannot read nowhere.txt"]),
        ("dice play 1207 1234", &["Player 1", "round 2", "\"0\""]),
        ("dice play 1234 1734", &["Player 2", "die 2", "\"7\""]),
        ("dice play 123 123", &["Player 1", "odd"]),
        ("dice play 1234 12", &["has 4", "has 2"]),
        ("dice play 52435162556624 65241524232322", &["round 6 of 7"]),
        ("cards play AK1 23", &["Player 1", "card 3", "'1'"]),
        ("cards play AAA AA2", &["fifth card of rank A"]),
        ("cards play AK ,", &["Player 2", "empty hand"]),
        ("cards sample --hand 77777", &["fifth card of rank 7"]),
    ] {
        warodds(arguments).refused(causes);
    }
}

#[test]
fn recorded_dice_games_give_their_scores() {
    for (p1, p2, scores) in [
        ("524351625566", "652415242323", (10, 0)),
        ("525551625566", "652415242323", (10, 0)),
        ("624253", "225533", (5, 5)),
        ("62142563", "24255133", (7, 3)),
        ("6+2,1+4", "2+4,2+5", (5, 5)),
        ("12142563", "24255136", (4, 6)),
        ("123412141244", "562355643455", (0, 10)),
    ] {
        assert_eq!(warodds::dice_wars(p1, p2).unwrap(), scores);
        assert_eq!(
            warodds(&format!("dice play {p1} {p2}")).last_line(),
            format!("{}, {}", scores.0, scores.1)
        );
    }
    assert_eq!(
        warodds("dice play 12,12 3,20 --sides 20 --double-steals 3 --points 10 --start 4")
            .last_line(),
        "7, 13"
    );
}

#[test]
fn a_drawn_seed_is_shown_and_repeats_the_game() {
    for command in ["coin play --coins 40 --trace", "dice play --trace", "cards play"] {
        let first = with_input(command, "random\n").ok();
        let seed =
            first.err.split_whitespace().skip_while(|&word| word != "--seed").nth(1).unwrap();
        assert!(seed.len() <= 12);
        assert_eq!(with_input(&format!("{command} --seed {seed}"), "random\n").ok().out, first.out);
    }
}
