//! Times every kernel beside `plain`, and measures threads, the course, long tables, the solver and memory.
//!
//! `cargo bench -- dice` keeps to the rows whose names contain `dice`.

use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};
use warodds::cards::{Lowest, Pickup, Short};
use warodds::coin::Tiebreak;
use warodds::{
    Experiment, Format, Kernel, Method, Options, Result, Rules, Run, Shard, TableName, cards, coin,
    dice,
};

/// A figure is the median of this many timings, so that a lucky or busy spell does not decide it.
const TIMINGS: usize = 5;

/// Shorter work is repeated until it has taken this long.
const TIMING: Duration = Duration::from_secs(1);

/// A timing this long has evened out its disturbances, and is not repeated.
const LONG_TIMING: Duration = Duration::from_secs(5);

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
        ("coin sample --coins 64", coin(64, 1), UNENDING),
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

/// How much was done, in games or rounds, and the time that it took.
type Work = (u64, Duration);

/// Work a second for each contender. They take turns, so that a busy spell slows all alike.
fn rates<C>(contenders: &[C], work: impl Fn(&C) -> Result<Work>) -> Result<Vec<f64>> {
    let mut timings: Vec<Vec<Work>> = vec![Vec::new(); contenders.len()];
    for _ in 0..TIMINGS {
        for (timings, contender) in timings.iter_mut().zip(contenders) {
            if timings.iter().all(|&(_, elapsed)| elapsed < LONG_TIMING) {
                timings.push(repeat(|| work(contender))?);
            }
        }
    }
    Ok(timings.iter().map(|timings| median_rate(timings)).collect())
}

fn repeat(work: impl Fn() -> Result<Work>) -> Result<Work> {
    let mut all_done = 0;
    let mut all_elapsed = Duration::ZERO;
    while all_elapsed < TIMING {
        let (done, elapsed) = work()?;
        all_done += done;
        all_elapsed += elapsed;
    }
    Ok((all_done, all_elapsed))
}

fn median_rate(timings: &[Work]) -> f64 {
    let rate = |&(done, elapsed): &Work| done as f64 / elapsed.as_secs_f64();
    let mut rates: Vec<f64> = timings.iter().map(rate).collect();
    rates.sort_by(f64::total_cmp);
    rates[rates.len() / 2]
}

fn tuned_kernels() -> Vec<Kernel> {
    Kernel::available().into_iter().filter(|&kernel| kernel != Kernel::Plain).collect()
}

/// An enumeration's blocks differ widely in the positions that they cover, so it is always played to
/// its end.
fn play(rules: &Rules, method: Method, options: Options) -> Result<Work> {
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

fn kernels(filter: &str) -> Result<()> {
    let tuned = tuned_kernels();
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
        let rates = rates(&options, |&options| play(&rules, method, options))?;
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
            let rates =
                rates(&[question(16, |_| ()), rules], |rules| play(rules, method, options))?;
            println!("{name}: {:.2}x the time without the last flag", rates[0] / rates[1]);
        }
    }
    Ok(())
}

/// Other rules of War make games of other lengths, so their rounds are what can be compared.
fn play_rounds(rules: &Rules, kernel: Kernel) -> Result<Work> {
    // A game without an end counts as this limit, though a fixed order then looks for a cycle.
    let max_rounds = 600;
    let method = Method::Sample { games: 100_000, seed: 1 };
    let mut experiment = Experiment::new(vec![rules.clone()], method);
    experiment.max_rounds = Some(max_rounds);
    let mut run = Run::new(experiment, Shard::WHOLE)?;
    let started = Instant::now();
    run.step(kernel, |_| ControlFlow::Continue(()))?;
    let elapsed = started.elapsed();
    let counts = run.summaries()?[0].counts;
    Ok((counts.total_rounds + max_rounds * (counts.endless + counts.unfinished), elapsed))
}

fn rules_of_war(filter: &str) -> Result<()> {
    let usual = war(|_| ());
    let picked = |pickup| war(|rules| rules.pickup = pickup);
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
        for kernel in tuned_kernels() {
            let rates = rates(&[&rules, &nearest], |rules| play_rounds(rules, kernel))?;
            print!(" {kernel} {:.2}x", rates[0] / rates[1]);
        }
        println!();
    }
    Ok(())
}

/// Times work on a new thread, since an old one may have kept what it worked out the last time.
fn time_afresh(work: impl FnOnce() -> Result<()> + Send) -> Result<Duration> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let started = Instant::now();
    pool.install(work)?;
    Ok(started.elapsed())
}

/// Plays a finished run's games again, and follows their course.
fn follow(played: &Run) -> Result<Work> {
    let run = played.clone();
    let elapsed = time_afresh(|| run.table(TableName::Course).map(drop))?;
    Ok((run.progress().games, elapsed))
}

