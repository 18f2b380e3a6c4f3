//! The whole experiment, and its findings on one screen.

use crate::base::error::{Error, Result};
use crate::base::words::{counted, grouped, percent, share, wrap};
use crate::engine::stats::{Counts, ExampleKind, Verdict, ratio};
use crate::engine::{Method, Shard};
use crate::games::cards::{
    Pickup, {self},
};
use crate::games::coin::{
    Leader, Tiebreak, {self},
};
use crate::games::{Rules, TableName, dice};
use crate::present::digest::{
    answer, cut_short, evidence, {self},
};
use crate::run::{Experiment, Run};
use crate::table::Figures;
use crate::table::text::Grid;
use strum::VariantArray;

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

/// The runs that together put the claim to all three games.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let mut study = warodds::Study::new(10_000, 1, 0.95, 0.95)?;
/// for (_folder, run) in study.runs() {
///     run.play(warodds::Options::default(), None, |_| ControlFlow::Continue(()))?;
/// }
/// assert!(study.findings()?.contains("696 of the 772"));
/// # Ok::<(), warodds::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    coins: Run,
    sizes: Run,
    house_rules: Run,
    first_pass: Run,
    first_pass_down: Run,
    unequal: Run,
    dice: Run,
    head_start: Run,
    cards: Run,
    decks: Run,
}

impl Study {
    /// A study with `dice_games` games of Dice Wars, and a tenth as many for each head start.
    pub fn new(dice_games: u64, seed: u64, threshold: f64, confidence: f64) -> Result<Self> {
        let run = |rules, method| {
            Run::new(
                Experiment { threshold, confidence, ..Experiment::new(rules, method) },
                Shard::WHOLE,
            )
        };
        let sample = |games| Method::Sample { games, seed };
        let coin = |coins, tiebreak, down| Rules::Coin(coin::Rules::new(coins, tiebreak, down));
        let dice = |start| Rules::Dice(dice::Rules { start, ..Default::default() });
        let cards = |&pickup| Rules::Cards(cards::Rules { pickup, ..Default::default() });
        let tiebreaks = || Tiebreak::VARIANTS.iter().copied();
        let sizes =
            (1..=12).flat_map(|coins| tiebreaks().map(move |tiebreak| coin(coins, tiebreak, 1)));
        let house_rules =
            tiebreaks().flat_map(|tiebreak| (0..=3).map(move |down| coin(5, tiebreak, down)));
        let usual = coin::Rules::default();
        let first_pass = |coins, down| {
            Rules::Coin(coin::Rules { coins, down, leader: Leader::FirstPass, ..usual })
        };
        let unequal =
            |&leader| Rules::Coin(coin::Rules { coins: 3, p2_coins: Some(8), leader, ..usual });
        let mut coins = run(vec![Rules::Coin(usual)], Method::Enumerate)?;
        coins.request(TableName::ByArmy);
        Ok(Self {
            coins,
            sizes: run(sizes.collect(), Method::Enumerate)?,
            house_rules: run(house_rules.collect(), Method::Enumerate)?,
            first_pass: run(
                (1..=12).map(|coins| first_pass(coins, 1)).collect(),
                Method::Enumerate,
            )?,
            first_pass_down: run(
                (0..=3).map(|down| first_pass(5, down)).collect(),
                Method::Enumerate,
            )?,
            unequal: run(Leader::VARIANTS.iter().map(unequal).collect(), Method::Enumerate)?,
            dice: run(vec![Rules::Dice(Default::default())], sample(dice_games))?,
            head_start: run((1..=9).map(dice).collect(), sample(dice_games.div_ceil(10)))?,
            cards: run(PICKUPS.iter().map(cards).collect(), sample(CARD_GAMES))?,
            decks: run(DECK_RANKS.map(deck).into(), sample(CARD_GAMES))?,
        })
    }

