//! What a Rust program can do that the command cannot.

use crate::support::{Row, rows};
use std::ops::ControlFlow;
use warodds::{Error, Experiment, Kernel, Method, Rules, Run, Shard, TableName, Value, coin, dice};

#[test]
fn stepping_a_block_at_a_time_gives_what_the_threads_give() {
    let coins = |coins| Rules::Coin(coin::Rules::new(coins, Default::default(), 1));
    let sample = Method::Sample { games: 600_000, seed: 3 };
    for experiment in [
        Experiment::new(vec![coins(4), coins(12)], Method::Enumerate),
        Experiment::new(vec![Rules::Dice(dice::Rules::default())], sample),
    ] {
        let mut run = Run::new(experiment.clone(), Shard::WHOLE).unwrap();
        let mut steps = 0;
        while !run.is_finished() {
            let before = run.progress().games;
            run.step(Kernel::Auto, |_| ControlFlow::Break(())).unwrap();
            assert!(run.progress().games > before);
            steps += 1;
        }
        assert!(steps >= 3);
        assert_eq!(run.digest(), experiment.run().unwrap().digest());
    }
}

#[test]
fn rows_hold_the_typed_cells_of_the_csv() {
    let run =
        Experiment::new(vec![Rules::Coin(Default::default())], Method::Enumerate).run().unwrap();
    let table = run.table(TableName::Summary).unwrap();
    assert_eq!(table.columns()[..3], ["coins", "tiebreak", "down"]);
    let found: Vec<_> = table.rows().collect();
    let cell = |column| found[0].get(column).cloned();
    assert_eq!(cell("leader_wins"), Some(Value::Integer(696)));
    assert_eq!(cell("leader_win_rate"), Some(Value::Rate(696.0 / 772.0)));
    assert_eq!((cell("seed"), cell("no such column")), (Some(Value::Empty), None));
    let as_text = |row: warodds::Row| {
        row.into_iter().map(|(name, cell)| (name.to_owned(), cell.to_string())).collect()
    };
    assert_eq!(found.into_iter().map(as_text).collect::<Vec<Row>>(), rows("coin enumerate"));
}

#[test]
fn a_bad_setting_is_named_as_data_and_is_still_an_invalid_error() {
    let dice = |start, sides| vec![Rules::Dice(dice::Rules::new(5, start, sides, 2))];
    for (experiment, setting) in [
        (Experiment::new(dice(10, 6), Method::Solve), "start"),
        (Experiment::new(dice(5, 101), Method::Solve), "sides"),
        (Experiment::new(dice(5, 6), Method::Enumerate), "method"),
        (Experiment::new(dice(5, 6), Method::Sample { games: 0, seed: 1 }), "games"),
    ] {
        let error = experiment.check().unwrap_err();
        assert_eq!(error.setting, setting);
        assert!(matches!(experiment.run(), Err(Error::Invalid(text)) if text == error.to_string()));
    }
}
