//! Tables that are built on first use and then shared.

use std::sync::{Arc, Mutex, PoisonError};

pub(crate) struct Cache<Key, Value>(Mutex<Vec<(Key, Arc<Value>)>>);

impl<Key, Value> Default for Cache<Key, Value> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: PartialEq, Value> Cache<Key, Value> {
    /// Other threads wait during a build, since they most likely want the same table.
    pub(crate) fn get(&self, key: Key, build: impl FnOnce() -> Value) -> Arc<Value> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = entries.iter().find(|(known, _)| *known == key) {
            return Arc::clone(value);
        }
        let value = Arc::new(build());
        entries.push((key, Arc::clone(&value)));
        value
    }
}
