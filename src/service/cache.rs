//! Parsed rooms by the hash of their text, shared by every player of a process.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Failure;
use crate::repository::rooms::RoomHash;
use crate::room::{self, Room};

/// Of source text, which a parsed room is in proportion to. The built-in rooms take a tenth of it.
const MOST_BYTES: usize = 4 << 20;
const MOST_ROOMS: usize = 64;

/// The last used comes last.
#[derive(Default)]
pub(super) struct RoomCache(Mutex<Vec<Cached>>);

struct Cached {
    hash: RoomHash,
    bytes: usize,
    room: Arc<Room>,
}

impl RoomCache {
    pub(super) fn get(&self, hash: RoomHash) -> Option<Arc<Room>> {
        let mut rooms = self.rooms();
        let index = rooms.iter().rposition(|cached| cached.hash == hash)?;
        rooms[index..].rotate_left(1);
        rooms.last().map(|cached| Arc::clone(&cached.room))
    }

    pub(super) fn parse(&self, source: &str) -> Result<(RoomHash, Arc<Room>), Failure> {
        let hash = RoomHash::of(source);
        if let Some(room) = self.get(hash) {
            return Ok((hash, room));
        }
        // Before parsing too, so that two large rooms are never held at once.
        make_room(&mut self.rooms(), source.len());
        let room = room::load(source).ok_or_else(not_a_room)?;
        let room = Arc::new(room);
        let mut rooms = self.rooms();
        rooms.retain(|cached| cached.hash != hash);
        make_room(&mut rooms, source.len());
        rooms.push(Cached { hash, bytes: source.len(), room: Arc::clone(&room) });
        Ok((hash, room))
    }

    fn rooms(&self) -> MutexGuard<'_, Vec<Cached>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn not_a_room() -> Failure {
    Failure::Damaged("room_texts: a text is not a room".to_owned())
}

fn make_room(rooms: &mut Vec<Cached>, bytes: usize) {
    let held = |rooms: &[Cached]| rooms.iter().map(|cached| cached.bytes).sum::<usize>();
    while !rooms.is_empty() && (rooms.len() >= MOST_ROOMS || held(rooms) + bytes > MOST_BYTES) {
        rooms.remove(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_of(number: usize, padding: usize) -> String {
        format!("{}\n# {number} {}", include_str!("../../assets/template.en.toml"), "-".repeat(padding))
    }

    #[test]
    fn a_room_is_parsed_once_and_the_least_used_gives_way() {
        let cache = RoomCache::default();
        let (kept, room) = cache.parse(&room_of(0, 0)).unwrap();
        let (dropped, _) = cache.parse(&room_of(1, 0)).unwrap();
        for number in 2..=MOST_ROOMS {
            assert!(Arc::ptr_eq(&cache.parse(&room_of(0, 0)).unwrap().1, &room));
            cache.parse(&room_of(number, 0)).unwrap();
        }
        assert!(cache.get(kept).is_some() && cache.get(dropped).is_none());
    }

    #[test]
    fn large_rooms_are_held_one_at_a_time() {
        let cache = RoomCache::default();
        let [first, second] = [0, 1].map(|number| cache.parse(&room_of(number, MOST_BYTES * 2 / 3)).unwrap().0);
        assert!(cache.get(first).is_none() && cache.get(second).is_some());
    }
}
