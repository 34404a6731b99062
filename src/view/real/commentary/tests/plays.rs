//! The exact words for each kind of play.

use super::script::{ENGLISH, KOREAN, game_of, lines_from, plays};
use crate::game::real::Format;
use crate::view::real::commentary::{Broadcast, call, headline};

const EMPTY: &str = "";
const FIRST: &str = "walk B-1";
const THIRD: &str = "triple B-3";
const FIRST_AND_SECOND: &str = "walk B-1; walk 1-2 B-1";
const FULL: &str = "walk B-1; walk 1-2 B-1; walk 2-3 1-2 B-1";

/// Checks what is said of `play`, which follows the plays `before` it in the top of the first.
#[track_caller]
fn check(before: &str, play: &str, english: &str, korean: &str) {
    let step = plays(before).len();
    let game = game_of(Format::STANDARD, plays(&format!("{before}; {play}")));
    let said = |words| lines_from(Broadcast::new(&game, step + 1, &[], words), step).remove(0);
    assert_eq!(said(ENGLISH), english);
    assert_eq!(said(KOREAN), korean);
}

#[test]
#[rustfmt::skip]
fn a_turn_ends_without_a_ball_in_play() {
    check(EMPTY, "strikeout Bx1",
        "Wader strikes out. One out.",
        "Wader, 삼진. 원 아웃.");
    check("strike; strike", "called_strike strikeout Bx1",
        "Wader takes strike three. One out.",
        "Wader, 루킹 삼진. 원 아웃.");
    check("strike; foul", "swinging_strike strikeout Bx1",
        "Wader swings through strike three. One out.",
        "Wader, 헛스윙 삼진. 원 아웃.");
    check("strike; strike", "foul_bunt strikeout Bx1",
        "Wader strikes out on a foul bunt. One out.",
        "Wader, 스리 번트 실패. 원 아웃.");
    check("strike; strike", "foul_tip strikeout Bx1",
        "Wader strikes out on a foul tip. One out.",
        "Wader, 파울 팁 삼진. 원 아웃.");
    check(EMPTY, "strikeout B-1:wild_pitch",
        "Wader strikes out, but reaches on the dropped third strike. Branch throws a wild pitch.",
        "Wader, 스트라이크 낫아웃으로 출루. 투수 Branch, 폭투.");
    check(FIRST, "strikeout Bx1 1x2:steal @26",
        "Glider strikes out. Wader is caught stealing second. Double play (2-6). Two out.",
        "Glider, 삼진. Wader, 2루 도루 실패. 더블 플레이 (2-6). 투 아웃.");
    check("ball; ball; ball", "ball walk B-1",
        "Wader walks on four pitches.",
        "Wader, 스트레이트 볼넷.");
    check(FIRST_AND_SECOND, "intentional_walk 2-3 1-2 B-1",
        "Watcher is walked intentionally. The bases are loaded.",
        "Watcher, 고의4구. 주자 만루.");
    check(FULL, "walk 3-H 2-3 1-2 B-1",
        "Shanks walks to force in a run. Wader scores, and Night Herons strike first, 1-0.",
        "Shanks, 밀어내기 볼넷. Wader 홈인! Night Herons 선취점, 1:0.");
    check(FULL, "hit_by_pitch 3-H 2-3 1-2 B-1",
        "Shanks is hit by a pitch to force in a run. Wader scores, and Night Herons strike first, 1-0.",
        "Shanks, 밀어내기 몸에 맞는 공. Wader 홈인! Night Herons 선취점, 1:0.");
    check(EMPTY, "interference B-1 E2",
        "Wader is given first on catcher's interference.",
        "Wader, 포수 타격 방해로 출루.");
}

