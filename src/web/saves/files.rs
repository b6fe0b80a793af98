//! Imports, backups and the journal for JavaScript.

use super::Saves;
use crate::error::Result;
use crate::save::{self, Imported, Session};
use crate::web::convert::to_js;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    /// The games that were added or brought up to date.
    added: usize,
    /// How many of those had no room for their moves, which stay in the file.
    results_only: usize,
}

/// A backup that is being restored.
#[wasm_bindgen]
pub struct Restore(Rc<RefCell<Session>>, Box<save::Restore>);

#[wasm_bindgen]
impl Restore {
    /// Works for about 40 ms, and returns the outcome after the last step. A damaged backup throws
    /// before anything has changed.
    pub fn step(&mut self) -> Result<Option<Ts<Restored>>> {
        let outcome = self.0.borrow_mut().continue_restore(&mut self.1)?;
        Ok(outcome.map(|save::Restored { added, results_only }| to_js(&Restored { added, results_only })))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.1.progress()
    }
}

/// A backup that is being written.
#[wasm_bindgen]
pub struct Backup(Rc<RefCell<Session>>, save::Backup);

#[wasm_bindgen]
impl Backup {
    /// Works for about 40 ms, and returns the backup's text after the last step.
    pub fn step(&mut self) -> Option<String> {
        self.0.borrow_mut().continue_backup(&mut self.1)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.1.progress()
    }
}

/// A batch of writes to localStorage.
#[wasm_bindgen(getter_with_clone)]
pub struct Changes {
    /// Its key in the journal: about the time in milliseconds, and above every earlier one.
    #[wasm_bindgen(readonly)]
    pub stamp: f64,
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Saves {
    /// Reads a file or pasted text. One game or a link is put in play. For a backup, this returns
    /// the restore, which does nothing until it is stepped.
    pub fn import(&self, file: &[u8]) -> Result<Option<Restore>> {
        Ok(match self.session().import(file)? {
            Imported::Game => None,
            Imported::Backup(restore) => Some(Restore(self.0.clone(), restore)),
        })
    }

    /// Starts a backup of every record and every game.
    pub fn backup(&self) -> Backup {
        Backup(self.0.clone(), self.session().begin_backup())
    }

    /// This tab's writes since the last call, if there were any, for the journal in IndexedDB.
    pub fn take_changes(&self) -> Option<Changes> {
        let save::Changes { stamp, bytes } = self.session().take_changes()?;
        Some(Changes { stamp: stamp as f64, bytes })
    }

    /// Batches with a higher stamp than this were missing from localStorage when the page opened.
    pub fn opening_stamp(&self) -> f64 {
        self.session().opening_stamp() as f64
    }

    /// Makes the writes of those batches again, oldest first. Call it before the first
    /// `take_changes`. Returns whether anything was brought back.
    pub fn recover(&self, batches: Vec<js_sys::Uint8Array>) -> bool {
        self.session().recover(&batches.iter().map(js_sys::Uint8Array::to_vec).collect::<Vec<_>>())
    }
}
