//! The study's runs, and the findings that they are gathered into.

use crate::engine::Method;
use crate::games::cards::{self, Pickup};
use crate::games::coin::{self, Leader, Tiebreak};
use crate::games::{Rules, dice};
use crate::run::Experiment;
use strum::VariantArray;

/// From 4 coins face down on, the first match ends the game. With 5 the leader always wins.
const MOST_DOWN: u32 = 5;
const CARD_GAMES: u64 = 100_000;
/// Decks of 24, 32, 36, 40 and 52 cards.
const DECK_RANKS: [u32; 5] = [6, 8, 9, 10, 13];
const PICKUPS: [Pickup; 5] = [
    Pickup::Shuffled,
    Pickup::Discard,
    Pickup::WinnerFirst,
    Pickup::SeatOrder,
    Pickup::NewestFirst,
];

/// Each with the name of its folder.
pub(crate) fn experiments(dice_games: u64, seed: u64) -> [(&'static str, Experiment); 10] {
    let sample = |games| Method::Sample { games, seed };
    let coin = |coins, tiebreak, down| Rules::Coin(coin::Rules::new(coins, tiebreak, down));
    let dice = |start| Rules::Dice(dice::Rules { start, ..Default::default() });
    let cards = |&pickup| Rules::Cards(cards::Rules { pickup, ..Default::default() });
    let tiebreaks = || Tiebreak::VARIANTS.iter().copied();
    let sizes =
        (1..=12).flat_map(|coins| tiebreaks().map(move |tiebreak| coin(coins, tiebreak, 1)));
    let house_rules =
        tiebreaks().flat_map(|tiebreak| (0..=MOST_DOWN).map(move |down| coin(5, tiebreak, down)));
    let usual = coin::Rules::default();
    let first_pass =
        |coins, down| Rules::Coin(coin::Rules { coins, down, leader: Leader::FirstPass, ..usual });
    let unequal =
        |&leader| Rules::Coin(coin::Rules { coins: 3, p2_coins: Some(8), leader, ..usual });
    let deck = |ranks| Rules::Cards(cards::Rules { ranks, ..Default::default() });
    let exact = |rules| Experiment::new(rules, Method::Enumerate);
    let sampled = |rules, games| Experiment::new(rules, sample(games));
    [
        ("coin-war", exact(vec![Rules::Coin(usual)])),
        ("coin-war-sizes", exact(sizes.collect())),
        ("coin-war-house-rules", exact(house_rules.collect())),
        ("coin-war-first-pass", exact((1..=12).map(|coins| first_pass(coins, 1)).collect())),
        (
            "coin-war-first-pass-house-rules",
            exact((0..=MOST_DOWN).map(|down| first_pass(5, down)).collect()),
        ),
        ("coin-war-unequal", exact(Leader::VARIANTS.iter().map(unequal).collect())),
        ("dice-wars", sampled(vec![Rules::Dice(Default::default())], dice_games)),
        ("dice-wars-head-start", sampled((1..=9).map(dice).collect(), dice_games.div_ceil(10))),
        ("card-war", sampled(PICKUPS.iter().map(cards).collect(), CARD_GAMES)),
        ("card-war-decks", sampled(DECK_RANKS.map(deck).into(), CARD_GAMES)),
    ]
}

/// Runs that take the study's sizes further, by what their lead counts. The study leaves them alone.
pub(crate) const LONGER: [(&str, Leader); 3] = [
    ("coin-war-exact", Leader::Heads),
    ("coin-war-large", Leader::Heads),
    ("coin-war-exact-first-pass", Leader::FirstPass),
];

/// What is made of some runs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// The claim under the usual rules.
    Answer,
    /// Wins and ties by a player's own heads.
    HeadCounts,
    /// What decides Coin War, if heads do not.
    FirstPass,
    /// The claim as the armies grow, which is among the answers that open the report.
    Sizes,
    /// How the first run's games go, in contrast to the second's.
    Course,
    /// Whether a house rule saves the claim, or if that has no simple answer a sweep like any other.
    HouseRules,
    /// Whatever the runs ask together.
    Sweep,
}

/// The runs whose games are followed.
pub(crate) const COURSES: [&str; 2] = ["coin-war", "dice-wars"];

/// One of the study's findings.
pub(crate) struct Planned {
    /// A heading that leans on the findings before it, if the finding's own will not do.
    pub heading: Option<&'static str>,
    pub used: Use,
    pub runs: &'static [&'static str],
}

const fn planned(
    heading: Option<&'static str>,
    used: Use,
    runs: &'static [&'static str],
) -> Planned {
    Planned { heading, used, runs }
}

/// The study's findings, in the order in which a reader would ask.
pub(crate) const FINDINGS: [Planned; 11] = [
    planned(None, Use::Answer, &["coin-war"]),
    planned(None, Use::HeadCounts, &["coin-war"]),
    planned(
        Some("Does the size of the armies matter?"),
        Use::Sizes,
        &["coin-war-sizes", "coin-war-exact", "coin-war-large"],
    ),
    planned(
        None,
        Use::FirstPass,
        &[
            "coin-war-first-pass",
            "coin-war-exact-first-pass",
            "coin-war-first-pass-house-rules",
            "coin-war-unequal",
        ],
    ),
    planned(None, Use::Course, &COURSES),
    planned(None, Use::HouseRules, &["coin-war-house-rules"]),
    planned(None, Use::Answer, &["dice-wars"]),
    planned(Some("What is a head start worth?"), Use::Sweep, &["dice-wars-head-start"]),
    planned(None, Use::Answer, &["card-war"]),
    planned(
        Some("How does the way of picking up the cards change the game?"),
        Use::Sweep,
        &["card-war"],
    ),
    planned(
        Some("How does the size of the deck change the game?"),
        Use::Sweep,
        &["card-war-decks"],
    ),
];
