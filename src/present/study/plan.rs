//! The study's runs, and how they are known among others.

use crate::engine::Method;
use crate::games::cards::{self, Pickup};
use crate::games::coin::{self, Leader, Tiebreak};
use crate::games::{Rules, TableName, dice};
use crate::present::findings::cases::Case;
use crate::run::{Experiment, Run};
use strum::VariantArray;

/// From 4 coins face down on, the first match ends the game. With 5 the leader always wins.
pub(super) const MOST_DOWN: u32 = 5;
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

/// Each run of the study. It converts to the name of its folder.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Planned {
    CoinWar,
    CoinWarSizes,
    CoinWarHouseRules,
    CoinWarFirstPass,
    CoinWarFirstPassHouseRules,
    CoinWarUnequal,
    DiceWars,
    DiceWarsHeadStart,
    CardWar,
    CardWarDecks,
    CoinWarExact,
    CoinWarExactFirstPass,
    CoinWarLarge,
}

/// What may differ from one study to another.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub dice_games: u64,
    pub seed: u64,
    pub threshold: f64,
    pub confidence: f64,
}

impl Planned {
    /// Whether it takes minutes or hours. The study does not play such a run, but uses it if it is there.
    pub fn is_long(self) -> bool {
        matches!(self, Self::CoinWarExact | Self::CoinWarExactFirstPass | Self::CoinWarLarge)
    }

    /// The tables on request that its folder gets.
    pub fn tables(self) -> &'static [TableName] {
        match self {
            Self::CoinWar => &[TableName::ByArmy, TableName::Course],
            Self::DiceWars => &[TableName::Course],
            _ => &[],
        }
    }

    fn rules(self) -> Vec<Rules> {
        let usual = coin::Rules::default();
        let coin = |coins, tiebreak, down| Rules::Coin(coin::Rules::new(coins, tiebreak, down));
        let sized = |coins| Rules::Coin(coin::Rules { coins, ..usual });
        let first_pass = |coins, down| {
            Rules::Coin(coin::Rules { coins, down, leader: Leader::FirstPass, ..usual })
        };
        let unequal =
            |&leader| Rules::Coin(coin::Rules { coins: 3, p2_coins: Some(8), leader, ..usual });
        let start = |start| Rules::Dice(dice::Rules { start, ..Default::default() });
        let pickup = |pickup| Rules::Cards(cards::Rules { pickup, ..Default::default() });
        let deck = |ranks| Rules::Cards(cards::Rules { ranks, ..Default::default() });
        let tiebreaks = || Tiebreak::VARIANTS.iter().copied();
        match self {
            Self::CoinWar => vec![Rules::Coin(usual)],
            Self::CoinWarSizes => (1..=12)
                .flat_map(|coins| tiebreaks().map(move |each| coin(coins, each, 1)))
                .collect(),
            Self::CoinWarHouseRules => tiebreaks()
                .flat_map(|each| (0..=MOST_DOWN).map(move |down| coin(5, each, down)))
                .collect(),
            Self::CoinWarFirstPass => (1..=12).map(|coins| first_pass(coins, 1)).collect(),
            Self::CoinWarFirstPassHouseRules => {
                (0..=MOST_DOWN).map(|down| first_pass(5, down)).collect()
            }
            Self::CoinWarUnequal => Leader::VARIANTS.iter().map(unequal).collect(),
            Self::DiceWars => vec![Rules::Dice(Default::default())],
            Self::DiceWarsHeadStart => (1..=9).map(start).collect(),
            Self::CardWar => PICKUPS.map(pickup).into(),
            Self::CardWarDecks => DECK_RANKS.map(deck).into(),
            Self::CoinWarExact => (1..=22).map(sized).collect(),
            Self::CoinWarExactFirstPass => (1..=20).map(|coins| first_pass(coins, 1)).collect(),
            Self::CoinWarLarge => [24, 32, 50, 100, 200, 500, 1000].map(sized).into(),
        }
    }
}

impl Plan {
    pub fn experiment(self, planned: Planned) -> Experiment {
        let Self { dice_games, seed, threshold, confidence } = self;
        let method = match planned {
            Planned::DiceWars => Method::Sample { games: dice_games, seed },
            Planned::DiceWarsHeadStart => Method::Sample { games: dice_games.div_ceil(10), seed },
            Planned::CardWar | Planned::CardWarDecks => Method::Sample { games: CARD_GAMES, seed },
            Planned::CoinWarLarge => Method::Sample { games: 1_000_000, seed: 1 },
            _ => Method::Enumerate,
        };
        Experiment { threshold, confidence, ..Experiment::new(planned.rules(), method) }
    }
}

/// The runs of one study, each with its place among those that it was found in.
pub(crate) struct StudyRuns<'a> {
    pub plan: Plan,
    found: Vec<(Planned, usize, &'a Run)>,
}

impl<'a> StudyRuns<'a> {
    /// Finds a whole study by what its runs played, whatever their folders are called. The article's
    /// sentences are true only of the usual threshold.
    pub fn among(runs: &[&'a Run]) -> Option<Self> {
        let plans = runs.iter().filter_map(|run| {
            let Method::Sample { games: dice_games, seed } = run.experiment.method else {
                return None;
            };
            let threshold =
                Experiment::new(Planned::DiceWars.rules(), run.experiment.method).threshold;
            let plan = Plan { dice_games, seed, threshold, confidence: run.experiment.confidence };
            (plan.experiment(Planned::DiceWars) == run.experiment).then_some(plan)
        });
        let found = plans.map(|plan| {
            let find = |&planned: &Planned| {
                let experiment = plan.experiment(planned);
                let place =
                    runs.iter().position(|run| run.experiment.difference(&experiment).is_none())?;
                Some((planned, place, runs[place]))
            };
            Self { plan, found: Planned::VARIANTS.iter().filter_map(find).collect() }
        });
        found.into_iter().find(|study| {
            Planned::VARIANTS
                .iter()
                .all(|&planned| planned.is_long() || study.place_of(planned).is_some())
        })
    }

    pub fn all(&self) -> impl Iterator<Item = (Planned, usize, &'a Run)> {
        self.found.iter().copied()
    }

    pub fn place_of(&self, planned: Planned) -> Option<usize> {
        self.all().find(|&(own, ..)| own == planned).map(|(_, place, _)| place)
    }

    /// The cases of a run. A long one that is not there has none.
    pub(super) fn cases(&self, planned: Planned) -> Vec<Case<'a>> {
        let runs = self.all().filter(|&(own, ..)| own == planned);
        runs.flat_map(|(.., run)| Case::all_of(run)).collect()
    }
}
