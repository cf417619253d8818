//! Other ways to type a keyword, which need no switch from a Korean keyboard to an English one.
//! They are tried last, so none can take an id or an answer away from a room.

use crate::domain::typed;

const SHORTCUTS: &[(&str, &[&str])] = &[
    ("notes", &[".", "수첩", "노트"]),
    ("hint", &["?", "힌트"]),
    ("back", &["뒤로", "취소"]),
    ("leave", &["나가기"]),
    ("giveup", &["포기"]),
    ("retrace", &["되짚기"]),
    ("items", &["소지품", "아이템"]),
    ("jot", &["메모"]),
    ("fight", &["싸우기"]),
    ("throw", &["던지기"]),
    ("guard", &["막기"]),
    ("yes", &["예", "네", "응"]),
    ("no", &["아니요", "아니오", "아니"]),
    ("next", &["다음"]),
    ("previous", &["이전"]),
    ("signup", &["회원가입", "가입"]),
    ("login", &["로그인"]),
    ("logout", &["로그아웃"]),
    ("join", &["참가"]),
    ("friends", &["친구와"]),
    ("play", &["입장"]),
    ("daily", &["오늘의방"]),
    ("arcade", &["오락실"]),
    ("bonus", &["보너스"]),
    ("shop", &["상점"]),
    ("hall", &["명예의전당"]),
    ("members", &["회원목록"]),
    ("profile", &["내정보"]),
    ("language", &["언어"]),
    ("quit", &["종료"]),
    ("undo", &["되돌리기"]),
    ("soft", &["약하게", "살살"]),
    ("normal", &["보통"]),
    ("hard", &["세게", "강하게"]),
];

pub(crate) fn keyword_for(typed: &str) -> Option<&'static str> {
    let word = typed::squeeze(typed);
    SHORTCUTS.iter().find(|(_, words)| words.contains(&word.as_str())).map(|(keyword, _)| *keyword)
}

/// The line with each such word replaced by its keyword.
pub(super) fn in_keywords(line: &str) -> String {
    line.split(' ')
        .map(|word| keyword_for(word).filter(|_| !word.is_ascii()).unwrap_or(word))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn is_back(line: &str) -> bool {
    typed::fold(line) == "back" || keyword_for(line) == Some("back")
}
