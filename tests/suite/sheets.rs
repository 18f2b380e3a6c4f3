//! Every cell of a spreadsheet is accounted for, and no start is played on a guess.

use crate::support::{Finished, Scratch, warodds, with_input};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

/// Both players' starts, as the game shows them.
fn start_of(played: Finished) -> String {
    let game: Value = serde_json::from_str(&played.ok().out).unwrap();
    format!("{} against {}", game["p1"].as_str().unwrap(), game["p2"].as_str().unwrap())
}

fn play_file(game: &str, file: &str) -> Finished {
    with_input(&format!("{game} play - --seed 1 --max-rounds 9 --format json"), file)
}

#[test]
fn a_sheet_that_is_not_one_game_is_refused_with_its_cell() {
    for (game, file, causes) in [
        ("cards", "Card,P1,P2\n1,17,12\n2,3,28\nTotal,20,40", &["A4", "totals"][..]),
        ("cards", "n,P1,P2\n1,17,12\n2,3,28\n,20,40", &["B4", "breaks the count"]),
        ("cards", "P1,P2\n5,6\n7,8\n12,14,sum", &["C4", "totals"]),
        ("cards", "P1,P2,\nK,6\nQ,8\n9,3\n3,3,cards", &["C5", "totals"]),
        ("cards", "P1,P2,,\nK,4,,\n,2,Q,\n9,3,,", &["`Q` in cell C3", "neither player's column"]),
        ("cards", "n,P1,P2\n?,K,4\n2,9,3\n3,5,6", &["`?` in cell A2", "breaks the count"]),
        ("cards", "P1;P2\n1 250;9\n7;4", &["A2", "more than one card"]),
        ("cards", "sep=;\n\"two\nlines\";;7\nP1;P2\nK;4", &["line 2", "`7` in cell C1"]),
        ("cards", ",one,two,Sum\nP1,17,3,20\nP2,12,28,40", &["D1", "last column"]),
        ("cards", "P1,K,4\n,Q\nP2,9,3", &["B2", "neither player's row"]),
        ("cards", "J\nP1: K 4\nP2: 9 3", &["line 1", "above the players' names"]),
        ("coin", "P1,P2\nTHHTT,TTHTH\nHHHHH,TTTTT", &["A2", "several games"]),
        ("coin", "P1,Prisoners,P2,Prisoners\nHTT,TH,HTH,TT", &["`TH` in cell B2"]),
        ("coin", "#,P1,P2\n0,H,T\n1,T,T\n3,H,H", &["A4", "breaks the count"]),
    ] {
        play_file(game, file).refused(causes);
    }
    for game in ["coin", "cards"] {
        let listed =
            warodds(&format!("{game} sample --games 3 --seed 1 --table games --format csv"));
        play_file(game, &listed.ok().out).refused(&["in cell"]);
    }
}

#[test]
fn names_may_say_more_and_have_a_title_or_be_merged() {
    for file in [
        "Player 1 (Kat),Player 2 (Jack)\nK,4\n2,Q",
        "Player 2 - Eve;Player 1 - Bob\n4;K\n\nQ;2",
        "Player 1 wins?,Player 2 wins?\nP1,P2\nK,4\n2,Q",
        "Our deal: week 3,,\nPlayer 1 (Ann),K,2\nPlayer 2,4,Q",
        "Our deal: week 3\nPlayer 1 (Ann): K 2\nPlayer 2: 4 Q",
        "Card,1,2\nPlayer 1,K,2\nPlayer 2,4,Q",
        "Player 1,,Player 2,\nK,2,4,Q",
        "n,P1,P2,note\n1,K,4\n,,,from here on by Eve\n2,2,Q,last\n3,,",
    ] {
        assert_eq!(start_of(play_file("cards", file)), "K2 against 4Q", "{file}");
    }
    let titled = "Friday's game\nPlayer 1,H,T\nPlayer 2,T,T";
    assert_eq!(start_of(play_file("coin", titled)), "HT against TT");
}

/// The cells of a sheet, row by row.
type Sheet = Vec<Vec<String>>;

