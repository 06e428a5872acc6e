//! Creates, starts and stops the server. Callers hold [`Home::take_turn`].

use std::{
    fs::{self, File},
    io::{self, Write},
    os::unix::fs::OpenOptionsExt,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use nix::{
    fcntl::OFlag,
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::{
    NAME,
    error::{Error, IoContext},
    home::{CLUSTER, Home},
    launcher::Launcher,
    socket::{PORT, Socket, socket_file},
};

/// Long enough to replay the write-ahead log after a crash.
const PATIENCE: Duration = Duration::from_secs(300);
const PID_FILE: &str = "postmaster.pid";

pub fn ensure_running(home: &Home, socket: &Socket, settings: &[String]) -> Result<(), Error> {
    let mut started = false;
    wait_until(home, "did not become ready", || {
        if ready_server(home, socket).is_some() {
            return Ok(true);
        }
        // While the log is taken, Postgres is on its way up or down.
        match home.claim_log()? {
            None => {}
            Some(_) if started => return Err(home.failure("did not start")),
            Some(log) => {
                start(home, &Launcher::new(home, log)?, settings)?;
                started = true;
            }
        }
        Ok(false)
    })
}

pub fn stop(home: &Home, socket: &Socket) -> Result<(), Error> {
    let Some(server) = ready_server(home, socket) else { return Ok(()) };
    // A "fast" shutdown: it disconnects clients and writes a checkpoint.
    kill(server, Signal::SIGINT).at(home.cluster())?;
    wait_until(home, "did not stop", || Ok(home.claim_log()?.is_some()))
}

/// The PID file outlives a crash, so it counts only while the socket answers.
fn ready_server(home: &Home, socket: &Socket) -> Option<Pid> {
    let pid_file = fs::read_to_string(home.cluster().join(PID_FILE)).ok()?;
    let lines: Vec<_> = pid_file.lines().map(str::trim).collect();
    let pid = lines.first()?.parse().ok().filter(|&pid| pid > 0)?;
    (lines.get(7) == Some(&"ready") && socket.answers()).then(|| Pid::from_raw(pid))
}

fn start(home: &Home, launcher: &Launcher, settings: &[String]) -> Result<(), Error> {
    let cluster = home.cluster();
    if !cluster.exists() {
        create(home, launcher)?;
    }
    // Postgres would believe these if another process has since been given the PID that they name.
    for stale in [cluster.join(PID_FILE), socket_file(&cluster).with_added_extension("lock")] {
        unless_absent(fs::remove_file(&stale)).at(&stale)?;
    }
    let mut command = launcher.command("postgres")?;
    command.arg("-D").arg(launcher.path_to(CLUSTER));
    command.args(settings.iter().flat_map(|setting| ["-c", setting]));
    let mut server = command.spawn().at(command.get_program())?;
    // Any process may be the one to stop it, and it must not linger here as a zombie.
    thread::spawn(move || server.wait());
    Ok(())
}

/// Builds the cluster under another name, so that one which exists is complete.
fn create(home: &Home, launcher: &Launcher) -> Result<(), Error> {
    const DRAFT: &str = "cluster.new";
    let draft = home.path.join(DRAFT);
    unless_absent(fs::remove_dir_all(&draft)).at(&draft)?;
    let run = |command: &mut Command| {
        command.env("PGDATA", launcher.path_to(DRAFT));
        let status = command.status().at(command.get_program())?;
        if status.success() { Ok(()) } else { Err(home.failure("could not create its files")) }
    };

    let options = ["--username", NAME, "--auth=trust", "--encoding=UTF8", "--locale=C"];
    run(launcher.command("initdb")?.args(options))?;

    let (statement, mut writer) = io::pipe().at(&draft)?;
    writeln!(writer, "CREATE DATABASE {NAME}").at(&draft)?;
    drop(writer);
    let mut single = launcher.command("postgres")?;
    single.args(["--single", "-c", "exit_on_error=on", "postgres"]).stdin(statement);
    run(&mut single)?;

    let path = draft.join("postgresql.conf");
    let mut file = File::options()
        .append(true)
        .custom_flags(OFlag::O_NOFOLLOW.bits())
        .open(&path)
        .at(&path)?;
    write!(file, "\n{}port = {PORT}\n", include_str!("settings.conf")).at(&path)?;
    file.sync_all().at(&path)?;

    fs::rename(&draft, home.cluster()).at(&draft)?;
    File::open(&home.path).and_then(|folder| folder.sync_all()).at(&home.path)
}

fn unless_absent(removal: io::Result<()>) -> io::Result<()> {
    match removal {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

fn wait_until(
    home: &Home,
    otherwise: &'static str,
    mut done: impl FnMut() -> Result<bool, Error>,
) -> Result<(), Error> {
    let deadline = Instant::now() + PATIENCE;
    while !done()? {
        if Instant::now() > deadline {
            return Err(home.failure(otherwise));
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}
