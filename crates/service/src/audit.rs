//! Who changed what, written in the same transaction as the change.

use serde::Serialize;
use serde_json::Value;

use crate::{Result, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Guest,
    Staff(i64),
    CommandLine,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "actor_kind", rename_all = "snake_case")]
pub enum ActorKind {
    Guest,
    Staff,
    CommandLine,
    System,
}

impl Actor {
    pub fn kind(self) -> ActorKind {
        match self {
            Self::Guest => ActorKind::Guest,
            Self::Staff(_) => ActorKind::Staff,
            Self::CommandLine => ActorKind::CommandLine,
            Self::System => ActorKind::System,
        }
    }

    pub fn staff_id(self) -> Option<i64> {
        if let Self::Staff(id) = self { Some(id) } else { None }
    }
}

impl Work<'_> {
    /// Staff read `action` as the message `action-{action}`. Use `()` for a side that does not exist.
    pub async fn audit(
        &mut self,
        action: &str,
        booking_id: Option<i64>,
        before: impl Serialize,
        after: impl Serialize,
    ) -> Result<()> {
        let (before, after) = differences(serde_json::json!(before), serde_json::json!(after));
        sqlx::query!(
            "insert into audit (at, actor, staff_id, booking_id, action, before, after) values ($1, $2, $3, $4, $5, $6, $7)",
            self.now,
            self.actor.kind() as _,
            self.actor.staff_id(),
            booking_id,
            action,
            before,
            after,
        )
        .execute(self.db())
        .await?;
        Ok(())
    }
}

/// Of two objects, only the keys that changed.
fn differences(mut before: Value, mut after: Value) -> (Value, Value) {
    if let (Value::Object(before), Value::Object(after)) = (&mut before, &mut after) {
        before.retain(|key, old| after.get(key) != Some(old) || after.remove(key).is_none());
    }
    (before, after)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn unchanged_keys_are_left_out() {
        let changed = differences(
            json!({"date": "a", "name": "same"}),
            json!({"date": "b", "name": "same", "new": 1}),
        );
        assert_eq!(changed, (json!({"date": "a"}), json!({"date": "b", "new": 1})));
    }
}
