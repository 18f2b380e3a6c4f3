//! Rule flags that take lists, and the combinations that they stand for.

use super::console::Failure;
use super::flags::one_of;
use super::numbers::{self, List};
use crate::experiment::Experiment;
use crate::games::cards::{self, Hand, Pickup, Short};
use crate::games::coin::{self, Tiebreak};
use crate::games::{Rules, dice};
use clap::Args;

/// The combinations of rules to run, and their round limit.
pub struct Plan {
    pub rules: Vec<Rules>,
    pub max_rounds: Option<u64>,
}

/// Every combination of `so_far` with each distinct one of `values`, refused at once if too many.
fn times<A: Copy, B: Copy + PartialEq>(so_far: &[A], values: &[B]) -> Result<Vec<(A, B)>, Failure> {
    let distinct: Vec<B> = values
        .iter()
        .enumerate()
        .filter(|&(index, value)| !values[..index].contains(value))
        .map(|(_, &value)| value)
        .collect();
    if so_far.len() * distinct.len() > Experiment::MOST_COMBINATIONS {
        return Err(Failure::Input(format!(
            "too many combinations of rules: the limit is {}",
            Experiment::MOST_COMBINATIONS
        )));
    }
    Ok(so_far
        .iter()
        .flat_map(|&earlier| distinct.iter().map(move |&value| (earlier, value)))
        .collect())
}

#[derive(Args)]
#[command(next_help_heading = "Rules (lists and ranges run every combination)")]
pub struct CoinSweep {
    /// Coins in each army, such as 5 or 1-12
    #[arg(long, value_name = "LIST", default_value = "5")]
    coins: List,
    /// What decides when both armies are empty: more heads among the prisoners, or more prisoners
    #[arg(long, value_name = "LIST", default_value = "heads", value_delimiter = ',', ignore_case = true, value_parser = one_of::<Tiebreak>())]
    tiebreak: Vec<Tiebreak>,
    /// Further coins that each player imprisons after a match
    #[arg(long, value_name = "LIST", default_value = "1")]
    down: List,
    /// Give a game up after this many rounds
    #[arg(long, value_name = "M", default_value_t = coin::DEFAULT_MAX_ROUNDS, value_parser = numbers::max_rounds)]
    max_rounds: u64,
}

impl CoinSweep {
    pub fn plan(&self) -> Result<Plan, Failure> {
        let combinations = times(&times(&self.coins.0, &self.tiebreak)?, &self.down.0)?;
        let rules = combinations
            .into_iter()
            .map(|((coins, tiebreak), down)| Rules::Coin(coin::Rules::new(coins, tiebreak, down)));
        Ok(Plan { rules: rules.collect(), max_rounds: Some(self.max_rounds) })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules (lists and ranges run every combination)")]
pub struct DiceSweep {
    /// Points for each player at a level start
    #[arg(long, value_name = "LIST", default_value = "5")]
    points: List,
    /// Player 1's share of all the points, such as 1-9 [default: level]
    #[arg(long, value_name = "LIST")]
    start: Option<List>,
    /// Sides of a die
    #[arg(long, value_name = "LIST", default_value = "6")]
    sides: List,
    /// Points that a winning double takes
    #[arg(long, value_name = "LIST", default_value = "2")]
    double_steals: List,
}

impl DiceSweep {
    /// The start varies fastest, because one solution serves every start.
    pub fn plan(&self) -> Result<Plan, Failure> {
        let starts = self
            .start
            .as_ref()
            .map_or(vec![None], |starts| starts.0.iter().copied().map(Some).collect());
        let combinations =
            times(&times(&times(&self.points.0, &self.sides.0)?, &self.double_steals.0)?, &starts)?;
        let rules = combinations.into_iter().map(|(((points, sides), steals), start)| {
            Rules::Dice(dice::Rules::new(points, start.unwrap_or(points), sides, steals))
        });
        Ok(Plan { rules: rules.collect(), max_rounds: None })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules (lists and ranges run every combination)")]
pub struct CardsSweep {
    /// Cards that each player lays face down in a war
    #[arg(long, value_name = "LIST", default_value = "3")]
    down: List,
    /// Where the pot goes
    #[arg(long, value_name = "LIST", default_value = "shuffled", value_delimiter = ',', ignore_case = true, value_parser = one_of::<Pickup>())]
    pickup: Vec<Pickup>,
    /// What a player with too few cards for a war does
    #[arg(long, value_name = "LIST", default_value = "lose", value_delimiter = ',', ignore_case = true, value_parser = one_of::<Short>())]
    short: Vec<Short>,
    /// Give Player 1 these cards and Player 2 the rest, both shuffled. One hand, never a list
    #[arg(long, value_name = "RANKS")]
    hand: Option<Hand>,
    /// Give a game up after this many rounds
    #[arg(long, value_name = "M", default_value_t = cards::DEFAULT_MAX_ROUNDS, value_parser = numbers::max_rounds)]
    max_rounds: u64,
}

impl CardsSweep {
    pub fn plan(&self) -> Result<Plan, Failure> {
        let combinations = times(&times(&self.down.0, &self.pickup)?, &self.short)?;
        let rules = combinations.into_iter().map(|((down, pickup), short)| {
            let mut rules = cards::Rules::new(down, pickup, short);
            rules.hand.clone_from(&self.hand);
            Rules::Cards(rules)
        });
        Ok(Plan { rules: rules.collect(), max_rounds: Some(self.max_rounds) })
    }
}
