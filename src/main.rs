//! The `warodds` command.

fn main() -> std::process::ExitCode {
    warodds::cli::main()
}