#[test]
#[rustfmt::skip]
fn a_hit_says_where_it_went_and_what_it_was_worth() {
    check(EMPTY, "single B-1",
        "Wader singles.",
        "Wader, 안타.");
    check(EMPTY, "single line_drive B-1 @8",
        "Wader lines a single to center.",
        "Wader, 중견수 앞 안타.");
    check(EMPTY, "single bunt B-1 @5",
        "Wader beats out a bunt to third.",
        "Wader, 3루수 앞 번트 안타.");
    check(EMPTY, "single B-1 @6",
        "Wader beats out an infield hit to short.",
        "Wader, 유격수 앞 내야 안타.");
    check(FIRST, "double 1-H B-2 @9",
        "Glider doubles to right. Wader scores, and Night Herons strike first, 1-0.",
        "Glider, 우익수 쪽 1타점 2루타. Wader 홈인! Night Herons 선취점, 1:0.");
    check(EMPTY, "double B-2 @5",
        "Wader doubles past the third baseman.",
        "Wader, 3루수 옆을 빠지는 2루타.");
    check(FIRST_AND_SECOND, "single 2-H 1-3 B-1 B-2:unopposed @7",
        "Watcher singles to left. Wader scores, and Night Herons strike first, 1-0. Glider goes to third. Watcher takes second on the throw.",
        "Watcher, 좌익수 앞 1타점 적시타. Wader 홈인! Night Herons 선취점, 1:0. Glider 3루까지 진루. Watcher 송구를 틈타 2루까지 진루.");
    check(FIRST_AND_SECOND, "single 2xH 1-2 B-1 @72",
        "Watcher singles to left. Wader is thrown out at home. One out.",
        "Watcher, 좌익수 앞 안타. Wader 홈에서 아웃. 원 아웃.");
    check(EMPTY, "single B-1 Bx2 @96",
        "Wader singles to right. Wader is thrown out at second. One out.",
        "Wader, 우익수 앞 안타. Wader 2루에서 아웃. 원 아웃.");
    check(FIRST, "single 1-2 1-H:error B-1 B-3:error @9 E9",
        "Glider has a base hit to right. The right fielder makes an error. Wader scores, and Night Herons strike first, 1-0. Glider ends up on third.",
        "Glider, 우익수 앞 안타. 우익수 실책. Wader 홈인! Night Herons 선취점, 1:0. 타자 주자 Glider 3루까지 진루.");
    check(FULL, "triple 3-H 2-H 1-H B-3 @8",
        "Shanks delivers a bases-clearing triple to center. Wader, Glider and Watcher score, and Night Herons strike first, 3-0.",
        "Shanks, 중견수 쪽 싹쓸이 3루타. Wader, Glider, Watcher 홈인! Night Herons 선취점, 3:0.");
    check(EMPTY, "home_run B-H @7",
        "Wader hits a solo home run to left, and Night Herons strike first, 1-0.",
        "Wader, 좌월 솔로 홈런! Night Herons 선취점, 1:0.");
    check(FIRST_AND_SECOND, "home_run 2-H 1-H B-H",
        "Watcher launches a three-run homer, and Night Herons strike first, 3-0.",
        "Watcher, 스리런 홈런! Night Herons 선취점, 3:0.");
    check(FULL, "home_run 3-H 2-H 1-H B-H @9",
        "Shanks hits a grand slam to right, and Night Herons strike first, 4-0.",
        "Shanks, 우월 만루 홈런! Night Herons 선취점, 4:0.");
}

