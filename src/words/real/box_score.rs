//! The headings and notes of a box score. The Korean is what the KBO prints.

sentences! {
    box_at_bats => "AB", "타수";
    box_runs => "R", "득점";
    box_hits => "H", "안타";
    box_walks => "BB", "볼넷";
    box_strikeouts => "SO", "삼진";
    box_doubles => "2B", "2루타";
    box_triples => "3B", "3루타";
    box_steals => "SB", "도루";

    box_innings_pitched => "IP", "이닝";
    box_batters_faced => "BF", "타자";
    box_hits_allowed => "H", "피안타";
    box_runs_allowed => "R", "실점";
    box_earned_runs => "ER", "자책";
    box_strikeouts_thrown => "SO", "탈삼진";
    box_home_runs_allowed => "HR", "피홈런";
    box_pitches => "NP", "투구수";

    box_errors => "E", "실책";
    box_double_plays => "DP", "병살";
    box_left_on_base => "LOB", "잔루";
    box_caught_stealing => "CS", "도루자";
    box_sacrifice_flies => "SF", "희생플라이";
    box_sacrifice_bunts => "SH", "희생번트";
    box_hit_by_pitch => "HBP", "몸에 맞는 공";
    box_wild_pitches => "WP", "폭투";

    box_totals => "Totals", "합계";
    // These stand among the positions, which Korean scoreboards also write in Latin letters.
    box_pinch_hitter => "PH", "PH";
    box_pinch_runner => "PR", "PR";
    box_times(name: &str, times: u32) => "{name} {times}", "{name} {times}개";
}
