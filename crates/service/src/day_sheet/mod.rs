//! One morning, as the crew works it.
