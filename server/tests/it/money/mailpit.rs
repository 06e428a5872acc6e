//! Reading what a real SMTP server has received.

use serde_json::Value;

use crate::support::Browser;

pub const FROM: &str = "--mail-from=bookings@example.com";

fn setting(name: &str) -> String {
    std::env::var(name).expect("run the tests under bin/with-services")
}

pub fn smtp_flag() -> String {
    format!("--smtp-url={}", setting("DAYBREAK_TEST_SMTP"))
}

/// The server is shared, so each test writes to an address of its own.
pub struct Inbox {
    pub address: String,
    mark: String,
    mailpit: Browser,
}

pub struct Received {
    pub to: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub calendar: Option<String>,
}

impl Inbox {
    pub fn new() -> Self {
        Self::like("guest@example.com")
    }

    pub fn like(address: &str) -> Self {
        let mark = service::token::unguessable().to_lowercase();
        let mailpit = Browser::new(&setting("DAYBREAK_TEST_MAILPIT"));
        Self { address: format!("{mark}.{address}"), mark, mailpit }
    }

    /// Oldest first.
    pub async fn read(&self) -> Vec<Received> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let found =
            self.mailpit.get(&format!("/api/v1/search?query=to:{}", self.mark)).await.json();
        let mut letters = Vec::new();
        for summary in found["messages"].as_array().unwrap().iter().rev() {
            let path = format!("/api/v1/message/{}", text(&summary["ID"]));
            let message = self.mailpit.get(&path).await.json();
            let calendar = match message["Attachments"].get(0) {
                Some(file) => {
                    assert_eq!(file["ContentType"], "text/calendar");
                    Some(
                        self.mailpit
                            .get(&format!("{path}/part/{}", text(&file["PartID"])))
                            .await
                            .body,
                    )
                }
                None => None,
            };
            letters.push(Received {
                to: text(&message["To"][0]["Address"]),
                subject: text(&message["Subject"]),
                text: text(&message["Text"]),
                html: text(&message["HTML"]),
                calendar,
            });
        }
        letters
    }

    pub async fn subjects(&self) -> Vec<String> {
        self.read().await.into_iter().map(|letter| letter.subject).collect()
    }
}

impl Received {
    /// A property of the calendar file, after checking its lines against RFC 5545.
    pub fn event(&self, property: &str) -> String {
        let file = self.calendar.as_ref().expect("a calendar file");
        assert!(file.starts_with("BEGIN:VCALENDAR\r\n") && file.ends_with("END:VCALENDAR\r\n"));
        assert!(file.split("\r\n").all(|line| line.len() <= 75 && !line.contains('\n')), "{file}");
        let unfolded = file.replace("\r\n ", "");
        let value =
            unfolded.lines().find_map(|line| line.strip_prefix(property)?.strip_prefix(':'));
        value.unwrap_or_else(|| panic!("no {property} in {file}")).into()
    }
}
