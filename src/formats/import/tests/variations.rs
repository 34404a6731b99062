//! However one team's roster is written, it gives the same team.

use super::helpers::{
    gulls_rows, gulls_table, import, imported_roster, imported_team, sample_file,
};
use crate::formats::table::to_csv;
use crate::formats::{ImportNote, LeftOutReason};
use crate::testing::{gulls, herons, otters};

#[track_caller]
fn assert_gives_the_gulls(top: &str, template: &str) {
    let text = gulls_table(top, template);
    let team = import(&text).expect(&text).contents.team().clone();
    assert_eq!(team.batters, gulls().batters, "{text}");
}

#[test]
fn the_files_that_people_bring_give_the_clean_team() {
    for file in [
        "typed.json",
        "no_header.txt",
        "excel_unicode.txt",
        "kbo_cp949.csv",
    ] {
        let team = imported_team(sample_file(file));
        assert_eq!(team.batters, otters().batters, "{file}");
    }
    let team = imported_team(sample_file("excel_semicolon.csv"));
    assert_eq!(team.batters, gulls().batters);
}

#[test]
fn names_from_a_reference_site_lose_their_marks() {
    let team = imported_team(sample_file("reference_site.csv"));
    assert_eq!(team.averages(), gulls().averages());
    assert_eq!(team.pitcher, gulls().pitcher);
    assert_eq!(team.batters[2].name.as_str(), "Inés Caldér");
    assert_eq!(team.batters[3].name.as_str(), "Bruno Vale");
}

#[test]
fn a_bold_name_loses_its_stars() {
    assert_gives_the_gulls("Name,AVG\n", "**{name}**,.{avg}");
}

#[test]
fn an_export_may_be_given_a_title_other_spellings_and_another_column() {
    let exported = to_csv(herons().roster());
    let (header, rows) = exported.split_once("\r\n").unwrap();
    let header = header.replace('_', " ").to_lowercase();
    let imported = import(format!("Our team\r\n\r\n{header},Dues paid\r\n{rows}")).unwrap();
    assert_eq!(imported.contents.roster(), herons().roster());
    let added = vec!["Dues paid".to_owned()];
    assert_eq!(imported.notes, [ImportNote::UnusedColumns(added)]);
}

#[test]
fn lines_without_a_header_give_the_clean_team() {
    for template in [
        "{name} .{avg}",
        "{place}. {name}: 0.{avg}",
        "{name}, 0,{avg}",
        "{place}번 {name} (.{avg})",
        "{name}, .{avg}/.400/.500",
        "{name} .{avg}/.400/.500",
        "{name} {avg}/1000",
        "{place}\t{name}\tSS\t450\t0.{avg}",
    ] {
        assert_gives_the_gulls("", template);
    }
    assert_gives_the_gulls("My team\n\n", "{name};{avg}");
}

#[test]
fn each_kind_of_header_gives_the_clean_team() {
    assert_gives_the_gulls(
        "\"last_name, first_name\",player_id,batting_avg\n",
        "{name},{place},.{avg}",
    );
    assert_gives_the_gulls("선수 이름,시즌 타율\n", "{name},.{avg}");
    assert_gives_the_gulls("sep=;\nAVG;PLAYER\n", "0,{avg};{name}");
    assert_gives_the_gulls("타율(AVG),선수 이름\r", "{avg}E-3,{name}");
    assert_gives_the_gulls("name,avg\n", "{name},0,{avg}");
    assert_gives_the_gulls("| Name | BA |\n|---|---|\n", "| {name} | .{avg}0 |");
    assert_gives_the_gulls("Name,AVG+,H,AB\n", "{name},110,{avg},\"1,000\"");
    assert_gives_the_gulls("Rk, Name, BA\n", "{place}, \"{name}*\\id01\", .{avg}");
}

#[test]
fn names_are_found_under_a_heading_that_is_not_known() {
    assert_gives_the_gulls("Squad,Member,Pos,AVG\n", "A,{name},SS,.{avg}");
    assert_gives_the_gulls(",AB,H\n", "{name},1000,{avg}");
    let notes = import(gulls_table("Who,AVG\n", "{name},.{avg}"))
        .unwrap()
        .notes;
    assert!(notes.contains(&ImportNote::NameColumn(1)));
}

#[test]
fn columns_that_spaces_set_apart_give_the_clean_team() {
    assert_gives_the_gulls("Player BA OBP\n", "{name} .{avg} .400");
    assert_gives_the_gulls(
        "Spring\n\nRk Name Pos AB H\n",
        "{place} {name} 2B 1000 {avg}",
    );
    assert_gives_the_gulls(
        "Player Name   Team   AVG\n",
        "{name}   Harbor Gulls   .{avg}",
    );
    assert_gives_the_gulls(
        "Player      avg gp-gs\n-----\n",
        "4{place} {name}.... .{avg} 50-48",
    );
    assert_gives_the_gulls("   Rk  Player  BA\n", "{place}  {place}  {name}  .{avg}");
    assert_gives_the_gulls("Player batting average\n", "{name} .{avg}");
}

