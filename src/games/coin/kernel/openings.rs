//! Deals the boards that a range of classes reach after their opening tricks.
//!
//! The range is cut into *cubes*, in which the first so many free coins take every value. Those that
//! lie alone are left undecided, and only the matches are gone through.

use super::classes::{Family, Heads, Shape};
use super::course::Rests;
use super::follower::PoolLeads;
use super::packing::{self, DEAL, Games};
use super::pool::Dealer;
use super::trick::Tricks;
use super::undecided::{Following, Stacks, Undecided};
use crate::base::pair::{Pair, by_seat};
use crate::engine::simd::{Lanes, Level, Word};
use crate::engine::stats::{Scoreboard, Tally, TrailSink};
use crate::games::coin::rules::{Leader, Mechanics};
use std::ops::Range;

/// The matches that one deal goes through.
const MATCHES_AT_ONCE: usize = DEAL.ilog2() as usize;

/// Boards that are yet to be dealt.
#[derive(Clone, Copy)]
struct Cube {
    heads: Heads,
    /// The free coins that are gone through, and those that are left undecided.
    /// Bit `i` speaks of the shape's `i`th free coin.
    matches: u64,
    undecided: u64,
}

pub(super) struct Openings<'a> {
    rules: Mechanics,
    leader: Leader,
    family: &'a Family,
    /// The classes that are yet to be cut into cubes. If they are followed, only those of one shape.
    classes: Range<u64>,
    end_of_all: u64,
    shape: Shape,
    cubes: Vec<Cube>,
    /// The matches whose choices are listed in the dealer's memory.
    listed: Option<u64>,
    undecided: Undecided,
    rests: Option<Rests<'a>>,
}

