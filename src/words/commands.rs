//! The command line: the headings of its help, its messages, and what it says of a wrong call.

sentences! {
    help_command_about => "Print this help, or that of a command", "이 도움말이나 지정한 명령의 도움말을 보여 줍니다";
    usage_heading => "Usage", "사용법";
    commands_heading => "Commands", "명령";
    arguments_heading => "Arguments", "인수";
    options_heading => "Options", "옵션";
    examples_heading => "Examples", "예시";

    needs_terminal => "The home screen needs a terminal; try \"dugout play --plain\" or \"dugout --help\".",
        "첫 화면에는 터미널이 필요하니 \"dugout play --plain\"이나 \"dugout --help\"를 써 보세요.";
    need_two_teams_here => "A game needs two teams. Run dugout to enter one, or use \"dugout teams import\".",
        "경기에는 두 팀이 필요합니다. dugout을 실행해 입력하거나 \"dugout teams import\"로 가져오세요.";
    how_to_replace => "Add --replace to replace it, or --name to keep both.", "바꾸려면 --replace를, 둘 다 두려면 --name을 덧붙이세요.";
    last_teams_not_kept(reason: &str) =>
        "These teams will not be remembered for the next game. {reason}", "두 팀을 다음 경기의 기본 팀으로 기억하지 못했습니다. {reason}";
    terminal_failed(why: &str) => "Input or output failed: {why}.", "입출력에 실패했습니다. {why}.";
    line_too_long => "A line of input is over the limit of 4 MiB.", "입력 한 줄이 한도인 4 MiB를 넘습니다.";

    unknown_command(name: &str) => "error: there is no command '{name}'", "오류: 그런 명령이 없습니다: {name}";
    unknown_argument(name: &str) => "error: unexpected argument '{name}'", "오류: 알 수 없는 인수입니다: {name}";
    missing_argument(name: &str) => "error: {name} is required", "오류: 빠진 값이 있습니다: {name}";
    misused_argument(name: &str) => "error: {name} cannot be used like this", "오류: 이렇게 쓸 수 없는 인수입니다: {name}";
    invalid_value(value: &str, name: &str, about: &str) =>
        "error: invalid value '{value}' for {name}\n{about}", "오류: {name}에 쓸 수 없는 값입니다: {value}\n{about}";
    quote_names => "A name with a space needs quotes, as in \"1927 Yankees\".", "띄어쓰기가 있는 이름은 \"1927 양키스\"처럼 따옴표로 묶으세요.";
    did_you_mean(name: &str) => "Did you mean {name}?", "비슷한 것: {name}";
    see_help => "For more information, try '--help'.", "자세한 사용법은 --help로 볼 수 있습니다.";
}
