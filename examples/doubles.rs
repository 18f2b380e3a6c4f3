//! Follows one seeded game of Dice Wars, and points out its doubles.
//!
//! `cargo run --example doubles`

use warodds::dice::{Game, Rules, random_rolls};

fn main() -> warodds::Result<()> {
    let rules = Rules::default();
    let mut game = Game::new(rules)?;
    for (round, rolls) in (1..).zip(random_rolls(rules, 7)?) {
        game.play_round(rolls);
        for (player, roll) in (1..).zip(rolls).filter(|(_, roll)| roll.is_double()) {
            let [pips, _] = roll.dice();
            println!(
                "Round {round}: Player {player} rolls double {pips}, scores {:?}",
                game.scores()
            );
        }
    }
    println!("Final scores: {:?}", game.scores());
    Ok(())
}
