//! The `postgres` folder inside the data folder: who owns it, and what is in it.

use std::{
    fs::{self, DirBuilder, File, Permissions, TryLockError},
    io::{self, Read, Seek, SeekFrom},
    os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown, lchown},
    path::{Path, PathBuf},
};

use nix::{
    fcntl::OFlag,
    unistd::{User, geteuid},
};

use crate::error::{Error, IoContext};

pub const FOLDER: &str = "postgres";
pub const CLUSTER: &str = "cluster";

/// The unprivileged account that runs Postgres on root's behalf.
#[derive(Clone, Copy, Debug)]
pub struct Account {
    pub uid: u32,
    pub gid: u32,
}

#[derive(Debug)]
pub struct Home {
    pub path: PathBuf,
    /// Set only when we are root.
    pub account: Option<Account>,
}

impl Home {
    pub fn prepare(data_dir: &Path) -> Result<Self, Error> {
        let path = data_dir.join(FOLDER);
        DirBuilder::new().recursive(true).mode(0o700).create(&path).at(&path)?;
        // Postgres trusts whoever reaches its socket, so this mode is the access control.
        fs::set_permissions(&path, Permissions::from_mode(0o700)).at(&path)?;
        let path = path.canonicalize().at(&path)?;
        let mut home = Self { path, account: None };
        if geteuid().is_root() {
            let _turn = home.take_turn()?;
            home.account = Some(unprivileged_owner(&home.path)?);
        }
        Ok(home)
    }

    pub fn cluster(&self) -> PathBuf {
        self.path.join(CLUSTER)
    }

    fn log(&self) -> PathBuf {
        self.path.join("log")
    }

    /// Waits until no other process is arriving or leaving, and keeps them out until dropped.
    pub fn take_turn(&self) -> Result<File, Error> {
        let folder = File::open(&self.path).at(&self.path)?;
        folder.lock().at(&self.path)?;
        Ok(folder)
    }

    /// The log, locked; or `None` while any process that inherited it is alive.
    pub fn claim_log(&self) -> Result<Option<File>, Error> {
        let log = self.open_log().at(self.log())?;
        match log.try_lock() {
            Ok(()) => Ok(Some(log)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(cause).at(self.log()),
        }
    }

    pub fn failure(&self, problem: &'static str) -> Error {
        let tail = self.log_tail().unwrap_or_else(|error| error.to_string());
        Error::Failed { problem, log: self.log(), tail }
    }

    fn open_log(&self) -> io::Result<File> {
        let log = File::options()
            .read(true)
            .append(true)
            .create(true)
            .custom_flags(OFlag::O_NOFOLLOW.bits())
            .open(self.log())?;
        if let Some(Account { uid, gid }) = self.account {
            fchown(&log, Some(uid), Some(gid))?;
        }
        Ok(log)
    }

    fn log_tail(&self) -> io::Result<String> {
        let mut log = self.open_log()?;
        log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(4096)))?;
        let mut bytes = Vec::new();
        log.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<_> = text.lines().collect();
        Ok(lines[lines.len().saturating_sub(10)..].join("\n"))
    }
}

/// The folder's owner. A folder that root made, or copied, is first given away.
fn unprivileged_owner(path: &Path) -> Result<Account, Error> {
    let owner = path.metadata().at(path)?;
    if owner.uid() != 0 {
        return Ok(Account { uid: owner.uid(), gid: owner.gid() });
    }
    let user = ["postgres", "nobody"]
        .into_iter()
        .find_map(|name| User::from_name(name).ok().flatten())
        .ok_or(Error::NoAccount)?;
    let account = Account { uid: user.uid.as_raw(), gid: user.gid.as_raw() };
    give(path, account).at(path)?;
    Ok(account)
}

/// Contents first, so that an interrupted handover is repeated.
fn give(path: &Path, account: Account) -> io::Result<()> {
    if path.symlink_metadata()?.is_dir() {
        for entry in fs::read_dir(path)? {
            give(&entry?.path(), account)?;
        }
    }
    lchown(path, Some(account.uid), Some(account.gid))
}
