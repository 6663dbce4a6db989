//! The rules against breadth-first search of whole state spaces.

use std::collections::HashSet;

use pintu_core::{Board, Direction, Error, GapHome, Grid, Move, Puzzle, Rule};

use Metric::{AnyTwo, Neighbours, Pushes, Tiles};

/// What counts as one step.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Metric {
    Tiles,
    Pushes,
    Neighbours,
    AnyTwo,
}

/// How many positions lie at each distance from solved, by size, metric and gap's home. The rows
/// for single tiles include OEIS A090034, A090035, A089473, A089483 and A089474; those for any two
/// are the Stirling numbers of the first kind.
#[rustfmt::skip]
#[allow(clippy::unreadable_literal)]
const DEPTH_COUNTS: &[(&str, Metric, &str, &[usize])] = &[
    ("2x2", Tiles, "1", &[1, 2, 2, 2, 2, 2, 1]),
    ("3x2", Tiles, "1", &[1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1]),
    ("3x2", Tiles, "2", &[1, 3, 4, 4, 6, 10, 10, 10, 16, 20, 20, 26, 36, 40, 40, 37, 29, 20, 14, 9, 4, 1]),
    ("4x2", Tiles, "1", &[1, 2, 3, 6, 10, 14, 19, 28, 42, 61, 85, 119, 161, 215, 293, 396, 506, 632, 788, 985, 1194, 1414, 1664, 1884, 1999, 1958, 1770, 1463, 1076, 667, 361, 190, 88, 39, 19, 7, 1]),
    ("4x2", Tiles, "2", &[1, 3, 5, 7, 10, 16, 24, 34, 49, 72, 100, 134, 182, 252, 339, 439, 557, 714, 892, 1082, 1281, 1503, 1741, 1913, 1963, 1883, 1681, 1330, 887, 512, 280, 146, 72, 36, 16, 4]),
    ("3x3", Tiles, "1", &[1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]),
    ("3x3", Tiles, "2", &[1, 3, 5, 10, 14, 28, 42, 80, 108, 202, 278, 524, 726, 1348, 1804, 3283, 4193, 7322, 8596, 13930, 14713, 21721, 19827, 25132, 18197, 18978, 9929, 7359, 2081, 878, 126, 2]),
    ("3x3", Tiles, "5", &[1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736, 11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148]),
    ("2x2", Pushes, "1", &[1, 2, 2, 2, 2, 2, 1]),
    ("3x2", Pushes, "1", &[1, 3, 4, 6, 8, 12, 15, 18, 22, 30, 36, 45, 42, 30, 28, 24, 18, 9, 5, 3, 1]),
    ("3x2", Pushes, "2", &[1, 3, 4, 6, 8, 12, 14, 18, 24, 30, 36, 45, 43, 30, 24, 24, 20, 9, 5, 3, 1]),
    ("4x2", Pushes, "1", &[1, 4, 6, 12, 18, 36, 53, 96, 136, 232, 324, 544, 728, 1064, 1366, 1928, 2321, 2780, 2884, 2436, 1825, 800, 368, 140, 50, 8]),
    ("4x2", Pushes, "2", &[1, 4, 6, 12, 18, 36, 52, 96, 138, 232, 322, 544, 723, 1064, 1375, 1928, 2343, 2780, 2837, 2436, 1821, 800, 391, 140, 50, 8, 3]),
    ("3x3", Pushes, "1", &[1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739, 26558, 31485, 30985, 23494, 11751, 3390, 589, 41, 1]),
    ("3x3", Pushes, "2", &[1, 4, 8, 16, 32, 64, 126, 238, 456, 862, 1590, 2863, 5114, 8618, 13449, 19642, 26478, 31502, 30815, 23401, 12148, 3381, 588, 42, 2]),
    ("3x3", Pushes, "5", &[1, 4, 8, 16, 32, 64, 124, 236, 452, 872, 1598, 2880, 5048, 8632, 13500, 19412, 26136, 31859, 30304, 23402, 12743, 3424, 654, 35, 4]),
    ("2x2", Neighbours, "last", &[1, 4, 10, 8, 1]),
    ("3x2", Neighbours, "last", &[1, 7, 31, 89, 178, 210, 143, 53, 7, 1]),
    ("4x2", Neighbours, "last", &[1, 10, 61, 262, 866, 2220, 4467, 6980, 8514, 7922, 5535, 2684, 714, 82, 2]),
    ("3x3", Neighbours, "last", &[1, 12, 88, 470, 1978, 6658, 18081, 38936, 65246, 83000, 76688, 48316, 18975, 4024, 382, 24, 1]),
    ("2x2", AnyTwo, "last", &[1, 6, 11, 6]),
    ("3x2", AnyTwo, "last", &[1, 15, 85, 225, 274, 120]),
];

