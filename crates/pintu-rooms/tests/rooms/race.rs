use pintu_core::Board;
use pintu_rooms::{
    protocol::{Notice, Parting, Phase, Plan, Request, Row, Summary},
    puzzle::{Position, Puzzle},
    state::State,
};

use crate::support::{HOST, Scene, fit, hello};

const ANN: u64 = 1;
const BEN: u64 = 2;
const CY: u64 = 3;

fn grid(size: &str, rule: &str, join: bool) -> Puzzle {
    let [size, rule, gap, scramble, cut] = [size, rule, "last", "random", "square"].map(Into::into);
    Puzzle::Grid { size, rule, gap, scramble, cut, join }
}

fn jigsaw(pieces: u32) -> Puzzle {
    Puzzle::Jigsaw { pieces, rotation: true, width: 400, height: 300 }
}

/// The moves that solve a deal of swaps or a jigsaw, as an element reports them.
fn solution(text: &str) -> Vec<String> {
    let (mut position, mut moves) = (Position::try_from(text.to_owned()).unwrap(), Vec::new());
    while !position.is_solved() {
        let next = match &position {
            Position::Grid(board) => swap_home(board),
            Position::Jigsaw(table) => {
                let mut sides =
                    (0..table.pieces().len()).flat_map(|it| (0..4).map(move |side| (it, side)));
                let found = sides.find_map(|(it, side)| {
                    Some(fit(table, table.missing_neighbour(it, side)?, it))
                });
                found.unwrap().to_numbers().iter().map(i32::to_string).collect::<Vec<_>>().join(",")
            }
        };
        position = position.after(&next).unwrap();
        moves.push(next);
    }
    moves
}

fn swap_home(board: &Board) -> String {
    let (cell, home) = board.homes().iter().enumerate().find(|(at, it)| it.index() != *at).unwrap();
    format!("{}-{}", cell + 1, home.number())
}

impl Scene {
    fn racing(puzzle: &Puzzle) -> Self {
        let mut scene =
            Self::new(Plan::Race { puzzle: puzzle.clone(), seconds: Some(600) }, [HOST, ANN, BEN]);
        scene.ask(HOST, Request::Start { puzzle: puzzle.clone() });
        scene.wait(3000);
        scene
    }

    /// The position, the moves before it, and whether it is a correction.
    fn deal(&mut self, player: u64) -> Option<(String, u32, bool)> {
        self.told(player).into_iter().rev().find_map(|notice| match notice {
            Notice::Deal { position, played, is_correction, .. } => {
                Some((position, played, is_correction))
            }
            _ => None,
        })
    }

    fn play(&mut self, player: u64, round: u32, after: u32, moves: &[String]) {
        self.ask(player, Request::Play { round, after, moves: moves.into() });
    }

    fn screen(&mut self) -> (Summary, Vec<Row>) {
        self.wait(1000);
        let Notice::Race { summary, rows, .. } = self.last_told(HOST) else {
            panic!("no standings")
        };
        (summary, rows)
    }
}

#[test]
fn everyone_gets_the_same_deal_after_the_hosts_countdown_and_not_before() {
    let puzzle = grid("4x4", "slide", false);
    let mut scene = Scene::new(Plan::Race { puzzle: puzzle.clone(), seconds: None }, [HOST, ANN]);
    scene.ask(ANN, Request::Start { puzzle: puzzle.clone() });
    scene.ask(HOST, Request::Start { puzzle: grid("99x99", "slide", false) });
    assert_eq!(scene.screen().0.phase, Phase::Lobby);

    scene.ask(HOST, Request::Start { puzzle });
    scene.wait(2999);
    scene.arrive(BEN);
    assert_eq!([scene.deal(ANN), scene.deal(BEN)], [None, None]);
    scene.wait(1);
    let deal = scene.deal(ANN).unwrap();
    scene.wait(20_000);
    scene.arrive(CY);
    assert_eq!(
        [scene.deal(BEN), scene.deal(CY), scene.deal(HOST)],
        [Some(deal.clone()), Some(deal), None]
    );
}

#[test]
fn the_server_keeps_the_time_and_adds_up_the_points() {
    for puzzle in [grid("4x3", "swap", false), grid("4x3", "swap", true), jigsaw(12)] {
        let mut scene = Scene::racing(&puzzle);
        let first_deal = scene.deal(ANN).unwrap().0;
        let moves = solution(&first_deal);
        scene.wait(10_000);
        scene.play(BEN, 1, 0, &moves);
        scene.play(ANN, 1, 0, &moves[..moves.len() - 1]);
        let (summary, rows) = scene.screen();
        assert_eq!((summary.phase, rows[0].seat, rows[0].ms), (Phase::Racing, 2, Some(10_000)));
        assert!((1..100).contains(&rows[1].percent));
        scene.wait(9000);
        scene.play(ANN, 1, 0, &moves);
        assert_eq!(scene.screen().0.phase, Phase::Podium);

        scene.ask(HOST, Request::Start { puzzle });
        scene.wait(4000);
        let deal = scene.deal(ANN).unwrap().0;
        assert_ne!(deal, first_deal);
        scene.play(BEN, 1, 0, &solution(&deal));
        scene.play(ANN, 2, 0, &solution(&deal));
        scene.ask(HOST, Request::End);
        let points: Vec<_> =
            scene.screen().1.iter().map(|it| (it.seat, it.gained, it.points)).collect();
        assert_eq!(points, [(1, 100, 150), (2, 0, 100)]);
    }
}

