//! How clients reach the server's Unix socket.

use std::{
    fs::{self, File},
    os::unix::{
        ffi::OsStrExt,
        fs::symlink,
        net::{SocketAddr, UnixStream},
    },
    path::{Path, PathBuf},
};

use nix::unistd::mkdtemp;

use crate::{
    NAME,
    error::{Error, IoContext},
};

/// No port is opened: the number only names the socket file.
pub const PORT: u16 = 5432;

#[derive(Debug)]
pub struct Socket {
    folder: PathBuf,
    _alias: Option<Alias>,
}

impl Socket {
    pub fn in_folder(folder: &Path) -> Result<Self, Error> {
        let short_enough = SocketAddr::from_pathname(socket_file(folder)).is_ok();
        // libpq reads a comma as a list of hosts, and sqlx insists on UTF-8.
        if short_enough && folder.to_str().is_some_and(|text| !text.contains(',')) {
            return Ok(Self { folder: folder.to_owned(), _alias: None });
        }
        let alias = Alias::new()?;
        let link = alias.path.join("socket");
        symlink(folder, &link).at(&link)?;
        Ok(Self { folder: link, _alias: Some(alias) })
    }

    pub fn answers(&self) -> bool {
        UnixStream::connect(socket_file(&self.folder)).is_ok()
    }

    /// Spells out every part, so that no `PG*` variable supplies one.
    pub fn url(&self) -> String {
        let escape = |&byte: &u8| match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let host: String = self.folder.as_os_str().as_bytes().iter().map(escape).collect();
        format!("postgres://{NAME}@{host}:{PORT}/{NAME}?sslmode=disable")
    }
}

pub fn socket_file(folder: &Path) -> PathBuf {
    folder.join(format!(".s.PGSQL.{PORT}"))
}

/// A private folder with a short, plain path.
#[derive(Debug)]
struct Alias {
    path: PathBuf,
    /// systemd's cleaning of old temporary files skips locked folders.
    _lock: File,
}

impl Alias {
    fn new() -> Result<Self, Error> {
        let path = mkdtemp("/tmp/daybreak-XXXXXX").at("/tmp")?;
        let lock = File::open(&path).at(&path)?;
        lock.lock().at(&path)?;
        Ok(Self { path, _lock: lock })
    }
}

impl Drop for Alias {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}
