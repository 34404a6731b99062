//! The box-scores/ folder, which holds what is written for sharing.

use std::path::PathBuf;

use super::{Durability, Error, Store, TrackedFile, disk};
use crate::formats::SizeLimit;

impl Store {
    /// Writes each of `files`, which are an extension and a text, under one name that is made of
    /// `title`. Returns the first one's path. Nothing is ever replaced, so a game that has been
    /// corrected gets a new name, and one that has not keeps its old one.
    pub fn write_for_sharing(
        &self,
        title: &str,
        files: &[(&str, String)],
    ) -> Result<PathBuf, Error> {
        let wanted = disk::file_stem(title);
        let path_of = |stem: &str, extension: &str| {
            self.box_scores_folder().join(format!("{stem}.{extension}"))
        };
        let is_free_or_the_same = |stem: &str| {
            files.iter().all(|(extension, text)| {
                let path = path_of(stem, extension);
                let has_same_length = path
                    .metadata()
                    .is_ok_and(|it| it.len() == text.len() as u64);
                path.symlink_metadata().is_err()
                    || (has_same_length
                        && std::fs::read(path).is_ok_and(|it| it == text.as_bytes()))
            })
        };

        let _lock = self.lock()?;
        let mut stem = wanted.clone();
        let mut copy = 1;
        while !is_free_or_the_same(&stem) {
            copy += 1;
            stem = format!("{wanted}-{copy}");
        }
        for (extension, text) in files {
            let path = path_of(&stem, extension);
            if !path.exists() {
                TrackedFile::new(path, SizeLimit::LARGE).write(text, Durability::Synced)?;
            }
        }
        Ok(path_of(
            &stem,
            files.first().map_or("", |(extension, _)| extension),
        ))
    }
}
