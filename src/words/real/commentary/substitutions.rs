//! Players who come in, and the line of a pitcher who leaves.

use crate::game::Name;
use crate::game::real::{HalfInning, PitchingLine};
use crate::words::grammar::{count_or_no, korean_count};
use crate::words::{Words, count};

sentences! {
    says_pitching_change(team: &str, new: &Name) =>
        "{new} comes in to pitch for {team}", "{team} 투수 교체, {new} 등판";
    says_pitcher_leaves(old: &str, innings: &str, line: PitchingLine) =>
        (
            "{old} went {innings}: {}, {}, {}, {}",
            count_or_no(line.runs, "run"), count_or_no(line.hits, "hit"),
            count_or_no(line.walks, "walk"), count_or_no(line.strikeouts, "strikeout")
        ),
        (
            "{old} {innings} {} {} {}{}",
            korean_count(line.hits, "피안타"), korean_count(line.walks, "볼넷"),
            if line.strikeouts == 0 { String::new() } else { format!("{}탈삼진 ", line.strikeouts) },
            korean_count(line.runs, "실점")
        );
    says_pitch_count(line: &str, pitches: u32) => ("{line}, {}", count(pitches, "pitch")), "{line}, 투구수 {pitches}개";

    says_pinch_hitter(new: &Name, old: &str) => "{new} bats for {old}", "{old} 타석에 대타 {new}";
    says_pinch_runner(new: &Name, old: &str, base: &str) =>
        "{new} runs for {old} at {base}", "{base} 주자 {old} 대신 대주자 {new}";
    says_joins_the_order(new: &Name, place: u8) => "{new} joins the order at number {place}", "{place}번 타순에 {new} 추가";
    says_out_of_turn(batter: &str) => "{batter} bats out of turn", "타순을 건너뛰어 {batter} 타석";
    says_placed_on(runner: &str, base: &str) => "{runner} starts the inning on {base}", "승부치기, {base} 주자는 {runner}";
    says_replacement(new: &Name, old: &str) => "{new} replaces {old}", "선수 교체, {old} 대신 {new}";
    says_new_fielder(new: &Name, old: &str, fielder: &str) =>
        "{new} replaces {old}, and is the {fielder}", "선수 교체, {old} 대신 {fielder} {new}";
    // Every position ends in a vowel in Korean, so the particle is always the same.
    says_new_position(player: &str, fielder: &str) =>
        "{player} is now the {fielder}", "{player}, {fielder}로 위치 변경";
}

impl Words {
    /// Returns so many outs as innings, such as `5 2/3 innings`.
    pub fn spoken_innings(self, outs: u32) -> String {
        let outs_in_one = u32::from(HalfInning::OUTS);
        let (number, noun) = match (outs / outs_in_one, outs % outs_in_one) {
            (1, 0) => ("1".to_owned(), " inning"),
            (whole, 0) => (whole.to_string(), " innings"),
            (0, thirds) => (format!("{thirds}/3"), " of an inning"),
            (whole, thirds) => (format!("{whole} {thirds}/3"), " innings"),
        };
        format!("{number}{}", self.pick(noun, "이닝"))
    }
}