#[test]
fn a_reload_carries_on_and_an_illegal_move_is_corrected() {
    let mut scene = Scene::racing(&grid("4x4", "swap", false));
    let deal = scene.deal(ANN).unwrap().0;
    let moves = solution(&deal);
    scene.play(ANN, 1, 0, &moves[..2]);
    scene.play(ANN, 1, 1, &moves[1..3]);
    scene.leave(ANN);
    scene.arrive(ANN);
    let expected = Position::try_from(deal).unwrap().after(&moves[..3].join(" ")).unwrap().text();
    assert_eq!(scene.deal(ANN), Some((expected.clone(), 3, false)));

    scene.play(ANN, 1, 3, &[moves[3].clone(), "1-99".into()]);
    scene.play(ANN, 1, 5, &moves[4..]);
    assert_eq!(scene.deal(ANN), Some((expected, 3, true)));
    assert_eq!(scene.screen().0.finished, 0);
}

#[test]
fn a_round_waits_a_while_for_a_locked_phone_and_ends_at_its_limit() {
    let mut scene = Scene::racing(&grid("3x3", "swap", false));
    let moves = solution(&scene.deal(ANN).unwrap().0);
    scene.leave(BEN);
    scene.play(ANN, 1, 0, &moves);
    scene.wait(25_000);
    assert_eq!(scene.screen().0.phase, Phase::Racing);
    scene.wait(5000);
    assert_eq!(scene.screen().0.phase, Phase::Podium);

    let mut scene = Scene::racing(&grid("3x3", "swap", false));
    scene.now += 600_000;
    scene.play(ANN, 1, 0, &moves);
    let (summary, rows) = scene.screen();
    assert_eq!((summary.phase, rows[0].ms), (Phase::Podium, None));
}

#[test]
fn a_removed_winner_leaves_the_podium_and_the_points_to_the_next() {
    let mut scene = Scene::racing(&grid("3x3", "swap", false));
    let moves = solution(&scene.deal(ANN).unwrap().0);
    scene.play(ANN, 1, 0, &moves);
    scene.wait(5000);
    scene.ask(HOST, Request::Remove { seat: 1 });
    scene.play(BEN, 1, 0, &moves);
    let rows = scene.screen().1;
    assert_eq!(rows.iter().map(|it| (it.seat, it.points)).collect::<Vec<_>>(), [(2, 100)]);
}

#[test]
fn a_race_has_a_limit_on_its_big_screens() {
    let mut scene = Scene::new(Plan::Race { puzzle: jigsaw(12), seconds: None }, []);
    (0..=10).for_each(|screen| scene.room.arrive(screen, &hello(HOST), 0));
    assert_eq!(scene.last_told(9), Notice::Welcome { seat: None, is_host: true });
    assert_eq!(scene.last_told(10), Notice::Goodbye { reason: Parting::Full });
}

#[test]
fn a_puzzle_that_cannot_be_raced_is_refused_in_words() {
    let fault = |puzzle| State::of(Plan::Race { puzzle, seconds: None }).err().unwrap().to_string();
    assert_eq!(fault(jigsaw(501)), "a race has at most 500 pieces");
    assert_eq!(fault(grid("3x3", "slide", true)), "join needs the rule swap");
    assert!(fault(grid("1x1", "slide", false)).contains("32"));
}

#[test]
fn a_place_takes_progress_and_equals_share_one() {
    let puzzle = grid("4x3", "swap", false);
    let mut scene = Scene::racing(&puzzle);
    let places = |scene: &mut Scene| {
        let (summary, mut rows) = scene.screen();
        rows.sort_by_key(|it| it.seat);
        (summary.racers, rows.iter().map(|it| (it.place, it.overall_place)).collect::<Vec<_>>())
    };
    let moves = solution(&scene.deal(ANN).unwrap().0);
    assert_eq!(places(&mut scene), (2, vec![(None, None); 2]));
    scene.play(ANN, 1, 0, &moves);
    scene.ask(HOST, Request::End);
    scene.arrive(CY);
    assert_eq!(places(&mut scene), (2, vec![(Some(1), Some(1)), (None, None), (None, None)]));
    let Notice::Race { rows: podium, own, .. } = scene.last_told(CY) else { panic!("no podium") };
    assert_eq!((podium.len(), own.unwrap().is_racer), (1, false));

    scene.ask(HOST, Request::Start { puzzle });
    scene.wait(4000);
    let moves = solution(&scene.deal(ANN).unwrap().0);
    scene.play(BEN, 2, 0, &moves);
    scene.play(CY, 2, 0, &moves);
    scene.wait(1000);
    scene.play(ANN, 2, 0, &moves);
    let tied = (Some(1), Some(2));
    assert_eq!(places(&mut scene), (3, vec![(Some(3), Some(1)), tied, tied]));
}

#[test]
fn a_name_that_is_taken_gets_the_seats_number() {
    let mut scene = Scene::racing(&grid("3x3", "swap", false));
    for (typed, second) in [("张伟", "张伟 2".into()), (&"名".repeat(24), "名".repeat(22) + " 2")]
    {
        for (player, seat) in [(ANN, 1), (BEN, 2), (ANN, 1)] {
            scene.ask(player, Request::Rename { seat, name: format!(" {typed}") });
        }
        let names: Vec<_> = scene.screen().1.into_iter().map(|it| it.name).collect();
        assert_eq!(names, [typed.to_owned(), second]);
    }
}
