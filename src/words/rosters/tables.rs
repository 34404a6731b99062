//! The headings of the tables that the command line prints of teams.

sentences! {
    table_code => "Code", "코드";
    table_league => "League", "리그";
    table_batters => "Batters", "타자";
    table_bench => "Bench", "벤치";
    table_pitchers => "Pitchers", "투수";
    table_home_runs => "HR", "홈런";
    table_runs_batted_in => "RBI", "타점";
    table_games => "G", "경기";
    table_starts => "GS", "선발";
    table_wins => "W", "승";
    table_losses => "L", "패";
    table_saves => "SV", "세이브";
    table_strikeouts => "SO", "탈삼진";
    table_era => "ERA", "평균자책점";
}
