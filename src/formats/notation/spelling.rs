//! What each part of an event is called in a record. These are stored, so none may change.

use crate::game::Side;
use crate::game::real::{Base, Call, Cause, Contact, Pitch, Runner, TurnResult};
use crate::game::roster::Position;

/// A value that has a spelling of its own.
pub trait Spelled: Sized {
    fn spelling(self) -> &'static str;
    fn spelled(text: &str) -> Option<Self>;
}

/// Makes both directions from one table. A variant that is left out does not compile.
macro_rules! spell {
    ($kind:ident { $($variant:ident => $text:literal,)+ }) => {
        impl Spelled for $kind {
            fn spelling(self) -> &'static str {
                match self {
                    $($kind::$variant => $text,)+
                }
            }

            fn spelled(text: &str) -> Option<$kind> {
                match text {
                    $($text => Some($kind::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

spell!(Pitch {
    Ball => "B",
    CalledStrike => "C",
    SwingingStrike => "S",
    Strike => "K",
    Foul => "F",
    FoulTip => "T",
    FoulBunt => "L",
    HitByPitch => "H",
    InPlay => "X",
    AutomaticBall => "V",
    AutomaticStrike => "A",
});

spell!(TurnResult {
    Strikeout => "strikeout",
    Walk => "walk",
    IntentionalWalk => "intentional",
    HitByPitch => "hbp",
    Interference => "interference",
    Single => "single",
    Double => "double",
    Triple => "triple",
    HomeRun => "homer",
    Out => "out",
    FieldersChoice => "choice",
    Error => "error",
    SacrificeFly => "sf",
    SacrificeBunt => "sh",
});

spell!(Contact {
    GroundBall => "ground",
    Fly => "fly",
    LineDrive => "line",
    PopUp => "pop",
    Bunt => "bunt",
});

// These are the numbers that scorers use.
spell!(Position {
    Pitcher => "1",
    Catcher => "2",
    FirstBase => "3",
    SecondBase => "4",
    ThirdBase => "5",
    Shortstop => "6",
    LeftField => "7",
    CentreField => "8",
    RightField => "9",
    DesignatedHitter => "0",
});

spell!(Runner {
    Batter => "b",
    OnFirst => "1",
    OnSecond => "2",
    OnThird => "3",
});

spell!(Call {
    Safe => "-",
    Out => "x",
    SafeOnError => "e",
});

spell!(Base {
    First => "1",
    Second => "2",
    Third => "3",
    Home => "h",
});

// Nearly every move comes of the batter's result, so that cause is not written.
spell!(Cause {
    Batter => "",
    Steal => "(steal)",
    Pickoff => "(pickoff)",
    WildPitch => "(wild)",
    PassedBall => "(passed)",
    Balk => "(balk)",
    Error => "(error)",
    Unopposed => "(unopposed)",
});

spell!(Side {
    Away => "away",
    Home => "home",
});
