//! Claims of "shortest", against breadth-first search through the engine's own moves.

use std::collections::HashMap;

use pintu_core::{
    Board, Dealer, Direction, GapHome, Grid, Move, Puzzle, Rng, Rule, Scramble, Seed,
};
use pintu_solver::{DistanceDealer, Effort, Error, Solution, Solver};

fn puzzle(size: &str, rule: Rule, gap: &str) -> Puzzle {
    Puzzle::new(size.parse().unwrap(), rule, gap.parse().unwrap()).unwrap()
}

/// Every sliding home, and the neighbour rule.
fn kinds(size: &str) -> Vec<Puzzle> {
    let homes = 1..=size.parse::<Grid>().unwrap().area();
    let sliding = homes.map(|home| puzzle(size, Rule::Slide, &home.to_string()));
    sliding.chain([puzzle(size, Rule::Adjacent, "last")]).collect()
}

/// Boards by distance from `start`, until a level has more than `widest`.
fn levels(start: Board, widest: usize) -> Vec<Vec<Board>> {
    let grid = start.grid();
    let swaps = grid.cells().flat_map(|a| grid.cells().map(move |b| (a, b)));
    let swaps = swaps.filter(|(a, b)| a < b).map(|(a, b)| Move::Swap(a, b));
    let moves: Vec<_> = match start.gap() {
        Some(_) => Direction::ALL.map(|direction| Move::Slide(direction, 1)).into(),
        None => swaps.filter(|&step| start.clone().apply(step).is_ok()).collect(),
    };
    let mut seen = std::collections::HashSet::from([start.clone()]);
    let mut levels = vec![vec![start]];
    while let Some(last) = levels.last().filter(|last| (1..=widest).contains(&last.len())) {
        let after = |(board, &step): (&Board, &Move)| {
            let mut next = board.clone();
            next.apply(step).ok().map(|()| next)
        };
        let pairs = last.iter().flat_map(|board| moves.iter().map(move |step| (board, step)));
        levels.push(pairs.filter_map(after).filter(|next| seen.insert(next.clone())).collect());
    }
    levels.retain(|level| !level.is_empty());
    levels
}

#[track_caller]
fn assert_shortest(board: &Board, solution: &Solution, distance: usize) {
    let mut after = board.clone();
    after.replay(solution.moves()).unwrap();
    assert!(after.is_solved() && solution.is_optimal(), "{board}");
    assert_eq!(
        (solution.length(), solution.lower_bound()),
        (distance, distance),
        "{:?} {board}",
        board.puzzle()
    );
}

/// Checks up to `per_level` boards at each distance.
fn check(solver: &Solver, puzzle: Puzzle, widest: usize, per_level: usize) {
    for (distance, level) in levels(Board::solved(puzzle), widest).iter().enumerate() {
        for board in level.iter().step_by(level.len().div_ceil(per_level)) {
            assert_shortest(board, &solver.solve(board, Effort::default()), distance);
        }
    }
}

#[test]
fn every_board_of_the_smallest_grids() {
    let solver = Solver::new();
    for size in ["2x2", "3x2", "2x3"] {
        for puzzle in kinds(size).into_iter().chain([puzzle(size, Rule::Swap, "last")]) {
            check(&solver, puzzle, usize::MAX, usize::MAX);
        }
    }
}

#[test]
fn every_distance_and_home_up_to_nine_cells() {
    let solver = Solver::new();
    for puzzle in ["4x2", "2x4", "3x3"].into_iter().flat_map(kinds) {
        check(&solver, puzzle, usize::MAX, 60);
    }
}

#[test]
fn boards_near_the_goal_on_larger_grids() {
    let solver = Solver::new();
    for puzzle in ["5x2", "4x3", "2x6", "4x4"].into_iter().flat_map(kinds) {
        check(&solver, puzzle, 3000, 12);
    }
    for size in ["5x3", "8x2", "5x5", "2x9", "6x7"] {
        for puzzle in kinds(size).into_iter().rev().step_by(7) {
            check(&solver, puzzle, 1000, 12);
        }
    }
}

