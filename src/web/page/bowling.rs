//! Bowling: the scoresheet, the lane from above, and the controls for a throw.

use maud::{Markup, html};

use super::Page;
use crate::domain::{Language, typed};
use crate::games::bowling::{Event, PIN_PLACES, Path, Power, Rack, Throw, View, WIDEST_AIM};
use crate::screen::arcade::bowling;

/// A board's width and the foul line's place, in the lane's own units.
const BOARD: i32 = 10;
const FOUL_LINE: i32 = 170;

pub(super) fn alley(page: &Page, events: &[&Event], view: &View, is_on: bool) -> Markup {
    let language = page.language;
    let last =
        events.iter().rev().find_map(|event| if let Event::Bowled { path, .. } = event { path.as_ref() } else { None });
    html! {
        (scoresheet(language, view))
        @if let Some(rack) = view.rack {
            @let throw = last.map_or_else(|| rack.plain_throw(), |path| path.throw);
            div.alley data-alley[is_on] {
                (lane(language, rack, last, is_on.then_some(throw)))
                @if is_on { (controls(language, throw)) }
            }
        } @else if let Some((_, next)) = view.up.filter(|_| is_on) {
            (page.post("tools", &html! {
                @for pins in 0..=next.standing { button.button name="press" value=(pins) { (pins) } }
                button.entry.tool name="press" value="undo" { (t!(language, "bowling-undo")) }
            }))
        }
    }
}

fn scoresheet(language: Language, view: &View) -> Markup {
    html! {
        @for (player, (name, sheet)) in view.players.iter().enumerate() {
            @let up = view.up.filter(|(up, _)| *up == player).map(|(_, next)| next.frame);
            div.sheet {
                p { b { (typed::printable(name)) } " " (t!(language, "bowling-total", total = sheet.total())) }
                ol { @for (number, frame) in (1..).zip(&sheet.frames) {
                    li aria-current=[(up == Some(number)).then_some("true")] {
                        small { (number) }
                        span.marks { @for mark in &frame.marks { i { (mark) } } }
                        b { @if let Some(total) = frame.total { (total) } }
                    }
                } }
            }
        }
    }
}

/// Drawn as it stands now. The last ball's roll and the pins that it felled play over that, and end there.
fn lane(language: Language, rack: Rack, last: Option<&Path>, aim: Option<Throw>) -> Markup {
    let x = |board: i8| i32::from(board) * BOARD;
    let course =
        last.map(|path| format!("M{0} {FOUL_LINE}C{0} 110 {1} 110 {1} 68V8", x(path.throw.aim), x(path.arrived)));
    html! {
        svg.lane viewBox="-104 0 208 190" role="img" aria-label=(bowling::standing(language, rack)) {
            rect.gutter x="-104" width="208" height="190" {}
            rect.wood x="-85" width="170" height="190" {}
            path.boards d="M-60 0v190M-40 0v190M-20 0v190M0 0v190M20 0v190M40 0v190M60 0v190M-85 170h170" {}
            @if let Some(course) = &course { path.trace d=(course) {} }
            @for (pin, (row, board)) in PIN_PLACES.into_iter().enumerate() {
                @let has_fallen = last.is_some_and(|path| path.before.0[pin] && !path.after.0[pin]);
                @let is_reset = rack.0[pin] && last.is_some_and(|path| !path.after.0[pin]);
                g transform=(format!("translate({} {})", x(board), 68 - i32::from(row) * 16)) {
                    circle.spot r="2" {}
                    @if has_fallen { g.falling { (skittle()) } }
                    @if rack.0[pin] { g.reset[is_reset] { (skittle()) } }
                }
            }
            @if let Some(course) = &course {
                circle.moving.rolling r="10" { animateMotion path=(course) dur="0.9s" fill="freeze" {} }
            }
            @if let Some(throw) = aim {
                g.aim.reset[last.is_some()] data-aim=(BOARD) transform=(format!("translate({})", x(throw.aim))) {
                    path d="M0 165V84" {}
                    circle cy="176" r="10" {}
                }
            }
        }
    }
}

fn skittle() -> Markup {
    html! {
        path.pin d="M-3 6c-3-5-3-8-.8-12 1.4-2.5 1-3 .3-5.5a3.6 3.6 0 1 1 7 0c-.7 2.5-1.1 3 .3 5.5 2.2 4 2.2 7-.8 12z" {}
        path.band d="M-2.6-8h5.2" {}
    }
}

/// The script shows these, and writes what they say into the answer.
fn controls(language: Language, throw: Throw) -> Markup {
    html! {
        div.aiming hidden {
            label { span { (t!(language, "web-aim")) " " output { (bowling::board(throw.aim)) } }
                input type="range" min=(-WIDEST_AIM) max=(WIDEST_AIM) value=(throw.aim);
            }
            fieldset {
                legend { (t!(language, "web-power")) }
                @for &power in Power::ALL {
                    label { input type="radio" name="power" value=(power.keyword()) checked[power == throw.power]; (bowling::power(language, power)) }
                }
            }
        }
        noscript { p.rule { (t!(language, "bowling-not-a-throw")) } }
    }
}
