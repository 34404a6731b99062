//! Passing each of the referee's calls to a script's hook, and reading what the hook returns.

use super::protocol::SeatedScript;
use super::script_api::{JsResult, ScriptApi};
use super::{loading, output};
use crate::battle::call::Call;
use crate::battle::event::BattleEvent;
use crate::battle::fault::FaultKind;
use crate::battle::hook::Hook;
use crate::game::battle::zone::{CHOICES, index_of};
use crate::game::battle::{Answer, BattleKind};

/// Calls the hooks of one script in one game.
#[derive(Default)]
pub struct HookCaller {
    /// Only the first invalid number of a game is reported in full.
    has_reported_invalid_number: bool,
}

impl HookCaller {
    /// Runs the hook for `call`, and returns its answer. `None` means that the call was to load the
    /// file, and the file holds no bot.
    pub fn call(
        &mut self,
        api: &ScriptApi,
        seated: &SeatedScript,
        call: Call,
    ) -> JsResult<Option<Answer>> {
        match call {
            Call::Load => {
                let has_bot = loading::load(api, seated)?;
                if !has_bot {
                    return Ok(None);
                }
            }
            Call::GameStart => {
                api.call::<()>("gameStart", ())?;
                // A bot may choose its name in this hook.
                loading::announce_name(api, seated.seat)?;
            }
            Call::RoundStart => match seated.setup.kind {
                BattleKind::Zone => api.call("roundStart", ())?,
                BattleKind::Digits => {
                    let secret = api.call_for_text("secret")?;
                    return Ok(Some(self.read_number(&secret, api, seated, call.hook())?));
                }
            },
            Call::Aim { inning, view } => {
                let index: usize = api.call_with_view("aim", [inning.into()], view)?;
                let choice = CHOICES.get(index).copied().flatten();
                return Ok(Some(choice.into()));
            }
            Call::Pitched {
                view,
                choices,
                contact,
            } => {
                let own = index_of(choices.own) as u32;
                let opponent = index_of(choices.opponent) as u32;
                api.call_with_view::<(), 3>("pitched", [own, opponent, contact as u32], view)?;
            }
            Call::Guess => {
                let guess = api.call_for_text("guess")?;
                return Ok(Some(self.read_number(&guess, api, seated, call.hook())?));
            }
            Call::Guessed {
                clue,
                opponent_guess,
            } => {
                let marks = clue.marks;
                let arguments = (marks.strikes, marks.balls, opponent_guess.to_string());
                api.call::<()>("guessed", arguments)?;
            }
            Call::ZoneRoundEnd {
                result,
                rounds_won,
                runs,
            } => {
                let arguments = (
                    result as i8,
                    rounds_won.own,
                    rounds_won.opponent,
                    runs.own,
                    runs.opponent,
                );
                api.call::<()>("zoneRoundEnd", arguments)?;
            }
            Call::DigitsRoundEnd {
                result,
                rounds_won,
                opponent_secret,
            } => {
                let secret = opponent_secret.map(String::from).unwrap_or_default();
                let arguments = (result as i8, rounds_won.own, rounds_won.opponent, secret);
                api.call::<()>("digitsRoundEnd", arguments)?;
            }
            Call::GameEnd { result } => api.call("gameEnd", (result as i8,))?,
        }
        Ok(Some(Answer::Nothing))
    }

    /// Returns the answer that the text of a secret or a guess makes, and reports it if invalid.
    fn read_number(
        &mut self,
        text: &str,
        api: &ScriptApi,
        seated: &SeatedScript,
        hook: Hook,
    ) -> JsResult<Answer> {
        let error = match text.parse() {
            Ok(number) => return Ok(Answer::Number(number)),
            Err(error) => error,
        };
        if !self.has_reported_invalid_number {
            self.has_reported_invalid_number = true;
            let mut fault = seated.fault(FaultKind::Invalid, hook);
            fault.detail = api.call_for_text("describeLastNumber")?;
            fault.foul = Some(error);
            output::send_event(BattleEvent::Fault(fault));
        }
        Ok(Answer::Invalid(error))
    }
}
