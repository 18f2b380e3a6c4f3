//! The draws and the solver against the rule book, over every roll of four dice.
//!
//! What is expected here comes from `Game::play_round` alone. It shares no table with the fast path,
//! and assumes no symmetry. Each declared rule is varied, so a new one is covered without a change here.

use super::lengths::length_shares;
use super::odds::DrawTable;
use super::solver::solve;
use crate::base::outcome::Outcome;
use crate::games::dice::{Game, Roll, Rules};
use crate::games::rule::{Declared, Syntax};
use dashu_ratio::RBig;
use std::collections::BTreeMap;

/// The usual rules, and then each rule at several other settings.
pub(super) fn varied_rules() -> Vec<Rules> {
    let mut all = vec![Rules::default()];
    for rule in Rules::default().rules() {
        let settings = match (rule.syntax)() {
            Syntax::Name(names) => names,
            _ => [0, 1, 2, 3, 4, 7, 11].map(|number: u32| number.to_string()).into(),
        };
        for setting in settings {
            let mut rules = Rules { start: 1, ..Rules::default() };
            rules.set(rule.name, &setting).unwrap();
            all.push(rules);
        }
    }
    all.retain(|rules| rules.check_limits().is_ok());
    all
}

pub(super) fn every_round(rules: Rules) -> Vec<[Roll; 2]> {
    let faces = || 1..=rules.sides;
    let rolls: Vec<Roll> = faces().flat_map(|a| faces().map(move |b| Roll([a, b]))).collect();
    rolls.iter().flat_map(|&first| rolls.iter().map(move |&second| [first, second])).collect()
}

pub(super) fn after_round(rules: Rules, start: u32, rolls: [Roll; 2]) -> Game {
    let mut game = Game::start(Rules { start, ..rules });
    game.play_round(rolls);
    game
}

#[test]
fn the_draws_give_each_score_lead_and_tie_its_exact_chance() {
    for rules in varied_rules() {
        let rounds = every_round(rules);
        let table = DrawTable::new(rules);
        for start in 1..rules.all_points() {
            // Both sides are counted in draws times rolls, which makes them whole numbers.
            let mut expected = BTreeMap::<_, u64>::new();
            for &rolls @ [first, second] in &rounds {
                let lead = i32::from(first.is_double()) - i32::from(second.is_double());
                let result =
                    (after_round(rules, start, rolls).scores(), lead, first.sum() == second.sum());
                *expected.entry(result).or_default() += 1 << 16;
            }
            let mut shares = table.rounded_off.clone();
            for kind in (0..=u16::MAX).filter_map(|draw| table.kind(draw)) {
                shares[kind.place] += rounds.len() as u64;
            }
            let mut drawn = BTreeMap::<_, u64>::new();
            for (kind, share) in table.kinds.iter().zip(shares) {
                let mut game = Game::start(Rules { start, ..rules });
                game.move_points(kind.effect.gain);
                *drawn
                    .entry((game.scores(), kind.effect.doubles_lead, kind.effect.tied))
                    .or_default() += share;
            }
            assert_eq!(drawn, expected, "{rules:?} from {start}");
        }
    }
}

/// A game is its first round and the rest, and only the true odds satisfy that from every score.
#[test]
fn the_solution_from_each_score_is_the_mean_over_its_first_round() {
    for rules in varied_rules() {
        let rounds = every_round(rules);
        let solve_from = |start| solve(Rules { start, ..rules }).unwrap();
        let solutions: BTreeMap<u32, _> =
            (1..rules.all_points()).map(|start| (start, solve_from(start))).collect();
        for (&start, solution) in &solutions {
            let mut ways = BTreeMap::<u32, (Game, usize)>::new();
            for game in rounds.iter().map(|&rolls| after_round(rules, start, rolls)) {
                ways.entry(game.scores().0).or_insert((game, 0)).1 += 1;
            }
            let mut wins = RBig::ZERO;
            let mut length = RBig::ONE;
            let mut ends_at_once = 0.0;
            for (score, (game, count)) in ways {
                let chance = RBig::from(count) / RBig::from(rounds.len());
                if game.outcome().is_none() {
                    wins += &chance * &solutions[&score].p1_win.0;
                    length += &chance * &solutions[&score].mean_rounds.0;
                    continue;
                }
                ends_at_once += chance.to_f64().value();
                if game.outcome() == Some(Outcome::Player1) {
                    wins += chance;
                }
            }
            assert_eq!(
                (&wins, &length),
                (&solution.p1_win.0, &solution.mean_rounds.0),
                "{rules:?} from {start}"
            );
            let first =
                length_shares(Rules { start, ..rules }).next().filter(|first| first.rounds == 1);
            assert!((first.map_or(0.0, |first| first.share) - ends_at_once).abs() < 1e-12);
        }
    }
}

#[test]
fn both_seats_are_treated_alike_as_the_solver_assumes() {
    for rules in varied_rules() {
        for [first, second] in every_round(rules) {
            let (own, other) = after_round(rules, rules.start, [first, second]).scores();
            let swapped = after_round(rules, rules.all_points() - rules.start, [second, first]);
            assert_eq!(swapped.scores(), (other, own), "{rules:?}: {first} against {second}");
        }
    }
}
