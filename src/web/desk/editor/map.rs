//! A room's map, drawn: a picture for each stage, and the same in words.

mod layout;

use maud::{Markup, html};

use self::layout::{Edge, Layout};
use crate::domain::Language;
use crate::room::{Chart, ChartNode, ChartThing};
use crate::web::page::icons;

/// A stage with more boxes or arrows than this would be a tangle, and is given in words alone.
const MOST_BOXES: usize = 60;
const MOST_ARROWS: usize = 200;
/// Of the whole room, drawn or not.
const MOST_THINGS: usize = 700;
const WIDTH: i32 = 156;
const HEIGHT: i32 = 46;
const GAP: i32 = 44;
/// In columns of a terminal, which is near enough to how wide letters are.
const NAME_COLUMNS: usize = 16;

pub(super) fn draw(language: Language, chart: &Chart) -> Markup {
    if chart.things.len() > MOST_THINGS {
        return html! { p.quiet { (t!(language, "editor-map-too-big", most = MOST_THINGS)) } };
    }
    html! {
        p.quiet { (t!(language, "editor-map-key")) }
        ol.stages { @for index in 0..chart.stages.len() { li.panel { (stage(language, chart, index)) } } }
    }
}

fn name(chart: &Chart, node: ChartNode) -> &str {
    match node {
        ChartNode::Stage(stage) => &chart.stages[stage].name,
        ChartNode::Thing(thing) => &chart.things[thing].name,
    }
}

fn stage(language: Language, chart: &Chart, index: usize) -> Markup {
    let stage = &chart.stages[index];
    let things = &chart.things[stage.things.clone()];
    let picture = boxes_and_arrows(chart, index).map(|(nodes, edges)| picture(chart, index, &nodes, &edges));
    let names = |nodes: &[ChartNode]| nodes.iter().map(|node| name(chart, *node)).collect::<Vec<_>>().join(", ");
    html! {
        h3 { b.number { (index + 1) } (stage.name) }
        @if let Some(picture) = &picture { div.scrolls tabindex="0" role="group" aria-label=(stage.name) { (picture) } }
        ul.unseen[picture.is_some()] { @for (thing, place) in things.iter().zip(stage.things.clone()) {
            li {
                b { (thing.name) ". " }
                @if !thing.needs.is_empty() { (t!(language, "editor-map-needs", things = names(&thing.needs))) " " }
                @if !thing.clues.is_empty() { (t!(language, "editor-map-clues", things = names(&thing.clues))) " " }
                @if stage.exit == Some(place) { (t!(language, "editor-map-exit")) }
            }
        } }
    }
}

/// The stage's own things come first, then what they rest on in other stages. None if there are too many.
fn boxes_and_arrows(chart: &Chart, stage: usize) -> Option<(Vec<ChartNode>, Vec<Edge>)> {
    let own = chart.stages[stage].things.clone();
    let (mut nodes, mut edges): (Vec<_>, Vec<_>) = (own.clone().map(ChartNode::Thing).collect(), Vec::new());
    for (to, ChartThing { needs, clues, .. }) in chart.things[own].iter().enumerate() {
        for source in needs.iter().chain(clues.iter().filter(|clue| !needs.contains(clue))) {
            let from = nodes.iter().position(|node| node == source).unwrap_or_else(|| {
                nodes.push(*source);
                nodes.len() - 1
            });
            edges.push(Edge { from, to, is_clue: !needs.contains(source) });
            if edges.len() > MOST_ARROWS {
                return None;
            }
        }
    }
    (nodes.len() <= MOST_BOXES).then_some((nodes, edges))
}

fn picture(chart: &Chart, stage: usize, nodes: &[ChartNode], edges: &[Edge]) -> Markup {
    let (layout, stage) = (Layout::new(nodes.len(), edges, HEIGHT), &chart.stages[stage]);
    let left = |column: usize| 3 + column as i32 * (WIDTH + GAP);
    let (width, height) = (left(layout.columns) - GAP + 3, layout.height);
    html! {
        svg.map width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } aria-hidden="true" {
            @for (edge, heights) in &layout.routes {
                @let (first, last) = (layout.places[edge.from], layout.places[edge.to]);
                path.arrow.dotted[edge.is_clue] d=(curve(left(first.column) + WIDTH, heights)) {}
                path.tip d={ "M" (left(last.column) - 1) " " (last.middle) "l-9-5v10z" } {}
            }
            @for (node, place) in nodes.iter().zip(&layout.places) {
                @let (class, icon) = match *node {
                    ChartNode::Thing(thing) if stage.exit == Some(thing) => ("exit", "play"),
                    ChartNode::Thing(thing) if !stage.things.contains(&thing) => ("earlier", "retrace"),
                    ChartNode::Thing(thing) if chart.things[thing].challenge.is_some() => ("puzzle", "padlock"),
                    ChartNode::Thing(_) => ("look", "eye"),
                    ChartNode::Stage(_) => ("earlier", "retrace"),
                };
                g class={ "box-" (class) } transform={ "translate(" (left(place.column)) " " (place.middle - HEIGHT / 2) ")" } {
                    title { (name(chart, *node)) }
                    rect width=(WIDTH) height=(HEIGHT) rx="10" {}
                    path.sign transform="translate(6 14) scale(.75)" d=(icons::path(icon)) {}
                    @let lines = lines(name(chart, *node));
                    @for (line, row) in lines.iter().zip(0..) { text x="28" y=(36 - 8 * lines.len() as i32 + 16 * row) { (line) } }
                }
            }
        }
    }
}

/// Bends in each gap between columns, and runs straight through each column that it passes.
fn curve(start: i32, heights: &[i32]) -> String {
    let bends = heights.windows(2).map(|pair| {
        let rise = pair[1] - pair[0];
        format!("c{half} 0 {third} {rise} {end} {rise}", half = GAP / 2, third = GAP / 3, end = GAP - 8)
    });
    format!("M{start} {}{}", heights[0], bends.collect::<Vec<_>>().join(&format!("h{}", WIDTH + 8)))
}

/// At most two, of which the second may be cut short.
fn lines(name: &str) -> Vec<String> {
    let mut lines: Vec<String> = textwrap::wrap(name, NAME_COLUMNS).into_iter().map(String::from).collect();
    if lines.len() > 2 {
        lines.truncate(2);
        lines[1].push('…');
    }
    lines
}