#[test]
fn a_spaced_line_that_lacks_a_cell_is_left_out_and_not_shifted() {
    let table = gulls_table("Name Age AVG OBP\n", "{name} 27 .{avg} .400") + "Al Short .250 .300\n";
    let imported = import(table).unwrap();
    assert_eq!(imported.contents.roster().bench, []);
    assert!(
        matches!(imported.notes.last(), Some(ImportNote::LeftOut(players)) if players[0].line == 11)
    );
}

#[test]
fn a_number_is_a_shirt_s_unless_it_counts_the_rows() {
    let number_of_first = |template| {
        let roster = imported_roster(gulls_table("No,Name,AVG\n", template));
        roster.batters[0].number.map(|number| number.to_string())
    };
    assert_eq!(number_of_first("{place}0,{name},.{avg}").unwrap(), "10");
    assert_eq!(number_of_first("{place},{name},.{avg}"), None);
}

#[test]
fn either_position_column_names_the_pitcher() {
    let batters = gulls_table("Pos,Name,BA,Pos\n", "*{place},{name},.{avg},CF");
    let team = imported_team(batters + "1,Sam Lark,,P\n");
    assert_eq!(team.pitcher, gulls().pitcher);
}

#[test]
fn a_name_keeps_a_number_that_does_not_count_the_lines() {
    let lines = gulls_rows("{place} {name}, .{avg}").replace("2 Theo", "50 Theo");
    let team = imported_team(lines);
    assert_eq!(team.batters[0].name.as_str(), "Rowan Pike");
    assert_eq!(team.batters[1].name.as_str(), "50 Theo Marsh");
}

#[test]
fn an_order_column_is_followed() {
    let rows = gulls_rows("{place},{name},.{avg}");
    let reversed: Vec<&str> = rows.lines().rev().collect();
    let team = imported_team(format!("타순,이름,타율\n{}", reversed.join("\n")));
    assert_eq!(team.batters, gulls().batters);
}

#[test]
fn labelled_lines_name_the_team_and_the_pitcher() {
    let batters = gulls_rows("{name}, .{avg}");
    let team = imported_team(format!("Team: Harbor Gulls\n{batters}Pitcher: Sam Lark"));
    assert_eq!(team, gulls());
}

#[test]
fn whoever_is_left_out_is_named_with_the_reason() {
    let notes = import(sample_file("kbo_cp949.csv")).unwrap().notes;
    assert!(notes.contains(&ImportNote::Encoding("CP949")));

    let Some(ImportNote::LeftOut(left_out)) = notes.last() else {
        panic!("nobody was left out: {notes:?}");
    };
    let [player] = &left_out[..] else {
        panic!("not one was left out: {left_out:?}");
    };
    assert_eq!((player.line, player.name.as_str()), (13, "석여울"));
    assert_eq!(player.reason, LeftOutReason::NoAtBats);
}

#[test]
fn a_name_is_put_together_or_taken_apart() {
    let first_batter = |top, template| {
        let [first, ..] = imported_roster(gulls_table(top, template)).batters;
        (
            first.name.to_string(),
            first.number.map(|number| number.to_string()),
        )
    };
    for (top, template, name) in [
        ("성,이름,타율\n", "한,솔{place},.{avg}", "한솔1"),
        ("성,이름,타율\n", "남,한바다{place},.{avg}", "한바다1"),
        ("姓,名,打率\n", "江川,蓮{place},.{avg}", "江川 蓮1"),
        ("Name,AVG\n", "Twin({place}),.{avg}", "Twin(1)"),
    ] {
        assert_eq!(first_batter(top, template), (name.to_owned(), None));
    }
    let numbered = first_batter("이름,타수,안타\n", "{name}(4{place}),40,12");
    assert_eq!(numbered, ("Rowan Pike".to_owned(), Some("41".to_owned())));
}

#[test]
fn a_blank_cell_in_aligned_columns_shifts_nothing() {
    let mut table = "Player        Pos  AB    HR  RBI  AVG\n".to_owned();
    for batter in gulls().batters {
        let (name, average) = (batter.name.as_str(), batter.average);
        table += &format!("{name:14}SS   1000      56   {average}\n");
    }
    let imported = import(table).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
    let stats = imported.contents.roster().batters[0].stats;
    assert_eq!((stats.home_runs, stats.runs_batted_in), (None, Some(56)));
}

#[test]
fn a_row_of_averages_is_no_batter_and_a_nickname_is() {
    let hitters_with = |name: &str| {
        let table = gulls_table("Name,AVG\n", "{name},.{avg}") + name + ",.250\n";
        imported_roster(table).hitters().count()
    };
    for label in [
        "Average",
        "Team Avg",
        "MLB Average",
        "KBO 평균",
        "リーグ平均",
        "平均",
    ] {
        assert_eq!(hitters_with(label), 9, "{label}");
    }
    for name in ["Joe Average", "Al Total"] {
        assert_eq!(hitters_with(name), 10, "{name}");
    }
}

#[test]
fn bullets_classes_and_a_club_s_own_pitching_leave_the_clean_team() {
    assert_gives_the_gulls("", "- {name}, .{avg}");
    assert_gives_the_gulls("Lineup,AVG\n", "{name},.{avg}");
    assert_gives_the_gulls("Name,AB,H,IP,ERA\n", "{name},1000,{avg},3.1,5.40");
    assert_gives_the_gulls("Name,Year,AVG\nAl,Fr.,\nBo,R-So.,\n", "{name},Sr.,.{avg}");
}
