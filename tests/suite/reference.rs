//! Exact figures, against those of independent programs.

use crate::support::{Row, number, parse_csv, repository, rows, warodds};
use warodds::dice;

fn reference(name: &str) -> Vec<Row> {
    parse_csv(&std::fs::read_to_string(repository("tests/data/reference").join(name)).unwrap())
}

fn total_rounds(row: &Row) -> String {
    let ended: f64 = ["p1_wins", "p2_wins", "ties"].iter().map(|column| number(row, column)).sum();
    (number(row, "mean_rounds") * ended).round().to_string()
}

fn assert_has(found: &Row, expected: &Row) {
    for (column, value) in expected {
        assert_eq!(&found[column], value, "{column} in {expected:?}");
    }
}

#[test]
fn every_size_to_thirteen_matches_under_both_tie_breaks() {
    let found =
        [rows("coin enumerate --coins 1-13"), rows("coin enumerate --coins 1-13 --tiebreak coins")]
            .concat();
    let expected = reference("coin-summary.csv");
    assert_eq!(found.len(), expected.len());
    for (mut row, expected) in found.into_iter().zip(&expected) {
        row.insert("total_rounds".into(), total_rounds(&row));
        assert_has(&row, expected);
    }
}

#[test]
fn five_coins_match_for_every_pair_of_head_counts() {
    let (found, positions) =
        (rows("coin enumerate --table by-heads"), rows("coin enumerate --table positions"));
    let expected = reference("coin-5-by-heads.csv");
    assert_eq!((found.len(), positions.len()), (expected.len(), 1024));
    for (mut row, expected) in found.into_iter().zip(&expected) {
        let alike = positions.iter().filter(|position| {
            ["p1_heads", "p2_heads"].iter().all(|&column| position[column] == row[column])
        });
        let longest = alike.map(|position| number(position, "rounds")).fold(0.0, f64::max);
        row.insert("longest_game".into(), longest.to_string());
        row.insert("total_rounds".into(), total_rounds(&row));
        assert_has(&row, expected);
    }
}

#[test]
fn house_rules_give_their_known_counts() {
    let leader_wins: Vec<_> =
        rows("coin enumerate --down 0,2,3").iter().map(|row| number(row, "leader_wins")).collect();
    assert_eq!(leader_wins, [722.0, 724.0, 716.0]);
    let row = &rows("coin enumerate --down 2 --tiebreak coins")[0];
    assert_eq!(
        ["p1_wins", "p2_wins", "ties"].map(|column| number(row, column)),
        [346.0, 346.0, 332.0]
    );
}

#[test]
fn play_replays_every_example() {
    let examples = rows("coin enumerate --coins 6,9 --down 0,1 --table examples");
    assert!(
        ["longest", "upset", "endless"]
            .iter()
            .all(|kind| examples.iter().any(|row| row["kind"] == *kind))
    );
    for row in examples {
        let played = warodds(&format!(
            "coin play {} {} --down {}",
            row["p1_army"], row["p2_army"], row["down"]
        ))
        .ok();
        assert!(
            row["outcome"] == "endless"
                || played.out.contains(&format!("after {} rounds", row["rounds"])),
            "{row:?}"
        );
        assert_eq!(played.last_line(), row["outcome"].replace('p', "").replace("tie", "0"));
    }
}

#[test]
fn the_solver_gives_the_exact_fractions_from_every_start() {
    let json: Vec<serde_json::Value> =
        serde_json::from_str(&warodds("dice solve --start 1-9 --format json").ok().out).unwrap();
    let expected = reference("dice-exact.csv");
    assert_eq!(json.len(), expected.len());
    for (found, row) in json.iter().zip(expected) {
        for name in ["p1_win", "mean_rounds"] {
            let fraction = format!(
                "{}/{}",
                row[&format!("{name}_numerator")],
                row[&format!("{name}_denominator")]
            );
            assert_eq!(found[format!("{name}_exact")], fraction);
        }
    }
}

#[test]
fn the_solver_gives_the_known_means_and_spread() {
    let solved = |points| dice::solve(dice::Rules::new(points, points, 6, 2)).unwrap();
    assert_eq!(
        format!("{:.6} {:.3}", solved(5).mean_rounds.to_f64(), solved(5).sd_rounds),
        "19.645582 15.717"
    );
    assert_eq!(
        [25, 50].map(|points| format!("{:.2}", solved(points).mean_rounds.to_f64())),
        ["469.40", "1867.60"]
    );
    let last = rows("dice solve --table lengths").pop().unwrap();
    assert!(
        number(&last, "tail") < 1e-9
            && (number(&last, "cumulative") + number(&last, "tail") - 1.0).abs() < 2e-12
    );
}

#[test]
fn the_solver_gives_the_leaders_rate_under_every_set_of_rules() {
    for row in reference("dice-leader.csv") {
        let [points, start, sides, steals] =
            ["points", "start", "sides", "double_steals"].map(|rule| row[rule].parse().unwrap());
        let solution = dice::solve(dice::Rules::new(points, start, sides, steals)).unwrap();
        assert_eq!(solution.leader_win_rate, number(&row, "leader_win_rate"), "{row:?}");
        assert_eq!(solution.share_with_leader, number(&row, "share_with_leader"), "{row:?}");
    }
    assert_eq!(rows("dice solve --threshold 0.6")[0]["verdict"], "holds");
}

#[test]
fn the_solver_gives_each_lead_its_share_and_win_rate() {
    let (found, expected) = (rows("dice solve --table by-lead"), reference("dice-by-lead.csv"));
    assert_eq!(found.len(), 2 * expected.len() - 1);
    for (found, expected) in found[expected.len() - 1..].iter().zip(&expected) {
        assert_eq!([&found["lead"], &found["share"]], [&expected["lead"], &expected["share"]]);
        // The reference stops its walk early, which moves the last digit of the rarest leads' rates.
        assert!((number(found, "p1_win_rate") - number(expected, "p1_win_rate")).abs() < 3e-12);
    }
}
