//! Runs Postgres's programs: apart from our environment and terminal, and never as root.

use std::{
    fs::File,
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::process::CommandExt,
    },
    path::PathBuf,
    process::{Command, Stdio},
};

use nix::{
    fcntl::{OFlag, open},
    sys::stat::Mode,
};

use crate::{
    error::{Error, IoContext},
    home::{Account, Home},
    programs,
};

pub struct Launcher<'a> {
    home: &'a Home,
    programs: PathBuf,
    log: File,
    /// The home folder, left open for children to inherit. Through it the unprivileged account gets
    /// there without passing its parents, which may be closed to it, as `/root` is.
    shortcut: Option<OwnedFd>,
    /// The programs themselves are behind a closed folder. They find their libraries by their real
    /// path, so no shortcut helps: they keep root's right to read, and no other.
    keeps_read_access: bool,
}

impl<'a> Launcher<'a> {
    pub fn new(home: &'a Home, log: File) -> Result<Self, Error> {
        let programs = programs::server_folder(&home.cluster())?;
        let mut launcher = Self { home, programs, log, shortcut: None, keeps_read_access: false };
        if home.account.is_none() {
            return Ok(launcher);
        }
        if cfg!(target_os = "linux") {
            launcher.shortcut =
                Some(open(&home.path, OFlag::O_DIRECTORY, Mode::empty()).at(&home.path)?);
        }
        for keeps_read_access in [false, true] {
            launcher.keeps_read_access = keeps_read_access;
            if launcher.command("postgres")?.arg("--version").status().is_ok_and(|s| s.success()) {
                return Ok(launcher);
            }
        }
        Err(Error::ProgramsOutOfReach(launcher.programs))
    }

    /// The path by which the programs reach an entry of the home folder.
    pub fn path_to(&self, entry: &str) -> PathBuf {
        match &self.shortcut {
            Some(folder) => format!("/proc/self/fd/{}/{entry}", folder.as_raw_fd()).into(),
            None => self.home.path.join(entry),
        }
    }

    pub fn command(&self, name: &str) -> Result<Command, Error> {
        let program = self.programs.join(name);
        let mut command = Command::new(&program);
        match self.home.account {
            None => {}
            Some(Account { uid, gid }) if self.keeps_read_access => {
                command = Command::new("setpriv");
                command
                    .args([format!("--reuid={uid}"), format!("--regid={gid}")])
                    .args(["--clear-groups", "--no-new-privs", "--securebits=+no_setuid_fixup"])
                    .args(["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"])
                    .arg(program);
            }
            Some(Account { uid, gid }) => {
                command.uid(uid).gid(gid);
            }
        }
        command
            .env_clear()
            .envs([("PATH", "/usr/bin:/bin"), ("LC_ALL", "C"), ("TZ", "UTC")])
            .current_dir("/")
            // Ctrl-C must not reach Postgres while its clients are still finishing their work.
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(self.log.try_clone().at(&self.home.path)?);
        Ok(command)
    }
}
