//! The course of every position, from one game for each class.
//!
//! The positions of a class differ only in the order of their opening tricks, and all the classes of
//! a shape have the same tricks. So the games of a shape are every *opening* joined to every *rest*.
//! An opening needs to know of the rest only who wins and whether they fall behind in it, and the rest
//! only who was last ahead. Each is therefore counted once, for all of the others together.

use super::classes::Family;
use super::single::SingleGames;
use crate::base::task::checkpoint;
use crate::engine::stats::course::{Ahead, LEVEL, Standing, are_rivals};
use crate::engine::stats::{CourseCounter, Trail};
use std::cmp::Ordering;
use std::ops::Range;

const STANDINGS: [Ahead; 3] = [Ordering::Less, LEVEL, Ordering::Greater];

fn place(ahead: Ahead) -> usize {
    (ahead as i8 + 1) as usize
}

pub(super) fn follow(
    family: &Family,
    classes: Range<u64>,
    single: &mut SingleGames,
    course: &mut CourseCounter,
) {
    let mut first = classes.start;
    while first < classes.end {
        let shape = first..classes.end.min(family.end_of_shape(first));
        first = shape.end;
        follow_shape(family, shape, single, course);
    }
}

fn follow_shape(
    family: &Family,
    classes: Range<u64>,
    single: &mut SingleGames,
    course: &mut CourseCounter,
) {
    let tricks = family.tricks(classes.start);
    let each_opening = |visit: &mut dyn FnMut(&[Standing])| {
        interleave([&tricks[0], &tricks[1]], 0, family.p1_surplus(), &mut Vec::new(), visit);
    };
    // The course is the same with the players swapped.
    let mirrors = 1 + u64::from(family.has_mirror());

    let mut by_last_ahead = [0; 3];
    each_opening(&mut |opening| {
        let last_ahead = opening.iter().fold(LEVEL, |last, standing| standing.ahead.then(last));
        by_last_ahead[place(last_ahead)] += mirrors;
    });

    // For each winner, the rests in which they are never behind, and the others.
    let mut rests = [[0; 2]; 3];
    let openings = by_last_ahead.iter().sum();
    let mut trail = Trail::default();
    for [first, second] in family.starts(classes) {
        let ending = single.follow([&[first], &[second]], &mut trail);
        let Some(rest @ [.., end]) = trail.close(family.rounds().into(), ending) else {
            continue;
        };
        course.add(rest, end.ahead, false, openings);
        if let Some(led) = rest.iter().find(|standing| standing.ahead != LEVEL) {
            course.add_overtakes(led.round, by_last_ahead[place(led.ahead.reverse())]);
        }
        let falls_behind = rest.iter().any(|standing| are_rivals(standing.ahead, end.ahead));
        rests[place(end.ahead)][usize::from(falls_behind)] += mirrors;
    }

    each_opening(&mut |opening| {
        for (winner, rests) in STANDINGS.into_iter().zip(rests) {
            for (falls_behind, games) in [false, true].into_iter().zip(rests) {
                if games > 0 {
                    course.add(opening, winner, falls_behind, games);
                }
            }
        }
    });
}

/// Visits the standings of every order of both players' tricks, each given as its rounds and the
/// coins that it captures. The last standing is level, and only says where the opening ends.
fn interleave(
    tricks: [&[[u32; 2]]; 2],
    round: u64,
    p1_surplus: i64,
    standings: &mut Vec<Standing>,
    visit: &mut dyn FnMut(&[Standing]),
) {
    let is_over = tricks.iter().all(|left| left.is_empty());
    standings.push(Standing { round, ahead: if is_over { LEVEL } else { p1_surplus.cmp(&0) } });
    if is_over {
        checkpoint();
        visit(standings);
    }
    for (seat, swing) in [2, -2].into_iter().enumerate() {
        let mut left = tricks;
        if let Some(&[rounds, coins]) = left[seat].split_off_first() {
            let surplus = p1_surplus + swing * i64::from(coins);
            interleave(left, round + u64::from(rounds), surplus, standings, visit);
        }
    }
    standings.pop();
}