fn places(bits: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl<'a> Openings<'a> {
    /// Prepares to deal some of a family's classes. With `rests` their games are followed.
    pub fn new(
        level: Level,
        (rules, leader, max_rounds): (Mechanics, Leader, u64),
        family: &'a Family,
        classes: Range<u64>,
        rests: Option<Rests<'a>>,
    ) -> Self {
        let shape = family.locate(classes.start).0;
        let first_shape = family.first_shape_of(classes.clone());
        let bits = (classes.end - classes.start).ilog2() as usize;
        // Another shape has the same coins in another order.
        let bits = if first_shape == classes { bits } else { usize::MAX };
        let most_undecided = by_seat(|seat| {
            shape.free.iter().take(bits).filter(|coin| coin.owner() == Some(seat)).count()
        });
        Self {
            rules,
            leader,
            family,
            end_of_all: classes.end,
            classes: if rests.is_some() { first_shape } else { classes },
            shape,
            cubes: Vec::new(),
            listed: None,
            undecided: Undecided::new(level, rules, leader, max_rounds, most_undecided),
            rests,
        }
    }

    /// The words that some heads add to a game: both armies, and the notes.
    fn columns(&self, heads: Heads) -> [u64; 3] {
        let counted = if self.leader == Leader::Heads { heads.start } else { [0, 0] };
        [
            heads.board[0],
            heads.board[1],
            packing::notes(self.rules, counted.map_both(u64::count_ones), 0, 0),
        ]
    }

    /// Cuts off the largest cube with which the classes that are left begin.
    fn cut_cube(&mut self) -> Option<Cube> {
        let most = (self.classes.end - self.classes.start).checked_ilog2()?;
        let (shape, choice) = self.family.locate(self.classes.start);
        self.shape = shape;
        self.listed = None;
        let free = &self.shape.free
            [..self.shape.free.len().min(most.min(choice.trailing_zeros()) as usize)];
        self.classes.start += 1 << free.len();
        let matches =
            free.iter().rev().fold(0, |bits, coin| 2 * bits + u64::from(coin.owner().is_none()));
        Some(Cube {
            heads: self.shape.heads(choice),
            matches,
            undecided: ((1 << free.len()) - 1) ^ matches,
        })
    }

    /// The coins captured in the first pass, if that is what the lead counts, or else a free coin
    /// of the cube that it shows.
    fn first_pass(&self, cube: &Cube) -> Result<[u32; 2], usize> {
        if self.leader == Leader::Heads {
            return Ok([0, 0]);
        }
        self.family.first_pass().map(Ok).unwrap_or_else(|| {
            let free = cube.undecided | cube.matches;
            let marks = self.shape.coins(free).start;
            Tricks::new(self.rules)
                .first_pass_around(cube.heads.start, marks, self.rules.shorter())
                .map_err(|place| {
                    let is_there = |&index: &usize| self.shape.free[index].start.contains(&place);
                    places(free).find(is_there).expect("a marked coin is a free one")
                })
        })
    }

    /// The next cube that is small enough, as its first game and their number. What each further
    /// game adds to the first is listed in `variations`.
    #[inline(never)]
    fn next_deal<W: Word>(&mut self, variations: &mut Games<W>) -> Option<([u64; 5], usize)> {
        let mut cube = self.cubes.pop().or_else(|| self.cut_cube())?;
        let held = loop {
            let is_large = cube.matches.count_ones() as usize > MATCHES_AT_ONCE;
            let index = match self.first_pass(&cube) {
                _ if is_large => cube.matches.ilog2() as usize,
                Ok(held) => break held,
                Err(shown) => shown,
            };
            cube.matches &= !(1 << index);
            cube.undecided &= !(1 << index);
            self.cubes.push(Cube { heads: cube.heads.and(self.shape.free[index]), ..cube });
        };
        if self.listed.replace(cube.matches) != Some(cube.matches) {
            for (count, index) in places(cube.matches).enumerate() {
                for (column, added) in
                    variations.columns.iter_mut().zip(self.columns(self.shape.free[index]))
                {
                    let (originals, copies) = column.0.split_at_mut(1 << count);
                    for (&word, copy) in originals.iter().zip(copies) {
                        *copy = W::truncate(word.into() + added);
                    }
                }
            }
        }
        let of_p2 =
            places(cube.undecided).filter(|&index| self.shape.free[index].owner() == Some(1));
        let [marks, owners] = [cube.undecided, of_p2.map(|index| 1 << index).sum()]
            .map_both(|coins| self.shape.coins(coins).board);
        let [first, second, notes] = self.columns(cube.heads);
        let opening =
            packing::notes(self.rules, held, self.family.p1_coins(), self.family.rounds());
        Some((
            [first | owners[0], second | owners[1], notes + opening, marks[0], marks[1]],
            1 << cube.matches.count_ones(),
        ))
    }
}

impl Dealer for Openings<'_> {
    type Memory<W: Word> = (Box<Games<W>>, Stacks<W>);

    fn memory<W: Word>() -> Self::Memory<W> {
        (Games::new(), Stacks::new())
    }

    #[inline(always)]
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Games<V::Word>,
        standings: Option<&mut PoolLeads<V::Word>>,
        (variations, stacks): &mut Self::Memory<V::Word>,
    ) -> bool {
        let deal = if stacks.waiting.len < DEAL { self.next_deal(variations) } else { None };
        let Some((game, count)) = deal else {
            let has_games = stacks.waiting.len > 0;
            // Each call is compiled for its own case.
            match standings.zip(self.rests.as_mut()) {
                _ if !has_games => {}
                Some((standings, rests)) => {
                    let first_round = V::splat(self.family.rounds().into());
                    let following = Following { first_round, standings, rests };
                    self.undecided.advance(tricks, stacks, pool, Some(following));
                }
                None => self.undecided.advance(tricks, stacks, pool, None),
            }
            return has_games;
        };
        for at in (0..count).step_by(V::LEN) {
            let [first, second, notes] = variations.load::<V>(at);
            let count = V::LEN.min(count);
            let first = first.add(V::splat(game[0]));
            let second = second.add(V::splat(game[1]));
            let notes = notes.add(V::splat(game[2]));
            if game[3] | game[4] == 0 {
                pool.push([first, second, notes], count);
            } else {
                stacks.waiting_leads.store(stacks.waiting.len, [V::splat(0); 2]);
                stacks
                    .waiting
                    .push([first, second, notes, V::splat(game[3]), V::splat(game[4])], count);
            }
        }
        true
    }

    fn sink(&mut self) -> Option<&mut dyn TrailSink> {
        Some(self.rests.as_mut()?)
    }

    fn first_round(&self) -> u64 {
        self.family.rounds().into()
    }

    fn go_on(&mut self) -> bool {
        let Some(rests) = &mut self.rests else { return false };
        rests.end_shape(self.classes.end - 1);
        self.classes = self.family.first_shape_of(self.classes.end..self.end_of_all);
        !self.classes.is_empty()
    }

    fn close(&mut self, scoreboard: &mut Scoreboard, tally: &mut Tally) {
        self.undecided.close(scoreboard, tally);
        if let Some(rests) = &mut self.rests {
            rests.end_family();
        }
    }
}
