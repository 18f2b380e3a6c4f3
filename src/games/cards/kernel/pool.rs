//! Plays a block of War on packed hands, at many tables side by side.
//!
//! A stretch waits for the one before it, and what follows it cannot be predicted. So every table
//! takes a turn, and then the few whose turn stopped at something unusual are attended to.

use super::list::GameList;
use super::orders::{InOrder, offer_example};
use super::packed::{PackedGame, turns_between_rewinds};
use super::pots::{DISCARDED, FIXED, Kind, Pots, SHUFFLED};
use super::standings::PackedTrail;
use super::watched::Settle;
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::Pair;
use crate::engine::random::{Shuffler, StreamKey, games_at_table};
use crate::engine::simd::{Level, Simd, Task};
use crate::engine::stats::{CELLS_PER_HOLDING, CourseCounter, Scoreboard, Tally, Trail, TrailSink};
use crate::games::cards::Game;
use crate::games::cards::deal::Deals;
use crate::games::cards::rules::{Pickup, Rules};
use crate::games::referee;

/// A block's games are dealt to this many, each with its own generator.
pub(super) const TABLES: usize = 32;

/// The scoreboard has cells for each of the leads around the first deal's. A block may be
/// short, and more would take long to clear.
const LEADS: u32 = 128;
const CELLS: usize = CELLS_PER_HOLDING * LEADS as usize;

/// Where a block's deals come from.
pub(super) enum DealSource {
    Random { key: StreamKey, games: u64 },
    InOrder(InOrder),
}

/// What is wanted of each game beside its place in the tally.
pub(super) enum Wanted<'a> {
    Nothing,
    Course(&'a mut CourseCounter),
    List(&'a mut GameList),
}

impl Wanted<'_> {
    /// Plays a game as the `plain` kernel does, and counts its course if that is wanted.
    pub fn play_by_rule_book(&mut self, game: &mut Game, max_rounds: u64) -> Ending {
        let Self::Course(course) = self else { return referee::settle(game, 0, max_rounds) };
        let mut trail = Trail::default();
        let ending = referee::follow(game, max_rounds, &mut trail);
        course.record(&trail, ending.outcome());
        ending
    }
}

pub(super) fn play(
    level: Level,
    rules: &Rules,
    max_rounds: u64,
    source: DealSource,
    tally: &mut Tally,
    wanted: Wanted<'_>,
) {
    let (key, games, in_order) = match source {
        DealSource::Random { key, games } => (key, games, None),
        DealSource::InOrder(in_order) => (StreamKey::new(0, "unused"), 0, Some(in_order)),
    };
    let seat = |number| CardTable {
        game: PackedGame::new(Shuffler::new(key.generator(number))),
        trail: Box::default(),
        next_number: number as u64,
        number: 0,
        p1_counted: 0,
        rounds_left: 0,
        games_left: games_at_table(games, number, TABLES),
    };
    let mut tables: Vec<_> = (0..TABLES).map(seat).collect();
    // Few games that end last as many rounds as a quarter of the square of the deck.
    let patience =
        if rules.pickup.is_random() { max_rounds } else { (rules.deck_size().pow(2) / 4) as u64 };
    let mut block = Block {
        level,
        rules,
        pots: Pots::new(rules),
        deals: Deals::new(rules),
        in_order,
        max_rounds,
        patience: patience.min(max_rounds),
        scoreboard: Scoreboard::new(),
        least_counted: 0,
        tally,
        wanted,
    };
    tables.retain_mut(|table| block.start_game(table));
    block.least_counted =
        tables.first().map_or(0, |first| first.p1_counted.saturating_sub(LEADS / 2));
    let mut turns = (1..=turns_between_rewinds(rules.deck_size())).rev().cycle();
    while !tables.is_empty() {
        let pots = &block.pots;
        let at = &mut tables[..];
        let rewinds = turns.next() == Some(1);
        let mut waiting = match rules.pickup {
            Pickup::Shuffled => level.run_on_bytes(Turns::<SHUFFLED> { pots, rewinds, tables: at }),
            Pickup::Discard => level.run_on_bytes(Turns::<DISCARDED> { pots, rewinds, tables: at }),
            _ => level.run_on_bytes(Turns::<FIXED> { pots, rewinds, tables: at }),
        };
        if let Wanted::Course(_) = block.wanted {
            level.run_on_bytes(CatchUp { tables: &mut tables, patience: block.patience });
        }
        // From the last, so that removing a table moves none that is still waiting.
        while let Some(index) = waiting.checked_ilog2() {
            waiting ^= 1 << index;
            if !block.handle_stop(&mut tables[index as usize]) {
                tables.swap_remove(index as usize);
            }
        }
    }
    let holding =
        |cell| block.deals.holding(block.least_counted + (cell / CELLS_PER_HOLDING) as u32);
    block.scoreboard.add_to(block.tally, CELLS, |cell| {
        (holding(cell), Outcome::ENDED[cell % CELLS_PER_HOLDING])
    });
}

