//! What happened in a turn, a round and a whole battle.

use crate::analysis::interval::Share;
use crate::battle::Transcript;
use crate::game::battle::Round;
use crate::game::battle::TurnResult;
use crate::game::battle::digits::{Clue, DigitsEnding, DigitsRound, Secret, SecretError};
use crate::game::battle::zone::ZonePlay;
use crate::game::{Name, Outcome, Pair, Seat};
use crate::words::{Words, count};

sentences! {
    secrets_chosen(round: u32) => "Round {round}: both secrets are chosen.", "{round}라운드: 양쪽이 비밀 숫자를 정했습니다.";
    throws_to(pitcher: &Name, cell: u8) => "{pitcher} throws to {cell}.", "{pitcher}, {cell}번 칸으로 던집니다.";
    misses_the_zone(pitcher: &Name, cell: u8) => "{pitcher} aims at {cell}, but it drifts out.", "{pitcher}, {cell}번 칸을 노린 공이 빠집니다.";
    throws_wide(pitcher: &Name) => "{pitcher} throws wide.", "{pitcher}, 유인구를 던집니다.";
    swings_at(batter: &Name, cell: u8) => "{batter} swings at {cell}.", "{batter}, {cell}번 칸에 스윙합니다.";
    lets_it_go(batter: &Name) => "{batter} lets it go.", "{batter}, 지켜봅니다.";
    invalid_number => "An invalid number.", "규칙에 맞지 않는 숫자입니다.";
    round_won(round: u32, name: &Name, how: &str) => "Round {round}: {name} wins, {how}.", "{round}라운드: {name} 승리, {how}.";
    round_drawn(round: u32, how: &str) => "Round {round}: a draw, {how}.", "{round}라운드: 무승부, {how}.";
    runs_to(more: u32, fewer: u32) => "{more} to {fewer}", "{more}:{fewer}";
    found_first(turn: u8) => "first to three strikes, on turn {turn}", "{turn}턴 만에 먼저 맞힘";
    found_together(turn: u8, secrets: &str) => "both right on turn {turn}, {secrets}", "{turn}턴에 함께 맞힘, {secrets}";
    out_of_turns(secrets: &str) => "nobody right in 30 turns, {secrets}", "30턴 동안 아무도 못 맞힘, {secrets}";
    larger_secret(larger: Secret, smaller: Secret) => "and secret {larger} is larger than {smaller}", "비밀 숫자 {larger} > {smaller}";
    equal_secrets => "and the secrets are equal", "비밀 숫자가 같음";
    because_of_number(name: &Name, why: &str) => "because the number from {name} {why}", "{name}의 숫자 오류({why})";
    game_won(name: &Name, more: u64, fewer: u64) => ("{name} wins, {} to {fewer}.", count(more, "round")), "{name} 승리 (라운드 스코어 {more}:{fewer}).";
    game_drawn(each: u64) => ("A draw, {} each.", count(each, "round")), "무승부 (라운드 스코어 {each}:{each}).";
    won_by_forfeit(name: &Name) => "{name} wins by forfeit.", "{name} 몰수승.";
    both_forfeit => "Both forfeit: a draw.", "양쪽 모두 몰수되어 무승부.";
    unfinished_battle => "The game stopped before its end.", "경기가 끝나기 전에 멈췄습니다.";

    points_share_heading => "Points, a draw as half (95%)", "승점 비율, 무승부는 절반 (95%)";
    decided_rounds_heading => "Share of the decided rounds", "승부가 난 라운드의 승률";
    games_heading => "Games", "경기";
    runs_heading => "Runs", "득점";
    forfeits_heading => "Forfeits", "몰수패";
    draws_heading => "Draws", "무승부";
    games_and_turns(games: u64, turns: u64) => ("{}, {}", count(games, "game"), count(turns, "turn")), "{games}경기, {turns}턴";
    times(number: usize) => "({number} times)", "({number}번)";

    is_not_three_digits => "is not three digits", "세 자리 숫자가 아님";
    repeats_a_digit => "repeats a digit", "같은 숫자가 겹침";
}

impl Words {
    /// Returns what both players did in a turn.
    pub fn battle_turn(self, turn: &TurnResult, names: &Pair<Name>) -> String {
        if let Some(play) = turn.play() {
            self.zone_play(play, names)
        } else if let Some(clues) = turn.clues() {
            let guesses = Seat::BOTH.map(|seat| marked_guess(&names[seat], clues[seat]));
            guesses.join(" · ")
        } else if turn.end().is_some() {
            self.invalid_number().into()
        } else {
            self.secrets_chosen(turn.round_number())
        }
    }

