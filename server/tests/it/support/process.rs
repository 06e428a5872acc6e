//! The real binary, for commands and for crashes.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub struct Ran {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_daybreak"));
    command
        .args(arguments)
        .env_clear()
        .envs(std::env::vars().filter(|(name, _)| name == "PATH"))
        .stdin(Stdio::null())
        .kill_on_drop(true);
    command
}

pub async fn daybreak(arguments: &[&str]) -> Ran {
    let output = command(arguments).output().await.unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Ran {
        succeeded: output.status.success(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// `demo` or `serve`, on a free port. Dropping it is a SIGKILL.
pub struct Running {
    pub url: String,
    /// What it printed while starting.
    pub greeting: String,
    pub child: Child,
    log: tempfile::NamedTempFile,
}

impl Running {
    pub async fn start(arguments: &[&str]) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut child = command(arguments)
            .arg("--listen=127.0.0.1:0")
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let (mut lines, mut greeting) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), String::new());
        while let Some(line) = lines.next_line().await.unwrap() {
            if let Some(url) = line.strip_prefix("Daybreak is at ") {
                return Self { url: url.into(), greeting, child, log };
            }
            greeting += &(line + "\n");
        }
        panic!("it did not start: {}", std::fs::read_to_string(log.path()).unwrap());
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    /// Sends SIGTERM, and says whether it then exited cleanly.
    pub async fn stop(mut self) -> bool {
        Command::new("kill").arg(self.child.id().unwrap().to_string()).status().await.unwrap();
        self.child.wait().await.unwrap().success()
    }
}
