//! Times every kernel beside `plain`, then threads, the solver and memory.
//!
//! `cargo bench -- dice` keeps to the rows whose names contain `dice`.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use warodds::cards::{Lowest, Pickup, Short};
use warodds::coin::Tiebreak;
use warodds::{
    Experiment, Format, Kernel, Method, Options, Result, Rules, Run, Shard, TableName, cards, coin,
    dice,
};

/// The best of a few short timings is the one least disturbed by whatever else the machine does.
const TIMINGS: usize = 5;
const TIMING: Duration = Duration::from_millis(400);

/// A timing this long has evened out its disturbances, and is not repeated.
const LONG_TIMING: Duration = Duration::from_secs(3);

/// More than any timing can play.
const UNENDING: Method = Method::Sample { games: 1 << 44, seed: 1 };

fn question(coins: u32, ask: impl FnOnce(&mut coin::Rules)) -> Rules {
    let mut rules = coin::Rules::new(coins, Tiebreak::Heads, 1);
    ask(&mut rules);
    Rules::Coin(rules)
}

fn war(ask: impl FnOnce(&mut cards::Rules)) -> Rules {
    let mut rules = cards::Rules::default();
    ask(&mut rules);
    Rules::Cards(rules)
}

fn workloads() -> Vec<(&'static str, Rules, Method)> {
    let coin = |coins, down| Rules::Coin(coin::Rules::new(coins, Tiebreak::Heads, down));
    let dice = |points, sides| Rules::Dice(dice::Rules::new(points, points, sides, 2));
    let cards = |down, pickup, short| Rules::Cards(cards::Rules::new(down, pickup, short));
    vec![
        ("coin enumerate --coins 13", coin(13, 1), Method::Enumerate),
        (
            "coin enumerate --coins 12 --p1 H",
            question(12, |rules| rules.p1 = "H".parse().ok()),
            Method::Enumerate,
        ),
        ("coin sample --coins 16", coin(16, 1), UNENDING),
        ("coin sample --coins 26", coin(26, 1), UNENDING),
        ("coin sample --coins 26 --down 3", coin(26, 3), UNENDING),
        ("coin sample --coins 33", coin(33, 1), UNENDING),
        ("coin sample --coins 100", coin(100, 1), UNENDING),
        ("coin sample --coins 1000", coin(1000, 1), UNENDING),
        ("dice sample", dice(5, 6), UNENDING),
        ("dice sample --points 50 --sides 20", dice(50, 20), UNENDING),
        ("cards sample", cards(3, Pickup::Shuffled, Short::Lose), UNENDING),
        (
            "cards sample --down 1 --short keep-card",
            cards(1, Pickup::Shuffled, Short::KeepCard),
            UNENDING,
        ),
        ("cards sample --pickup discard", cards(3, Pickup::Discard, Short::Lose), UNENDING),
        (
            "cards sample --pickup winner-first",
            cards(3, Pickup::WinnerFirst, Short::Lose),
            UNENDING,
        ),
        ("cards sample --jokers 2", war(|rules| rules.jokers = 2), UNENDING),
        ("cards sample --suits 8", war(|rules| rules.suits = 8), UNENDING),
    ]
}

