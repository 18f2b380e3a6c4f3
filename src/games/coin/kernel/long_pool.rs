//! The vector kernel for long armies: the games stay in memory, and a window of each goes to a lane.
//!
//! A sweep reads every game's fronts, plays a few tricks of them all in vectors, and writes the pots
//! back. The few games that got nowhere, because they are over or a trick is long, take a step alone.
//! If the games are followed, each window's standings are added to its game's trail.

use super::long::{Board, LONGEST_WINDOWED_STRIDE, REWIND_AT};
use super::tosses::Armies;
use super::trick::Tricks;
use super::window::{Standings, WINDOW, Window, Winnings};
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::Pair;
use crate::base::task::checkpoint;
use crate::engine::simd::{Aligned, Lanes, Simd, Task};
use crate::engine::stats::{
    CELLS_PER_HOLDING, CourseCounter, Holding, Scoreboard, Tally, Trail, TrailSink,
};
use crate::games::coin::lead;
use crate::games::coin::rules::{Leader, Mechanics};
use crate::games::referee::{HasLeader, Playable, Step};

const IN_FLIGHT: usize = 64;

/// A sweep plays the tricks that this many coins hold on average. More would idle more lanes.
const COINS_A_SWEEP: u32 = 24;

/// Whether a window is of use, and can be played without passing the round limit.
pub(super) fn suits(rules: Mechanics, max_rounds: u64) -> bool {
    rules.stride() <= LONGEST_WINDOWED_STRIDE && max_rounds > WINDOW
}

pub(super) struct LongPool<'a> {
    pub rules: Mechanics,
    pub leader: Leader,
    pub max_rounds: u64,
    /// Each with its number of games.
    pub blocks: &'a mut dyn Iterator<Item = (Armies, u64)>,
    /// The block that is being dealt, with the games that it has left.
    pub block: Option<(Armies, u64)>,
    /// The games that are left in all the blocks.
    pub games_left: u64,
    pub tally: &'a mut Tally,
}

type PerGame = Aligned<[u64; IN_FLIGHT]>;

/// The numbers of the games in flight. Those of a [`Board`] are up to date only while it is attended.
#[derive(Clone)]
struct InFlight {
    front: PerGame,
    p1_coins: PerGame,
    rounds: PerGame,
    /// The fronts on their way to the vectors, and the pots on their way back.
    coins: [PerGame; 2],
    backs: [PerGame; 2],
    /// Who was ahead in the last window, if the games are followed.
    ahead: [PerGame; 2],
}

struct GameInFlight {
    board: Board,
    holding: Holding,
    trail: Trail,
}

impl InFlight {
    /// Plays a few tricks of every game, and gives a bit for each game that needs attention.
    #[inline(always)]
    fn sweep<V: Lanes<Word = u64>, const IS_FOLLOWED: bool>(
        &mut self,
        games: &mut [Box<GameInFlight>],
        rules: Mechanics,
        patience: u64,
    ) -> u64 {
        let count = games.len().min(IN_FLIGHT);
        for (index, game) in games[..count].iter().enumerate() {
            for (column, row) in self.coins.iter_mut().zip(&game.board.rows) {
                column.0[index] = row.read(self.front.0[index]);
            }
        }
        // Each trick must wait for the one before it, so several vectors are played side by side. More
        // than two cost extra instructions if the vectors are narrow, or the standings need registers too.
        let waiting = if const { V::LEN > 2 && !IS_FOLLOWED } {
            self.play_all::<V, 4, IS_FOLLOWED>(count, rules, patience)
        } else {
            self.play_all::<V, 2, IS_FOLLOWED>(count, rules, patience)
        };
        for (index, game) in games[..count].iter_mut().enumerate() {
            for (seat, row) in game.board.rows.iter_mut().enumerate() {
                row.write(self.backs[seat].0[index], self.coins[seat].0[index]);
            }
        }
        if IS_FOLLOWED {
            for (index, game) in games[..count].iter_mut().enumerate() {
                let ahead = [self.ahead[0].0[index], self.ahead[1].0[index]];
                game.trail.push(ahead, self.rounds.0[index] - game.trail.rounds());
            }
        }
        waiting & u64::MAX >> (64 - count)
    }

    #[inline(always)]
    fn play_all<V: Lanes<Word = u64>, const ABREAST: usize, const IS_FOLLOWED: bool>(
        &mut self,
        count: usize,
        rules: Mechanics,
        patience: u64,
    ) -> u64 {
        let tricks = Tricks::<V>::new(rules);
        let mut waiting = 0;
        for first in (0..count).step_by(ABREAST * V::LEN) {
            waiting |=
                self.play::<V, ABREAST, IS_FOLLOWED>(first, &tricks, rules, patience) << first;
        }
        waiting
    }

