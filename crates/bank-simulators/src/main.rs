use std::net::SocketAddr;

use bank_simulators::{Provider, Simulator};
use clap::Parser;

/// A stand-in payment provider for tests. Prints its URL, then serves until it is stopped.
#[derive(Parser)]
struct Arguments {
    provider: Provider,
    #[arg(long, default_value = "127.0.0.1:0")]
    listen: SocketAddr,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let Arguments { provider, listen } = Arguments::parse();
    let simulator = Simulator::listen(provider, listen).await?;
    println!("{}", simulator.url().origin().ascii_serialization());
    std::future::pending().await
}