/// Lays a game out in columns, with or without a title, a count, a gap and notes.
fn lay_out(held: &[Vec<&str>; 2], chance: &mut Pcg64) -> Sheet {
    let text = |cells: &[&str]| Vec::from_iter(cells.iter().map(|&cell| cell.to_owned()));
    let mut columns = vec![text(&["Player 1"]), text(&["P2 (Eve)"])];
    for (column, pieces) in columns.iter_mut().zip(held) {
        column.extend(text(pieces));
    }
    let height = columns[0].len();
    columns.rotate_left(chance.random_range(0..2));
    if chance.random() {
        columns.insert(1, vec![String::new(); height]);
    }
    if chance.random() {
        columns.push(text(&["Notes", "lucky", "", "why?", "", ""][..height]));
    }
    if chance.random() {
        let numbers = (chance.random_range(0..2)..).map(|number: u32| number.to_string());
        columns.insert(0, ["No.".to_owned()].into_iter().chain(numbers).take(height).collect());
    }
    turned(&columns)
}

fn turned(sheet: &Sheet) -> Sheet {
    (0..sheet[0].len()).map(|at| sheet.iter().map(|cells| cells[at].clone()).collect()).collect()
}

/// Adds a piece, a column of pieces or a row of totals that is no part of the game.
fn add_stray(sheet: &mut Sheet, pieces: &[&str], chance: &mut Pcg64) {
    let is_players = |cell: &String| cell.starts_with('P');
    match chance.random_range(0..3) {
        0 => {
            let free = (0..sheet[0].len()).filter(|&at| !is_players(&sheet[0][at]));
            let (at, row) =
                (Vec::from_iter(free).choose(chance).copied(), chance.random_range(0..sheet.len()));
            let piece = pieces.choose(chance).unwrap().to_string();
            match at {
                Some(at) => sheet[row][at] = piece,
                None => sheet[row].push(piece),
            }
        }
        1 => {
            let at = chance.random_range(0..=sheet[0].len());
            for (row, cells) in sheet.iter_mut().enumerate() {
                cells.insert(
                    at,
                    pieces.choose(chance).filter(|_| row > 0).unwrap_or(&"").to_string(),
                );
            }
        }
        _ => {
            let count = (sheet.len() - 1).to_string();
            let total = |cell| if is_players(cell) { count.clone() } else { String::new() };
            sheet.push(sheet[0].iter().map(total).chain(["in all".to_owned()]).collect());
        }
    }
    let width = sheet.iter().map(Vec::len).max().unwrap();
    for cells in sheet {
        cells.resize(width, String::new());
    }
}

#[test]
fn a_stray_cell_never_makes_another_game() {
    let mut chance = Pcg64::seed_from_u64(7);
    let mut refusals = 0;
    for (game, pieces) in
        [("coin", &["H", "T"][..]), ("cards", &["2", "9", "K", "10"]), ("cards", &["1", "0", "7"])]
            .repeat(40)
    {
        let size = chance.random_range(1..=2 + usize::from(game == "coin") * 3);
        let held = [(); 2]
            .map(|()| Vec::from_iter((0..size).map(|_| *pieces.choose(&mut chance).unwrap())));
        let mut sheet = lay_out(&held, &mut chance);
        let is_in_rows: bool = chance.random();
        let title = ["", "Week 3: ours\n\n"].choose(&mut chance).unwrap();
        let delimiter = [",", ";", "\t"].choose(&mut chance).unwrap();
        let play = |sheet: &Sheet| {
            let sheet = if is_in_rows { turned(sheet) } else { sheet.clone() };
            let rows = Vec::from_iter(sheet.iter().map(|cells| cells.join(delimiter)));
            let file = format!("{title}{}", rows.join("\n"));
            (play_file(game, &file), file)
        };
        let plain = format!("P1\n{}\nP2\n{}", held[0].join("\n"), held[1].join("\n"));
        let cards_of = |played| start_of(played).replace(['[', ']', ' '], "").replace("10", "T");
        let expected = cards_of(play_file(game, &plain));
        let (played, file) = play(&sheet);
        assert_eq!(played.code, Some(0), "{file}\n{}", played.err);
        assert_eq!(cards_of(played), expected, "{file}");

        add_stray(&mut sheet, pieces, &mut chance);
        let (played, file) = play(&sheet);
        if played.code == Some(2) {
            refusals += 1;
        } else {
            assert_eq!(cards_of(played), expected, "{file}");
        }
    }
    assert!(refusals > 90, "{refusals}");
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
