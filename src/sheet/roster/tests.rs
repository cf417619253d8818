use super::*;
use crate::sheet::testing::{sheet_of, workbook};

fn listed(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let shown =
        |pupil: Pupil| [pupil.name, pupil.pupil_id.unwrap_or_default(), pupil.team.unwrap_or_default()].join("/");
    read(bytes.as_ref()).unwrap().into_iter().map(shown).collect()
}

#[test]
fn exports_of_learning_platforms_are_read() {
    let moodle = "username,firstname,lastname,email\nzd,Zoë,D'Arcy,z@school.test\nmk,민아,김,m@school.test";
    assert_eq!(listed(moodle), ["Zoë D'Arcy/zd/", "김민아/mk/"]);
    let grades = "\"First name\",\"Last name\",\"ID number\",Group\nAl,Roy,007,Red\nBo,Li,008,red";
    assert_eq!(listed(grades), ["Al Roy/007/Red", "Bo Li/008/Red"]);
    let canvas = "Student,ID,SIS User ID,SIS Login ID,Essay\n,,,,Manual Posting\n  Points Possible,,,,5\n\
        \"Roy, Al\",1,031,al,4\n\"남궁, 민\",2,032,m@school.test,\n\"Student, Test\",3,,ab12,";
    assert_eq!(listed(canvas), ["Al Roy/031/", "남궁민/032/"]);
    let classroom = "Last Name,First Name,Email Address,Quiz\nDate,,,May 2\nPoints,,,9\nDate,Rei,r@school.test,7";
    assert_eq!(listed(classroom), ["Rei Date//"]);
}

#[test]
fn a_korean_register_tells_namesakes_apart_in_any_format() {
    let text = "1학년 명렬표\n\n학년,반,번호,성 명,주민등록번호,모둠\n1,4,7,이서준,130102-3000000,1모둠\n\
        학년,반,번호,성 명,주민등록번호,모둠\n1,4,12,이서준,130506-3000000,2모둠\n";
    let expected = ["이서준/10407/1모둠", "이서준/10412/2모둠"];
    assert_eq!(listed(text), expected);
    assert_eq!(listed(encoding_rs::EUC_KR.encode(text).0), expected);
    assert_eq!(listed(workbook(&[&sheet_of(text)], "")), expected);
}

#[test]
fn pasted_names_are_read() {
    assert_eq!(listed("Class 4:\n1. Kim  Mina\n\n- Lan,\nIan <i@school.test>\n"), ["Kim Mina//", "Lan//", "Ian//"]);
    assert_eq!(listed("Roy, Al\nLi, Bo\nSam King, Jr."), ["Al Roy//", "Bo Li//", "Sam King Jr.//"]);
}

#[test]
fn no_address_or_resident_number_is_kept_under_any_heading() {
    let text = "TEAM;ID;NAME\na@school.test;130102-3000000;Al\n;1305064000000;Bo (130506-4******)\n\
        ;c@school.test;Cy 130506 - 4000000\n;2013010203;Di";
    assert_eq!(listed(text), ["Al//", "Bo//", "Cy//", "Di/2013010203/"]);
}

#[test]
fn a_doubtful_roster_is_refused_with_its_row() {
    for (text, fault) in [
        ("name,team\n,\n", RosterFault::Empty),
        ("Al,Red\nBo,Blue", RosterFault::NoHeader { line: 1 }),
        ("Al, Red\nBo, Red", RosterFault::NoHeader { line: 1 }),
        ("Al, Bo, Cy", RosterFault::NoHeader { line: 1 }),
        ("Al\nBo\t7", RosterFault::NoHeader { line: 2 }),
        ("List\nid,team\n1,Red", RosterFault::NoNameColumn { line: 2 }),
        ("Name,Name\nAl,Bo", RosterFault::RepeatedColumn { line: 1, heading: "Name".into() }),
        ("name,id\nAl,1\n,2", RosterFault::NoName { line: 3 }),
        ("Al\nb@school.test", RosterFault::NoName { line: 2 }),
        (&"n".repeat(limits::NAME + 1), RosterFault::TooLong { line: 1 }),
        ("name,id\nAl,1\nAL,", RosterFault::SameName { line: 3, earlier: 2, name: "AL".into() }),
        ("name,id\nAl,1\nBo,1", RosterFault::SameId { line: 3, earlier: 2, id: "1".into() }),
    ] {
        assert_eq!(read(text.as_bytes()), Err(fault), "{text}");
    }
}

#[test]
fn a_roster_holds_a_whole_school() {
    let school = |count: usize| (0..count).map(|number| format!("Kid {number}\n")).collect::<String>();
    assert_eq!(listed(school(limits::PUPILS)).len(), limits::PUPILS);
    assert_eq!(read(school(limits::PUPILS + 1).as_bytes()), Err(RosterFault::TooMany));
}
