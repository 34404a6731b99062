//! The screens round the scorer's: the terms, the lineups, the list of plays, and a team's totals.

use crate::game::Name;
use crate::words::{Words, count};

sentences! {
    keep_score => "Keep score", "경기 기록";
    keep_score_about => "Put your own game on the board, pitch by pitch.", "우리 팀 경기를 공 하나하나 전광판에 기록합니다.";
    scored_by_hand => "Scored", "직접 기록";
    scoring => "Scoring", "기록 중";
    correcting => "Correcting: enter what happened", "수정: 실제 내용을 입력하세요";
    inserting => "Inserting: enter what was missed", "추가: 빠진 내용을 입력하세요";
    plays_need_a_look(plays: usize) => ("{} to mend: Tab", count(plays, "play")), "확인할 기록 {plays}개: Tab";
    see_plays_that_misfit => "Tab shows them.", "Tab을 누르면 볼 수 있습니다.";
    box_score_may_be_wrong(plays: usize) =>
        ("The box score may be wrong, with {} to mend. Tab shows them.", count(plays, "play")),
        "확인할 기록이 {plays}개 있어 박스스코어가 틀릴 수 있습니다. Tab을 누르면 볼 수 있습니다.";
    key_accept => "accept", "확정";
    key_choose_runner => "runner", "주자";
    key_hold_or_send => "hold/send", "진루 조정";
    key_strike_of_any_kind => "strike", "스트라이크";
    key_plays => "all plays", "전체 기록";
    key_lineups => "lineups", "명단·교체";
    key_terms => "options", "경기 설정";
    key_totals => "totals", "누적 기록";
    key_scored_games => "scored games", "누적 기록";
    key_totals_about => "Each player's totals in the games that you have scored", "기록한 경기의 선수별 누적 기록";
    key_replay_game => "replay", "다시 보기";

    away_team => "Away team", "원정 팀";
    home_team => "Home team", "홈 팀";
    away_team_about => "It bats first. Any name will do, and a saved team brings its players.", "먼저 공격합니다. 아무 이름이나 쓸 수 있고, 저장된 팀이면 선수 명단을 불러옵니다.";
    home_team_about => "It bats last. Players can be named as the game goes.", "나중에 공격합니다. 선수 이름은 경기 중에 넣어도 됩니다.";
    innings_label => "Innings", "이닝";
    scored_innings_about => "A game can also be ended at any moment, for time or mercy.", "시간 제한이나 콜드게임으로 언제든 끝낼 수도 있습니다.";
    away_batters => "Away batters", "원정 타순";
    home_batters => "Home batters", "홈 타순";
    so_many_batters(batters: usize) => "{batters}", "{batters}명";
    batters_about => "From 8 to 20. Someone who comes late can be added during the game.", "8명에서 20명까지. 늦게 온 선수는 경기 중에 추가할 수 있습니다.";
    run_limit => "Run limit", "득점 제한";
    no_run_limit => "none", "없음";
    runs_a_half(runs: u8) => ("{} a half", count(runs, "run")), "공격당 {runs}점";
    run_limit_about => "A half inning ends when so many have scored, and no more count.", "한 공격에서 이만큼 득점하면 공수를 교대하고, 넘는 점수는 세지 않습니다.";
    last_inning => "Last inning", "마지막 이닝";
    last_inning_is_limited => "same limit", "같은 제한";
    last_inning_is_open => "no limit", "제한 없음";
    last_inning_about => "Many leagues lift the limit at the end, so that a team can catch up.", "역전할 수 있도록 마지막 이닝부터 제한을 푸는 리그가 많습니다.";
    if_tied => "If tied", "동점이면";
    extra_innings => "extra innings", "연장전";
    runner_on_second => "runner on second", "승부치기";
    tie_stands => "the tie stands", "무승부";
    if_tied_about => "What follows when the innings run out.", "정규 이닝이 동점으로 끝났을 때의 방식입니다.";
    terms_can_change => "All of this can be changed during the game.", "모두 경기 중에 바꿀 수 있습니다.";
    terms_hold_from_the_start => "A change holds from the first pitch, and can be undone.", "바꾼 설정은 첫 공부터 적용되며, 되돌릴 수 있습니다.";
    team_is_saved(players: usize) => "A saved team, with {players} players.", "저장된 팀입니다. 선수 {players}명.";
    team_name_is_wrong(label: &str, why: &str) => "{label}: {why}.", "{label}: {why}.";
    key_start_scoring => "start", "시작";
    key_apply_terms => "apply", "적용";
    key_saved_teams => "saved teams", "저장된 팀";

    lineups_title => "Lineups", "선수 명단";
    due_up => "due up", "다음 타자";
    add_a_batter => "+ add a batter", "+ 타자 추가";
    key_name_player => "name", "이름";
    key_substitute => "substitute", "교체";
    key_position => "position", "수비 위치";
    key_designated_hitter => "designated hitter", "지명타자";
    key_bats_next => "bats next", "다음 타자로";
    key_other_team => "team", "팀";
    key_add_batter => "add", "추가";
    key_known_players => "known players", "선수 고르기";
    lineups_about => "Enter says who a player has been all along. s brings in someone else from now on.",
        "Enter: 이름 입력(앞선 기록에도 적용) · s: 지금부터 다른 선수로 교체";
    name_can_wait => "Leave it empty to name him later.", "비워 두면 나중에 이름을 넣을 수 있습니다.";

    plays_title => "All plays", "전체 기록";
    key_correct => "correct", "수정";
    key_enter_again => "re-enter", "새로 입력";
    key_insert_before => "insert", "앞에 추가";
    key_next_trouble => "next misfit", "다음 문제";
    key_follow_on => "move on", "이어 붙이기";
    follow_on_about => "Let this play and all after it fall into the halves that the outs now give",
        "이 기록부터 끝까지를 지금의 아웃 수에 맞는 이닝으로 옮김";
    key_by_turn => "by batter", "타석 단위";

    scored_games => "Scored games", "누적 기록";
    unnamed_players => "(unnamed)", "(이름 없음)";
    team_record(games: u32, wins: u32, ties: u32, losses: u32) =>
        ("{}: {wins} won, {losses} lost, {ties} tied", count(games, "game")), "{games}경기 {wins}승 {ties}무 {losses}패";
    no_scored_games(team: &Name) => "No game of {team} has been scored to its end yet.", "{team} 팀은 끝까지 기록한 경기가 아직 없습니다.";
    key_adopt_totals => "use as the team's stats", "팀 기록으로 저장";
    adopt_totals_question(team: &Name) =>
        "Make these the stats of {team}? Each player here loses the figures that he has now.",
        "이 누적 기록을 {team} 팀의 기록으로 저장할까요? 여기 나온 선수의 기존 기록은 바뀝니다.";
    totals_adopted(team: &Name) =>
        "{team} has these stats now. In its form, Ctrl-O finds the best order.",
        "{team} 팀의 기록으로 저장했습니다. 팀 편집에서 Ctrl-O를 누르면 최적 타순을 찾습니다.";
    totals_adopted_in_lines(team: &Name) =>
        "{team} has these stats now. \"dugout lineup\" with --rules real finds its best order.",
        "{team} 팀의 기록으로 저장했습니다. \"dugout lineup\"에 --rules real을 붙이면 최적 타순을 찾습니다.";
    nobody_is_named => "None of its batters has a name yet. Name them in the game's lineups.",
        "이름을 넣은 타자가 없습니다. 경기의 선수 명단에서 이름을 넣으세요.";
}

impl Words {
    pub fn total_batting_headings(self) -> [&'static str; 13] {
        self.pick(
            [
                "Batters", "G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "AVG",
            ],
            [
                "타자", "경기", "타수", "득점", "안타", "2루", "3루", "홈런", "타점", "볼넷",
                "삼진", "도루", "타율",
            ],
        )
    }

    pub fn total_pitching_headings(self) -> [&'static str; 11] {
        self.pick(
            [
                "Pitchers", "G", "W", "L", "SV", "IP", "H", "ER", "BB", "SO", "ERA",
            ],
            [
                "투수",
                "경기",
                "승",
                "패",
                "세",
                "이닝",
                "피안타",
                "자책",
                "볼넷",
                "탈삼진",
                "ERA",
            ],
        )
    }
}
