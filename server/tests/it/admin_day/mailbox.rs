//! A mail server on loopback that accepts everything.

use std::collections::{HashMap, HashSet};
use std::io;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

/// Message ids by recipient. Like a real mailbox, it shows a message that is sent again once.
type Received = Arc<Mutex<HashMap<String, HashSet<String>>>>;

pub struct Mailbox {
    pub url: String,
    received: Received,
}

impl Mailbox {
    pub async fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let received = Received::default();
        let shared = received.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(converse(stream, shared.clone()));
            }
        });
        Self { url, received }
    }

    pub fn count_for(&self, address: &str) -> usize {
        self.received.lock().unwrap().get(address).map_or(0, HashSet::len)
    }
}

async fn converse(stream: TcpStream, received: Received) -> io::Result<()> {
    let (reader, mut writer) = stream.into_split();
    let (mut lines, mut recipient) = (BufReader::new(reader).lines(), String::new());
    writer.write_all(b"220 ready\r\n").await?;
    while let Some(line) = lines.next_line().await? {
        if let Some(address) = line.strip_prefix("RCPT TO:") {
            recipient = address.trim_matches(['<', '>']).into();
        } else if line == "DATA" {
            writer.write_all(b"354 go on\r\n").await?;
            let mut id = None;
            while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                id = id.or(line.strip_prefix("Message-ID:").map(String::from));
            }
            received.lock().unwrap().entry(recipient.clone()).or_default().extend(id);
        }
        writer.write_all(b"250 ok\r\n").await?;
    }
    Ok(())
}
