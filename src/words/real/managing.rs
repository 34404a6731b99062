//! Managing a game: the lineup card, the dugout and the review.

use crate::game::Name;
use crate::game::real::Base;
use crate::words::grammar::ordinal;
use crate::words::{Words, count};

sentences! {
    key_manage => "manage", "감독";
    key_manage_about => "Manage either team, or both, under the real rules", "실제 규칙으로 한 팀이나 양 팀의 감독 맡기";
    which_team_to_manage => "Manage", "감독 맡기";
    both_teams => "Both teams, at one keyboard", "양 팀 모두 (키보드 하나로)";
    manage_needs_real_rules => "Managing needs the real rules. Leave out --rules classic.",
        "감독은 실제 규칙에서만 맡을 수 있습니다. --rules classic을 빼세요.";

    lineup_card => "Lineup card", "선발 명단";
    batting_order_title => "Batting order", "타순";
    starter_title => "Starter", "선발 투수";
    bench_title => "Bench", "벤치";
    other_pitchers_title => "Other pitchers", "다른 투수";
    key_pick_to_swap => "swap", "바꾸기";
    key_swap_with_him => "swap with him", "이 선수와 바꾸기";
    key_pick_to_swap_about => "Mark a player, and then another to change places with him", "선수를 표시한 뒤, 자리를 바꿀 다른 선수 고르기";
    key_move_in_order => "move", "타순 이동";
    key_other_list => "other list", "다른 목록";
    key_reset_card => "reset", "처음대로";
    key_reset_card_about => "Take back every change to this card", "이 명단에서 바꾼 것을 모두 되돌리기";
    now_pick_another(name: &str) => "Now pick who changes places with {name}.", "{name} 선수와 자리를 바꿀 선수를 고르세요.";
    cannot_swap => "Those two cannot change places. Pick a starter, and another batter or another pitcher.",
        "두 선수는 자리를 바꿀 수 없습니다. 선발 선수 한 명과 다른 타자 또는 다른 투수를 고르세요.";
    after_the_changes(points: &str) => " ({points} with the changes)", " (명단 변경으로 {points}%p)";
    against_starter(team: &str, starter: &Name) => "against {team} and {starter}", "상대: {team}, 선발 {starter}";
    card_prompt => "Enter to play ball, or two numbers to swap those players: ", "경기 시작은 Enter, 선수를 바꾸려면 번호 두 개와 Enter: ";
    win_chance_of(team: &str, percent: f64) => "Win chance of {team}: {percent:.1}%", "{team} 승리 확률: {percent:.1}%";

    dugout => "Dugout", "더그아웃";
    key_dugout => "dugout", "작전";
    key_dugout_about => "Open the dugout to give an order", "더그아웃을 열어 작전 내기";
    key_give_order => "give the order", "지시";
    key_hide_advice => "hide advice", "조언 끄기";
    key_show_advice => "show advice", "조언 켜기";
    advice => "Advice", "작전 조언";
    advice_about => "When you manage, what each option is worth. Skips stop for one that is worth a point.",
        "감독을 맡았을 때 작전마다 승리 확률의 변화를 보여 줍니다. 1%p 이상 이득인 작전이 있으면 건너뛰기가 멈춥니다.";
    options_title => "Orders", "작전";
    change_heading => "Change", "변화(%p)";
    play_on => "Play on", "그대로 진행";
    play_on_with(reliever: &str) => "Play on: {reliever} comes in", "그대로 진행: {reliever} 등판";
    order_steal_second(runner: &str) => "Steal second: {runner}", "2루 도루: {runner}";
    order_steal_third(runner: &str) => "Steal third: {runner}", "3루 도루: {runner}";
    order_bunt(batter: &str) => "Bunt: {batter}", "희생번트: {batter}";
    order_swing_away(batter: &str) => "Swing away: {batter}", "강공 전환: {batter}";
    order_intentional_walk(batter: &str) => "Intentional walk: {batter}", "고의4구: {batter}";
    order_pinch_hitter(new: &str, old: &str) => "Pinch hitter: {new} for {old}", "대타: {old} 대신 {new}";
    order_pinch_runner(new: &str, old: &str) => "Pinch runner: {new} for {old}", "대주자: {old} 대신 {new}";
    order_new_pitcher(pitcher: &str) => "New pitcher: {pitcher}", "투수 교체: {pitcher}";
    order_leave_him_in(pitcher: &str) => "Leave him in: {pitcher}", "계속 투구: {pitcher}";
    season_steals(steals: u32) => "{steals} SB", "{steals}도루";
    at_the_plate(batter: &str, balls: u8, strikes: u8) => "At bat    {batter} · count {balls}-{strikes}", "타자  {batter} · {balls}볼 {strikes}스트라이크";
    on_the_mound(pitcher: &str, faced: u32, limit: u32) =>
        ("Pitching  {pitcher} · {} faced, tires after {limit}", count(faced, "batter")), "투수  {pitcher} · {faced}타자 상대 (한계 {limit}타자)";
    is_due_out(pitcher: &str, reliever: &str) => "{pitcher} is due out, for {reliever}.", "{pitcher} 교체 시점입니다. 다음 투수는 {reliever}.";
    worth_a_look(order: &str, points: &str) => "{order}, {points} points.", "{order} ({points}%p).";
    then_open_the_dugout(stop: &str) => "{stop} m opens the dugout.", "{stop} 작전은 m.";
    looking_back => "No decision can be taken back. End returns to where the game stands.",
        "지나간 장면에는 지시할 수 없습니다. End를 누르면 현재 상황으로 돌아갑니다.";
    back_at_the_present => "This is where the game stands.", "현재 상황으로 돌아왔습니다.";
    cannot_order => "This game's record has been changed, so it takes no more orders.", "경기 기록이 바뀌어 더는 지시할 수 없습니다.";
    key_next_stop => "next stop", "다음 승부처";
    key_next_stop_about => "Play on to the next decision", "다음 결정할 장면까지 진행";
    key_finish_without_me => "finish", "맡기고 끝내기";
    key_finish_without_me_about => "Leave the rest to the automatic manager", "남은 경기를 자동 감독에게 맡기기";
    finish_without_me_question => "Leave the rest of the game to the automatic manager?", "남은 경기를 자동 감독에게 맡길까요?";
    no_record_yet => "The game was left before its end, so no record was written.", "경기를 끝내지 않아 기록 파일은 쓰지 않았습니다.";
    managing_pitch_prompt =>
        "Enter for the next pitch, m for the dugout, or a number to play through that inning: ",
        "다음 투구는 Enter, 작전은 m, 건너뛰려면 몇 회말까지인지 숫자와 Enter: ";
    order_prompt => "The number of an order, or Enter to go back: ", "작전 번호와 Enter, 돌아가려면 Enter만: ";
    no_such_numbers(last: usize) => "Type two numbers from 1 to {last}, such as 3 4.", "1부터 {last}까지의 번호 두 개를 3 4처럼 입력하세요.";
    no_such_number(last: usize) => "Type a number from 1 to {last}.", "1부터 {last}까지의 번호를 입력하세요.";

    review => "Review", "작전 복기";
    key_review => "review", "복기";
    key_review_about => "Review your decisions", "내린 작전 복기하기";
    review_about => "Each figure is the change in the win chance when the order was given, whatever came of it.",
        "수치는 결과와 상관없이, 지시한 순간에 달라진 승리 확률(%p)입니다.";
    cannot_review => "This game's record has been changed, so it cannot be reviewed.", "경기 기록이 바뀌어 복기할 수 없습니다.";
    decisions_of(team: &str) => "{team}: decisions", "{team} 작전";
    changes_to_the_card => "Changes to the lineup card", "선발 명단 변경";
    before_the_game => "Before the game", "경기 전";
    no_decisions => "No orders were given.", "내린 지시가 없습니다.";
    in_all => "In all", "합계";
    best_passed_up => "The best that you passed up", "놓친 최적의 수";
    nothing_passed_up => "Nothing would have gained more.", "더 나은 수는 없었습니다.";
}

impl Words {
    /// Returns the outs and the `bases` that are taken, which are in order: `1 out, 1st & 3rd`.
    pub fn outs_and_bases(self, outs: u8, bases: &[Base]) -> String {
        let numbers: Vec<String> = bases.iter().map(|base| base.number().to_string()).collect();
        if self.is_korean() {
            let outs = if outs == 0 {
                "무사".to_owned()
            } else {
                format!("{outs}사")
            };
            return match bases.len() {
                0 => outs,
                3 => format!("{outs} 만루"),
                _ => format!("{outs} {}루", numbers.join("·")),
            };
        }
        let ordinals: Vec<String> = bases.iter().map(|base| ordinal(base.number())).collect();
        match bases.len() {
            0 => format!("{outs} out"),
            3 => format!("{outs} out, loaded"),
            _ => format!("{outs} out, {}", ordinals.join(" & ")),
        }
    }
}