    /// Plays the vectors from lane `first` on. Lanes beyond the games hold leftovers, and do no harm.
    #[inline(always)]
    fn play<V: Lanes<Word = u64>, const ABREAST: usize, const IS_FOLLOWED: bool>(
        &mut self,
        first: usize,
        tricks: &Tricks<V>,
        rules: Mechanics,
        patience: u64,
    ) -> u64 {
        let all_coins = V::splat(rules.all_coins().into());
        let first = first.min(IN_FLIGHT - ABREAST * V::LEN);
        let nothing = [V::splat(0); 2];
        let mut windows = [(Window::new(nothing, nothing), Standings::new(nothing)); ABREAST];
        for (index, window) in windows.iter_mut().enumerate() {
            let at = first + index * V::LEN;
            let p1_coins = V::load(&self.p1_coins.0[at..]);
            let fronts = [V::load(&self.coins[0].0[at..]), V::load(&self.coins[1].0[at..])];
            let lengths = [p1_coins, all_coins.sub(p1_coins)];
            *window = (Window::new(fronts, lengths), Standings::new(lengths));
        }
        for _ in 1..COINS_A_SWEEP / (rules.stride() + 1) {
            for (window, standings) in &mut windows {
                if IS_FOLLOWED {
                    window.follow(tricks, standings)
                } else {
                    window.play(tricks)
                };
            }
        }
        let mut waiting = 0;
        for (index, (mut window, mut standings)) in windows.into_iter().enumerate() {
            let at = first + index * V::LEN;
            let [decided, hides_end] = if IS_FOLLOWED {
                window.follow(tricks, &mut standings)
            } else {
                window.play(tricks)
            };
            if IS_FOLLOWED {
                standings.leads.ahead()[0].store(&mut self.ahead[0].0[at..]);
                standings.leads.ahead()[1].store(&mut self.ahead[1].0[at..]);
            }
            let won @ Winnings { pots, taken, p1_gain, rounds } = window.close(tricks);
            let front = V::load(&self.front.0[at..]);
            let p1_coins = V::load(&self.p1_coins.0[at..]);
            pots[0].store(&mut self.coins[0].0[at..]);
            pots[1].store(&mut self.coins[1].0[at..]);
            front.add(won.depth(p1_coins)).store(&mut self.backs[0].0[at..]);
            front.add(won.depth(all_coins.sub(p1_coins))).store(&mut self.backs[1].0[at..]);
            let front = front.add(taken);
            let p1_coins = p1_coins.add(p1_gain);
            let rounds = V::load(&self.rounds.0[at..]).add(rounds);
            front.store(&mut self.front.0[at..]);
            p1_coins.store(&mut self.p1_coins.0[at..]);
            rounds.store(&mut self.rounds.0[at..]);
            let is_moving = V::splat(0).less(taken) & !(!decided & !hides_end);
            let goes_on =
                is_moving & front.less(V::splat(REWIND_AT)) & rounds.less(V::splat(patience));
            waiting |= u64::from(V::bits(!goes_on)) << (index * V::LEN);
        }
        waiting
    }
}

impl Task for LongPool<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        self.play_all::<S, false>(None);
    }
}

/// A task of its own, so that games which are not followed are compiled without any of that.
impl Task for (LongPool<'_>, &mut CourseCounter) {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (pool, course) = self;
        pool.play_all::<S, true>(Some(course));
    }
}

