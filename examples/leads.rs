//! How big a lead in heads does it take to be safe with eight coins a side?
//!
//! `cargo run --example leads`

use warodds::{Experiment, Method, Rules, TableName, Value, coin};

fn main() -> warodds::Result<()> {
    let mut rules = coin::Rules::default();
    rules.coins = 8;
    let run = Experiment::new(vec![Rules::Coin(rules)], Method::Enumerate).run()?;
    for row in run.table(TableName::ByLead)?.rows() {
        if let Some(Value::Integer(lead @ 1..)) = row.get("lead")
            && let Some(Value::Rate(rate)) = row.get("p1_win_rate")
        {
            println!("A lead of {lead} wins {:.2}% of games.", 100.0 * rate);
        }
    }
    Ok(())
}
