//! Only the rows that a spreadsheet vouches for are played, and no start is played on a guess.

use crate::support::{Finished, Scratch, warodds, with_input};
use serde_json::Value;

/// Both players' starts, as the game shows them.
pub fn start_of(played: Finished) -> String {
    let game: Value = serde_json::from_str(&played.ok().out).unwrap();
    format!("{} against {}", game["p1"].as_str().unwrap(), game["p2"].as_str().unwrap())
}

pub fn play_file(game: &str, file: &str) -> Finished {
    with_input(&format!("{game} play - --seed 1 --max-rounds 9 --format json"), file)
}

#[test]
fn a_sheet_that_is_not_one_game_is_refused_with_its_cell() {
    for (game, file, causes) in [
        (
            "cards",
            ",Card 1,Card 2,Total\nPlayer 1,A,9,23\nPlayer 2,4,5,9",
            &["`23` in cell D2"][..],
        ),
        ("cards", ",Card 1,Card 2,Total\nP1,3,9,12\nP2,4,5,9", &["D1", "breaks the count"]),
        ("cards", "Player 1,Player 2,\nA,9\n5,K\n3,Q\n8,9,Total", &["C5", "number each"]),
        ("cards", ",P1,P2\nCard 1,17,12\nCard 2,3,28\nHighest,17,28", &["A4", "breaks the count"]),
        ("cards", "Player 1,Player 2\n17,12\n3,28\n\n20,40", &["A5", "spaced"]),
        ("cards", "Player 1,Player 2\n17,12\n3,28\n20,40", &["A4", "sum"]),
        ("coin", ",Player 1,Player 2\nGame 1,H,T\n,H,T\n\nGame 2,T,H\n,T,H", &["B3", "count"]),
        ("coin", ",Player 1,Player 2\nArmy,H,H\n,T,T\nPrisoners,T,H", &["A2", "not numbered"]),
        ("cards", "Player 1\n1,9\n2,7\n\nPlayer 2\n1,8\n2,5", &["B2", "table"]),
        ("cards", "Player 1\n1. 9\n2. 7\n\nPlayer 2\n1. 8\n2. 5", &["line 2", "count"]),
        ("cards", "1 2 3\n9 7 K\n\n1 2 3\n8 5 Q", &["line 1", "count"]),
        ("cards", "A,9\nK,3\n\n5,2\n10,Q", &["B1", "table"]),
        ("cards", "17,3,20\n12,28,40", &["C1", "sum"]),
        ("cards", "P1,,,P2\n3,5,7,4,2", &["B2", "neither player's column"]),
        ("cards", "P1,P2\nK,2535\n4,9", &["`2535` in cell B2"]),
        ("cards", "n,P1,P2\n1,17,12\n2,3,28\n,20,40", &["B4", "breaks the count"]),
        ("cards", "P1,P2,,\nK,4,,\n,2,Q,\n9,3,,", &["`Q` in cell C3"]),
        ("cards", "P1,P2\nK,4\n,2\n9,3", &["A4", "spaced"]),
        ("cards", "n,P1,P2\n?,K,4\n2,9,3\n3,5,6", &["`?` in cell A2", "not numbered"]),
        ("cards", "P1;P2\n1 250;9\n7;4", &["A2", "more than one card"]),
        ("cards", "sep=;\n\"two\nlines\";;\nP1;P2;7\nK;4", &["line 4", "`7` in cell C2"]),
        ("cards", "P1,P2,Winner\nK,4,1\n9,3,7", &["C2", "neither player's column"]),
        ("cards", "P1,K,4\n,Q\nP2,9,3", &["B2"]),
        ("coin", "P1,P2\nTHHTT,TTHTH\nHHHHH,TTTTT", &["A2", "more than one coin"]),
        ("coin", "P1,Prisoners,P2,Prisoners\nHTT,TH,HTH,TT", &["`TH` in cell B2"]),
        ("coin", "#,P1,P2\n0,H,T\n1,T,T\n3,H,H", &["A4", "breaks the count"]),
    ] {
        play_file(game, file).refused(causes);
    }
    let wide = format!("P1,P2\nH,T{}", ",n".repeat(50_000));
    play_file("coin", &wide).refused(&["limit of 50,000"]);
    for game in ["coin", "cards"] {
        let listed =
            warodds(&format!("{game} sample --games 3 --seed 1 --table games --format csv"));
        play_file(game, &listed.ok().out).refused(&["in cell"]);
    }
}

