//! How a batter's turn goes, and how it ends. A `place` or a `fielder` is empty where it is not known.

wordings! {
    says_strikeout_swinging(batter: &str) =>
        ["{batter} strikes out swinging", "{batter} goes down swinging", "{batter} swings through strike three"],
        ["{batter}, 헛스윙 삼진"];
    says_strikeout_looking(batter: &str) =>
        ["{batter} strikes out looking", "{batter} is called out on strikes", "{batter} takes strike three"],
        ["{batter}, 루킹 삼진"];
    says_walk(batter: &str) =>
        ["{batter} walks", "{batter} draws a walk", "{batter} takes ball four"],
        ["{batter}, 볼넷", "{batter}, 볼넷으로 출루"];
    says_single(batter: &str, place: &str) =>
        ["{batter} singles {place}", "{batter} has a base hit {place}"],
        ["{batter}, {place} 안타"];
    says_infield_single(batter: &str, place: &str) =>
        ["{batter} beats out an infield hit {place}", "{batter} reaches on an infield single {place}"],
        ["{batter}, {place} 내야 안타"];
    says_double(batter: &str, place: &str) =>
        ["{batter} doubles {place}", "{batter} hits a double {place}"],
        ["{batter}, {place} 2루타"];
    says_big_hit(batter: &str, place: &str, hit: &str) =>
        ["{batter} hits a {hit} {place}", "{batter} delivers a {hit} {place}"],
        ["{batter}, {place} {hit}"];
    says_home_run(batter: &str, place: &str, hit: &str) =>
        ["{batter} hits a {hit} {place}", "{batter} belts a {hit} {place}", "{batter} launches a {hit} {place}"],
        ["{batter}, {place} {hit}"];
    says_ground_out(batter: &str, place: &str) =>
        ["{batter} grounds out {place}", "{batter} bounces out {place}"],
        ["{batter}, {place} 땅볼"];
    says_fly_out(batter: &str, place: &str) =>
        ["{batter} flies out {place}", "{batter} is out on a fly {place}"],
        ["{batter}, {place} 뜬공", "{batter}, {place} 플라이"];
    says_pop_out(batter: &str, place: &str) =>
        ["{batter} pops out {place}", "{batter} pops up {place}"],
        ["{batter}, {place} 뜬공"];
}

