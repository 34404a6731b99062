//! Saving the battle on the screen as a record.

use std::cell::RefCell;
use std::rc::Rc;

use crate::battle::{Transcript, record};
use crate::formats::RecordError;
use crate::store::{Error, RecordFile, SaveOutcome};
use crate::ui::context::Context;
use crate::words::text;

/// The file that `--record` names. One claim serves the whole run, reloads included, since only
/// the claim knows which contents are ours to replace.
#[derive(Clone)]
pub struct SharedRecordFile(Rc<RefCell<RecordFile>>);

impl SharedRecordFile {
    pub fn new(file: RecordFile) -> SharedRecordFile {
        SharedRecordFile(Rc::new(RefCell::new(file)))
    }

    /// Saves `transcript`. Returns `None` if that failed, which the app shows and tries again.
    pub fn save(&self, transcript: &Transcript, context: &mut Context) -> Option<SaveOutcome> {
        self.0.borrow_mut().set_text(record::to_text(transcript));
        context.save(&self.0)
    }
}

/// Saves `transcript` as a new file in the config directory, and says where.
pub fn keep(transcript: &Transcript, context: &mut Context) -> Result<(), Error> {
    let path = context.store.new_battle_path(transcript.setup.kind);
    if transcript.turns.len() > record::MOST_TURNS {
        return Err(Error::content(&path, RecordError::TooLongToRecord));
    }
    let file = SharedRecordFile::new(RecordFile::unchecked(path.clone()));
    if file.save(transcript, context) == Some(SaveOutcome::Saved) {
        context.inform(context.words.recorded(&text::path(&path)));
    }
    Ok(())
}