/// Offers every conceivable move, so that the rules alone decide which are legal.
fn levels(grid: Grid, metric: Metric, gap: GapHome) -> Vec<Vec<Board>> {
    let slides = |most| {
        Direction::ALL.into_iter().flat_map(move |d| (0..=most).map(move |n| Move::Slide(d, n)))
    };
    let swaps = grid
        .cells()
        .flat_map(|a| grid.cells().filter(move |&b| a <= b).map(move |b| Move::Swap(a, b)));
    let (rule, moves): (_, Vec<_>) = match metric {
        Tiles => (Rule::Slide, slides(1).collect()),
        Pushes => (Rule::Slide, slides(4).collect()),
        Neighbours => (Rule::Adjacent, swaps.collect()),
        AnyTwo => (Rule::Swap, swaps.collect()),
    };
    let goal = Board::solved(Puzzle::new(grid, rule, gap).unwrap());
    let mut seen = HashSet::from([goal.clone()]);
    let (mut levels, mut frontier) = (Vec::new(), vec![goal]);
    while !frontier.is_empty() {
        let mut next = Vec::new();
        for mut board in frontier.iter().cloned() {
            for &step in &moves {
                if board.apply(step).is_ok() {
                    if !seen.contains(&board) {
                        seen.insert(board.clone());
                        next.push(board.clone());
                    }
                    board.apply(step.inverse()).unwrap();
                }
            }
        }
        levels.push(std::mem::replace(&mut frontier, next));
    }
    levels
}

#[test]
fn positions_lie_at_the_known_distances() {
    for &(size, metric, gap, expected) in DEPTH_COUNTS {
        let levels = levels(size.parse().unwrap(), metric, gap.parse().unwrap());
        let counts: Vec<_> = levels.iter().map(Vec::len).collect();
        assert_eq!(counts, expected, "{size} {metric:?} with the gap's home at {gap}");
    }
}

#[test]
fn a_grid_on_its_side_has_the_same_distances() {
    for metric in [Tiles, Pushes, Neighbours] {
        let counts = |size: &str| -> Vec<_> {
            levels(size.parse().unwrap(), metric, GapHome::Last).iter().map(Vec::len).collect()
        };
        assert_eq!(counts("4x2"), counts("2x4"));
    }
}

fn permutations(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![vec![]], |shorter, item| {
        let insert =
            |(list, at): (&Vec<usize>, usize)| [&list[..at], &[item], &list[at..]].concat();
        shorter.iter().flat_map(|list| (0..=item).map(move |at| (list, at))).map(insert).collect()
    })
}

#[test]
fn exactly_the_reachable_boards_are_accepted_for_every_home() {
    for size in ["2x2", "3x2", "2x3", "4x2", "2x4"] {
        let grid: Grid = size.parse().unwrap();
        let arrangements = permutations(grid.area());
        for gap in grid.cells().map(GapHome::At) {
            let puzzle = Puzzle::new(grid, Rule::Slide, gap).unwrap();
            let reachable: HashSet<_> = levels(grid, Tiles, gap).into_iter().flatten().collect();
            let mut accepted = HashSet::new();
            for numbers in &arrangements {
                match Board::from_numbers(puzzle, numbers) {
                    Ok(board) => assert!(accepted.insert(board)),
                    Err(error) => assert_eq!(error, Error::Unsolvable),
                }
            }
            assert!(accepted == reachable, "{size} {gap:?}");
        }
    }
}