sentences! {
    says_batter_is_up(number: u8, batter: &str, outs: u8, runners: &str) =>
        ("{batter} is up, with {} out and {runners}.", ["none", "one", "two"][usize::from(outs.min(2))]),
        ("{}, {} {runners}.", with_number(number, batter), ["무사", "1사", "2사"][usize::from(outs.min(2))]);
    says_bases_empty => "nobody on", "주자 없음";
    says_runner_on(base: &str) => "a runner on {base}", "{base}";
    says_runners_on(behind: &str, ahead: &str) =>
        "runners on {behind} and {ahead}", ("{}, {ahead}", behind.trim_end_matches('루'));
    says_bases_full => "the bases loaded", "만루";
    says_pitches(number: u8, batter: &str, balls: u8, strikes: u8, pitches: &str) =>
        "{batter}, {balls} and {strikes}: {pitches}.", ("{} ({balls}B {strikes}S): {pitches}.", with_number(number, batter));

    says_strikeout(batter: &str) => "{batter} strikes out", "{batter}, 삼진";
    says_strikeout_bunting(batter: &str) => "{batter} strikes out on a foul bunt", "{batter}, 스리 번트 실패";
    says_strikeout_foul_tip(batter: &str) => "{batter} strikes out on a foul tip", "{batter}, 파울 팁 삼진";
    says_dropped_third_strike(batter: &str) =>
        "{batter} strikes out, but reaches on the dropped third strike", "{batter}, 스트라이크 낫아웃으로 출루";
    says_four_pitch_walk(batter: &str) => "{batter} walks on four pitches", "{batter}, 스트레이트 볼넷";
    says_bases_loaded_walk(batter: &str) => "{batter} walks to force in a run", "{batter}, 밀어내기 볼넷";
    says_intentional_walk(batter: &str) => "{batter} is walked intentionally", "{batter}, 고의4구";
    says_hit_by_pitch(batter: &str) => "{batter} is hit by a pitch", "{batter}, 몸에 맞는 공";
    says_bases_loaded_hit_by_pitch(batter: &str) =>
        "{batter} is hit by a pitch to force in a run", "{batter}, 밀어내기 몸에 맞는 공";
    says_interference(batter: &str) =>
        "{batter} is given first on catcher's interference", "{batter}, 포수 타격 방해로 출루";

    says_bunt_single(batter: &str, place: &str) => "{batter} beats out a bunt {place}", "{batter}, {place} 번트 안타";
    says_lined_single(batter: &str, place: &str) => "{batter} lines a single {place}", "{batter}, {place} 안타";
    says_ground_single(batter: &str, place: &str) => "{batter} grounds a single {place}", "{batter}, {place} 땅볼 안타";
    says_triple(batter: &str, place: &str) => "{batter} triples {place}", "{batter}, {place} 3루타";
    says_single_for_a_run(batter: &str, place: &str) => "{batter} singles {place}", "{batter}, {place} 1타점 적시타";
    says_double_for_a_run(batter: &str, place: &str) => "{batter} doubles {place}", "{batter}, {place} 1타점 2루타";
    says_triple_for_a_run(batter: &str, place: &str) => "{batter} triples {place}", "{batter}, {place} 1타점 3루타";

    hit_that_drives_in => "single", "적시타";
    hit_for_one_run(hit: &str) => "RBI {hit}", "1타점 {hit}";
    hit_for_two_runs(hit: &str) => "two-run {hit}", "2타점 {hit}";
    hit_for_three_runs(hit: &str) => "bases-clearing {hit}", "싹쓸이 {hit}";
    hit_that_walks_off(hit: &str) => "walk-off {hit}", "끝내기 {hit}";
    solo_home_run => "solo home run", "솔로 홈런";
    two_run_home_run => "two-run homer", "투런 홈런";
    three_run_home_run => "three-run homer", "스리런 홈런";
    grand_slam => "grand slam", "만루 홈런";

    says_line_out(batter: &str, place: &str) => "{batter} lines out {place}", "{batter}, {place} 직선타";
    says_bunt_out(batter: &str, place: &str) => "{batter} is out on a bunt {place}", "{batter}, {place} 번트 아웃";
    says_out_on_a_ball(batter: &str, place: &str) => "{batter} is out on a ball {place}", "{batter}, {place} 타구에 아웃";
    says_out(batter: &str) => "{batter} is out", "{batter}, 아웃";
    says_ground_double_play(batter: &str, fielders: &str) =>
        "{batter} grounds into a {fielders} double play", "{batter}, {fielders} 병살타";
    says_fielders_choice(batter: &str, place: &str) =>
        "{batter} reaches on a fielder's choice {place}", "{batter}, {place} 야수 선택으로 출루";
    says_choice_with_an_out(batter: &str, place: &str) =>
        "{batter} reaches on a fielder's choice {place}", "{batter}, {place} 땅볼로 출루";
    says_bunt_and_reaches(batter: &str, place: &str) =>
        "{batter} reaches on a bunt {place}", "{batter}, {place} 번트로 출루";
    says_inning_ending_grounder(batter: &str, place: &str) =>
        "{batter} hits a grounder {place}", "{batter}, {place} 땅볼";
    says_reaches_on_error_by(batter: &str, fielder: &str) =>
        "{batter} reaches on an error by the {fielder}", "{batter}, {fielder} 실책으로 출루";
    says_reaches_on_error(batter: &str) => "{batter} reaches on an error", "{batter}, 실책으로 출루";
    says_sacrifice_fly(batter: &str, place: &str) =>
        "{batter} hits a sacrifice fly {place}", "{batter}, {place} 희생플라이";
    says_sacrifice_bunt(batter: &str, place: &str) =>
        "{batter} lays down a sacrifice bunt {place}", "{batter}, {place} 희생번트";

    headline_of_hit(batter: &str, hit: &str) => "{batter}'s {hit}", "{batter} {hit}";
    headline_of_walk_off(play: &str) => "{play} (walk-off)", "{play} (끝내기)";
    headline_of_pitch(batter: &str, pitch: &str) => "{pitch}, with {batter} up", "{batter} 타석, {pitch}";
}

/// Returns a batter as Korean announces him. One who has no name yet is called by his number already.
fn with_number(number: u8, batter: &str) -> String {
    let place = format!("{number}번 타자");
    if batter == place {
        return place;
    }
    format!("{place} {batter}")
}