#[test]
fn a_sheet_may_have_a_title_a_count_notes_and_merged_names() {
    for file in [
        "Player 1 (Kat),Player 2 (Jack)\nK,4\n2,Q",
        "Player 2 - Eve;Player 1 - Bob\n4;K\n\nQ;2",
        "Player 1 wins?,Player 2 wins?\nP1,P2\nK,4\n2,Q",
        "Our deal: week 3,,\nPlayer 1 (Ann),K,2\nPlayer 2,4,Q",
        "Our deal: week 3\nPlayer 1 (Ann): K 2\nPlayer 2: 4 Q",
        "Card,1,2\nPlayer 1,K,2\nPlayer 2,4,Q",
        "Player 1,,Player 2,\nK,2,4,Q",
        "n,P1,P2,note\n1,K,4\n,,,from here on by Eve\n2,2,Q,last\n3,,",
        ",P1,P2\n1st,K,4\n2nd,2,Q",
        ",P1,P2\nFirst card,K,4\nSecond card,2,Q",
        ",Card 1,Card 2\nP1,K,2\nP2,4,Q",
        "Class,7C\nP1,P2\nK,4\n2,Q",
        "Period,3\nP1,K,2\nP2,4,Q",
        "Class,7C\nP1: K 2\nP2: 4 Q",
        "P1,P2,Winner\nK,4,1\n2,Q,2",
        "P1,P2,Winner\nK,4,2\n2,Q,1",
        "P1,P2,Rounds\nK2,4Q,12",
    ] {
        assert_eq!(start_of(play_file("cards", file)), "K2 against 4Q", "{file}");
    }
    let titled = "Friday's game\nPlayer 1,H,T\nPlayer 2,T,T";
    assert_eq!(start_of(play_file("coin", titled)), "HT against TT");
    let with_heads = ",Army,Heads\nPlayer 1,THHTT,2\nPlayer 2,TTHTH,2";
    assert_eq!(start_of(play_file("coin", with_heads)), "THHTT against TTHTH");
}

#[test]
fn numbering_the_rows_is_a_way_out_and_no_cell_is_split() {
    let numbered = ",P1,P2\n1,17,12\n2,3,28\n\n3,20,40,a sum by chance";
    assert_eq!(start_of(play_file("cards", numbered)), "17 3 20 against 12 28 40");
    assert_eq!(start_of(play_file("cards", "P1,25,49\nP2,37,38")), "[25 49] against [37 38]");
}

#[test]
fn a_start_in_doubt_is_refused_with_a_spelling_for_each_meaning() {
    let play = |game: &str, start: [&str; 2]| -> Finished {
        let command = format!("{game} play --seed 1 --format json");
        Scratch::new().command(&command).args(start).output().unwrap().into()
    };
    play("coin", ["HTT HH", "THH HH"]).refused(&["Player 1", "HTT/HH", "HTTHH"]);
    play("coin", ["HT/T", "TH H"]).refused(&["Player 2", "TH/H", "THH"]);
    for (start, meanings) in [
        (["25 49", "37 38"], &[["2549", "3738"], ["[25 49]", "[37 38]"]][..]),
        (["25", "49"], &[["2 5", "4 9"], ["[25]", "[49]"]]),
        (["225 4", "36"], &[["2254", "36"], ["[225 4]", "[36]"]]),
        (["2531", "2344"], &[["[2531]", "[2344]"]]),
    ] {
        for &[p1, p2] in meanings {
            play("cards", start).refused(&[&format!("\"{p1}\" and \"{p2}\"")]);
            play("cards", [p1, p2]).ok();
        }
    }
    play("cards", ["2", "Ask"]).refused(&["could be a word", "write AK"]);
    play_file("cards", "25\n49\n").refused(&["line 1", "[25]"]);
    play_file("cards", "2\n3\n4\n\n1\n5\n").refused(&["a card or its count", "blank line"]);
    play_file("cards", "2 1 3\n2 4 2\n").refused(&["a card or its count", "line of its own"]);
    warodds("cards sample --hand 25,49 --games 9").refused(&["2549", "[25 49]"]);
    assert!(warodds::coin_war("HTT HH", "THH HH").is_err());
    assert!("25 49".parse::<warodds::cards::Hand>().is_err());
}
