//! Fielders, bases, and where a ball was hit.

use crate::game::real::Base;
use crate::game::roster::Position;
use crate::words::Words;

impl Words {
    /// Returns the player at `position`, such as `shortstop`.
    pub fn fielder_at(self, position: Position) -> &'static str {
        match position {
            Position::Pitcher => self.pick("pitcher", "투수"),
            Position::Catcher => self.pick("catcher", "포수"),
            Position::FirstBase => self.pick("first baseman", "1루수"),
            Position::SecondBase => self.pick("second baseman", "2루수"),
            Position::ThirdBase => self.pick("third baseman", "3루수"),
            Position::Shortstop => self.pick("shortstop", "유격수"),
            Position::LeftField => self.pick("left fielder", "좌익수"),
            Position::CentreField => self.pick("center fielder", "중견수"),
            Position::RightField => self.pick("right fielder", "우익수"),
            Position::DesignatedHitter => self.pick("designated hitter", "지명타자"),
        }
    }

    /// Returns what a base is called in the middle of a sentence, such as `second`.
    pub fn name_of_base(self, base: Base) -> &'static str {
        match base {
            Base::First => self.pick("first", "1루"),
            Base::Second => self.pick("second", "2루"),
            Base::Third => self.pick("third", "3루"),
            Base::Home => self.pick("home", "홈"),
        }
    }

    /// Returns where a ball was caught.
    pub fn ball_to(self, position: Position) -> String {
        self.ball_near(position, "")
    }

    /// Returns where a ground ball or a single went.
    pub fn ball_in_front_of(self, position: Position) -> String {
        self.ball_near(position, " 앞")
    }

    /// Returns where a double or a triple went.
    pub fn ball_beyond(self, position: Position) -> String {
        if position.is_outfield() {
            return self.ball_near(position, " 쪽");
        }
        self.ball_past(self.fielder_at(position))
    }

    /// Returns where a home run left the park. It is empty if `position` is not in the outfield.
    pub fn ball_over(self, position: Position) -> String {
        let place = match position {
            Position::LeftField => self.pick("to left", "좌월"),
            Position::CentreField => self.pick("to center", "중월"),
            Position::RightField => self.pick("to right", "우월"),
            _ => "",
        };
        place.to_owned()
    }

    /// English names the part of the field. Korean names the fielder, and then the side of him.
    fn ball_near(self, position: Position, korean_side: &str) -> String {
        let fielder = self.fielder_at(position);
        if self.is_korean() {
            return format!("{fielder}{korean_side}");
        }
        let part = match position {
            Position::FirstBase => "first",
            Position::SecondBase => "second",
            Position::ThirdBase => "third",
            Position::Shortstop => "short",
            Position::LeftField => "left",
            Position::CentreField => "center",
            Position::RightField => "right",
            _ => return format!("to the {fielder}"),
        };
        format!("to {part}")
    }
}

sentences! {
    ball_past(fielder: &str) => "past the {fielder}", "{fielder} 옆을 빠지는";
}
