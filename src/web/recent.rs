//! What the server remembers for a while and can do without: bounded in number and in age.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub(super) struct Recent<K, V> {
    most: usize,
    lifetime: Duration,
    /// Each with when it was put.
    entries: Mutex<HashMap<K, (Instant, V)>>,
}

impl<K: Hash + Eq, V: Clone> Recent<K, V> {
    pub(super) fn new(most: usize, lifetime: Duration) -> Self {
        Self { most, lifetime, entries: Mutex::default() }
    }

    pub(super) fn get(&self, key: &K) -> Option<V> {
        self.entries
            .lock()
            .get(key)
            .filter(|(since, _)| since.elapsed() < self.lifetime)
            .map(|(_, value)| value.clone())
    }

    /// Puts what `next` makes of the value so far, and starts its lifetime anew.
    pub(super) fn update(&self, key: K, next: impl FnOnce(Option<V>) -> V) -> V {
        let mut entries = self.entries.lock();
        let value =
            next(entries.remove(&key).filter(|(since, _)| since.elapsed() < self.lifetime).map(|(_, value)| value));
        if entries.len() >= self.most {
            // A quarter at a time, so that a full table does not cost a search on every request.
            let mut times: Vec<Instant> = entries.values().map(|(since, _)| *since).collect();
            let newest_dropped = *times.select_nth_unstable(self.most / 4).1;
            entries.retain(|_, (since, _)| *since > newest_dropped);
        }
        entries.insert(key, (Instant::now(), value.clone()));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_give_way_and_nothing_outlives_its_time() {
        let recent = Recent::new(8, Duration::MAX);
        (0..100).for_each(|key| drop(recent.update(key, |_| key.to_string())));
        assert!(recent.entries.lock().len() <= 8 && recent.get(&99).is_some() && recent.get(&0).is_none());
        let fleeting = Recent::new(8, Duration::ZERO);
        assert_eq!([(); 2].map(|()| fleeting.update(1, |count| count.unwrap_or(0) + 1)), [1, 1]);
    }
}
