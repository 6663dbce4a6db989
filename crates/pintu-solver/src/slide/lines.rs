//! Finishing one edge of a board the way a person does. It always succeeds.

use std::collections::VecDeque;

use pintu_core::Direction;
use rustc_hash::FxHashSet;

use super::field::{Field, Spot};

/// Finishes a line and cuts it away or, on the last 2×2, finishes the board.
pub(super) fn finish_an_edge(field: &mut Field) {
    let mut worker = Worker { locked: vec![false; field.homes.len()], field };
    if let Some((edge, line)) = choose_edge(worker.field) {
        worker.finish(&line, edge.opposite());
        field.cut(edge);
    } else {
        let (window, gap_home): (Vec<_>, _) =
            (worker.field.spots().collect(), worker.field.gap_home);
        let homes: Vec<_> = window.iter().copied().filter(|&spot| spot != gap_home).collect();
        worker.arrange(&homes, &window);
    }
}

/// A short edge, to keep the field square, that is away from the gap's home and nearest done. Its
/// cells start from the end nearer the gap.
fn choose_edge(field: &Field) -> Option<(Direction, Vec<Spot>)> {
    let is_row = |edge| matches!(edge, Direction::Up | Direction::Down);
    let depth = |edge| if is_row(edge) { field.rows } else { field.cols };
    let on = |edge, spot: Spot| !field.contains(spot.step(edge));
    let work = |edge| -> usize {
        field
            .tiles()
            .filter(|&(_, home)| on(edge, home))
            .map(|(spot, home)| spot.distance(home))
            .sum()
    };
    let edges =
        Direction::ALL.into_iter().filter(|&edge| depth(edge) > 2 && !on(edge, field.gap_home));
    let edge = edges.min_by_key(|&edge| (u8::MAX - depth(edge), work(edge)))?;
    let mut line: Vec<_> = field.spots().filter(|&spot| on(edge, spot)).collect();
    if field.gap.distance(line[0]) > field.gap.distance(line[line.len() - 1]) {
        line.reverse();
    }
    Some((edge, line))
}

struct Worker<'a> {
    field: &'a mut Field,
    locked: Vec<bool>,
}

impl Worker<'_> {
    fn finish(&mut self, line: &[Spot], inwards: Direction) {
        let (&last, others) = line.split_last().expect("a line has two cells or more");
        for &home in others {
            self.bring(home, &[home]);
            self.locked[self.field.index(home)] = true;
        }
        if self.find(last) == last {
            return;
        }
        // The last tile cannot get in without moving the one before it. Within the two-by-three
        // corner, three other tiles may go anywhere, so every arrangement of the pair can be reached.
        let pair = &line[line.len() - 2..];
        let behind = |&spot: &Spot| [spot, spot.step(inwards), spot.step(inwards).step(inwards)];
        let window: Vec<_> = pair.iter().flat_map(behind).collect();
        self.bring(last, &window);
        self.route_gap(&window, self.find(last));
        self.arrange(pair, &window);
    }

    fn find(&self, home: Spot) -> Spot {
        self.field.tiles().find(|tile| tile.1 == home).expect("every tile is in the field").0
    }

    /// Walks a tile towards its home until it is on one of the `stops`.
    fn bring(&mut self, home: Spot, stops: &[Spot]) {
        let mut at = self.find(home);
        while !stops.contains(&at) {
            let nearer = Direction::ALL.map(|direction| at.step(direction)).into_iter();
            let nearer: Vec<_> =
                nearer.filter(|&next| next.distance(home) < at.distance(home)).collect();
            self.route_gap(&nearer, at);
            let gap = self.field.gap;
            let direction = Direction::ALL.into_iter().find(|&direction| at.step(direction) == gap);
            self.field.slide(direction.expect("the gap is beside the tile"));
            at = gap;
        }
    }

    /// Takes the gap to the nearest of the `targets`, around the tile at `avoid`.
    fn route_gap(&mut self, targets: &[Spot], avoid: Spot) {
        let field = &*self.field;
        let is_open = |spot: Spot| spot != avoid && !self.locked[field.index(spot)];
        let step = |gap, direction| field.tile_for(gap, direction).filter(|&spot| is_open(spot));
        for direction in shortest_path(field.gap, step, |gap| targets.contains(&gap)) {
            self.field.slide(direction);
        }
    }

    /// Brings up to three tiles home, with the gap staying inside `window`.
    fn arrange(&mut self, homes: &[Spot], window: &[Spot]) {
        let mut tiles = [Spot::NOWHERE; 3];
        for (tile, &home) in tiles.iter_mut().zip(homes) {
            *tile = self.find(home);
        }
        let step = |(gap, tiles): (Spot, [Spot; 3]), direction: Direction| {
            let from = Some(gap.step(direction.opposite())).filter(|from| window.contains(from))?;
            Some((from, tiles.map(|tile| if tile == from { gap } else { tile })))
        };
        for direction in
            shortest_path((self.field.gap, tiles), step, |(_, tiles)| tiles.starts_with(homes))
        {
            self.field.slide(direction);
        }
    }
}

fn shortest_path<State: Copy + Eq + std::hash::Hash>(
    start: State,
    step: impl Fn(State, Direction) -> Option<State>,
    is_goal: impl Fn(State) -> bool,
) -> Vec<Direction> {
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    loop {
        let (state, path) = queue.pop_front().expect("the method leaves a way open");
        if is_goal(state) {
            return path;
        }
        for direction in Direction::ALL {
            if let Some(next) = step(state, direction).filter(|&next| seen.insert(next)) {
                queue.push_back((next, [&path[..], &[direction]].concat()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use pintu_core::{Dealer, GapHome, Grid, Move, Rng, Rule, Scramble, Seed};

    use super::*;

    #[test]
    fn edges_alone_solve_any_board() {
        let mut rng = Rng::new(Seed(9), 0);
        for _ in 0..3000 {
            let grid = Grid::new(2 + rng.below(5), 2 + rng.below(5)).unwrap();
            let dealer = Dealer::new(grid, Rule::Slide, GapHome::Random, Scramble::Random).unwrap();
            let mut board = dealer.deal(&mut rng);
            let mut field = Field::new(&board);
            while !field.is_solved() {
                finish_an_edge(&mut field);
            }
            for direction in field.moves {
                board.apply(Move::Slide(direction, 1)).unwrap();
            }
            assert!(board.is_solved());
        }
    }
}
