//! The sentences and figures of leagues and comparisons.

use super::{Words, count};
use crate::analysis::battle::ratings::Rating;
use crate::analysis::battle::sequential::GAIN;
use crate::battle::league::Standing;
use crate::game::Seat;
use crate::game::battle::Wins;

sentences! {
    // Setting up a league.
    league => "League", "리그";
    league_about => "A round robin of bots, with ratings.", "봇끼리 풀리그를 치르고 레이팅을 매깁니다.";
    games_each => "Games each", "대진당 경기";
    games_each_about => "For each pairing: half from each seat, on the same seeds.", "대진마다 치르는 경기 수입니다. 같은 시드로 자리를 바꿔 절반씩 치릅니다.";
    bot_plays => "plays", "참가";
    sits_out => "sits out", "불참";
    league_size(most: usize) => "A league takes 2 to {most} bots, and no human.", "리그에는 봇 2~{most}개가 참가하며, 사람은 참가할 수 없습니다.";

    league_needs_bots => "Name the game and the bots, as in: dugout league zone FOLDER. Or give --state the file of a league to go on with.",
        "종목과 봇을 지정하세요(예: dugout league zone 폴더). 하던 리그를 이어 하려면 --state에 그 상태 파일을 지정하세요.";
    no_scripts_in(folder: &str) => "There is no .js file in the folder {folder}.", "{folder} 폴더에 .js 파일이 없습니다.";
    too_few_load => "A league needs two bots that load.", "리그에는 불러올 수 있는 봇이 두 개 이상 필요합니다.";
    set_aside(reason: &str) => "Set aside: {reason}", "참가 제외: {reason}";
    set_aside_list(names: &str) => "Set aside, for not loading: {names}", "불러오지 못해 제외: {names}";
    late_entrants(names: &str) => "Joining late: {names}", "추가 참가: {names}";
    edited_since(script: &str) =>
        "{script} has changed since it entered. The league goes on with its own copy.",
        "참가한 뒤 {script} 스크립트가 바뀌었습니다. 리그는 참가할 때의 사본으로 계속합니다.";
    scripts_are_elsewhere =>
        "Some scripts are not here, so the league's own copies play. To watch a game of theirs, use the full screen or --records.",
        "일부 스크립트가 여기에 없어 리그에 저장된 사본으로 경기합니다. 그 경기는 전체 화면이나 --records로 볼 수 있습니다.";
    did_not_load(script: &str) => "{script} did not load when it was entered.", "{script} 스크립트는 참가할 때 불러오지 못했습니다.";
    no_league_in(path: &str) => "There is no league in {path} yet.", "{path}에는 아직 리그가 없습니다.";
    output_is_the_state => "--output would write over the file of --state. Give the table another name.",
        "--output이 --state의 파일을 덮어쓰게 됩니다. 순위표에는 다른 이름을 쓰세요.";
    table_written(path: &str) => "The table is in {path}.", "순위표를 저장했습니다: {path}";

    // A league's table.
    script_file_heading => "File", "파일";
    built_in_bot => "built in", "기본 제공";
    key_forfeit => "forfeit", "몰수 경기";
    key_forfeit_about => "Watch the first game that this bot forfeited", "이 봇이 처음 몰수패한 경기 보기";
    share_table_about => "Write the table as a web page, Markdown and CSV", "순위표를 웹 페이지, 마크다운, CSV로 저장";
    played_of(played: usize, games: usize) => "{played}/{games} games", "{played}/{games}경기";
    bot_heading => "Bot", "봇";
    rating_heading => "Rating", "레이팅";
    draws_record_heading => "W-D-L", "승-무-패";
    cross_table => "Share of the points, row against column", "가로줄의 봇이 세로줄의 봇에게 딴 승점 비율";
    key_opponent => "opponent", "상대";
    key_which_game => "game", "경기 선택";
    pairing(bot: &str, opponent: &str, record: &str, number: usize, games: usize) =>
        "{bot} against {opponent}: {record}. Enter shows game {number} of {games}.",
        "{bot} 대 {opponent}: {record}. Enter를 누르면 {games}경기 중 {number}차전을 봅니다.";

    // Comparing a new bot with an old one.
    stronger(new: &str, old: &str) => "Stronger: {new} is stronger than {old}.", "더 강함: {new} 쪽이 {old}보다 강합니다.";
    not_stronger(new: &str, old: &str) =>
        "Not stronger: {new} is not {GAIN} Elo stronger than {old}.", "더 강하지 않음: {new} 쪽이 {old}보다 {GAIN} Elo만큼 강하지는 않습니다.";
    undecided(cap: u64) =>
        ("Undecided at the cap of {}. --games raises it.", count(cap, "game")), "판정 불가: 한도인 {cap}경기에 이르렀습니다. --games로 늘릴 수 있습니다.";
    both_keep_forfeiting => "Undecided: both bots forfeit, which says nothing of their strength.", "판정 불가: 두 봇 모두 몰수패를 당해 실력을 비교할 수 없습니다.";
    games_left_out(games: u64) =>
        "{games} games are not counted, since both bots forfeited on their seed.", "두 봇이 함께 몰수패한 시드의 {games}경기는 판정에서 뺐습니다.";
    elo_difference(difference: Rating) =>
        ("Elo difference: {:+.0} ± {:.0} (95%)", difference.elo, difference.error),
        ("Elo 차이: {:+.0} ± {:.0} (95%)", difference.elo, difference.error);
    bots_only => "This command takes bots, not human.", "이 명령에는 사람이 아닌 봇을 지정하세요.";
}

impl Words {
    /// Returns a rating and its error, as in `1620 ± 45`. The error is padded, so that the signs of
    /// a column line up.
    pub fn rating(self, rating: Rating) -> String {
        format!("{:.0} ±{:>3.0}", rating.elo, rating.error)
    }

    /// Returns player 1's wins, draws and losses, as in `12-1-7`.
    pub fn won_drawn_lost(self, record: Wins) -> String {
        let won = record.wins[Seat::First];
        let lost = record.wins[Seat::Second];
        format!("{won}-{}-{lost}", record.draws)
    }

    /// Returns a cell of the cross table: player 1's share of the points, or a dot for no games.
    pub fn points_share(self, record: Wins) -> String {
        match record.share() {
            Some(share) => format!("{:.0}%", 100.0 * share),
            None => "·".to_owned(),
        }
    }

    /// Returns each reason for which an entrant forfeited, once, with how often it came.
    pub fn forfeits_of(self, standing: &Standing) -> Vec<String> {
        let faults = standing.forfeits.iter();
        self.without_repeats(
            faults.map(|forfeit| self.marked_fault_of(&standing.name, &forfeit.fault)),
        )
    }

    /// Returns the reasons for some forfeits, each on a new line, under their heading.
    pub fn list_of_forfeits(self, reasons: &[String]) -> String {
        format!("{}\n{}", self.forfeits_heading(), reasons.join("\n"))
    }
}