    /// Each run, to be played, with the name of its folder.
    pub fn runs(&mut self) -> impl Iterator<Item = (&'static str, &mut Run)> {
        let runs = [
            ("coin-war", &mut self.coins),
            ("coin-war-sizes", &mut self.sizes),
            ("coin-war-house-rules", &mut self.house_rules),
            ("coin-war-first-pass", &mut self.first_pass),
            ("coin-war-first-pass-house-rules", &mut self.first_pass_down),
            ("coin-war-unequal", &mut self.unequal),
            ("dice-wars", &mut self.dice),
            ("dice-wars-head-start", &mut self.head_start),
            ("card-war", &mut self.cards),
            ("card-war-decks", &mut self.decks),
        ];
        runs.into_iter()
    }

    /// One screen for a reader who is no statistician. Every run must have been played.
    pub fn findings(&self) -> Result<String> {
        let usual = coin::Rules::default();
        let coins = figures(&self.coins, Rules::Coin(usual))?;
        let other_reading = figures(&self.sizes, Rules::Coin(usual.other_reading()))?;
        let paragraphs = [
            coin_verdict(usual, coins, other_reading),
            leads(usual, coins),
            self.sizes()? + &self.house_rules()?,
            self.why()?,
            self.dice()?,
            self.cards()?,
        ];
        Ok(wrap(&paragraphs.join("\n\n")))
    }

    fn sizes(&self) -> Result<String> {
        let summaries = self.sizes.experiment.rules.iter().zip(self.sizes.summaries()?);
        let by_size: Vec<_> = summaries
            .filter_map(|(rules, summary)| match rules {
                Rules::Coin(rules) if rules.tiebreak == Tiebreak::Heads => {
                    Some((rules.coins, summary.leader_win_rate()?, summary.verdict))
                }
                _ => None,
            })
            .collect();
        let columns = by_size.iter().map(|&(coins, rate, _)| [coins.to_string(), percent(rate, 0)]);
        let largest = by_size.iter().take_while(|&&(.., verdict)| verdict == Verdict::Holds).last();
        let holds = largest.map_or_else(String::new, |&(coins, ..)| {
            format!("The claim holds up to {} a side. ", counted(coins.into(), "coin"))
        });
        Ok(format!("{}\n{holds}", sideways(["Coins a side", "Leader wins"], columns)))
    }

    fn house_rules(&self) -> Result<String> {
        let summaries = self.house_rules.summaries()?;
        let rates = || summaries.iter().filter_map(|summary| summary.leader_win_rate());
        let holding = summaries.iter().filter(|summary| summary.verdict == Verdict::Holds).count();
        let holding = if holding == 0 { "none".to_owned() } else { holding.to_string() };
        Ok(format!(
            "Under {} house rules (--down and --tiebreak) the leader wins {} to {}, and it holds for {holding} of them.",
            summaries.len(),
            share(rates().reduce(f64::min)),
            share(rates().reduce(f64::max))
        ))
    }

    fn why(&self) -> Result<String> {
        let usual = coin::Rules { leader: Leader::FirstPass, ..Default::default() };
        let mut exact = vec![(usual, figures(&self.first_pass, Rules::Coin(usual))?)];
        for run in [&self.coins, &self.first_pass, &self.first_pass_down, &self.unequal] {
            run.require_complete()?;
            exact.extend(
                run.figures().filter_map(|(rules, figures)| Some((rules.as_coin()?, figures))),
            );
        }
        let (_, sentences) = coin::why(&exact).expect("the usual rules have both leads");
        Ok(format!("Then what decides it? {}", sentences.join(" ")))
    }

    fn dice(&self) -> Result<String> {
        let usual = dice::Rules::default();
        let sampled = figures(&self.dice, Rules::Dice(usual))?;
        let summary = sampled.summary();
        let [wins, rounds] = dice::agreement(sampled).expect("a complete run has its solutions");
        let best = dice::Rules { start: 2 * usual.points - 1, ..usual };
        let ahead = figures(&self.head_start, Rules::Dice(best))?;
        let (counts, from_ahead) = (summary.counts, ahead.tally.total());
        let lines = [
            format!("Dice Wars: do more doubles almost always win? {}", answer(summary.verdict)),
            format!(
                "In {}, whoever rolled more (known only afterwards) wins {}. A head start of {} points to 1 wins {}. {} of rounds are tied.",
                counted(counts.games(), "game"),
                estimate(sampled, summary.leader_wins, summary.with_leader),
                best.start,
                estimate(ahead, from_ahead.p1_wins, from_ahead.games()),
                share(ratio(sampled.tally.standoffs, counts.total_rounds)),
            ),
            format!(
                "  Player 1 wins {:>8} sampled, {:>8} exact: {:.1} standard errors apart",
                percent(wins.sampled, 3),
                percent(wins.exact, 3),
                wins.z.abs()
            ),
            format!(
                "  Mean rounds   {:8.4} sampled, {:8.4} exact: {:.1} standard errors apart",
                rounds.sampled,
                rounds.exact,
                rounds.z.abs()
            ),
        ];
        Ok(lines.join("\n"))
    }

