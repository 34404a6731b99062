//! Why the rules refuse an event, and a record that holds one.

use crate::game::real::{IllegalEvent, Lineup, Runner};
use crate::words::Words;

sentences! {
    unknown_event(word: &str) => "\"{word}\" is not an event.", "\"{word}\": 알 수 없는 플레이 표기입니다.";
    impossible_event(word: &str, why: &str) => "\"{word}\" cannot happen there: {why}.", "\"{word}\": 있을 수 없는 플레이입니다. {why}.";
    impossible_lineup(why: &str) => "a starting lineup is not allowed: {why}.", "선발 명단이 규칙에 맞지 않습니다. {why}.";
    too_many_events(limit: usize) => "it is over the limit of {limit} events.", "플레이 수가 한도인 {limit}개를 넘습니다.";
    damaged_entry => "this entry of the scoresheet is damaged. Remove the line, and the others will open.", "기록지의 이 항목이 손상되었습니다. 이 줄을 지우면 나머지는 열립니다.";
    events_stop_early(half: &str) => "the events stop in {half}, before the game is over.", "경기가 끝나기 전인 {half}에서 기록이 끊깁니다.";

    illegal_after_the_end => "the game is already over", "경기가 이미 끝났습니다";
    illegal_empty_play => "the play has no pitch, result, move or error", "투구도 결과도 주루도 실책도 없습니다";
    illegal_result_of_pitch => "the pitch and the count do not give that result", "투구와 볼카운트가 타석 결과와 맞지 않습니다";
    illegal_result_of_batter => "the batter's move does not fit his result", "타자의 진루가 타석 결과와 맞지 않습니다";
    illegal_missing_runner(runner: &str) => "it moves {runner}, and nobody is there", "{runner}가 없습니다";
    illegal_move(runner: &str) =>
        "{runner} runs backwards or nowhere, or after he has scored or been put out",
        "{runner}가 제자리나 뒤로 가거나, 득점 또는 아웃 뒤에 또 뜁니다";
    illegal_passing(runner: &str) => "{runner} passes a runner who is ahead of him", "{runner}가 앞 주자를 추월합니다";
    illegal_shared_base(base: &str) => "two runners end on {base}", "{base}에 주자가 두 명 있게 됩니다";
    illegal_fourth_out => "the half inning would have more than three outs", "아웃이 세 개를 넘습니다";
    illegal_late_run =>
        "no run scores when the third out is a force, or the batter short of first",
        "세 번째 아웃이 포스 아웃이거나 타자가 1루에 닿기 전의 아웃이면 득점할 수 없습니다";
    illegal_placed_runner => "a runner is placed on base only before a half inning begins", "승부치기 주자는 공격이 시작되기 전에만 둘 수 있습니다";
    illegal_player => "the player is not on his team's roster", "선수단에 없는 선수입니다";
    illegal_place => "the player needs a place that the batting order has, or else must pitch", "투수가 아닌 선수는 타순에 있는 자리에 들어가야 합니다";
    illegal_second_place => "a player would bat in two places", "한 선수가 두 타순에 들어가게 됩니다";
    illegal_order_length(fewest: usize, most: usize) =>
        "a batting order has {fewest} to {most} batters", "타순은 {fewest}명에서 {most}명까지입니다";
}

impl Words {
    /// Returns why the rules refuse an event, as a clause without its full stop.
    pub fn illegal_event(self, why: IllegalEvent) -> String {
        let subject = |runner| self.runner_at_fault(runner);
        match why {
            IllegalEvent::GameIsOver => self.illegal_after_the_end().into(),
            IllegalEvent::EmptyPlay => self.illegal_empty_play().into(),
            IllegalEvent::ResultDoesNotFitPitch => self.illegal_result_of_pitch().into(),
            IllegalEvent::ResultDoesNotFitBatter => self.illegal_result_of_batter().into(),
            IllegalEvent::NoSuchRunner(runner) => self.illegal_missing_runner(subject(runner)),
            IllegalEvent::ImpossibleMove(runner) => self.illegal_move(subject(runner)),
            IllegalEvent::PassesRunner(runner) => self.illegal_passing(subject(runner)),
            IllegalEvent::TwoOnBase(base) => self.illegal_shared_base(self.name_of_base(base)),
            IllegalEvent::TooManyOuts => self.illegal_fourth_out().into(),
            IllegalEvent::RunAfterThirdOut => self.illegal_late_run().into(),
            IllegalEvent::LatePlacedRunner => self.illegal_placed_runner().into(),
            IllegalEvent::NoSuchPlayer => self.illegal_player().into(),
            IllegalEvent::NoSuchPlace => self.illegal_place().into(),
            IllegalEvent::AlreadyBatting => self.illegal_second_place().into(),
            IllegalEvent::OrderLength => {
                self.illegal_order_length(*Lineup::BATTERS.start(), *Lineup::BATTERS.end())
            }
        }
    }

    fn runner_at_fault(self, runner: Runner) -> &'static str {
        match runner {
            Runner::Batter => self.pick("the batter", "타자"),
            Runner::OnFirst => self.pick("the runner on first", "1루 주자"),
            Runner::OnSecond => self.pick("the runner on second", "2루 주자"),
            Runner::OnThird => self.pick("the runner on third", "3루 주자"),
        }
    }
}
