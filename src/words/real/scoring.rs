//! Entering a game: the scorer's keys, the play that is shown, and what may not fit.

use crate::game::Name;
use crate::game::real::{Cause, Contact, Pitch, Runner, TurnResult};
use crate::words::grammar::count_or_no;
use crate::words::{Words, count};

sentences! {
    unnamed_batter(place: usize) => "Batter {place}", "{place}번 타자";
    unnamed_starter => "Pitcher 1", "선발";
    unnamed_pitcher(number: usize) => "Pitcher {number}", "{number}번째 투수";
    unnamed_substitute(number: usize) => "Sub {number}", "교체 선수 {number}";
    who_is(player: &Name) => "Who is {player}?", "{player}의 이름은?";
    who_pitches(team: &Name) => "Who comes in to pitch for {team}?", "{team}의 새 투수는?";
    who_comes_in(old: &Name) => "Who comes in for {old}?", "{old} 대신 들어가는 선수는?";
    who_joins(place: u8) => "Who joins the order at number {place}?", "{place}번 타순에 추가할 선수는?";
    name_is_in_the_order(name: &Name) =>
        "{name} is in the order already. For a second player of that name, add an initial or a number.",
        "{name} 선수는 이미 타순에 있습니다. 동명이인이면 이름 뒤에 등번호나 A, B를 붙이세요.";
    changed_places(one: &Name, other: &Name) =>
        "{one} and {other} have changed places, from the first pitch.", "{one} 선수와 {other} 선수의 자리를 첫 공부터 맞바꿨습니다.";
    is_on_base(name: &Name) => "{name} is on base.", "{name} 선수는 지금 주자로 나가 있습니다.";
    pitches_from_now_on(name: &Name) =>
        "{name} pitches from now on. If he has pitched all along, undo this, and give his name to the pitcher.",
        "지금부터 {name} 선수가 던집니다. 처음부터 던졌다면 되돌린 뒤 투수 칸에 그 이름을 넣으세요.";
    order_has_grown(team: &Name) =>
        "A batter has joined {team} since the start. Add any others in the lineups.",
        "{team} 팀에는 경기 중에 합류한 타자가 있습니다. 타자는 선수 명단에서 추가하세요.";

    key_ball => "ball", "볼";
    key_swinging_strike => "swinging strike", "헛스윙";
    key_called_strike => "called strike", "루킹 스트라이크";
    key_foul => "foul", "파울";
    key_in_play => "in play, to fielder", "타구 (수비 번호)";
    key_fielders => "fielders", "수비 번호";
    key_in_play_anywhere => "in play, anywhere", "타구 (방향 모름)";
    key_runners => "steal, wild pitch…", "도루·폭투·견제";
    key_dropped_third => "dropped 3rd strike", "낫아웃";
    key_strikeout_now => "strikeout, any count", "바로 삼진";
    key_walk_now => "walk, any count", "바로 볼넷";
    key_name_batter => "name the batter", "타자 이름";
    key_new_pitcher => "new pitcher", "투수 교체";
    key_pinch_hitter => "pinch hitter", "대타";
    key_place_runner => "tiebreak runner", "승부치기 주자";
    key_call => "end game or half", "경기·공격 끝내기";
    key_call_game => "the game", "경기 종료";
    key_call_half => "only this half", "이번 공격만";
    key_undo_entry => "undo", "되돌리기";
    key_correct_last => "edit last play", "직전 기록 수정";
    key_sacrifice => "sacrifice", "희생타";
    key_toggle_out => "out or safe", "아웃/세이프";
    key_toggle_error => "on an error", "실책 진루";
    key_send_on => "send on", "한 베이스 더";
    key_hold => "hold", "한 베이스 덜";
    key_next_runner => "next runner", "다음 주자";

    double_play => "double play", "병살";
    caught_stealing => "caught stealing", "도루 실패";
    triple_play => "triple play", "삼중살";
    dropped_foul => "dropped foul fly", "파울 플라이 실책";
    runner_scores => "scores", "득점";
    runner_holds => "holds", "그대로";
    runner_is_out => "out", "아웃";
    runner_to(base: &str) => "to {base}", "{base}까지";
    runner_out_at(base: &str) => "out at {base}", "{base}에서 아웃";
    runner_safe_at(base: &str) => "safe at {base}", "{base}에서 세이프";
    comes_to(runs: u32, outs: u8) =>
        ("{}, {outs} out", count_or_no(runs, "run")),
        ("{}, {outs}아웃", if runs == 0 { "무득점".to_owned() } else { format!("{runs}득점") });
    whose_error => "Whose error? Type his number, 1 to 9.", "실책한 야수의 수비 번호(1~9)를 누르세요.";
    call_game_question => "End the game here?", "여기서 경기를 끝낼까요?";
    call_game_about => "For time, mercy or rain. The score stands.", "시간 제한, 콜드게임, 우천. 지금 점수로 끝납니다.";
    call_half_question => "End this half inning here?", "여기서 이번 공격을 끝낼까요?";
    call_half_about => "Its runs stand, and the sides change.", "득점은 그대로 두고 공수를 교대합니다.";

    cannot_enter(why: &str) => "Not possible: {why}.", "기록할 수 없습니다. {why}.";
    nobody_to_run => "Nobody is on base.", "주자가 없습니다.";
    nothing_entered => "Nothing has been entered yet.", "아직 기록한 것이 없습니다.";
    sheet_is_full => "The scoresheet is full. Undo something, or start a new game.", "기록지가 가득 찼습니다. 되돌리거나 새 경기를 시작하세요.";

    entries_do_not_fit(entries: usize) =>
        ("{} no longer {}. Nothing is lost.", count(entries, "play"), if entries == 1 { "fits" } else { "fit" }),
        "기록 {entries}개가 앞뒤가 맞지 않습니다. 지워진 것은 없습니다.";
    set_aside_because(why: &str) => "Not counted, because {why}.", "집계에서 빠졌습니다. {why}.";
    half_ends_sooner => "its half inning now ends before it", "이 기록 전에 공격이 끝납니다";
    lacks_an_out(half: &str) => "{half} now lacks an out before this.", "이 기록 앞의 {half}에 아웃이 모자랍니다.";
    substitution_of(player: &str) => "Substitution: {player}", "선수 교체: {player}";
    change_of_batter_or_runner => "A batter out of turn, or a placed runner", "타순 건너뛰기 또는 승부치기 주자";

    score_needs_teams => "Name two teams, such as: dugout score Owls Foxes", "두 팀의 이름을 지정하세요. 예: dugout score 올빼미 여우";
    score_in_lines_about =>
        "Type keys, and press Enter. Enter or a space accepts a play. ? lists the keys, and q leaves.",
        "키를 입력하고 Enter를 누르세요. Enter나 공백으로 플레이를 확정합니다. ?는 키 목록, q는 종료입니다.";
    no_such_scoring_key(key: &str) =>
        "\"{key}\" does nothing here, so the rest of the line was left out. ? lists the keys.",
        "\"{key}\" 키는 지금 쓸 수 없어 그 뒤의 입력을 무시했습니다. ?로 키 목록을 보세요.";
    sheet_is_in(path: &str) => "The scoresheet is in {path}", "기록지 파일: {path}";
}

