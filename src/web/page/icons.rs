//! Small pictures, each one path on a square of 24. Most are named after the keyword that they stand beside.

use maud::{Markup, html};

pub(in crate::web) fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path(name)) {} } }
}

pub(in crate::web) fn path(name: &str) -> &'static str {
    match name {
        "keyhole" => "M10 11.5a4 4 0 1 1 4 0L16 20H8z",
        "signup" | "jot" => "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
        "login" | "key" | "password" => "M11 8a4 4 0 1 0 0 .1M10 11l10 10m-4-4 3-3m-6 0 2-2",
        "play" | "locked-in" => "M6 21V3h12v18M3 21h18M14.5 12v1",
        "logout" | "leave" => "M11 4H4v16h7m-1-8h11m-4-4 4 4-4 4",
        "daily" => "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5m-4 7v1",
        "arcade" => "M4 21v-5h16v5zm8-5V9m3-3a3 3 0 1 0 0 .1M7 16v-2",
        "shop" | "money" | "items" | "bag" | "gear" | "take" | "stop" => "M5 8h14l1 13H4zm4 3V6a3 3 0 0 1 6 0v5",
        "hall" => "M7 3h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v6m-4 1h8",
        "members" | "team" | "friends" | "duel" | "party" => {
            "M12 8a3 3 0 1 0 0 .1M3 20c0-7 12-7 12 0m1-15a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5"
        }
        "join" => "M3 7h18v3a2 2 0 0 0 0 4v3H3v-3a2 2 0 0 0 0-4zm12 1v2m0 4v2",
        "projector" | "move-seat" => "M3 4h18v12H3zm9 12v4m-5 1h10",
        "profile" => "M16 8a4 4 0 1 0 0 .1M4 21c0-9 16-9 16 0",
        "language" => "M21 12a9 9 0 1 0 0 .1M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
        "statement" | "transcript" | "scorecard" => "M6 3h12v18l-3-2-3 2-3-2-3 2zm3 5h6m-6 4h6",
        "grades" => "M18 9a6 6 0 1 0 0 .1M8.5 14 7 22l5-3 5 3-1.5-8",
        "goals" | "giveup" => "M5 22V3c5-2 9 3 14 1v10c-5 2-9-3-14-1",
        "delete" | "no" => "m6 6 12 12M18 6 6 18",
        "erase" => "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6",
        "yes" => "m4 13 5 5L20 6",
        "back" | "previous" => "m14 5-7 7 7 7",
        "up" => "m5 15 7-7 7 7",
        "down" => "m5 9 7 7 7-7",
        "retrace" | "refresh" => "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
        "notes" => "M6 3h13v18H6zM3 8h5m-5 8h5m3-8h5",
        "hint" | "rules" => "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v1",
        "magnifier" => "M16 10a6 6 0 1 0 0 .1m-1.5 4.4L21 21",
        "padlock" => "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4m-4 4v2",
        "eye" => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m12.5 0a2.5 2.5 0 1 0 0 .1",
        "fight" | "throw" | "flurry" => "m13 2-9 12h7l-1 8 10-13h-7z",
        "guard" | "lid" => "m12 3 8 3c0 8-2 12-8 15-6-3-8-7-8-15z",
        "bonus" | "climb" => "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
        "tea" | "flask" => "M4 10h12v6a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zm12 2h2a2.5 2.5 0 0 1 0 5h-2M8 3v3m4-3v3",
        "syrup" | "balloon" => "M12 3c4 6 7 8 7 12a7 6 0 0 1-14 0c0-4 3-6 7-12z",
        "rattle" | "horn" => "M4 10v4h4l6 5V5l-6 5zm14-1c2 2 2 4 0 6",
        "popcorn" => "M6 11h12l-2 10H8zm0 0c-3-4 2-6 3-4 0-5 6-5 6 0 1-2 6 0 3 4m-6 3v4",
        "potato" => "M4 17c0-7 14-10 16-4s-16 12-16 4zm5-1h.1m5-2h.1M9 3v3m5-4v3",
        "flypaper" => "M9 5h6v16l-3-2-3 2zm3-3v3m-3 5 6-2m-6 7 6-2",
        "stethoscope" => "M4 3v5a4 4 0 0 0 8 0V3M8 12v4a5 5 0 0 0 10 0v-2m2-2a2 2 0 1 0 0 .1",
        "pan" => "M16 9a6.5 6.5 0 1 0 0 .1M14 14l7 7",
        "umbrella" => "M3 12a9 9 0 0 1 18 0zm9 0v7a2 2 0 0 1-4 0",
        "tuna" => "M2 12c4-7 11-6 15 0-4 6-11 7-15 0zm15 0 5-4v8zM7 11v.5",
        "helmet" => "M2 18h20M4 18c0-15 16-15 16 0M10 7v5m4-5v5",
        "plaster" => "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
        "bulb" => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
        "lit" => {
            "M10 17c0-2-2.5-3-2.5-6a4.5 4.5 0 0 1 9 0c0 3-2.5 4-2.5 6zm0 4h4M12 1v2M2 11h2m16 0h2M5 4l1.5 1.5M19 4l-1.5 1.5"
        }
        "race" | "derby" => "M5 16H2v-4l4-1 3-4h6l3 4 4 2v3h-3m-10 0h6m-6 0a2 2 0 1 0 0 .1M19 16a2 2 0 1 0 0 .1",
        "cards" | "versus" => "M10 4h11v15H10zM10 7 3 9l3 12 7-2m2.5-10v5",
        "bowling" => "M21 12a9 9 0 1 0 0 .1M10 8v.5M14 7v.5M14 12v.5",
        "candle" => "M9 11h6v10H9zM5 21h14M12 2c3 3 2 6 0 6s-3-3 0-6",
        "hourglass" => "M5 3h14M5 21h14M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
        "gem" => "M7 4h10l5 6-10 11L2 10zm-5 6h20M9 10l3 11 3-11",
        "ghost" => "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zm4.5-11v2m5-2v2",
        "star" => "m12 2 3 7 7 .6-5.3 4.8L18.2 22 12 18l-6.2 4 1.5-7.6L2 9.6 9 9z",
        _ => "m10 5 7 7-7 7",
    }
}
