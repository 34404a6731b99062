//! What the runners and the fielders do, and what that makes the score.

sentences! {
    says_steal(runner: &str, base: &str) => "{runner} steals {base}", "{runner}, {base} 도루 성공";
    says_steal_of_home(runner: &str) => "{runner} steals home", "{runner}, 홈스틸 성공";
    says_caught_stealing(runner: &str, base: &str) => "{runner} is caught stealing {base}", "{runner}, {base} 도루 실패";
    says_picked_off(runner: &str, base: &str) => "{runner} is picked off {base}", "{base} 주자 {runner}, 견제사";
    says_picked_off_running(runner: &str, base: &str) =>
        "{runner} is picked off, and is out at {base}", "{runner}, 견제에 걸려 {base}에서 아웃";
    says_doubled_off(runner: &str, base: &str) => "{runner} is doubled off {base}", "{base} 주자 {runner} 귀루 실패";
    says_forced_out(runner: &str, base: &str) => "{runner} is forced out at {base}", "{runner} {base}에서 포스 아웃";
    says_thrown_out(runner: &str, base: &str) => "{runner} is thrown out at {base}", "{runner} {base}에서 아웃";
    says_advance(runner: &str, base: &str) => "{runner} goes to {base}", "{runner} {base}까지 진루";
    says_batter_advances(batter: &str, base: &str) => "{batter} ends up on {base}", "타자 주자 {batter} {base}까지 진루";
    says_tags_up(runner: &str, base: &str) => "{runner} tags up and takes {base}", "{runner} 태그업, {base}까지 진루";
    says_both_advance(ahead: &str, behind: &str) => "{ahead} and {behind} move up", "{ahead}, {behind} 한 베이스씩 진루";
    says_safe_at(runner: &str, base: &str) => "{runner} is safe at {base}", "{runner} {base}에서 세이프";
    says_takes_on_the_throw(runner: &str, base: &str) =>
        "{runner} takes {base} on the throw", "{runner} 송구를 틈타 {base}까지 진루";
    says_takes_unopposed(runner: &str, base: &str) =>
        "{runner} takes {base} without a throw", "{runner}, 무관심 도루로 {base}까지 진루";
    says_scores(runner: &str) => "{runner} scores", "{runner} 홈인";
    says_all_score(others: &str, last: &str) => "{others} and {last} score", "{others}, {last} 홈인";

    says_wild_pitch(pitcher: &str) => "{pitcher} throws a wild pitch", "투수 {pitcher}, 폭투";
    says_balk(pitcher: &str) => "{pitcher} is called for a balk", "투수 {pitcher}, 보크";
    says_passed_ball => "It gets by the catcher for a passed ball", "포수가 공을 빠뜨려 포일";
    says_error_by(fielder: &str) => "The {fielder} makes an error", "{fielder} 실책";
    says_error => "There is an error on the play", "수비 실책";
    says_double_play(fielders: &str) => "Double play {fielders}", "더블 플레이 {fielders}";
    says_triple_play(fielders: &str) => "Triple play {fielders}", "삼중살 {fielders}";

    says_one_out => "One out", "원 아웃";
    says_two_out => "Two out", "투 아웃";
    says_now_bases_loaded => "The bases are loaded", "주자 만루";

    // Each of these finishes the clause of the `play` that scored. `own` is the batting team's runs.
    score_opens(play: &str, team: &str, own: u32) =>
        "{play}, and {team} strike first, {own}-0.", "{play}! {team} 선취점, {own}:0.";
    score_is_tied(play: &str, own: u32) => "{play}, and it is tied, {own}-{own}.", "{play}! {own}:{own} 동점.";
    score_breaks_tie(play: &str, team: &str, own: u32, other: u32) =>
        "{play}, and {team} go ahead, {own}-{other}.", "{play}! 균형을 깨는 {team}, {own}:{other}.";
    score_turns_round(play: &str, team: &str, own: u32, other: u32) =>
        "{play}, and {team} take the lead, {own}-{other}!", "{play}! {team} {own}:{other} 역전!";
    score_ends_game(play: &str, own: u32, other: u32) =>
        "{play}, and it is all over, {own}-{other}!", "{play}! {own}:{other}, 그대로 경기 끝!";
    score_walks_off(play: &str, team: &str, own: u32, other: u32) =>
        "{play}, and {team} walk it off, {own}-{other}!", "{play}! {team} {own}:{other} 끝내기!";
}

wordings! {
    score_pulls_away(play: &str, team: &str, own: u32, other: u32) =>
        ["{play}, and it is {own}-{other}.", "{play} to make it {own}-{other}.", "{play}, and {team} lead {own}-{other}."],
        ["{play}! 달아나는 {team}, {own}:{other}.", "{play}! {team} 추가점, {own}:{other}.", "{play}! 점수는 {own}:{other}."];
    score_closes_in(play: &str, team: &str, own: u32, other: u32) =>
        ["{play}, and {team} trail {other}-{own}.", "{play} to cut the lead to {other}-{own}."],
        ["{play}! 추격하는 {team}, {own}:{other}.", "{play}! {team} 만회점, {own}:{other}."];
}