impl Words {
    pub fn result_name(self, result: TurnResult) -> &'static str {
        match result {
            TurnResult::Strikeout => self.pick("strikeout", "삼진"),
            TurnResult::Walk => self.pick("walk", "볼넷"),
            TurnResult::IntentionalWalk => self.pick("intentional walk", "고의4구"),
            TurnResult::HitByPitch => self.pick("hit by pitch", "몸에 맞는 공"),
            TurnResult::Interference => self.pick("interference", "타격 방해"),
            TurnResult::Single => self.pick("single", "안타"),
            TurnResult::Double => self.pick("double", "2루타"),
            TurnResult::Triple => self.pick("triple", "3루타"),
            TurnResult::HomeRun => self.pick("home run", "홈런"),
            TurnResult::Out => self.pick("out", "아웃"),
            TurnResult::FieldersChoice => self.pick("fielder's choice", "야수 선택"),
            TurnResult::Error => self.pick("error", "실책"),
            TurnResult::SacrificeFly | TurnResult::SacrificeBunt => {
                self.pick("sacrifice", "희생타")
            }
        }
    }

    pub fn contact_name(self, contact: Contact) -> &'static str {
        match contact {
            Contact::GroundBall => self.pick("ground ball", "땅볼"),
            Contact::Fly => self.pick("fly", "뜬공"),
            Contact::LineDrive => self.pick("line drive", "직선타"),
            Contact::PopUp => self.pick("pop-up", "내야 뜬공"),
            Contact::Bunt => self.pick("bunt", "번트"),
        }
    }

    pub fn cause_name(self, cause: Cause) -> &'static str {
        match cause {
            Cause::Steal => self.pick("steal", "도루"),
            Cause::Pickoff => self.pick("pickoff", "견제"),
            Cause::WildPitch => self.pick("wild pitch", "폭투"),
            Cause::PassedBall => self.pick("passed ball", "포일"),
            Cause::Balk => self.pick("balk", "보크"),
            Cause::Error => self.pick("error", "실책"),
            Cause::Batter | Cause::Unopposed => self.pick("other advance", "그 밖의 진루"),
        }
    }

    /// Returns the name of a pitch that does not end the turn.
    pub fn pitch_name(self, pitch: Pitch) -> &'static str {
        match pitch {
            Pitch::Ball | Pitch::AutomaticBall => self.term_ball(),
            Pitch::SwingingStrike => self.term_swinging_strike(),
            Pitch::Foul | Pitch::FoulTip | Pitch::FoulBunt => self.term_foul(),
            _ => self.term_strike(),
        }
    }

    /// Returns where a runner begins a play, in four columns.
    pub fn runner_label(self, runner: Runner) -> &'static str {
        match runner {
            Runner::Batter => self.pick("bat", "타자"),
            Runner::OnFirst => self.pick("1st", "1루"),
            Runner::OnSecond => self.pick("2nd", "2루"),
            Runner::OnThird => self.pick("3rd", "3루"),
        }
    }
}
