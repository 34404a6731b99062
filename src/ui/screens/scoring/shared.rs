//! The scorer as its screens share it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ui::context::Context;
use crate::view::scoring::{Reply, Scorer};
use crate::words::Words;

/// The app holds it too while a save is failing, even after the screens have closed.
pub type SharedScorer = Rc<RefCell<Scorer>>;

/// Lets `act` change the sheet, saves it, and tells the user of anything that is amiss. Returns
/// whether it was done.
pub fn change(
    scorer: &SharedScorer,
    context: &mut Context,
    act: impl FnOnce(&mut Scorer, Words) -> Reply,
) -> bool {
    const TROUBLES_NAMED: usize = 3;
    let words = context.words;
    let reply = act(&mut scorer.borrow_mut(), words);
    match &reply {
        Reply::Done => {}
        Reply::Explained(how) => context.inform(how),
        Reply::Refused(why) => context.warn(why),
        Reply::Unsettled => {
            let mut lines = scorer.borrow().troubles_in_words(TROUBLES_NAMED, words);
            lines.push(words.see_plays_that_misfit().to_owned());
            context.warn(lines.join("\n"));
        }
    }
    context.save(scorer);
    !matches!(reply, Reply::Refused(_))
}