/// The games played and the time that they took. An enumeration's blocks differ widely in the
/// positions that they cover, so it is always played to its end.
fn time(rules: &Rules, method: Method, options: Options) -> Result<(u64, Duration)> {
    let mut run = Run::new(Experiment::new(vec![rules.clone()], method), Shard::WHOLE)?;
    let started = Instant::now();
    let mut reached = (0, Duration::ZERO);
    run.play(options, None, |progress| {
        // A slow kernel reports seldom, so the clock stops at a report and not between two.
        let is_news = progress.games > reached.0;
        reached = (progress.games, started.elapsed());
        let is_enough = method == UNENDING && is_news && reached.1 > TIMING;
        if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    if run.is_finished() {
        return Ok((run.progress().games, started.elapsed()));
    }
    Ok(reached)
}

/// Games a second for each contender. They take turns, so that a busy spell slows all alike.
fn best_rates(contenders: &[(&Rules, Options)], method: Method) -> Result<Vec<f64>> {
    let mut best = vec![(0.0f64, false); contenders.len()];
    for _ in 0..TIMINGS {
        for ((rate, is_settled), &(rules, options)) in best.iter_mut().zip(contenders) {
            if !*is_settled {
                let (games, elapsed) = time(rules, method, options)?;
                *rate = rate.max(games as f64 / elapsed.as_secs_f64());
                *is_settled = elapsed > LONG_TIMING;
            }
        }
    }
    Ok(best.into_iter().map(|(rate, _)| rate).collect())
}

fn kernels(filter: &str) -> Result<()> {
    let tuned: Vec<_> =
        Kernel::available().into_iter().filter(|&kernel| kernel != Kernel::Plain).collect();
    let names: String = tuned.iter().map(|kernel| format!("{:>20}", kernel.to_string())).collect();
    println!(
        "{:40}{:>10}{names}{:>11}",
        "Million games a second, one thread", "plain", "2 threads"
    );
    let options = [(1, Kernel::Plain), (2, tuned[0])]
        .into_iter()
        .chain(tuned.iter().map(|&kernel| (1, kernel)))
        .map(|(threads, kernel)| Options::new(Some(threads), kernel))
        .collect::<Result<Vec<_>>>()?;
    for (name, rules, method) in workloads().into_iter().filter(|(name, ..)| name.contains(filter))
    {
        let contenders: Vec<_> = options.iter().map(|&options| (&rules, options)).collect();
        let rates = best_rates(&contenders, method)?;
        let plain = rates[0];
        let scaling = rates[1] / rates[2];
        let cells: String = rates[2..]
            .iter()
            .map(|rate| format!("{:>11.3} {:>8}", rate / 1e6, format!("({:.1}x)", rate / plain)))
            .collect();
        println!("{name:40}{:>10.3}{cells}{scaling:>10.2}x", plain / 1e6);
    }
    Ok(())
}

/// What a question costs beside the usual one.
fn questions(filter: &str) -> Result<()> {
    let first_pass = question(16, |rules| rules.leader = coin::Leader::FirstPass);
    let known = question(16, |rules| rules.p1 = "HHT".parse().ok());
    let options = Options::new(Some(1), Kernel::Auto)?;
    for (name, rules, method) in [
        ("coin enumerate --coins 16 --leader first-pass", first_pass, Method::Enumerate),
        ("coin sample --coins 16 --p1 HHT", known, UNENDING),
    ] {
        if name.contains(filter) {
            let rates = best_rates(&[(&question(16, |_| ()), options), (&rules, options)], method)?;
            println!("{name}: {:.2}x the time without the last flag", rates[0] / rates[1]);
        }
    }
    Ok(())
}

/// Other rules of War make games of other lengths, so their rounds are what can be compared.
fn rules_of_war(filter: &str) -> Result<()> {
    let usual = war(|_| ());
    let picked = |pickup| war(|rules| rules.pickup = pickup);
    // A game without an end counts as this limit, though a fixed order then looks for a cycle.
    let max_rounds = 600;
    let method = Method::Sample { games: 100_000, seed: 1 };
    for (name, rules, nearest) in [
        ("--jokers 2", war(|rules| rules.jokers = 2), usual.clone()),
        ("--leader sum", war(|rules| rules.leader = cards::Leader::Sum), usual.clone()),
        ("--lowest beats-highest", war(|rules| rules.lowest = Lowest::BeatsHighest), usual.clone()),
        ("--pickup as-laid", picked(Pickup::AsLaid), picked(Pickup::SeatOrder)),
    ] {
        if !format!("cards sample {name}").contains(filter) {
            continue;
        }
        print!("cards sample {name}, in rounds a second beside its nearest rule:");
        for kernel in Kernel::available().into_iter().filter(|&kernel| kernel != Kernel::Plain) {
            let mut best = [0.0f64; 2];
            for (place, rules) in
                [&rules, &nearest].into_iter().enumerate().cycle().take(2 * TIMINGS)
            {
                let mut experiment = Experiment::new(vec![rules.clone()], method);
                experiment.max_rounds = Some(max_rounds);
                let mut run = Run::new(experiment, Shard::WHOLE)?;
                let started = Instant::now();
                run.step(kernel, |_| ControlFlow::Continue(()))?;
                let seconds = started.elapsed().as_secs_f64();
                let counts = run.summaries()?[0].counts;
                let rounds =
                    counts.total_rounds + max_rounds * (counts.endless + counts.unfinished);
                best[place] = best[place].max(rounds as f64 / seconds);
            }
            print!(" {kernel} {:.2}x", best[0] / best[1]);
        }
        println!();
    }
    Ok(())
}

/// The `course` table beside `plain`, which plays the same games and follows none.
fn courses(filter: &str) -> Result<()> {
    let sample = |games| Method::Sample { games, seed: 1 };
    let small_deck =
        war(|rules| (rules.ranks, rules.suits, rules.pickup) = (4, 3, Pickup::WinnerFirst));
    for (name, rules, method) in [
        ("coin enumerate --coins 12 --table course", question(12, |_| ()), Method::Enumerate),
        ("coin sample --coins 100 --table course", question(100, |_| ()), sample(30_000)),
        ("dice sample --table course", Rules::Dice(Default::default()), sample(2_000_000)),
        ("cards sample --table course", war(|_| ()), sample(50_000)),
        ("cards enumerate --ranks 4 --suits 3 --table course", small_deck, Method::Enumerate),
    ] {
        if !name.contains(filter) {
            continue;
        }
        let played = Experiment::new(vec![rules.clone()], method).run()?;
        let follow = |threads| {
            let pool =
                rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads");
            let run = played.clone();
            let started = Instant::now();
            pool.install(|| run.table(TableName::Course).map(|_| started.elapsed()))
        };
        let mut best = [Duration::MAX; 3];
        for _ in 0..3 {
            let plain = time(&rules, method, Options::new(Some(1), Kernel::Plain)?)?.1;
            let times = [plain, follow(1)?, follow(2)?];
            best = std::array::from_fn(|place| best[place].min(times[place]));
        }
        let [speed, scaling] = [0, 1].map(|place| best[place].div_duration_f64(best[place + 1]));
        println!("{name}: {speed:.2}x the speed of plain, and {scaling:.2}x that on two threads");
    }
    Ok(())
}

fn solver() -> Result<()> {
    let rules = (1..=99).map(|start| Rules::Dice(dice::Rules::new(50, start, 6, 2))).collect();
    let started = Instant::now();
    let run = Experiment::new(rules, Method::Solve).run()?;
    run.table(TableName::Summary)?
        .write(Format::Json, std::io::sink())
        .expect("a sink takes anything");
    println!("dice solve --points 50 --start 1-99: {:.3} s\n", started.elapsed().as_secs_f64());
    Ok(())
}

/// Only Linux says, and it says the peak so far, so this must come first.
fn memory() -> Result<()> {
    let peak = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok()
        })
    };
    let peak_after = |games| {
        Experiment::new(vec![Rules::Dice(Default::default())], Method::Sample { games, seed: 1 })
            .run()
            .map(|_| peak())
    };
    if let (Some(few), Some(many)) = (peak_after(1_000_000)?, peak_after(1_000_000_000)?) {
        println!(
            "Peak memory: {:.1} MB after a million dice games, {:.2}x that after a billion",
            few / 1024.0,
            many / few
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    if filter.is_empty() {
        memory()?;
        solver()?;
    }
    questions(&filter)?;
    rules_of_war(&filter)?;
    courses(&filter)?;
    kernels(&filter)
}