impl LongPool<'_> {
    #[inline(always)]
    fn play_all<S: Simd, const IS_FOLLOWED: bool>(
        mut self,
        mut course: Option<&mut CourseCounter>,
    ) {
        // Few games that end get this far. The others are played alone, and watched for a cycle.
        let patience = (200 + 5 * self.rules.typical_rounds() as u64).min(self.max_rounds - WINDOW);
        let column = Aligned([0; IN_FLIGHT]);
        let mut columns = InFlight {
            front: column,
            p1_coins: column,
            rounds: column,
            coins: [column; 2],
            backs: [column; 2],
            ahead: [column; 2],
        };
        let new_game = |_| {
            Box::new(GameInFlight {
                board: Board::new(self.rules),
                holding: Holding(0, 0),
                trail: Trail::default(),
            })
        };
        let mut games: Vec<_> = (0..self.games_left.min(IN_FLIGHT as u64)).map(new_game).collect();
        // Clearing a scoreboard costs more than it saves on a few games.
        let is_many = self.games_left > 1000;
        for (index, game) in games.iter_mut().enumerate() {
            self.start(game);
            columns.p1_coins.0[index] = game.board.p1_coins;
        }
        let mut scores = is_many.then(|| Scores::around(games[0].holding));
        while !games.is_empty() {
            let mut waiting =
                columns.sweep::<S::U64, IS_FOLLOWED>(&mut games, self.rules, patience);
            // From the last, so that removing a game moves none that is still waiting.
            while let Some(index) = waiting.checked_ilog2().map(|index| index as usize) {
                waiting ^= 1 << index;
                let game = &mut *games[index];
                let rounds = &mut columns.rounds.0[index];
                game.board.front = columns.front.0[index];
                game.board.p1_coins = columns.p1_coins.0[index];
                if let Some(ending) = self.handle_stop::<IS_FOLLOWED>(game, rounds, patience) {
                    if let Some(course) = &mut course {
                        course.record(&game.trail, ending.outcome());
                    }
                    if !scores.as_mut().is_some_and(|scores| scores.record(game.holding, ending)) {
                        self.tally.record(game.holding, ending);
                    }
                    *rounds = 0;
                    if self.games_left == 0 {
                        games.swap_remove(index);
                        for column in
                            [&mut columns.front, &mut columns.p1_coins, &mut columns.rounds]
                        {
                            column.0[index] = column.0[games.len()];
                        }
                        continue;
                    }
                    self.start(game);
                }
                columns.front.0[index] = game.board.front;
                columns.p1_coins.0[index] = game.board.p1_coins;
            }
        }
        if let Some(scores) = scores {
            scores.add_to(self.tally);
        }
    }

    #[inline(always)]
    fn start(&mut self, game: &mut GameInFlight) {
        self.games_left -= 1;
        while self.block.as_ref().is_none_or(|&(_, games)| games == 0) {
            checkpoint();
            self.block = Some(self.blocks.next().expect("the blocks have all the games"));
        }
        let (armies, games) = self.block.as_mut().expect("a block has just been found");
        *games -= 1;
        let armies = armies.toss();
        game.board.set_up(armies);
        game.trail.clear();
        game.holding = lead::holding(self.leader, self.rules, armies);
    }

    /// Takes a step, or if the game has grown long, all that are left.
    #[inline(always)]
    fn handle_stop<const IS_FOLLOWED: bool>(
        &self,
        game: &mut GameInFlight,
        rounds: &mut u64,
        patience: u64,
    ) -> Option<Ending> {
        let GameInFlight { board, trail, .. } = game;
        let ahead = board.ahead();
        let step = board.step(self.max_rounds - *rounds);
        if let Step::Ended(_, more) | Step::Played(more) = step {
            *rounds += more;
        }
        if IS_FOLLOWED {
            trail.hold_until(*rounds, ahead);
        }
        match step {
            Step::Ended(outcome, _) => Some(Ending::new(*rounds, outcome)),
            Step::Played(_) if *rounds < patience => {
                board.rewind_if_due();
                None
            }
            _ if IS_FOLLOWED => Some(board.follow([0, *rounds], self.max_rounds, trail)),
            _ => Some(board.settle(*rounds, self.max_rounds)),
        }
    }
}

/// A scoreboard for the holdings near a typical one, which are nearly all.
struct Scores {
    scoreboard: Box<Scoreboard>,
    corner: Holding,
}

impl Scores {
    const SIDE: u32 = (Scoreboard::SIZE / CELLS_PER_HOLDING).isqrt() as u32;

    fn around(Holding(p1, p2): Holding) -> Self {
        let [p1, p2] = [p1, p2].map_both(|held| held.saturating_sub(Self::SIDE / 2));
        Self { scoreboard: Scoreboard::new(), corner: Holding(p1, p2) }
    }

    /// Records a game if the scoreboard has a place for it, and says whether it had.
    #[inline(always)]
    fn record(&mut self, Holding(p1, p2): Holding, ending: Ending) -> bool {
        let (row, column) = (p1.wrapping_sub(self.corner.0), p2.wrapping_sub(self.corner.1));
        let rounds = ending.rounds().filter(|&rounds| rounds < Scoreboard::SIZE as u64);
        let Some(rounds) = rounds.filter(|_| row.max(column) < Self::SIDE) else { return false };
        self.scoreboard.record(
            CELLS_PER_HOLDING * (row * Self::SIDE + column) as usize + ending.outcome() as usize,
            rounds as usize,
        );
        true
    }

    fn add_to(&self, tally: &mut Tally) {
        self.scoreboard.add_to(tally, CELLS_PER_HOLDING * Self::SIDE.pow(2) as usize, |cell| {
            let holding = (cell / CELLS_PER_HOLDING) as u32;
            let (row, column) = (holding / Self::SIDE, holding % Self::SIDE);
            (
                Holding(self.corner.0 + row, self.corner.1 + column),
                Outcome::ENDED[cell % CELLS_PER_HOLDING],
            )
        });
    }
}