#[test]
#[rustfmt::skip]
fn an_out_names_the_runners_who_are_out_or_move_up() {
    check(EMPTY, "out Bx1",
        "Wader is out. One out.",
        "Wader, 아웃. 원 아웃.");
    check(EMPTY, "out Bx1 @63",
        "Wader is out on a ball to short. One out.",
        "Wader, 유격수 앞 타구에 아웃. 원 아웃.");
    check(EMPTY, "out pop_up Bx1 @2",
        "Wader pops out to the catcher. One out.",
        "Wader, 포수 뜬공. 원 아웃.");
    check(FIRST_AND_SECOND, "out ground_ball 2-3 1-2 Bx1 @43",
        "Watcher grounds out to second. Wader and Glider move up. One out.",
        "Watcher, 2루수 앞 땅볼. Wader, Glider 한 베이스씩 진루. 원 아웃.");
    check(FIRST, "out ground_ball 1x2 Bx1 @643",
        "Glider grounds into a 6-4-3 double play. Two out.",
        "Glider, 6-4-3 병살타. 투 아웃.");
    check(FULL, "out ground_ball 3xH 2-3 1-2 Bx1 @523",
        "Shanks grounds into a 5-2-3 double play. Wader is forced out at home. Glider and Watcher move up. Two out.",
        "Shanks, 5-2-3 병살타. Wader 홈에서 포스 아웃. Glider, Watcher 한 베이스씩 진루. 투 아웃.");
    check(FIRST, "out line_drive 1x1 Bx1 @3",
        "Glider lines out to first. Wader is doubled off first. Double play. Two out.",
        "Glider, 1루수 직선타. 1루 주자 Wader 귀루 실패. 더블 플레이. 투 아웃.");
    check(FIRST_AND_SECOND, "out ground_ball 2x3 1x2 Bx1 @543",
        "Watcher grounds out to third. Wader is forced out at third. Glider is forced out at second. Triple play (5-4-3).",
        "Watcher, 3루수 앞 땅볼. Wader 3루에서 포스 아웃. Glider 2루에서 포스 아웃. 삼중살 (5-4-3).");
    check(FIRST, "fielders_choice ground_ball 1x2 B-1 @64",
        "Glider reaches on a fielder's choice to short. Wader is forced out at second. One out.",
        "Glider, 유격수 앞 땅볼로 출루. Wader 2루에서 포스 아웃. 원 아웃.");
    check(THIRD, "fielders_choice ground_ball 3xH B-1 @52",
        "Glider reaches on a fielder's choice to third. Wader is thrown out at home. One out.",
        "Glider, 3루수 앞 땅볼로 출루. Wader 홈에서 아웃. 원 아웃.");
    check(THIRD, "fielders_choice ground_ball 3-H B-1 @4",
        "Glider reaches on a fielder's choice to second. Wader scores, and Night Herons strike first, 1-0.",
        "Glider, 2루수 앞 야수 선택으로 출루. Wader 홈인! Night Herons 선취점, 1:0.");
    check(FULL, "sacrifice_fly fly 3-H 2-3 Bx1 @9",
        "Shanks hits a sacrifice fly to right. Wader scores, and Night Herons strike first, 1-0. Glider tags up and takes third. One out.",
        "Shanks, 우익수 희생플라이. Wader 홈인! Night Herons 선취점, 1:0. Glider 태그업, 3루까지 진루. 원 아웃.");
    check(FIRST, "sacrifice_bunt bunt 1-2 Bx1 @13",
        "Glider lays down a sacrifice bunt to the pitcher. Wader goes to second. One out.",
        "Glider, 투수 앞 희생번트. Wader 2루까지 진루. 원 아웃.");
    check(FIRST, "sacrifice_bunt bunt 1-2 Be1 @1 E1",
        "Glider lays down a sacrifice bunt to the pitcher. The pitcher makes an error. Glider is safe at first.",
        "Glider, 투수 앞 희생번트. 투수 실책. Glider 1루에서 세이프.");
    check(THIRD, "error 3-H:error Be1 B-2:error @6 E6",
        "Glider reaches on an error by the shortstop. Wader scores, and Night Herons strike first, 1-0. Glider ends up on second.",
        "Glider, 유격수 실책으로 출루. Wader 홈인! Night Herons 선취점, 1:0. 타자 주자 Glider 2루까지 진루.");
    check(EMPTY, "error Be1",
        "Wader reaches on an error.",
        "Wader, 실책으로 출루.");
}

