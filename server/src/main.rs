use std::process::ExitCode;

use clap::Parser;

// Rendering a page is mostly small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    match daybreak::cli::Cli::parse().run().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("daybreak: {error:#}");
            ExitCode::FAILURE
        }
    }
}
