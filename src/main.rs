//! The `dugout` command.

fn main() -> std::process::ExitCode {
    dugout::main()
}
