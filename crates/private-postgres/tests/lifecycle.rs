//! Real servers, with psql as the client.

use std::{
    env,
    fs::{self, Permissions},
    io::{BufRead, BufReader},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use nix::{
    sys::signal::{Signal, kill, killpg},
    unistd::{Pid, User, geteuid},
};
use private_postgres::{PrivatePostgres, program};
use tempfile::TempDir;

/// Closed to everyone but its owner, as `/root` is.
fn closed_folder() -> TempDir {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir().unwrap()
}

fn psql(url: &str, sql: &str) -> Command {
    let mut command = Command::new(program("psql").unwrap());
    command.args(["-XAtq", "-d", url, "-c", sql]).env("PGCLIENTENCODING", "UTF8").current_dir("/");
    command
}

fn query(url: &str, sql: &str) -> String {
    let output = psql(url, sql).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn answers(url: &str) -> bool {
    psql(url, "SELECT 1").output().unwrap().status.success()
}

fn pid_file(data_dir: &Path) -> PathBuf {
    data_dir.join("postgres/cluster/postmaster.pid")
}

fn server_pid(data_dir: &Path) -> Pid {
    let text = fs::read_to_string(pid_file(data_dir)).unwrap();
    Pid::from_raw(text.lines().next().unwrap().parse().unwrap())
}

fn kill_server(data_dir: &Path, url: &str) {
    kill(server_pid(data_dir), Signal::SIGKILL).unwrap();
    while answers(url) {
        thread::sleep(Duration::from_millis(10));
    }
}

/// The body of the other process that [`other_process`] starts.
#[test]
#[ignore = "run by the other tests"]
fn hold() {
    let Some(data_dir) = env::var_os("HOLD") else { return };
    let postgres = PrivatePostgres::open(Path::new(&data_dir)).unwrap();
    eprintln!("{}", postgres.url());
    std::io::stdin().lines().count();
}

/// Opens the data folder in a process of its own, whose environment points elsewhere.
fn other_process(data_dir: &Path) -> (Child, String) {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["hold", "--exact", "--ignored", "--nocapture"])
        .env("HOLD", data_dir)
        .envs([("PGDATA", "/nowhere"), ("PGPORT", "1"), ("LC_ALL", "tr_TR"), ("TZ", "Asia/Tokyo")])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(url.starts_with("postgres://"), "{url}");
    (child, url)
}

#[test]
fn is_durable_utf8_and_off_the_network_whatever_the_environment() {
    let folder = closed_folder();
    let (mut owner, url) = other_process(folder.path());
    assert_eq!(query(&url, "SELECT current_database(), length('Göreme')"), "daybreak|6");
    for (setting, value) in [
        ("server_encoding", "UTF8"),
        ("fsync", "on"),
        ("listen_addresses", ""),
        ("timezone", "UTC"),
    ] {
        assert_eq!(query(&url, &format!("SHOW {setting}")), value);
    }
    assert!(owner.wait().unwrap().success());
    assert!(!answers(&url));
}

#[test]
fn data_survives_a_move_to_any_path() {
    let folder = closed_folder();
    let mut data_dir = folder.path().join("it's 100% \"Ürgüp\"");
    query(&PrivatePostgres::open(&data_dir).unwrap().url(), "CREATE TABLE t AS SELECT 7");
    for name in ["a,b".to_owned(), "very long ".repeat(20)] {
        let moved = folder.path().join(name);
        fs::rename(&data_dir, &moved).unwrap();
        data_dir = moved;
        assert_eq!(query(&PrivatePostgres::open(&data_dir).unwrap().url(), "TABLE t"), "7");
    }
}

#[test]
fn simultaneous_openers_share_one_server_and_the_last_stops_it() {
    let folder = closed_folder();
    let ((mut first, url), second) = thread::scope(|scope| {
        let first = scope.spawn(|| other_process(folder.path()));
        let second = PrivatePostgres::open(folder.path()).unwrap();
        (first.join().unwrap(), second)
    });
    let server = server_pid(folder.path());
    drop(PrivatePostgres::open(folder.path()).unwrap());
    first.wait().unwrap();
    assert!(answers(&second.url()));
    assert_eq!(server_pid(folder.path()), server);
    drop(second);
    assert!(!answers(&url));
    assert!(!pid_file(folder.path()).exists(), "a clean stop removes the PID file");
}

#[test]
fn recovers_when_the_owner_the_server_or_both_are_killed() {
    let folder = closed_folder();
    let data_dir = folder.path();
    for (round, (owner_dies, server_dies)) in
        [(true, false), (false, true), (true, true)].into_iter().enumerate()
    {
        let (mut owner, url) = other_process(data_dir);
        query(&url, &format!("CREATE TABLE t{round} AS SELECT 7"));
        if owner_dies {
            owner.kill().unwrap();
        }
        if server_dies {
            kill_server(data_dir, &url);
        }
        let postgres = PrivatePostgres::open(data_dir).unwrap();
        assert_eq!(query(&url, &format!("TABLE t{round}")), "7");
        owner.wait().unwrap();
        drop(postgres);
        assert!(!answers(&url));
    }
}

#[test]
fn ctrl_c_does_not_reach_the_server() {
    let folder = closed_folder();
    let (mut owner, url) = other_process(folder.path());
    killpg(Pid::from_raw(owner.id().try_into().unwrap()), Signal::SIGINT).unwrap();
    let _ours = PrivatePostgres::open(folder.path()).unwrap();
    owner.wait().unwrap();
    assert!(answers(&url));
    let log = fs::read_to_string(folder.path().join("postgres/log")).unwrap();
    assert!(!log.contains("shutdown request"), "{log}");
}

#[test]
fn starts_afresh_after_a_half_finished_creation() {
    let folder = closed_folder();
    let draft = folder.path().join("postgres/cluster.new");
    fs::create_dir_all(draft.join("base")).unwrap();
    fs::write(draft.join("PG_VERSION"), "15\n").unwrap();
    assert!(answers(&PrivatePostgres::open(folder.path()).unwrap().url()));
}

#[test]
fn other_users_cannot_connect_even_in_an_open_folder() {
    if !geteuid().is_root() {
        return eprintln!("skipped: only root can act as another user");
    }
    let folder = closed_folder();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    let postgres = PrivatePostgres::open(folder.path()).unwrap();
    let other = User::from_name("daemon").unwrap().unwrap();
    // Not psql, which may itself be out of that user's reach.
    let can_see = |path: &str| {
        let mut test = Command::new("/bin/test");
        test.arg("-e").arg(folder.path().join(path));
        test.uid(other.uid.as_raw()).gid(other.gid.as_raw()).status().unwrap().success()
    };
    let socket = "postgres/cluster/.s.PGSQL.5432";
    assert!(answers(&postgres.url()) && folder.path().join(socket).exists());
    assert!(can_see("postgres"));
    assert!(!can_see(socket));
}

#[test]
fn failures_name_their_cause() {
    let folder = closed_folder();
    let error = PrivatePostgres::open_with(folder.path(), &["altitude=high".into()]).unwrap_err();
    assert!(error.to_string().contains("unrecognized configuration parameter"), "{error}");

    fs::write(folder.path().join("postgres/cluster/PG_VERSION"), "99\n").unwrap();
    let error = PrivatePostgres::open(folder.path()).unwrap_err().to_string();
    assert!(error.contains("needs Postgres 99") && error.contains("DATABASE_URL"), "{error}");

    assert!(program("pg_balloon").unwrap_err().to_string().contains("`pg_balloon` is not"));
}
