use domain::season::Unavailable;
use locale::Message;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("nothing was found")]
    NotFound,
    /// A rule said no, and nothing was changed. The message is for whoever asked.
    #[error("{0}")]
    Refused(Message),
    #[error("the database does not answer")]
    DatabaseDown,
    #[error(transparent)]
    Database(sqlx::Error),
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

/// A refusal, from a translation key and its values.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)+) => {
        $crate::Error::Refused(locale::message!($($message)+))
    };
}

impl Error {
    /// The name of the constraint that Postgres enforced, if that is what went wrong.
    pub fn constraint(&self) -> Option<&str> {
        match self {
            Self::Database(error) => error.as_database_error()?.constraint(),
            _ => None,
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        // Class 57P: Postgres is starting, stopping or has crashed.
        let restarting = error
            .as_database_error()
            .and_then(|error| error.code())
            .is_some_and(|code| code.starts_with("57P"));
        match error {
            sqlx::Error::RowNotFound => Self::NotFound,
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => Self::DatabaseDown,
            _ if restarting => Self::DatabaseDown,
            error => Self::Database(error),
        }
    }
}

impl From<Unavailable> for Error {
    fn from(why: Unavailable) -> Self {
        Self::Refused(why.into())
    }
}
