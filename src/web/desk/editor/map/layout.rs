//! Places boxes in columns so that every arrow runs from left to right, and none behind a box.

const SPACE: i32 = 10;
/// What an arrow takes of a column that it only passes.
const LANE: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) is_clue: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) column: usize,
    /// From the top.
    pub(super) middle: i32,
}

pub(super) struct Layout {
    pub(super) columns: usize,
    pub(super) height: i32,
    pub(super) places: Vec<Place>,
    /// Each arrow with its height in every column from its first to its last.
    pub(super) routes: Vec<(Edge, Vec<i32>)>,
}

impl Layout {
    pub(super) fn new(count: usize, edges: &[Edge], box_height: i32) -> Self {
        let edges = without_circles(count, edges);
        let mut column = vec![0; count];
        while let Some(edge) = edges.iter().find(|edge| column[edge.to] <= column[edge.from]) {
            column[edge.to] = column[edge.from] + 1;
        }
        let columns = column.iter().max().map_or(0, |last| last + 1);
        // A box is in its own column, and has one lane for all its arrows in each that they pass.
        let is_in = |node: usize, at: usize| {
            column[node] == at
                || (column[node] < at && edges.iter().any(|edge| edge.from == node && column[edge.to] > at))
        };
        let size = |node: usize, at: usize| SPACE + if column[node] == at { box_height } else { LANE };
        let slots: Vec<Vec<usize>> =
            (0..columns).map(|at| (0..count).filter(|node| is_in(*node, at)).collect()).collect();
        let total = |at: usize| slots[at].iter().map(|node| size(*node, at)).sum::<i32>();
        let height = (0..columns).map(total).max().unwrap_or(0);
        let mut middles = vec![vec![0; count]; columns];
        for at in 0..columns {
            // Level with what leads to it, which keeps crossings few.
            let pull = |node: &usize| {
                let leading = edges.iter().filter(|edge| edge.to == *node && column[*node] == at).map(|edge| edge.from);
                let sources: Vec<_> = leading.chain((column[*node] < at).then_some(*node)).collect();
                sources.iter().map(|source| middles[at - 1][*source]).sum::<i32>() / sources.len().max(1) as i32
            };
            let (mut order, mut top) = (slots[at].clone(), (height - total(at)) / 2);
            order.sort_by_cached_key(pull);
            for node in order {
                middles[at][node] = top + size(node, at) / 2;
                top += size(node, at);
            }
        }
        let route = |edge: &Edge| {
            let passed = (column[edge.from]..column[edge.to]).map(|at| middles[at][edge.from]);
            (*edge, passed.chain([middles[column[edge.to]][edge.to]]).collect())
        };
        let places = (0..count).map(|node| Place { column: column[node], middle: middles[column[node]][node] });
        Self { columns, height, places: places.collect(), routes: edges.iter().map(route).collect() }
    }
}

/// A clue can also be told by something that comes later. Such an arrow is left out; needs never go round.
fn without_circles(count: usize, edges: &[Edge]) -> Vec<Edge> {
    let mut leads_to: Vec<Vec<bool>> = (0..count).map(|from| (0..count).map(|to| from == to).collect()).collect();
    let mut kept = edges.to_vec();
    kept.sort_by_key(|edge| edge.is_clue);
    kept.retain(|edge| {
        let onward = leads_to[edge.to].clone();
        if onward[edge.from] {
            return false;
        }
        for row in leads_to.iter_mut().filter(|row| row[edge.from]) {
            row.iter_mut().zip(&onward).for_each(|(known, new)| *known |= new);
        }
        true
    });
    kept
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::seeded_cases;

    proptest! {
        #![proptest_config(seeded_cases())]

        #[test]
        fn arrows_run_rightwards_and_nothing_lies_on_a_box(pairs in prop::collection::vec((0..9usize, 0..9usize), 0..25)) {
            let edges: Vec<_> = pairs.iter().map(|&(from, to)| Edge { from, to, is_clue: from >= to }).collect();
            let Layout { places, routes, height, .. } = Layout::new(9, &edges, 40);
            let boxes_at = |column: usize, middle: i32, reach: i32| {
                places.iter().filter(|place| place.column == column && (place.middle - middle).abs() < reach).count()
            };
            for place in &places {
                prop_assert!(boxes_at(place.column, place.middle, 40) == 1 && (20..=height - 20).contains(&place.middle));
            }
            prop_assert!(edges.iter().all(|edge| edge.is_clue || routes.iter().any(|(kept, _)| kept == edge)));
            for (edge, heights) in &routes {
                let (first, last) = (places[edge.from].column, places[edge.to].column);
                prop_assert!(first < last && heights.len() == last - first + 1);
                prop_assert!((first + 1..last).all(|column| boxes_at(column, heights[column - first], 21) == 0));
            }
        }
    }
}