/// The searches from both ends meet in the middle, which reaches twice as far.
#[test]
fn deeper_boards_on_larger_grids() {
    let solver = Solver::new();
    let cases =
        [("4x4", "1", 28), ("4x4", "3", 26), ("4x4", "11", 26), ("3x4", "5", 30), ("5x2", "8", 99)];
    for (size, gap, steps) in cases {
        let goal = Board::solved(puzzle(size, Rule::Slide, gap));
        let mut distances = HashMap::new();
        for (distance, level) in levels(goal.clone(), 50_000).into_iter().enumerate() {
            distances.extend(level.into_iter().map(|board| (board, distance)));
        }
        let dealer =
            Dealer::new(goal.grid(), Rule::Slide, gap.parse().unwrap(), Scramble::Steps(steps));
        for index in 0..4 {
            let board = dealer.as_ref().unwrap().deal(&mut Rng::new(Seed(5), index));
            let meets = |(near, level): (usize, Vec<Board>)| {
                level.iter().filter_map(|board| Some(near + distances.get(board)?)).min()
            };
            let distance =
                levels(board.clone(), 30_000).into_iter().enumerate().find_map(meets).unwrap();
            assert_shortest(&board, &solver.prove(&board).unwrap(), distance);
        }
    }
}

#[test]
fn a_board_and_its_inverse_are_equally_far() {
    let solver = Solver::new();
    let dealer =
        Dealer::new("4x3".parse().unwrap(), Rule::Adjacent, GapHome::Last, Scramble::Random);
    for index in 0..30 {
        let board = dealer.as_ref().unwrap().deal(&mut Rng::new(Seed(6), index));
        let cell_of = |home| board.homes().iter().position(|&tile| tile == home).unwrap() + 1;
        let numbers: Vec<_> = board.grid().cells().map(cell_of).collect();
        let inverse = Board::from_numbers(board.puzzle(), &numbers).unwrap();
        assert_shortest(
            &inverse,
            &solver.prove(&inverse).unwrap(),
            solver.prove(&board).unwrap().length(),
        );
    }
}

#[test]
fn deals_are_at_exactly_the_distance_and_the_limit_is_known() {
    let solver = Solver::new();
    let deal = |puzzle, distance| {
        DistanceDealer::new(puzzle, distance)?.deal(
            &solver,
            &mut Rng::new(Seed(7), 0),
            Effort::LEAST,
        )
    };
    for puzzle in kinds("3x2").into_iter().chain([puzzle("2x3", Rule::Swap, "last")]) {
        let levels = levels(Board::solved(puzzle), usize::MAX);
        for (distance, level) in levels.iter().enumerate().skip(1) {
            assert!(level.contains(&deal(puzzle, distance).unwrap()));
        }
        for impossible in [0, levels.len()] {
            assert_eq!(
                deal(puzzle, impossible),
                Err(Error::NoSuchBoard { at_most: levels.len() - 1 })
            );
        }
    }
    for (puzzle, distance) in [
        (puzzle("2x5", Rule::Slide, "last"), 55),
        (puzzle("4x4", Rule::Slide, "last"), 1),
        (puzzle("4x4", Rule::Slide, "first"), 60),
        (puzzle("4x4", Rule::Adjacent, "last"), 23),
        (puzzle("9x7", Rule::Slide, "20"), 40),
        (puzzle("9x7", Rule::Adjacent, "last"), 8),
        (puzzle("32x32", Rule::Swap, "last"), 1023),
    ] {
        let board = deal(puzzle, distance).unwrap();
        assert_shortest(&board, &solver.prove(&board).unwrap(), distance);
    }
    let fifteen = puzzle("4x4", Rule::Slide, "last");
    assert_eq!(deal(fifteen, 81), Err(Error::NoSuchBoard { at_most: 80 }));
    assert_eq!(deal(fifteen, 80), Err(Error::NotFound));
}