    /// Returns the pitch, the swing and the umpire's call.
    fn zone_play(self, play: ZonePlay, names: &Pair<Name>) -> String {
        let (pitcher, batter) = (&names[!play.batter], &names[play.batter]);
        let pitch = match play.choices[!play.batter] {
            Some(aim) if play.drifted => self.misses_the_zone(pitcher, aim.number()),
            Some(aim) => self.throws_to(pitcher, aim.number()),
            None => self.throws_wide(pitcher),
        };
        let swing = match play.choices[play.batter] {
            Some(cell) => self.swings_at(batter, cell.number()),
            None => self.lets_it_go(batter),
        };
        let call = match (play.fact.outcome, play.choices[play.batter]) {
            // Korean names a strikeout by how it came about.
            (Outcome::Strikeout, Some(_)) if self.is_korean() => self.call_strikeout_swinging(),
            (Outcome::Strikeout, None) if self.is_korean() => self.call_strikeout_looking(),
            (outcome, _) => self.umpire_call(outcome),
        };
        let stop = if call.ends_with('!') { "" } else { "." };
        format!("{pitch} {swing} {call}{stop}")
    }

    /// Returns who won the round and how, if `turn` ended one.
    pub fn round_result(self, turn: &TurnResult, names: &Pair<Name>) -> Option<String> {
        let end = turn.end()?;
        let how = match turn.round() {
            Round::Zone(round) => {
                let ahead = end.winner.unwrap_or(Seat::First);
                self.runs_to(round.runs[ahead], round.runs[!ahead])
            }
            Round::Digits(round) => {
                let secrets = self.compared_secrets(round, end.winner);
                match end.ending? {
                    DigitsEnding::FoundFirst => self.found_first(round.turns),
                    DigitsEnding::FoundTogether => self.found_together(round.turns, &secrets),
                    DigitsEnding::OutOfTurns => self.out_of_turns(&secrets),
                    DigitsEnding::Invalid(errors) => self.invalid_numbers(errors, names),
                }
            }
        };
        Some(match end.winner {
            Some(seat) => self.round_won(turn.round_number(), &names[seat], &how),
            None => self.round_drawn(turn.round_number(), &how),
        })
    }

    /// Returns how the secrets compare, which decides a round that the guesses left level.
    fn compared_secrets(self, round: DigitsRound, winner: Option<Seat>) -> String {
        if let Some(winner) = winner
            && let Some(larger) = round.secrets[winner]
            && let Some(smaller) = round.secrets[!winner]
        {
            return self.larger_secret(larger, smaller);
        }
        self.equal_secrets().into()
    }

    /// Returns whose numbers were invalid and why, as the end of a sentence.
    fn invalid_numbers(self, errors: Pair<Option<SecretError>>, names: &Pair<Name>) -> String {
        let mut reasons = Vec::new();
        for seat in Seat::BOTH {
            if let Some(error) = errors[seat] {
                reasons.push(self.because_of_number(&names[seat], self.secret_error(error)));
            }
        }
        reasons.join("; ")
    }

    /// Returns what is wrong with a number, as the end of a sentence.
    pub(super) fn secret_error(self, error: SecretError) -> &'static str {
        match error {
            SecretError::NotThreeDigits => self.is_not_three_digits(),
            SecretError::RepeatedDigit => self.repeats_a_digit(),
        }
    }

    /// Returns who won the game and how, or that it was not finished.
    pub fn battle_result(self, transcript: &Transcript) -> String {
        let score = &transcript.score;
        if score.has_forfeit() {
            return match score.winner() {
                Some(seat) => self.won_by_forfeit(&self.player_names(&transcript.names)[seat]),
                None => self.both_forfeit().into(),
            };
        }
        if !transcript.state.is_over() {
            return self.unfinished_battle().into();
        }
        let wins = score.rounds.wins;
        match score.winner() {
            Some(seat) => self.game_won(
                &self.player_names(&transcript.names)[seat],
                wins[seat],
                wins[!seat],
            ),
            None => self.game_drawn(wins[Seat::First]),
        }
    }

    /// Returns a share and its interval as percentages, such as `52.0% (48.9–55.1%)`.
    pub fn share(self, Share { share, low, high }: Share, decimals: usize) -> String {
        let percent = |fraction: f64| format!("{:.decimals$}", 100.0 * fraction);
        format!("{}% ({}–{}%)", percent(share), percent(low), percent(high))
    }
}

/// Returns a player's guess with its strikes and balls, such as `level2 123: 1S 0B`.
fn marked_guess(name: &Name, Clue { guess, marks }: Clue) -> String {
    format!("{name} {guess}: {}S {}B", marks.strikes, marks.balls)
}