struct Block<'a, 'b> {
    level: Level,
    rules: &'a Rules,
    pots: Pots,
    deals: Deals,
    in_order: Option<InOrder>,
    max_rounds: u64,
    /// The rounds after which a game is given up or, if it may be endless, watched for a cycle.
    patience: u64,
    scoreboard: Box<Scoreboard<CELLS>>,
    /// What Player 1 has in its first cells.
    least_counted: u32,
    tally: &'a mut Tally,
    wanted: Wanted<'b>,
}

/// A table and how far it has come.
struct CardTable {
    game: PackedGame,
    /// It is boxed to keep the tables close together in the cache.
    trail: Box<PackedTrail>,
    /// The number of the game, among an enumeration's deals or a random block's games.
    number: u64,
    /// The number of this table's next random game.
    next_number: u64,
    p1_counted: u32,
    rounds_left: u64,
    games_left: u64,
}

impl Block<'_, '_> {
    /// Deals a table its next game, and says whether it had one left.
    #[inline(always)]
    fn start_game(&mut self, table: &mut CardTable) -> bool {
        let deals = &self.deals;
        let (deal, shuffler) = table.game.deal(deals.unshuffled.len());
        if let Some(in_order) = &mut self.in_order {
            let Some(number) = in_order.take(deal) else { return false };
            table.number = number;
        } else {
            let Some(games_left) = table.games_left.checked_sub(1) else { return false };
            table.games_left = games_left;
            table.number = table.next_number;
            table.next_number += TABLES as u64;
            deal.copy_from_slice(&deals.unshuffled);
            deals.shuffle(deal, shuffler);
        }
        table.p1_counted = deals.p1_counted(deal);
        if let Wanted::List(list) = &mut self.wanted {
            list.set_deal(table.number, deal);
        }
        table.rounds_left = self.patience;
        table.game.start_game(deals.p1_cards);
        if let Wanted::Course(_) = self.wanted {
            table.trail.start(&table.game);
        }
        true
    }

    /// Settles the war or the end that a table has come to. Returns whether the table plays on.
    fn handle_stop(&mut self, table: &mut CardTable) -> bool {
        let CardTable { game, trail, rounds_left, .. } = table;
        let mut trail = matches!(self.wanted, Wanted::Course(_)).then_some(&mut **trail);
        let mut outcome = game.outcome();
        if outcome.is_none() && *rounds_left > 0 {
            *rounds_left -= 1;
            outcome = game.play_war(self.rules);
        }
        let rounds = self.patience - *rounds_left;
        if let Some(trail) = &mut trail {
            trail.catch_up_with_war(game, rounds);
        }
        let ending = match outcome {
            Some(outcome) => Ending::new(rounds, outcome),
            None if *rounds_left > 0 => return true,
            None if self.rules.pickup.is_random() => Ending::new(rounds, Outcome::Unfinished),
            None => self.level.run_on_bytes(Settle {
                rules: self.rules,
                pots: &self.pots,
                table: game,
                trail,
                rounds,
                max_rounds: self.max_rounds,
                wants_period: matches!(self.wanted, Wanted::List(_)),
            }),
        };
        self.record(table, ending);
        self.start_game(table)
    }

