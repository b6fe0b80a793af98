//! What saving takes from the browser: its clock and its localStorage.

use crate::store::{Clock, Storage};

pub const CLOCK: Clock = Clock {
    now: || js_sys::Date::now() as u64,
    utc_offset: |time| -js_sys::Date::new(&(time as f64).into()).get_timezone_offset() as i64,
};

/// It may be missing, blocked or full.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    /// Merely asking for it throws where cookies are blocked.
    pub fn new() -> Self {
        Self(web_sys::window().and_then(|window| window.local_storage().ok()?))
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            // A value that stays behind only takes room.
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // One call, since asking for each key by its index is slow in a large storage.
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }
}
