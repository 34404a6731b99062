//! Hosting and joining an online battle.

use std::io;
use std::net::SocketAddr;

use super::{Words, text};
use crate::battle::online::{CLOCK, ConnectError, Refusal, SILENCE};
use crate::game::Name;

sentences! {
    // The choices on the screen that sets up a battle.
    where_label => "Where", "장소";
    play_here => "On this computer", "이 컴퓨터에서";
    here_about => "Bots, people, or one of each.", "봇끼리, 사람끼리, 또는 사람과 봇이 겨룹니다.";
    host_online => "Host online", "온라인 방 만들기";
    host_about => "A friend joins you with a code. Scripts and logs stay on each machine.", "친구가 코드를 입력해 들어옵니다. 스크립트와 로그는 각자의 컴퓨터에만 남습니다.";
    join_online => "Join online", "온라인 방 들어가기";
    join_about => "The host chooses the game and referees it.", "호스트가 종목을 정하고 심판을 봅니다.";
    own_player => "You", "내 선수";
    listen_on => "Listen on", "여는 주소";
    listen_about => "127.0.0.1 lets in only this computer. 0.0.0.0 lets in your network.", "127.0.0.1은 이 컴퓨터에서만, 0.0.0.0은 같은 네트워크에서 들어올 수 있습니다.";
    address => "Address", "주소";
    address_about => "The host's address and port.", "호스트의 주소와 포트입니다.";
    join_code => "Join code", "참가 코드";
    code_about => "It is on the host's screen.", "호스트의 화면에 나와 있습니다.";
    needs_code => "Type the join code from the host's screen.", "호스트의 화면에 나온 참가 코드를 입력하세요.";

    // The wait for the other side.
    waiting_on(address: SocketAddr) => "Waiting for a guest on {address}", "{address}에서 상대를 기다립니다";
    connecting(address: &str) => "Connecting to {address}…", "{address}에 연결하는 중…";
    guest_runs => "The guest runs this, and may replace human with human:NAME or a bot:", "상대는 다음 명령을 실행합니다. human 대신 human:이름이나 봇도 됩니다.";
    this_computer => "THIS-COMPUTER", "이-컴퓨터의-주소";
    loopback_advice(port: u16) =>
        "Only this computer can join. To let a friend in, listen on 0.0.0.0:{port} (--listen) and give them your address, or have them open a tunnel first:\n  ssh -L {port}:127.0.0.1:{port} you@this-computer",
        "지금은 이 컴퓨터에서만 들어올 수 있습니다. 친구를 부르려면 0.0.0.0:{port} 주소로 열고(--listen) 내 주소를 알려 주거나, 친구가 먼저 터널을 열게 하세요.\n  ssh -L {port}:127.0.0.1:{port} you@this-computer";
    open_advice => "Anyone who can reach this port may try a code, and traffic is not encrypted. A firewall may have to let the port through.",
        "이 포트에 닿는 누구나 코드를 시도할 수 있고, 통신은 암호화되지 않습니다. 방화벽에서 포트를 열어야 할 수도 있습니다.";

    // Why there is no game.
    turned_away(address: SocketAddr, why: &str) => "Turned away {address}: {why}.", "{address} 접속을 거절했습니다. {why}.";
    refused(why: &str) => "The host turned us away: {why}.", "호스트가 접속을 거절했습니다. {why}.";
    cannot_listen(address: &str, why: &str) => "Cannot listen on {address}: {why}.", "{address} 주소를 열 수 없습니다. {why}.";
    cannot_reach(address: &str, why: &str) => "Cannot reach {address}: {why}.", "{address}에 연결할 수 없습니다. {why}.";
    not_a_host(address: &str) => "{address} did not answer as a dugout host does.", "{address}에서 dugout 호스트의 응답이 오지 않았습니다.";
    not_an_address => "it is not an address and a port, such as 127.0.0.1:7117", "127.0.0.1:7117처럼 주소와 포트를 적으세요";

    // Why a caller was turned away. Each ends one of the sentences above.
    wrong_code => "wrong code", "참가 코드가 틀렸습니다";
    other_protocol => "another protocol version, so one side must upgrade", "프로토콜 버전이 달라 한쪽을 업그레이드해야 합니다";
    no_message_in_time => "no message came in time", "제시간에 메시지가 오지 않았습니다";
    oversized_message => "a message over 4,096 bytes", "메시지가 4,096바이트를 넘습니다";
    another_guest_first => "another guest came first", "다른 상대가 먼저 들어왔습니다";
    malformed_message => "a malformed message", "메시지 형식이 잘못되었습니다";

    // During a game.
    disconnected => "the connection was closed", "연결이 끊겼습니다";
    stalled(seconds: u64) => "it stopped answering (silent for {seconds} s, or past its clock)", "응답이 없습니다({seconds}초 동안 무응답이거나 제한 시간 초과)";
    broke_protocol => "it sent a message that the protocol does not allow", "프로토콜에 맞지 않는 메시지를 보냈습니다";
    rematch_asked => "Asked for a rematch. Waiting for the other side…", "재대결을 신청했습니다. 상대의 응답을 기다리는 중…";
    peer_wants_rematch => "The other side wants a rematch: r accepts.", "상대가 재대결을 신청했습니다. r 키로 수락합니다.";
    peer_has_left => "The other side has left.", "상대가 나갔습니다.";
    play_again => "Play again?", "한 판 더 할까요?";
    seconds_left(seconds: u64) => "{seconds} s left", "{seconds}초 남음";
}

