//! Offers an island's tools to the browser's agent, and shows the guest every call.

mod browser;

use std::pin::Pin;

use domain::form::card;
use domain::tools::{Answer, Call, Input, Outcome, TRAIL_LIMIT, Tool};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::islands::tab;
use crate::ui::words::Words;

pub const WORDS: &[&str] = &["agent-activity", "agent-asked", "agent-answered"];
const SHOWN_ARGUMENT_CHARS: usize = 2000;

pub type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AgentOptions {
    pub tools_on: bool,
    /// The operator has asked for anonymous reports of calls, and the page says so.
    pub report_calls: bool,
}

#[derive(Clone)]
struct Entry {
    tool: &'static str,
    arguments: String,
    result: String,
    ok: bool,
}

#[derive(Clone, Copy)]
pub struct Agent {
    options: AgentOptions,
    activity: RwSignal<Vec<Entry>>,
}

impl Agent {
    pub fn new(options: AgentOptions) -> Self {
        Self { options, activity: RwSignal::new(Vec::new()) }
    }

    /// `run` gives None when the server cannot be reached.
    pub fn offer(self, tool: &'static Tool, run: Box<dyn Fn(Input) -> Pending<Option<Answer>>>) {
        if !self.options.tools_on {
            return;
        }
        let execute = move |input: Input, arguments: String| -> Pending<String> {
            let answer = run(input);
            Box::pin(async move {
                let answer = answer.await.unwrap_or_else(Answer::unavailable);
                self.record(tool, &arguments, &answer);
                answer.json
            })
        };
        browser::register(tool, Box::new(execute));
    }

    fn record(self, tool: &'static Tool, arguments: &str, answer: &Answer) {
        let arguments =
            card::remove_from(&arguments.chars().take(SHOWN_ARGUMENT_CHARS).collect::<String>());
        self.activity.update(|activity| {
            activity.insert(
                0,
                Entry {
                    tool: tool.name,
                    arguments,
                    result: answer.json.clone(),
                    ok: answer.outcome == Outcome::Ok,
                },
            );
            activity.truncate(TRAIL_LIMIT);
        });

        let call = serde_json::to_string(&Call::new(tool, answer)).unwrap_or_default();
        let earlier = tab::recall(tab::TRAIL);
        let mut calls: Vec<&str> = earlier.split('\n').filter(|line| !line.is_empty()).collect();
        calls.push(&call);
        tab::remember(tab::TRAIL, &calls[calls.len().saturating_sub(TRAIL_LIMIT)..].join("\n"));
        if self.options.report_calls {
            _ = window()
                .navigator()
                .send_beacon_with_opt_str("/tool-calls", Some(&format!("[{call}]")));
        }
    }

    /// Empty until a tool is called.
    pub fn activity(self, words: StoredValue<std::sync::Arc<Words>>) -> impl IntoView {
        move || {
            let (activity, words) = (self.activity.get(), words.get_value());
            let entry = |Entry { tool, arguments, result, ok }: Entry| {
                view! {
                    <li class=if ok { "" } else { "refused" }>
                        <b>{tool.to_owned()}</b>
                        <span>{words.get("agent-asked")}</span>
                        <code>{arguments}</code>
                        <span>{words.get("agent-answered")}</span>
                        <code>{result}</code>
                    </li>
                }
            };
            (!activity.is_empty()).then(|| {
                let title = words.count("agent-activity", activity.len() as i32);
                view! {
                    <details id="agent-activity" open>
                        <summary>{title}</summary>
                        <ol>{activity.into_iter().map(entry).collect_view()}</ol>
                    </details>
                }
            })
        }
    }
}

/// This tab's calls as a JSON array, to go with a booking. Empty if there were none.
pub fn trail() -> String {
    let calls = tab::recall(tab::TRAIL);
    if calls.is_empty() { calls } else { format!("[{}]", calls.replace('\n', ",")) }
}
