//! The big result of a play on the board: its short name, and what is called out.

sentences! {
    term_ball => "ball", "볼";
    term_strike => "strike", "스트라이크";
    term_swinging_strike => "swinging strike", "헛스윙";
    term_foul => "foul", "파울";
    term_strikeout => "strikeout", "삼진";
    term_walk => "walk", "볼넷";
    term_hit_by_pitch => "hit by pitch", "사구";
    term_interference => "interference", "타격 방해";
    term_single => "single", "안타";
    term_double => "double", "2루타";
    term_triple => "triple", "3루타";
    term_home_run => "home run", "홈런";
    term_out => "out", "아웃";
    term_safe => "safe", "세이프";
    term_error => "error", "실책";
    term_steal => "steal", "도루";
    term_wild_pitch => "wild pitch", "폭투";
    term_passed_ball => "passed ball", "포일";
    term_balk => "balk", "보크";

    call_ball => "Ball", "볼";
    call_automatic_ball => "Automatic ball", "자동 볼";
    call_strike => "Strike", "스트라이크";
    call_called_strike => "Called strike", "스트라이크";
    call_swinging_strike => "Swing and a miss", "헛스윙";
    call_automatic_strike => "Automatic strike", "자동 스트라이크";
    call_foul => "Foul ball", "파울";
    call_foul_tip => "Foul tip", "파울 팁";
    call_foul_bunt => "Bunted foul", "번트 파울";

    call_strikeout => "Strike three", "삼진";
    call_strikeout_looking => "Strike three, looking", "루킹 삼진";
    call_strikeout_swinging => "Strike three, swinging", "헛스윙 삼진";
    call_dropped_third_strike => "Dropped third strike", "낫아웃 출루";
    call_walk => "Ball four", "볼넷";
    call_intentional_walk => "Intentional walk", "고의4구";
    call_hit_by_pitch => "Hit by pitch", "몸에 맞는 공";
    call_interference => "Interference", "타격 방해";

    call_single => "Base hit!", "안타!";
    call_double => "Double!", "2루타!";
    call_triple => "Triple!", "3루타!";
    call_home_run => "Home run!", "홈런!";
    call_grand_slam => "Grand slam!", "만루 홈런!";
    call_walk_off => "Walk-off!", "끝내기!";

    call_out => "Out", "아웃";
    call_ground_out => "Ground out", "땅볼 아웃";
    call_fly_out => "Fly out", "뜬공 아웃";
    call_line_out => "Line out", "직선타 아웃";
    call_pop_out => "Pop out", "뜬공 아웃";
    call_force_out => "Force out", "포스 아웃";
    call_fielders_choice => "Fielder's choice", "야수 선택";
    call_choice_with_an_out => "Fielder's choice", "주자 아웃";
    call_double_play => "Double play!", "더블 플레이!";
    call_ground_double_play => "Double play!", "병살타!";
    call_triple_play => "Triple play!", "삼중살!";
    call_sacrifice_fly => "Sacrifice fly", "희생플라이";
    call_sacrifice_bunt => "Sacrifice bunt", "희생번트";
    call_error => "Error!", "실책!";

    call_steal => "Stolen base!", "도루 성공!";
    call_caught_stealing => "Caught stealing", "도루 실패";
    call_picked_off => "Picked off!", "견제사!";
    call_runner_out => "Runner out", "주루사";
    call_runner_safe => "Safe", "세이프";
    call_wild_pitch => "Wild pitch", "폭투";
    call_passed_ball => "Passed ball", "포일";
    call_balk => "Balk", "보크";
}
