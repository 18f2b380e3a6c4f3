//! The solver's leads against the plain walk over score and lead, whose moves come from the rule book.

use super::leads::lead_shares;
use super::rule_book_tests::{after_round, every_round, varied_rules};
use super::solver::solve;
use crate::games::dice::Rules;
use std::collections::BTreeMap;

/// The chance that Player 1 wins, and that Player 2 does, with each lead.
fn walk(rules: Rules) -> BTreeMap<i64, [f64; 2]> {
    let rounds = every_round(rules);
    let moves_from = |score: u32| {
        let mut ways = BTreeMap::<(u32, i64), f64>::new();
        for &rolls @ [first, second] in &rounds {
            let lead = i64::from(first.is_double()) - i64::from(second.is_double());
            *ways.entry((after_round(rules, score, rolls).scores().0, lead)).or_default() += 1.0;
        }
        (score, ways)
    };
    let moves = BTreeMap::from_iter((1..rules.all_points()).map(moves_from));
    let mut ended = BTreeMap::<i64, [f64; 2]>::new();
    let mut going_on = BTreeMap::from([((rules.start, 0), 1.0)]);
    while !going_on.is_empty() {
        for ((score, lead), chance) in std::mem::take(&mut going_on) {
            for (&(score, more), ways) in &moves[&score] {
                let chance = chance * ways / rounds.len() as f64;
                if moves.contains_key(&score) {
                    *going_on.entry((score, lead + more)).or_default() += chance;
                } else {
                    ended.entry(lead + more).or_default()[usize::from(score == 0)] += chance;
                }
            }
        }
        // The rarest lead that is listed must have twelve good digits too.
        going_on.retain(|_, chance| *chance > 1e-25);
    }
    ended
}

#[test]
fn every_lead_has_the_chances_of_the_plain_walk() {
    let unusual = [
        Rules::new(1, 1, 2, 2),
        Rules::new(3, 5, 2, 0),
        Rules::new(9, 4, 2, 7),
        Rules::new(2, 1, 25, 200),
    ];
    for rules in varied_rules().into_iter().filter(|rules| rules.points < 7).chain(unusual) {
        let close = |found: f64, wanted: f64| {
            assert!((found - wanted).abs() < 1e-12, "{rules:?}: {found}, {wanted}")
        };
        let walked = walk(rules);
        let shares = lead_shares(rules);
        let common = walked.iter().filter(|(_, [p1, p2])| p1 + p2 >= 1e-9);
        assert!(shares.iter().map(|each| &each.lead).eq(common.map(|(lead, _)| lead)), "{rules:?}");
        for each in shares {
            let [p1, p2] = walked[&each.lead];
            close(each.share(), p1 + p2);
            close(each.p1_wins / each.share(), p1 / (p1 + p2));
        }
        let led = || walked.iter().filter(|(lead, _)| **lead != 0);
        let with_leader: f64 = led().map(|(_, [p1, p2])| p1 + p2).sum();
        let wins: f64 = led().map(|(&lead, wins)| wins[usize::from(lead < 0)]).sum();
        let solution = solve(rules).unwrap();
        close(solution.share_with_leader, with_leader);
        close(solution.leader_win_rate, wins / with_leader);
    }
}

/// These games are too long to walk. With no prize for a double, its player gains nothing by it.
#[test]
fn in_the_longest_games_a_lead_that_brings_no_prize_wins_just_half() {
    for (points, sides) in [(100, 2), (100, 6), (73, 100)] {
        let rules = Rules::new(points, points, sides, 1);
        assert_eq!(solve(rules).unwrap().leader_win_rate, 0.5);
        for each in lead_shares(rules) {
            assert!((each.p1_wins / each.share() - 0.5).abs() < 1e-12, "{rules:?}: {}", each.lead);
        }
    }
}

#[test]
fn in_long_games_the_leads_add_up_to_the_leaders_rate() {
    for rules in [Rules::new(100, 3, 2, 0), Rules::new(60, 100, 2, 2), Rules::new(100, 100, 3, 40)]
    {
        let shares = lead_shares(rules);
        let led = || shares.iter().filter(|each| each.lead != 0);
        let wins: f64 =
            led().map(|each| if each.lead > 0 { each.p1_wins } else { each.p2_wins }).sum();
        let solution = solve(rules).unwrap();
        // The leads that are too rare to list have under 10^-6 between them.
        assert!(
            (wins - solution.leader_win_rate * solution.share_with_leader).abs() < 1e-6,
            "{rules:?}"
        );
    }
}
