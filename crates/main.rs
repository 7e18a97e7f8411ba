//! The `boardgames` program. It lives in the root package so that `cargo install --path .` finds it.

fn main() -> std::process::ExitCode {
    boardgames_cli::run()
}