    fn record(
        &mut self,
        CardTable { game, trail, number, p1_counted, .. }: &CardTable,
        ending: Ending,
    ) {
        let lead = p1_counted.wrapping_sub(self.least_counted);
        match ending.rounds() {
            Some(rounds) if rounds < Scoreboard::SIZE as u64 && lead < LEADS => {
                self.scoreboard.record(
                    CELLS_PER_HOLDING * lead as usize + ending.outcome() as usize,
                    rounds as usize,
                );
            }
            _ => self.tally.record(self.deals.holding(*p1_counted), ending),
        }
        self.tally.standoffs += ending.rounds().map_or(0, |_| game.wars);
        if self.in_order.is_some() {
            offer_example(*number, ending, self.tally);
        }
        match &mut self.wanted {
            Wanted::Nothing => {}
            Wanted::Course(course) => course.record(&trail.trail, ending.outcome()),
            Wanted::List(list) => list.set_result(*number, ending, game.wars),
        }
    }
}

/// Adds the turn that every table has just had to its trail.
struct CatchUp<'a> {
    tables: &'a mut [CardTable],
    patience: u64,
}

impl Task for CatchUp<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        for CardTable { game, trail, rounds_left, .. } in self.tables {
            trail.catch_up::<S>(game, self.patience - *rounds_left);
        }
    }
}

/// Plays a stretch at every table, and then the usual wars. Gives a bit for each table that has come
/// to another war or to an end.
struct Turns<'a, const KIND: Kind> {
    pots: &'a Pots,
    rewinds: bool,
    tables: &'a mut [CardTable],
}

impl<const KIND: Kind> Task for Turns<'_, KIND> {
    type Output = u32;

    #[inline(always)]
    fn run<S: Simd>(self) -> u32 {
        let Self { pots, rewinds, tables } = self;
        if rewinds {
            for table in tables.iter_mut() {
                table.game.rewind();
            }
        }
        if KIND == DISCARDED {
            // Which hands are empty is as hard to predict as the wars are.
            let mut empty = 0;
            for CardTable { game, rounds_left, .. } in tables.iter().rev() {
                let plays_on = (game.fewest() > 0) & (*rounds_left > 0);
                let hands = game.hands().map_both(|cards| u64::from(plays_on & (cards == 0)));
                empty = 4 * empty + 2 * hands[1] + hands[0];
            }
            while empty != 0 {
                let hand = empty.trailing_zeros() as usize;
                tables[hand / 2].game.shuffle_in_pile(hand % 2);
                empty &= empty - 1;
            }
        }
        let mut waiting = 0;
        for table in &mut *tables {
            let (rounds, was_stopped) = table.game.play_stretch::<S, KIND>(pots, table.rounds_left);
            table.rounds_left -= rounds;
            waiting = 2 * waiting + u32::from(was_stopped);
        }
        let mut waiting = u32::reverse_bits(waiting) >> (32 - tables.len());
        let Some(war) = &pots.war else { return waiting };
        let mut unseen = std::mem::take(&mut waiting);
        while unseen != 0 {
            let table = &mut tables[unseen.trailing_zeros() as usize];
            // A table that waits for another reason has no cards or no rounds to spare.
            if table.rounds_left > 1 && table.game.try_usual_war::<S, KIND>(war, pots.ranking) {
                table.rounds_left -= 1;
            } else {
                waiting |= 1 << unseen.trailing_zeros();
            }
            unseen &= unseen - 1;
        }
        waiting
    }
}
