//! The arrows of docs/architecture.md.

use std::process::Command;

use serde_json::Value;

/// Each crate, the crates of ours that it may use, and libraries that it must not.
const RULES: [(&str, &[&str], &[&str]); 10] = [
    ("domain", &[], &["axum", "leptos", "tokio", "reqwest"]),
    ("locale", &["domain"], &["axum", "leptos", "sqlx"]),
    ("sheets", &["domain"], &["axum", "leptos", "sqlx"]),
    ("authority", &["domain"], &["axum", "leptos", "sqlx"]),
    ("banks", &["domain"], &["axum", "leptos", "sqlx"]),
    ("service", &["authority", "banks", "domain", "locale", "sheets"], &["axum", "leptos"]),
    ("app", &["domain", "locale"], &["axum", "sqlx"]),
    ("admin", &["app", "domain", "locale", "service", "sheets"], &["axum", "sqlx"]),
    ("frontend", &["app"], &["axum", "sqlx"]),
    (
        "daybreak",
        &[
            "admin",
            "app",
            "authority",
            "banks",
            "domain",
            "locale",
            "private-postgres",
            "service",
            "sheets",
        ],
        &["sqlx"],
    ),
];

#[test]
fn crates_depend_only_downwards() {
    let output = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for (name, ours, forbidden) in RULES {
        let package = metadata["packages"]
            .as_array()
            .unwrap()
            .iter()
            .find(|package| package["name"] == name)
            .unwrap();
        for dependency in package["dependencies"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|dependency| dependency["kind"].is_null())
        {
            let used = dependency["name"].as_str().unwrap();
            let allowed = if dependency["path"].is_string() {
                ours.contains(&used)
            } else {
                !forbidden.contains(&used)
            };
            assert!(allowed, "{name} must not depend on {used}");
        }
    }
}

#[test]
fn one_file_touches_the_browsers_api() {
    let search = ["-rl", "modelContext", "app/src", "crates", "frontend", "server/src"];
    let output = Command::new("grep")
        .args(search)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "app/src/webmcp/browser.rs\n");
}