    fn cards(&self) -> Result<String> {
        let sampled = figures(&self.cards, Rules::Cards(Default::default()))?;
        let summary = sampled.summary();
        let with_all = sampled.tally.for_leader().remove(&4).unwrap_or_default();
        let short_deck = figures(&self.decks, deck(8))?;
        let (short, mean) =
            (short_deck.summary(), |counts: Counts| counts.mean_rounds().unwrap_or(0.0));
        Ok(format!(
            "War: do more aces almost always win? {}\nIn {}, more aces win {}, and all four {}. With the 32-card deck more aces win {}, and a game averages {:.0} rounds, not {:.0}.{}",
            answer(summary.verdict),
            counted(summary.counts.games(), "game"),
            estimate(sampled, summary.leader_wins, summary.with_leader),
            estimate(sampled, with_all.p1_wins, with_all.games()),
            estimate(short_deck, short.leader_wins, short.with_leader),
            mean(short.counts),
            mean(summary.counts),
            cut_short([sampled, short_deck]),
        ))
    }
}

fn deck(ranks: u32) -> Rules {
    Rules::Cards(cards::Rules { ranks, ..Default::default() })
}

fn estimate(figures: Figures<'_>, wins: u64, games: u64) -> String {
    digest::estimate(figures, wins, games).unwrap_or_else(|| "an unknown share".to_owned())
}

fn figures(run: &Run, wanted: Rules) -> Result<Figures<'_>> {
    let found = run.figures().find(|&(rules, _)| *rules == wanted).filter(|_| run.is_complete());
    found
        .map(|(_, figures)| figures)
        .ok_or_else(|| Error::Invalid("the study has not been played to its end".into()))
}

fn coin_verdict(rules: coin::Rules, usual: Figures<'_>, other_reading: Figures<'_>) -> String {
    let summary = usual.summary();
    let counts = summary.counts;
    format!(
        "Coin War: does the player with more heads almost always win? {}\n{} Of all {} starting positions Player 1 wins {}, Player 2 wins {} and {} are ties. {}",
        answer(summary.verdict),
        evidence("heads", usual),
        grouped(counts.games()),
        counts.p1_wins,
        counts.p2_wins,
        counts.ties,
        rules.other_reading_remark(
            other_reading,
            &format!(" (--tiebreak {})", rules.other_reading().tiebreak)
        )
    )
}

fn leads(rules: coin::Rules, figures: Figures<'_>) -> String {
    let by_lead = figures.tally.for_leader();
    let columns = by_lead.iter().map(|(lead, counts)| {
        [
            lead.to_string(),
            share(ratio(counts.p1_wins, counts.games())),
            format!("{} of {}", counts.p1_wins, counts.games()),
        ]
    });
    let mut text = sideways(["Lead in heads", "Leader wins", "Games"], columns) + "\n";
    if let Some(lead) = figures.tally.safe_lead() {
        text += &format!("A lead of {lead} or more always wins. ");
    }
    if let Some(upset) = figures.tally.examples.get(&ExampleKind::Upset) {
        let command = rules.replay_command(upset, figures.max_rounds());
        text += &format!("Replay a win from {} behind:\n  {command}", counted(upset.size, "head"));
    }
    text
}

/// A table that runs across the screen, with a label before each row.
fn sideways<const N: usize>(
    labels: [&str; N],
    columns: impl Iterator<Item = [String; N]>,
) -> String {
    let mut rows = labels.map(|label| vec![format!("{label:13}")]);
    for column in columns {
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    Grid { headings: rows[0].clone(), rows: rows[1..].to_vec() }.to_text()
}
