//! Where things are in the drawing of a square of cells. Its middle is the origin, so that it can be turned.

use maud::{Markup, html};

use crate::room::challenge::grid::{Cell, Way};

pub(super) const CELL: i32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Square {
    pub(super) side: usize,
}

impl Square {
    /// From the middle to the edge of the cells.
    pub(super) fn reach(self) -> i32 {
        self.side as i32 * CELL / 2
    }

    pub(super) fn view_box(self, margin: i32) -> String {
        let reach = self.reach() + margin;
        format!("{0} {0} {1} {1}", -reach, 2 * reach)
    }

    /// The middle of a row or a column.
    pub(super) fn along(self, place: usize) -> i32 {
        place as i32 * CELL - CELL / 2 - self.reach()
    }

    pub(super) fn move_to(self, cell: Cell) -> String {
        format!("translate({} {})", self.along(cell.column), self.along(cell.row))
    }

    /// For what is drawn at a cell of the frame as if that were on top, with the edge of the cells at 0.
    pub(super) fn move_to_edge(self, cell: Cell) -> String {
        let Some((edge, _)) = cell.edge(self.side) else { return String::new() };
        format!("{} rotate({}) translate(0 {})", self.move_to(cell), degrees(edge), CELL / 2)
    }

    pub(super) fn lines(self) -> String {
        let (reach, length) = (self.reach(), 2 * self.reach());
        let between = (1..self.side).map(|place| self.along(place) + CELL / 2);
        between.map(|at| format!("M{at} -{reach}v{length}M-{reach} {at}h{length}")).collect()
    }
}

/// Clockwise from up.
pub(super) fn degrees(way: Way) -> i32 {
    match way {
        Way::Up => 0,
        Way::Right => 90,
        Way::Down => 180,
        Way::Left => 270,
    }
}

/// For a screen reader, from which the drawing is hidden.
pub(super) fn in_words(words: &[String]) -> Markup {
    html! { ul.unseen { @for line in words { li { (line) } } } }
}
