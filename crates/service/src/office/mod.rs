//! What the office looks up: search, timelines, reports and exports.
