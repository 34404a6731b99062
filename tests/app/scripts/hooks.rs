//! What hooks are given and may return, and the ways in which a bot may be written.

use serde_json::json;

use super::one_round::{Opponent, RANDOM, log_of, play};

/// JavaScript that defines `logAs`, which makes a hook that prints a label and its argument.
const LOG_AS: &str =
    "const logAs = (label) => (data) => printLog(label + ' ' + JSON.stringify(data));";

#[test]
fn zone_hooks_get_what_the_rules_say_in_order() {
    let bot = "class {
        onGameStart() { printLog(this.player_name) }
        onRoundStart = logAs('round');
        onTurnStart(data) { logAs('start')(data); return [1, 0] }
        onTurnEnd = logAs('end');
        onRoundEnd = logAs('over');
        onGameEnd = logAs('done');
    }";
    let opponent = "class { onTurnStart(data) { return data.is_offence ? null : ['1', '1'] } }";
    let source = format!("{LOG_AS} {bot}");
    let report = play("zone", &source, Opponent::Script(opponent));

    let log = log_of(&report);
    let first_turn_start = concat!(
        r#"start {"inning":1,"is_offence":true,"#,
        r#""ball_count":{"s":0,"b":0,"o":0},"score":{"me":0,"op":0},"runner":0}"#,
    );
    let first_turn_end = concat!(
        r#"end {"is_offence":true,"choice":{"me":[1,0],"op":[1,1]},"result":2,"#,
        r#""ball_count":{"s":0,"b":0,"o":0},"score":{"me":0,"op":0},"runner":1}"#,
    );
    let first_lines = [
        "Player1",
        "round undefined",
        first_turn_start,
        first_turn_end,
    ];
    assert_eq!(log[..4], first_lines);

    let against = &report["runs"][1];
    let round_end =
        format!(r#"over {{"win":1,"score":{{"me":891,"op":{against}}},"wincnt":1,"losecnt":0}}"#);
    assert_eq!(log[log.len() - 2..], [&round_end, r#"done {"win":1}"#]);
}

#[test]
fn digits_hooks_get_strings_and_may_return_numbers_or_arrays() {
    let bot = "
        let onRoundStart = () => 12, onTurnEnd = logAs('end'), onRoundEnd = logAs('over');
        function onTurnStart() {
            turns = (globalThis.turns | 0) + 1;
            return turns < 2 ? [9, '7', 8] : '987';
        }";
    let opponent = "function onRoundStart() { return '987' } const onTurnStart = () => 345";
    let source = format!("{LOG_AS} {bot}");
    let report = play("digits", &source, Opponent::Script(opponent));

    assert_eq!(
        log_of(&report),
        [
            r#"end {"result":[1,2],"opponentchoice":"345"}"#,
            r#"end {"result":[3,0],"opponentchoice":"345"}"#,
            r#"over {"win":1,"wincnt":1,"losecnt":0,"opponent_number":"987"}"#,
        ]
    );
    assert_eq!(report["turns"], 2);
    assert_eq!(report.get("runs"), None);
}

#[test]
fn every_way_of_writing_the_class_plays_the_same() {
    let body = "{ player_name = 'Ace'; onTurnStart() { return aim() } }";
    let aim = "function aim() { return [1, 1] }";
    let plain = play("zone", &format!("class {body}\n{aim}"), RANDOM);
    assert_eq!(plain["players"], json!(["Ace", "random"]));
    assert_eq!(plain["faults"], json!([]));

    let decoys = "\u{feff}// a class { in a comment\r\nconst s = 'class {';";
    let helper = "class Helper { onTurnStart() {} }";
    let other_ways = [
        format!("{decoys} {aim}\r\nclass\r\n{body};"),
        format!("{helper} class Player1 {body} class After {{}} {aim}"),
        format!("class Base {body} class Bot extends Base {{}} {aim}"),
        format!("const Bot = class {body}; {aim}"),
        format!("{aim} (class {body})"),
        format!("var player_name = 'Ace', onTurnStart = () => aim(); class Helper {{}} {aim}"),
        format!("// export default is below\n{helper} export default class {body}\n{aim}"),
        format!("{helper} export default class Bot {body} Bot.used = true; {aim}"),
        format!("{helper} class Bot {body} {aim}\nexport default Bot;"),
        format!("{helper} {aim} module.exports = class {body};"),
        format!("{helper} class Bot {body} {aim} module.exports = new Bot();"),
        format!("{aim} export default {{ player_name: 'Ace', onTurnStart: aim }};"),
        format!("{aim} exports.player_name = 'Ace'; exports.onTurnStart = aim;"),
        format!(
            "{aim} const player_name = 'Ace', onTurnStart = aim; module.exports = {{ onTurnStart }};"
        ),
        format!("class {body} {aim} if (typeof module !== 'undefined' && require.main) run();"),
        format!("class {body} {aim} if (typeof window === 'object') document.title = 'Ace';"),
    ];
    for source in other_ways {
        assert_eq!(play("zone", &source, RANDOM), plain, "{source}");
    }
}

#[test]
fn a_script_has_fresh_arguments_a_seeded_world_and_no_way_out() {
    let source = r"class {
        onTurnStart(data) { this.first ??= data }
        onGameEnd() {
            const outside = [typeof require, typeof std, typeof os, typeof fetch, typeof theirs];
            console.log(this.first.inning, outside.join());
            const times = [Date.now(), new Date().getHours(), performance.now()];
            console.log(Math.random(), ...times, '\ud83d');
        }
    }";
    let meddler = "theirs = 1; Math.random = () => 0; class {}";
    let report = play("zone", source, Opponent::Script(meddler));

    let first_line = log_of(&report)[0];
    assert_eq!(
        first_line,
        "1 undefined,undefined,undefined,undefined,undefined"
    );
    assert_eq!(report, play("zone", source, Opponent::Script(meddler)));
}

#[test]
fn a_script_has_the_globals_that_it_would_in_a_browser() {
    let source = "window.shared = 7; class {
        onGameStart() {
            const data = { list: [1, { deep: 2 }], seen: new Map([['a', new Set([3])]]), bytes: Uint8Array.of(4) };
            data.itself = data;
            const copy = structuredClone(data);
            data.list[1].deep = data.bytes[0] = 0;
            printLog(self.shared, copy.list, copy.seen.get('a'), copy.bytes[0], copy.itself === copy);
        }
    }";
    assert_eq!(
        log_of(&play("zone", source, RANDOM)),
        [r#"7 [1,{"deep":2}] [3] 4 true"#]
    );
}