#[test]
#[rustfmt::skip]
fn runners_move_between_pitches() {
    check(FIRST, "ball 1-2:steal",
        "Wader steals second.",
        "Wader, 2루 도루 성공.");
    check(FIRST, "swinging_strike 1x2:steal @26",
        "Wader is caught stealing second. One out.",
        "Wader, 2루 도루 실패. 원 아웃.");
    check(FIRST, "1-2:steal 1-3:error E2",
        "Wader steals second. The catcher makes an error. Wader goes to third.",
        "Wader, 2루 도루 성공. 포수 실책. Wader 3루까지 진루.");
    check(FIRST, "1e2:steal E4",
        "The second baseman makes an error. Wader is safe at second.",
        "2루수 실책. Wader 2루에서 세이프.");
    check("triple B-3; walk B-1", "3-H:steal 1-2:steal",
        "Glider steals second. Wader steals home, and Night Herons strike first, 1-0.",
        "Glider, 2루 도루 성공. Wader, 홈스틸 성공! Night Herons 선취점, 1:0.");
    check(FIRST, "1x1:pickoff @13",
        "Wader is picked off first. One out.",
        "1루 주자 Wader, 견제사. 원 아웃.");
    check(FIRST, "1x2:pickoff @136",
        "Wader is picked off, and is out at second. One out.",
        "Wader, 견제에 걸려 2루에서 아웃. 원 아웃.");
    check(FIRST, "ball 1-2:unopposed",
        "Wader takes second without a throw.",
        "Wader, 무관심 도루로 2루까지 진루.");
    check(THIRD, "ball 3-H:wild_pitch",
        "Branch throws a wild pitch. Wader scores, and Night Herons strike first, 1-0.",
        "투수 Branch, 폭투. Wader 홈인! Night Herons 선취점, 1:0.");
    check(FIRST, "ball 1-2:passed_ball",
        "It gets by the catcher for a passed ball. Wader goes to second.",
        "포수가 공을 빠뜨려 포일. Wader 2루까지 진루.");
    check(FIRST_AND_SECOND, "2-3:balk 1-2:balk",
        "Branch is called for a balk. Wader and Glider move up.",
        "투수 Branch, 보크. Wader, Glider 한 베이스씩 진루.");
    check(EMPTY, "foul E3",
        "The first baseman makes an error.",
        "1루수 실책.");
}

#[test]
#[rustfmt::skip]
fn the_board_calls_what_matters_most_on_a_play() {
    let cases = [
        (EMPTY, "ball", "BALL", "Ball", "볼"),
        (EMPTY, "foul", "FOUL", "Foul ball", "파울"),
        ("strike; strike", "called_strike strikeout Bx1", "OUT", "Strike three, looking", "루킹 삼진"),
        (FIRST, "ball 1-2:steal", "STEAL", "Stolen base!", "도루 성공!"),
        (FIRST, "ball 1x1:pickoff", "OUT", "Picked off!", "견제사!"),
        (FIRST, "called_strike 1-2:wild_pitch", "WILD", "Wild pitch", "폭투"),
        (FIRST, "out ground_ball 1x2 Bx1", "OUT", "Double play!", "병살타!"),
        (FIRST, "out line_drive 1x1 Bx1", "OUT", "Double play!", "더블 플레이!"),
        (FIRST, "fielders_choice ground_ball 1x2 B-1", "OUT", "Force out", "포스 아웃"),
        (FULL, "home_run 3-H 2-H 1-H B-H", "HOMER", "Grand slam! +4", "만루 홈런! +4"),
    ];
    for (before, play, banner, english, korean) in cases {
        let game = game_of(Format::STANDARD, plays(&format!("{before}; {play}")));
        let entry = &game.book().entries()[plays(before).len()];
        assert_eq!(call(entry, ENGLISH).unwrap().banner, banner);
        assert_eq!(call(entry, ENGLISH).unwrap().caption(), english);
        assert_eq!(call(entry, KOREAN).unwrap().caption(), korean);
    }
}

#[test]
#[rustfmt::skip]
fn a_headline_is_one_short_phrase() {
    let cases = [
        (FIRST_AND_SECOND, "double 2-H 1-H B-2 @7", "Watcher's two-run double", "Watcher 2타점 2루타"),
        (THIRD, "single 3-H B-1 @7", "Glider's RBI single", "Glider 1타점 적시타"),
        (FIRST, "out ground_ball 1x2 Bx1 @643", "Glider grounds into a 6-4-3 double play", "Glider, 6-4-3 병살타"),
        (FIRST, "ball 1x2:steal", "Wader is caught stealing second", "Wader, 2루 도루 실패"),
        (THIRD, "fielders_choice ground_ball 3xH B-1 @52", "Wader is thrown out at home", "Wader 홈에서 아웃"),
        (EMPTY, "ball", "Ball, with Wader up", "Wader 타석, 볼"),
    ];
    for (before, play, english, korean) in cases {
        let game = game_of(Format::STANDARD, plays(&format!("{before}; {play}")));
        let step = plays(before).len();
        assert_eq!(headline(&game, step, ENGLISH), english);
        assert_eq!(headline(&game, step, KOREAN), korean);
        assert_eq!(headline(&game, usize::MAX, ENGLISH), "");
    }
}
