//! Tells the user's own saves from those that came from someone else.
//!
//! A save names its mod. The game watches that file, and keeps best scores under that name, only
//! if the save bears this user's seal. A seal is a keyed hash of the mod's identity and its whole
//! text, and the key never leaves the user's data folder. So a seal cannot be made up, and one that
//! is copied from a shared save fits no other file or text.

use super::disk;
use super::save::Save;
use crate::rules::Chance;
use siphasher::sip128::SipHasher24;
use std::path::Path;

pub struct SealKey([u8; 16]);

impl SealKey {
    /// The user's key, unless they have never had one.
    pub fn read(path: &Path) -> Option<Self> {
        disk::read(path, 1).ok()?.try_into().ok().map(Self)
    }

    /// The user's key, which is made now if need be. It is `None` if the disk refuses.
    pub fn read_or_create(path: &Path) -> Option<Self> {
        Self::read(path).or_else(|| {
            // Another window may write its key first, and then that one is read.
            _ = disk::write_new(path, &Chance::fresh_secret());
            Self::read(path)
        })
    }

    pub fn seal_for(&self, save: &Save) -> String {
        let sealed = serde_json::to_vec(&(&save.identity, &*save.sources));
        let sealed = sealed.expect("strings and maps of strings are JSON");
        format!("{:032x}", SipHasher24::new_with_key(&self.0).hash(&sealed).as_u128())
    }

    pub fn has_sealed(&self, save: &Save) -> bool {
        save.seal.as_ref() == Some(&self.seal_for(save))
    }
}