impl Words {
    /// Returns the command that a guest runs, and advice on letting one in from elsewhere.
    pub fn invitation(self, address: SocketAddr, code: &Name) -> (String, String) {
        // An address such as 0.0.0.0 can be listened on, but a guest cannot call it.
        let target = if address.ip().is_unspecified() {
            format!("{}:{}", self.this_computer(), address.port())
        } else {
            address.to_string()
        };
        let code = text::shell_word(code.as_str());
        let command = format!("dugout join {target} human --code {code}");
        let advice = if address.ip().is_loopback() {
            self.loopback_advice(address.port())
        } else {
            self.open_advice().into()
        };
        (command, advice)
    }

    /// Returns the time that a person has left when a question has just been asked.
    pub fn full_clock(self) -> String {
        self.seconds_left(CLOCK.as_secs())
    }

    /// Returns the reason for a forfeit by a side that stopped answering.
    pub(super) fn has_stalled(self) -> String {
        self.stalled(SILENCE.as_secs())
    }

    /// Returns why a caller was turned away, as the end of a sentence.
    pub fn refusal(self, refusal: Refusal) -> &'static str {
        match refusal {
            Refusal::WrongCode => self.wrong_code(),
            Refusal::Version => self.other_protocol(),
            Refusal::Silent => self.no_message_in_time(),
            Refusal::Oversized => self.oversized_message(),
            Refusal::Busy => self.another_guest_first(),
            Refusal::Closed => self.disconnected(),
            Refusal::Malformed => self.malformed_message(),
        }
    }

    /// Returns the sentence that says why there is no online game.
    pub(super) fn connect_error(self, error: &ConnectError) -> String {
        match error {
            ConnectError::CannotListen(address, cause) => {
                self.cannot_listen(address, &self.socket_error(cause))
            }
            ConnectError::CannotReach(address, cause) => {
                self.cannot_reach(address, &self.socket_error(cause))
            }
            ConnectError::Refused(refusal) => self.refused(self.refusal(*refusal)),
            ConnectError::NotAHost(address) => self.not_a_host(address),
        }
    }

    /// Returns why an address could not be opened or reached, as the end of a sentence.
    fn socket_error(self, error: &io::Error) -> String {
        if error.kind() == io::ErrorKind::InvalidInput {
            self.not_an_address().into()
        } else {
            self.io_error(error)
        }
    }
}