/// What following the games costs beside playing them.
fn courses(filter: &str) -> Result<()> {
    let sample = |games| Method::Sample { games, seed: 1 };
    let small_deck =
        war(|rules| (rules.ranks, rules.suits, rules.pickup) = (4, 3, Pickup::WinnerFirst));
    for (name, rules, method) in [
        ("dice sample", Rules::Dice(Default::default()), sample(20_000_000)),
        ("cards sample", war(|_| ()), sample(400_000)),
        ("cards enumerate --ranks 4 --suits 3", small_deck, Method::Enumerate),
        ("coin sample --coins 26", question(26, |_| ()), sample(5_000_000)),
        ("coin sample --coins 100", question(100, |_| ()), sample(200_000)),
        ("coin enumerate --coins 14", question(14, |_| ()), Method::Enumerate),
    ] {
        let name = format!("{name} --table course");
        if !name.contains(filter) {
            continue;
        }
        print!("{name}, in time beside the summary alone:");
        for kernel in tuned_kernels() {
            let options = Options::new(Some(1), kernel)?;
            let mut played = Run::new(Experiment::new(vec![rules.clone()], method), Shard::WHOLE)?;
            played.play(options, None, |_| ControlFlow::Continue(()))?;
            let rates = rates(&[false, true], |&is_followed| {
                if is_followed { follow(&played) } else { play(&rules, method, options) }
            })?;
            print!(" {kernel} {:.2}x", rates[0] / rates[1]);
        }
        println!();
    }
    Ok(())
}

/// Writes one table of a finished run, and gives its rows.
fn write(played: &Run, table: TableName, format: Format) -> Result<Work> {
    let mut rows = 0;
    let elapsed = time_afresh(|| {
        rows = played.table(table)?.write(format, std::io::sink()).expect("a sink takes anything");
        Ok(())
    })?;
    Ok((rows, elapsed))
}

fn long_tables(filter: &str) -> Result<()> {
    let sample = Method::Sample { games: 300_000, seed: 1 };
    let dice = |points| Rules::Dice(dice::Rules::new(points, points, 6, 2));
    for (name, rules, method, table) in [
        (
            "coin enumerate --coins 10",
            question(10, |_| ()),
            Method::Enumerate,
            TableName::Positions,
        ),
        ("coin sample", question(5, |_| ()), sample, TableName::Games),
        ("dice sample", dice(5), sample, TableName::Games),
        ("cards sample", war(|_| ()), sample, TableName::Games),
        ("dice solve --points 100", dice(100), Method::Solve, TableName::Lengths),
    ] {
        let name = format!("{name} --table {table}");
        if name.contains(filter) {
            let played = Experiment::new(vec![rules], method).run()?;
            let formats = [Format::Csv(Default::default()), Format::Json];
            let rates = rates(&formats, |&format| write(&played, table, format))?;
            let json = rates[0] / rates[1];
            println!(
                "{name}: {:.1} million rows a second as CSV, and {json:.2}x the time as JSON",
                rates[0] / 1e6
            );
        }
    }
    Ok(())
}

/// Only a command keeps a sample's batches as it plays, so this times the program.
fn batches(filter: &str) -> Result<()> {
    let name = "dice sample --games 100M --table batches";
    let time = |table: &&str| {
        let line = format!("dice sample --games 100M --seed 1 --threads 1 --table {table}");
        let mut program = Command::new(env!("CARGO_BIN_EXE_warodds"));
        let started = Instant::now();
        assert!(program.args(line.split(' ')).output().is_ok_and(|ran| ran.status.success()));
        Ok((1, started.elapsed()))
    };
    if name.contains(filter) {
        let rates = rates(&["summary", "batches"], time)?;
        println!("{name}: {:.2}x the time of the summary alone", rates[0] / rates[1]);
    }
    Ok(())
}

fn solve(rules: &[Rules]) -> Result<Work> {
    let elapsed = time_afresh(|| {
        let run = Experiment::new(rules.to_vec(), Method::Solve).run()?;
        let summary = run.table(TableName::Summary)?;
        summary.write(Format::Json, std::io::sink()).expect("a sink takes anything");
        Ok(())
    })?;
    Ok((1, elapsed))
}

fn solver() -> Result<()> {
    let sweep: Vec<_> =
        (1..=99).map(|start| Rules::Dice(dice::Rules::new(50, start, 6, 2))).collect();
    let rate = rates(&[sweep], |sweep| solve(sweep))?[0];
    println!("dice solve --points 50 --start 1-99: {:.3} s\n", 1.0 / rate);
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
    long_tables(&filter)?;
    batches(&filter)?;
    kernels(&filter)
}
