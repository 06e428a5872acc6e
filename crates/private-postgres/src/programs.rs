//! Finds Postgres's programs, which most systems keep off `PATH`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::Error;

/// Folders that hold one installation per version, and how the installations' names begin.
const INSTALLATIONS: [(&str, &str); 7] = [
    ("/usr/lib/postgresql", ""),                          // Debian, Ubuntu
    ("/usr", "pgsql-"),                                   // Red Hat
    ("/usr/lib", "postgresql"),                           // SUSE
    ("/opt/local/lib", "postgresql"),                     // MacPorts
    ("/opt/homebrew/opt", "postgresql"),                  // Homebrew
    ("/usr/local/opt", "postgresql"),                     // Homebrew on Intel
    ("/Applications/Postgres.app/Contents/Versions", ""), // Postgres.app
];

/// The newest installed version of a program such as `pg_dump`, `pg_restore` or `psql`.
pub fn program(name: &str) -> Result<PathBuf, Error> {
    newest(installed(name)).ok_or_else(|| Error::ProgramNotInstalled(name.to_owned()))
}

/// The oldest installed version that can talk to a server of this major version. What it writes can
/// be read on the most machines.
pub fn program_for(name: &str, server: u32) -> Result<PathBuf, Error> {
    oldest_from(server, installed(name))
        .ok_or_else(|| Error::ProgramTooOld { name: name.to_owned(), server })
}

/// The folder of server programs for a cluster: the version that made it, else the newest.
pub(crate) fn server_folder(cluster: &Path) -> Result<PathBuf, Error> {
    let made_by = fs::read_to_string(cluster.join("PG_VERSION")).ok();
    let mut servers = installed("postgres").filter_map(|(major, program)| {
        Some((major, program.canonicalize().ok()?.parent()?.to_owned()))
    });
    match made_by.as_deref().and_then(major_version) {
        None => newest(servers).ok_or(Error::NotInstalled),
        Some(major) => servers
            .find_map(|(found, folder)| (found == major).then_some(folder))
            .ok_or_else(|| Error::VersionNotInstalled { major, cluster: cluster.to_owned() }),
    }
}

/// Among equals the first wins, so that `PATH` decides.
fn newest(found: impl Iterator<Item = (u32, PathBuf)>) -> Option<PathBuf> {
    found.min_by_key(|(major, _)| std::cmp::Reverse(*major)).map(|(_, path)| path)
}

fn oldest_from(least: u32, found: impl Iterator<Item = (u32, PathBuf)>) -> Option<PathBuf> {
    found.filter(|(major, _)| *major >= least).min_by_key(|(major, _)| *major).map(|(_, path)| path)
}

fn installed(name: &str) -> impl Iterator<Item = (u32, PathBuf)> {
    folders().into_iter().filter_map(move |folder| {
        let program = folder.join(name);
        Some((major_version(&ask(&program, "--version")?)?, program))
    })
}

fn folders() -> Vec<PathBuf> {
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend(ask(Path::new("pg_config"), "--bindir").map(PathBuf::from));
    for (parent, prefix) in INSTALLATIONS {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        let matching = entries.filter(|e| e.file_name().to_string_lossy().starts_with(prefix));
        folders.extend(matching.map(|entry| entry.path().join("bin")));
    }
    folders.retain(|folder| folder.is_absolute());
    folders
}

fn ask(program: &Path, question: &str) -> Option<String> {
    let output = Command::new(program).arg(question).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn major_version(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_major_versions() {
        assert_eq!(major_version("psql (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)"), Some(15));
        assert_eq!(major_version("postgres (PostgreSQL) 19beta1"), Some(19));
        assert_eq!(major_version("18\n"), Some(18));
        assert_eq!(major_version("no such cluster"), None);
    }

    #[test]
    fn prefers_the_newest_and_then_the_first() {
        let found = [(9, "a"), (18, "b"), (18, "c"), (15, "d")];
        assert_eq!(newest(found.into_iter().map(|(v, path)| (v, path.into()))), Some("b".into()));
    }

    #[test]
    fn a_client_is_as_old_as_its_server_allows() {
        let fitting =
            |server| oldest_from(server, [(18, "a".into()), (15, "b".into())].into_iter());
        assert_eq!([15, 16, 19].map(fitting), [Some("b".into()), Some("a".into()), None]);
    }
}
