//! The start and the end of a half inning, and of the game.

use crate::game::Name;
use crate::words::grammar::{count_or_no, korean_count, ordinal};

sentences! {
    the_team(team: &str) => "the {team}", "{team}";
    says_welcome(away: &Name, home: &Name) => "{away} at {home}", "{away} 대 {home} 경기";
    says_starters(away: &Name, home: &Name) =>
        "On the mound, it is {away} against {home}", "선발 투수는 {away} 대 {home}";

    says_middle_of(inning: u8) => ("Middle of the {}", ordinal(inning)), "{inning}회초 종료";
    says_end_of(inning: u8) => ("End of the {}", ordinal(inning)), "{inning}회말 종료";
    says_so_far(half: &str) => "{half} so far", "{half} 현재";
    says_three_up_three_down => "three up, three down", "삼자범퇴";
    says_runs_and_hits(runs: u32, hits: u32) =>
        ("{}, {}", count_or_no(runs, "run"), count_or_no(hits, "hit")),
        ("{} {}", korean_count(hits, "안타"), korean_count(runs, "득점"));
    says_left_on(tally: &str, runners: usize) => "{tally}, {runners} left on", "{tally}, 잔루 {runners}개";
    says_lead(team: &str, more: u32, fewer: u32) => "{team} lead {more}-{fewer}.", "{team} {more}:{fewer} 리드.";
    says_level(runs: u32) => "It is tied, {runs}-{runs}.", "{runs}:{runs} 동점.";
    says_no_score => "No score.", "아직 0:0.";

    says_half_called => "The half inning is called before the third out", "스리 아웃 전에 공격 종료";
    says_game_called => "The game is called", "콜드 게임 선언";
    says_final_in(innings: u8) => "Final, in {innings} innings", "경기 종료 (연장 {innings}회)";
    says_winner(winner: &str, loser: &str, more: u32, fewer: u32) =>
        "{winner} beat {loser}, {more}-{fewer}.", "{winner} {more}:{fewer} 승리.";
    says_final_tie(runs: u32) => "a tie, {runs}-{runs}.", "{runs}:{runs} 무승부.";
    says_win_for(pitcher: &str) => "{pitcher} gets the win", "승리 투수 {pitcher}";
    says_loss_for(pitcher: &str) => "{pitcher} takes the loss", "패전 투수 {pitcher}";
    says_save_for(pitcher: &str) => "{pitcher} has the save", "세이브 {pitcher}";
}
