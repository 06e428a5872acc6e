use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "Postgres is not installed. Install it (`apt install postgresql`, `dnf install \
         postgresql-server` or `brew install postgresql@18`), or set DATABASE_URL to use an \
         existing server"
    )]
    NotInstalled,

    #[error(
        "the data in {cluster} needs Postgres {major}, which is not installed. Install it (`apt \
         install postgresql-{major}` or `brew install postgresql@{major}`), or set DATABASE_URL to \
         use an existing server"
    )]
    VersionNotInstalled { major: u32, cluster: PathBuf },

    #[error(
        "`{0}` is not installed. It comes with Postgres's client programs (`apt install \
         postgresql-client`, `dnf install postgresql` or `brew install postgresql@18`)"
    )]
    ProgramNotInstalled(String),

    #[error(
        "the server is Postgres {server}, and no `{name}` of that version or later is installed \
         (`apt install postgresql-client-{server}` or `brew install postgresql@{server}`)"
    )]
    ProgramTooOld { name: String, server: u32 },

    #[error(
        "Postgres refuses to run as root, and there is no `postgres` or `nobody` account to run it \
         as. Run this as an ordinary user, or set DATABASE_URL to use an existing server"
    )]
    NoAccount,

    #[error(
        "Postgres refuses to run as root, and no other account can run the programs in {0}. Run \
         this as an ordinary user, install Postgres for the whole system, or set DATABASE_URL to \
         use an existing server"
    )]
    ProgramsOutOfReach(PathBuf),

    #[error("Postgres {problem}. Its log, {log}, ends:\n{tail}")]
    Failed { problem: &'static str, log: PathBuf, tail: String },

    #[error("cannot use {path}: {cause}")]
    Io { path: PathBuf, cause: io::Error },
}

/// Names the file that an I/O error is about.
pub(crate) trait IoContext<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, Error>;
}

impl<T, E: Into<io::Error>> IoContext<T> for Result<T, E> {
    fn at(self, path: impl AsRef<Path>) -> Result<T, Error> {
        self.map_err(|cause| Error::Io { path: path.as_ref().to_owned(), cause: cause.into() })
    }
}
