//! What is wrong with a field of the roster form.

use crate::game::{AverageError, NameError};
use crate::store::{FieldError, Owner, RosterField};
use crate::words::Words;

sentences! {
    bare_average_out_of_range => "An average alone must be .101 to .499. For any other, give hits and at-bats, such as 21/40.",
        "타율만 쓸 때는 .101~.499여야 합니다. 그 밖의 타율은 21/40처럼 안타/타수로 입력하세요.";
    average_without_at_bats => "Hits and at-bats need at least one at-bat, as in 0/1.", "안타/타수로 입력하려면 0/1처럼 타수가 1 이상이어야 합니다.";
    counts_not_saved(why: &str) => "These counts are not saved: {why}", "이 기록은 저장하지 않았습니다. {why}";
    wrong_number => "type one to three digits.", "숫자를 세 자리까지 입력하세요.";
    wrong_position => "type C, 1B, 2B, 3B, SS, LF, CF, RF, DH, IF, OF, UT or P.",
        "C, 1B, 2B, 3B, SS, LF, CF, RF, DH, IF, OF, UT, P 가운데 하나를 입력하세요.";
    wrong_count(most: u32) => "type a whole number from 0 to {most}.", "0부터 {most}까지의 정수를 입력하세요.";
    wrong_innings => "type whole innings and thirds, such as 63, 63.2 or 63 2/3.", "63, 63.2, 63 2/3처럼 3분의 1이닝 단위로 입력하세요.";
    wrong_era => "type a number such as 3.45.", "3.45 같은 숫자를 입력하세요.";
    wrong_ninth_batter => "type DH, or P if the pitchers bat.", "DH를 입력하거나, 투수가 타석에 서면 P를 입력하세요.";
    wrong_colour => "type a colour's name, or a code such as #0c2340.", "색 이름이나 #0c2340 같은 색상 코드를 입력하세요.";
    no_primary_colour => "give the main colour first.", "기본색을 먼저 입력하세요.";
}

impl Words {
    /// Returns what is wrong with a field, in words short enough to stand beside its owner's name.
    pub fn field_error(self, error: FieldError) -> &'static str {
        match error {
            FieldError::Name(error) => self.name_error(error),
            FieldError::NameInUse => self.pick("name already in use", "이미 있는 팀 이름"),
            FieldError::Average(error) => self.average_error(error),
            FieldError::NoAtBats => self.pick("needs at-bats", "타수가 필요함"),
            FieldError::Number => self.pick("check the number", "등번호 확인 필요"),
            FieldError::Position => self.pick("check the position", "포지션 확인 필요"),
            FieldError::Count { .. } | FieldError::Innings | FieldError::Era => {
                self.pick("check the counts", "기록 확인 필요")
            }
            FieldError::Impossible(_) => self.pick("impossible counts", "불가능한 기록"),
            FieldError::NinthBatter => self.pick("must be DH or P", "DH나 P만 가능"),
            FieldError::Colour | FieldError::NoPrimaryColour => {
                self.pick("check the colours", "색상 확인 필요")
            }
        }
    }

    /// Returns a sentence on what is wrong with `field`, unless the few words beside it say it all.
    pub fn field_error_in_full(self, field: RosterField, error: FieldError) -> Option<String> {
        let why = match error {
            FieldError::Name(error) if field.owner == Owner::League => self.name_error(error),
            FieldError::Average(AverageError::OutOfRange) => {
                return Some(self.bare_average_out_of_range().to_owned());
            }
            FieldError::Name(_) | FieldError::NameInUse | FieldError::Average(_) => return None,
            FieldError::NoAtBats => return Some(self.average_without_at_bats().to_owned()),
            FieldError::Impossible(error) => {
                return Some(self.counts_not_saved(&self.count_error(error)));
            }
            FieldError::Number => self.wrong_number(),
            FieldError::Position => self.wrong_position(),
            FieldError::Count { most } => &self.wrong_count(most),
            FieldError::Innings => self.wrong_innings(),
            FieldError::Era => self.wrong_era(),
            FieldError::NinthBatter => self.wrong_ninth_batter(),
            FieldError::Colour => self.wrong_colour(),
            FieldError::NoPrimaryColour => self.no_primary_colour(),
        };
        Some(format!("{}: {why}", self.detail_name(field.detail)))
    }

    /// Returns what is wrong with a name, in words that can follow it.
    pub fn name_error(self, error: NameError) -> &'static str {
        match error {
            NameError::Empty => self.pick("needs a name", "이름이 필요함"),
            NameError::TooLong => self.pick("over 40 characters", "40자를 넘음"),
            NameError::Control => self.pick("has a control code", "제어 문자가 있음"),
        }
    }

    /// Returns what is wrong with an average, in words that can follow it.
    pub fn average_error(self, error: AverageError) -> &'static str {
        match error {
            AverageError::Empty => self.pick("needs an average", "타율이 필요함"),
            AverageError::NotANumber => self.pick("is not a number", "숫자가 아님"),
            AverageError::TooPrecise => self.pick("has over 3 decimals", "소수 셋째 자리까지만"),
            AverageError::OutOfRange => self.pick("must be .101 to .499", ".101~.499만 가능"),
        }
    }
}
