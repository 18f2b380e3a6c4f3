//! Keeps each command's help to the flags and tables that mean something to it.
//!
//! The others are still accepted, as they always were.

use crate::engine::Method;
use crate::games::{Rules, TableName};
use clap::{Arg, Command};

pub fn tailor(mut program: Command) -> Command {
    for rules in Rules::usual() {
        let game = rules.game();
        for method in Method::ALL
            .into_iter()
            .filter(|method| game.terms().commands.contains(&method.command()))
        {
            let flag = |flag| tailor_flag(flag, method, game.tables(method));
            program = program.mut_subcommand(game.terms().command, |game| {
                game.mut_subcommand(method.command().to_string(), |command| command.mut_args(flag))
            });
        }
    }
    program
}

fn tailor_flag(flag: Arg, method: Method, tables: &'static [TableName]) -> Arg {
    match (flag.get_id().as_str(), method) {
        ("confidence", Method::Enumerate)
        | ("confidence" | "threshold" | "shard" | "kernel", Method::Solve) => flag.hide(true),
        ("table", _) => flag.value_parser(super::flags::showing(move |name| tables.contains(name))),
        _ => flag,
    }
}
