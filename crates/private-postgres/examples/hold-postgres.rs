//! `hold-postgres DATA_DIR [NAME=VALUE]...` prints the URL of a private Postgres, and keeps it
//! running until standard input closes.

use std::{env, io, path::Path, process::ExitCode};

use private_postgres::PrivatePostgres;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let Some((data_dir, settings)) = arguments.split_first() else {
        eprintln!("usage: hold-postgres DATA_DIR [NAME=VALUE]...");
        return ExitCode::FAILURE;
    };
    match PrivatePostgres::open_with(Path::new(data_dir), settings) {
        Ok(postgres) => {
            println!("{}", postgres.url());
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
