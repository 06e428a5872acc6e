//! A Postgres of one's own, run from the programs on the machine and kept in a data folder.
//!
//! It listens only on a Unix socket inside a folder that its owner alone can enter. Processes that
//! open the same data folder share one server, and the last to leave stops it.
//!
//! They agree through three file locks, which the kernel releases however a process ends:
//!
//! | Locked | By | Means |
//! |---|---|---|
//! | `postgres/` | one process at a time | it is arriving or leaving |
//! | `postgres/cluster/` | every [`PrivatePostgres`] | the server is needed |
//! | `postgres/log` | every Postgres process, as its standard error | Postgres is alive |

mod error;
mod home;
mod launcher;
mod programs;
mod server;
mod socket;

use std::{fs::File, path::Path};

pub use error::Error;
use error::IoContext;
use home::Home;
pub use programs::{program, program_for};
use socket::Socket;

/// The name of both the database and its superuser.
const NAME: &str = "daybreak";

/// Keeps the server running until it is dropped.
#[derive(Debug)]
pub struct PrivatePostgres {
    home: Home,
    socket: Socket,
    membership: File,
}

impl PrivatePostgres {
    /// Joins the server in `data_dir`, first creating, recovering or starting it as needed.
    pub fn open(data_dir: &Path) -> Result<Self, Error> {
        Self::open_with(data_dir, &[])
    }

    /// Like [`open`](Self::open), with `name=value` settings that apply if this call starts the server.
    pub fn open_with(data_dir: &Path, settings: &[String]) -> Result<Self, Error> {
        let home = Home::prepare(data_dir)?;
        let _turn = home.take_turn()?;
        let cluster = home.cluster();
        let socket = Socket::in_folder(&cluster)?;
        server::ensure_running(&home, &socket, settings)?;
        let membership = File::open(&cluster).at(&cluster)?;
        membership.lock_shared().at(&cluster)?;
        Ok(Self { home, socket, membership })
    }

    /// Whether [`open`](Self::open) would find a database there, and not make a new one.
    pub fn exists(data_dir: &Path) -> Result<bool, Error> {
        let cluster = data_dir.join(home::FOLDER).join(home::CLUSTER);
        cluster.try_exists().at(&cluster)
    }

    /// The database's address, for sqlx or libpq. It is valid for as long as `self` lives.
    pub fn url(&self) -> String {
        self.socket.url()
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        // A server left running by a failure here is adopted by the next `open`.
        let Ok(_turn) = self.home.take_turn() else { return };
        let _ = self.membership.unlock();
        if self.membership.try_lock().is_ok() {
            let _ = server::stop(&self.home, &self.socket);
            let _ = self.membership.unlock();
        }
    }
}
