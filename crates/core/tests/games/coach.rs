//! Every line of the coach is replayed, and its claim is confirmed on the grid.

use std::collections::BTreeSet;

use boardgames_core::coach::{self, Decision, Judgement, Mistake, Motif, Severity};
use boardgames_core::games::morris::{self, Morris, Point};
use boardgames_core::games::{battleships, connect4, greed, tetris, tictactoe, twenty48};
use boardgames_core::ndarray::Array2;
use boardgames_core::runtime::{AnyGame, Registry, Rules};
use boardgames_core::{Budget, Game, Seat, Value, Verdict};

type Cell = (usize, usize);

fn start(name: &str, rules: &str, seed: u64, moves: &str) -> AnyGame {
    let rules: Rules = serde_json::from_str(rules).unwrap();
    let mut game = Registry::default().get(name).unwrap().start(&rules, seed).unwrap();
    moves.split_whitespace().for_each(|word| game.play(word).unwrap());
    game
}

fn judge(game: &AnyGame, action: &str) -> Judgement {
    let mut analyst = game.kind().analyst().unwrap();
    Decision::new(game, action).judge(&mut analyst, &mut Budget::nodes(200_000)).unwrap()
}

/// A mistake with the games before and after each move of its two lines.
struct Replayed {
    mistake: Mistake,
    seat: Seat,
    line: Vec<AnyGame>,
    best_line: Vec<AnyGame>,
}

impl Replayed {
    /// The line that shows the motif, its games, and the index of the first move of the side that
    /// gains by it.
    fn shown(&self) -> (&[String], &[AnyGame], usize) {
        match self.mistake.motif.code().starts_with("missed") {
            true => (&self.mistake.best_line, &self.best_line, 0),
            false => (&self.mistake.line, &self.line, 1),
        }
    }

    fn gainer(&self) -> Seat {
        [self.seat, self.seat.other()][self.shown().2]
    }

    fn assert_won(&self) {
        let outcome = self.shown().1.last().unwrap().status().outcome();
        assert_eq!(outcome.map(|it| it.verdict(self.gainer())), Some(Verdict::Win));
    }
}

/// Has `agent` play `games` games of up to `most` moves, and hands `confirm` each mistake from move
/// `skipped` on. Gives the motif of each.
#[expect(clippy::disallowed_macros, reason = "a failure shows the mistake that it was about")]
fn review(
    (name, rules, agent): (&str, &str, &str),
    (games, skipped, most): (u64, usize, usize),
    nodes: u64,
    confirm: impl Fn(&Replayed),
) -> Vec<Motif> {
    let mut motifs = Vec::new();
    for seed in 0..games {
        let mut game = start(name, rules, seed, "");
        let mut agent = game.kind().agent(agent, seed).unwrap();
        while let Some(seat) = game.status().to_move().filter(|_| game.history().len() < most) {
            game.play(&agent.choose(&game.view(seat), &mut Budget::nodes(2000)).unwrap()).unwrap();
        }
        let mut analyst = game.kind().analyst().unwrap();
        for decision in coach::decisions(&game) {
            let judgement = decision.judge(&mut analyst, &mut Budget::nodes(nodes)).unwrap();
            if judgement.index < skipped {
                break;
            }
            game.rewind(judgement.index);
            let replay = |line: &[String], first: &String| {
                assert_eq!(&line[0], first);
                let mut games = vec![game.clone()];
                for word in line {
                    let mut next = games.last().unwrap().clone();
                    next.play(word).unwrap_or_else(|error| panic!("{error} in {judgement:?}"));
                    games.push(next);
                }
                games
            };
            replay(&judgement.analysis.line, &judgement.analysis.best);
            let Some(mistake) = judgement.mistake.clone() else { continue };
            let line = replay(&mistake.line, &judgement.action);
            let best_line = replay(&mistake.best_line, &judgement.analysis.best);
            println!("{name}, seed {seed}, move {}: {mistake:?}", judgement.index + 1);
            motifs.push(mistake.motif);
            let replayed = Replayed { mistake, seat: judgement.seat, line, best_line };
            match replayed.mistake.motif {
                Motif::Other => {}
                Motif::MissedWin | Motif::AllowedWin => {
                    assert_eq!(replayed.shown().0.len(), replayed.shown().2 + 1);
                    replayed.assert_won();
                }
                Motif::Fatal => {
                    let outcome = replayed.line[1].status().outcome().unwrap();
                    assert_eq!(outcome.verdict(replayed.seat), Verdict::Loss);
                }
                _ => confirm(&replayed),
            }
        }
    }
    motifs
}

fn assert_found(motifs: &[Motif], codes: &str) {
    let found: BTreeSet<_> = motifs.iter().map(|motif| motif.code()).collect();
    assert!(codes.split(' ').all(|code| found.contains(code)), "{found:?}");
}

fn assert_mostly_explained(motifs: &[Motif]) {
    let other = motifs.iter().filter(|&&motif| motif == Motif::Other).count();
    assert!(100 * other <= 15 * motifs.len(), "{other} of {}", motifs.len());
}

/// Whether the empty `cell` would give `seat` `length` marks in a line.
fn is_threat(grid: &Array2<Option<Seat>>, cell: Cell, seat: Seat, length: usize) -> bool {
    let run = |down: isize, right: isize| {
        let at = |n: isize| {
            (cell.0.wrapping_add_signed(n * down), cell.1.wrapping_add_signed(n * right))
        };
        (1..).take_while(|&n| grid.get(at(n)) == Some(&Some(seat))).count()
    };
    let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
    grid[cell].is_none() && ways.iter().any(|&(a, b)| 1 + run(a, b) + run(-a, -b) >= length)
}

#[test]
fn connect_four_motifs_are_on_the_board() {
    let motifs = review(("connect4", "{}", "random"), (60, 16, 42), 20_000_000, |it| {
        let ((moves, games, first), cells, winner) = (it.shown(), &it.mistake.cells, it.gainer());
        let grid =
            |index: usize| games[index].downcast::<connect4::Connect4>().unwrap().board().grid();
        let landing = |index, column| {
            (0..6).rev().map(|row| (row, column)).find(|&cell| grid(index)[cell].is_none())
        };
        let column = |index: usize| moves[index].parse::<usize>().unwrap() - 1;
        let wins_now = |index| {
            let open = (0..7).filter_map(|column| landing(index, column));
            open.filter(|&cell| is_threat(&grid(index), cell, winner, 4)).collect::<Vec<_>>()
        };
        if it.mistake.motif == Motif::SpoiledThreat {
            assert!(is_threat(&grid(0), cells[0], it.seat, 4));
            assert_eq!([landing(1, column(0)), landing(1, column(1))], [Some(cells[0]); 2]);
            return;
        }
        it.assert_won();
        // The position before the loser's last move.
        let last = moves.len() - 2;
        match it.mistake.motif.code().trim_start_matches("missed-") {
            "under-threat" => assert_eq!((moves.len(), column(0)), (2, column(1))),
            "double-threat" | "prepared-double-threat" => {
                assert!(cells.len() > 1 && wins_now(last) == *cells);
                assert_eq!(last == first + 1, !it.mistake.motif.code().contains("prepared"));
            }
            "stacked-threats" => {
                assert_eq!(
                    (wins_now(last), cells[1]),
                    (vec![cells[0]], (cells[0].0 - 1, cells[0].1))
                );
                assert!(is_threat(&grid(last), cells[1], winner, 4));
            }
            "forcing-sequence" => {
                assert!((first + 1..=last).step_by(2).all(|index| !wins_now(index).is_empty()));
                assert_eq!(2 * it.mistake.count - 1, moves.len() - first);
            }
            code @ ("odd-threat" | "even-threat") => {
                let row = 6 - cells[0].0;
                assert_eq!((row % 2 == 1, row), (code == "odd-threat", it.mistake.count));
                assert_eq!(landing(last + 1, column(last + 1)), Some(cells[0]));
                let mut open = (0..7).filter_map(|column| landing(last, column));
                assert!(open.all(|(row, column)| is_threat(
                    &grid(last),
                    (row - 1, column),
                    winner,
                    4
                )));
                assert_eq!(wins_now(last), []);
            }
            code => panic!("{code} is not of this game"),
        }
    });
    assert_found(
        &motifs,
        "under-threat double-threat stacked-threats forcing-sequence odd-threat even-threat missed-odd-threat",
    );
    assert_mostly_explained(&motifs);
}

#[test]
fn morris_motifs_are_on_the_board() {
    let confirm = |it: &Replayed| {
        let ((words, games, first), mistake) = (it.shown(), &it.mistake);
        let steps = |words: &[String]| {
            words.iter().map(|word| word.parse().unwrap()).collect::<Vec<morris::Action>>()
        };
        let (moves, other) = (steps(words), steps([&mistake.line, &mistake.best_line][first]));
        let board = |index: usize| games[index].downcast::<Morris>().unwrap().board();
        let own = || (first..moves.len()).step_by(2);
        let balance = |moves: &[morris::Action]| {
            let takes = |first| {
                moves.iter().skip(first).step_by(2).filter(|step| step.take.is_some()).count()
                    as i32
            };
            takes(first) - takes(1 - first)
        };
        let point = |index: usize| mistake.named[index].parse::<Point>().unwrap();
        match mistake.motif {
            Motif::MissedMill | Motif::AllowedMill => {
                assert!(moves[first].take.is_some());
                assert!(
                    other
                        .get(first)
                        .is_none_or(|step| step.take.is_none() || step.to != moves[first].to)
                );
                let in_mill = |&(row, column): &Cell| {
                    board(first + 1).in_mill(Point::at(row, column).unwrap())
                };
                assert!(mistake.cells.len() >= 3 && mistake.cells.iter().all(in_mill));
            }
            Motif::DoubleThreat | Motif::MissedDoubleThreat => {
                let mut closed = BTreeSet::new();
                for answer in games[first + 1].legal() {
                    let mut game = games[first + 1].clone();
                    game.play(&answer).unwrap();
                    let mills: Vec<_> = steps(&game.legal())
                        .into_iter()
                        .filter(|step| step.take.is_some())
                        .collect();
                    assert!(!mills.is_empty(), "{answer} stops it");
                    closed.extend(mills.iter().map(|step| step.to));
                }
                assert!(moves[first + 2].take.is_some() && point(1) != point(2));
                assert!(closed.contains(&point(1)) || closed.contains(&point(2)));
            }
            Motif::RunningMill | Motif::MissedRunningMill => assert!(own().any(|index| {
                (moves[index].from, moves[index].to) == (Some(point(0)), point(1))
                    && board(index).in_mill(point(0))
                    && board(index + 1).in_mill(point(1))
            })),
            Motif::WrongRemoval => {
                assert_eq!((moves[0].from, moves[0].to), (other[0].from, other[0].to));
                assert_eq!([moves[0].take, other[0].take], [Some(point(0)), Some(point(1))]);
            }
            Motif::LostStone | Motif::MissedStone => {
                let index = 2 * (mistake.count - 1) + first;
                assert!(moves[index].take.is_some() && words[index] == mistake.named[0]);
                if balance(&moves) <= balance(&other) {
                    it.assert_won();
                }
            }
            Motif::Blocked | Motif::MissedBlockade => {
                let index = own().next_back().unwrap();
                let slides: BTreeSet<_> = steps(&games[index + 1].legal())
                    .iter()
                    .map(|step| (step.from, step.to))
                    .collect();
                assert!(slides.len() <= mistake.count && mistake.count <= 2);
                if mistake.count == 0 {
                    it.assert_won();
                }
            }
            Motif::LostCrossing => {
                assert_eq!(point(0).neighbours().count(), 4);
                assert!(own().take(2).any(|index| moves[index].to == point(0)));
                let kept = it.best_line[1].downcast::<Morris>().unwrap().board();
                assert_eq!(kept.stone(point(0)), Some(it.seat));
            }
            Motif::MissedCrossing => {
                assert_eq!((moves[0].to, point(0).neighbours().count()), (point(0), 4));
                assert!(other[0].to.neighbours().count() < 4);
            }
            Motif::ForcingSequence | Motif::MissedForcingSequence => {
                assert!(mistake.count > 1);
                for index in own().take(mistake.count) {
                    // Some other answer lets a mill close where the answer went.
                    let lets_in = |answer: &String| {
                        let mut game = games[index + 1].clone();
                        game.play(answer).unwrap();
                        let closes = |step: &morris::Action| {
                            step.take.is_some() && step.to == moves[index + 1].to
                        };
                        steps(&game.legal()).iter().any(closes)
                    };
                    let answers = games[index + 1].legal();
                    assert!(answers.len() == 1 || answers.iter().any(lets_in));
                }
            }
            Motif::AllowedDraw => {
                let outcome = games.last().unwrap().status().outcome().unwrap();
                assert_eq!(outcome.verdict(it.seat), Verdict::Draw);
            }
            motif => panic!("{motif:?} is not of this game"),
        }
    };
    let mut motifs = review(("morris", "{}", "easy"), (8, 0, 60), 20_000, confirm);
    motifs.extend(review(("morris", "{}", "medium"), (8, 0, 60), 20_000, confirm));
    motifs.extend(review(("morris", r#"{"flying":true}"#, "easy"), (3, 0, 80), 20_000, confirm));
    assert_found(
        &motifs,
        "missed-mill allowed-mill double-threat running-mill wrong-removal lost-stone missed-blockade lost-crossing",
    );
    assert_mostly_explained(&motifs);
}

#[test]
fn every_tic_tac_toe_mistake_is_a_win_or_a_fork() {
    let motifs = review(("tictactoe", "{}", "random"), (100, 0, 9), 1_000_000, |it| {
        it.assert_won();
        let (moves, games, first) = it.shown();
        let grid =
            games[moves.len() - 2].downcast::<tictactoe::TicTacToe>().unwrap().board().grid();
        let cells = &it.mistake.cells;
        assert!(
            cells.len() > 1 && cells.iter().all(|&cell| is_threat(&grid, cell, it.gainer(), 3))
        );
        assert_eq!(moves.len() == first + 3, !it.mistake.motif.code().contains("prepared"));
    });
    assert_found(
        &motifs,
        "missed-win allowed-win double-threat missed-double-threat prepared-double-threat",
    );
    assert!(!motifs.contains(&Motif::Other));
}

#[test]
fn a_shot_is_blamed_only_for_what_its_player_saw() {
    let rules = r#"{"practice":"uniform","size":"7x7","fleet":"4,3"}"#;
    let motifs = review(("battleships", rules, "random"), (3, 0, 49), 100_000, |it| {
        assert_eq!((it.line.len(), it.best_line.len()), (2, 2));
        let view = it.line[0].downcast::<battleships::Battleships>().unwrap().view(it.seat);
        let counts = view.census(&mut Budget::unlimited()).unwrap().counts().to_owned();
        let [played, best] = [0, 1].map(|index| counts[it.mistake.cells[index]]);
        assert!(2 * played < best && (played == 0 || it.mistake.motif == Motif::PoorChance));
    });
    assert_found(&motifs, "no-room poor-chance");
}

#[test]
fn solo_motifs_name_what_the_move_cost() {
    let motifs = review(("2048", "{}", "random"), (3, 0, 200), 2000, |it| {
        assert_eq!((it.line.len(), it.best_line.len()), (2, 2));
        let board = it.line[0].downcast::<twenty48::Twenty48>().unwrap().board();
        let lines = [&it.mistake.line, &it.mistake.best_line];
        let [played, best] =
            lines.map(|line| board.slide(line[0].parse().unwrap()).unwrap().0.grid());
        let free = |grid: &Array2<u32>| grid.iter().filter(|&&tile| tile == 0).count();
        let cell = it.mistake.cells[0];
        match it.mistake.motif {
            Motif::LeftCorner => {
                assert!(board.grid()[cell] == board.largest() && played[cell] < board.largest())
            }
            _ => assert_eq!(free(&best) - free(&played), it.mistake.count),
        }
    });
    assert_found(&motifs, "crowded");

    let motifs =
        review(("greed", r#"{"size":"14x9","safe":true}"#, "random"), (20, 0, 99), 20_000, |it| {
            let board = |game: &AnyGame| game.downcast::<greed::Greed>().unwrap().board().clone();
            let end = it.line.last().unwrap();
            match it.mistake.motif {
                Motif::CutOff => {
                    assert!(it.mistake.cells.iter().all(|&cell| board(end).grid()[cell] > 0))
                }
                _ => assert!(end.legal().is_empty() && it.mistake.cells == [board(end).player()]),
            }
        });
    assert_found(&motifs, "dead-end");

    let motifs = review(("snake", r#"{"size":"8x6"}"#, "random"), (10, 0, 200), 2000, |it| {
        let mut game = it.line[1].clone();
        let _ = (it.mistake.line[0] != "tick").then(|| game.play("tick"));
        assert_eq!(game.status().outcome().is_some(), it.mistake.motif == Motif::Crash);
    });
    assert_found(&motifs, "crash");

    let well = [".#########"; 4].join("/");
    let rules = format!(r#"{{"queue":"OIIIII","board":"{well}"}}"#);
    let hole = judge(&start("tetris", &rules, 0, "left left left left"), "drop").mistake.unwrap();
    let covered: Vec<_> = (1..=4).map(|row| (tetris::Board::ROWS - row, 0)).collect();
    assert_eq!((hole.motif, hole.cells), (Motif::Hole, covered));

    let rules = r#"{"board":"1024 512 256 0/8 32 64 128/8 4 2 16/2 8 4 2"}"#;
    let corner = judge(&start("2048", rules, 0, ""), "right").mistake.unwrap();
    assert_eq!((corner.motif, corner.cells, corner.count), (Motif::LeftCorner, vec![(0, 0)], 1024));
}

#[test]
fn plain_mistakes_get_their_motif_cells_and_severity() {
    let mistake =
        |moves, action| judge(&start("connect4", "{}", 0, moves), action).mistake.unwrap();
    let allowed = mistake("3 3 4 5 2", "7");
    assert_eq!((allowed.motif, allowed.severity), (Motif::AllowedWin, Severity::Blunder));
    assert_eq!(allowed.cells, [(5, 0), (5, 1), (5, 2), (5, 3)]);
    let double = mistake("3 3 4", "4");
    assert_eq!((double.motif, double.line.len()), (Motif::DoubleThreat, 4));
    assert!([[(5, 0), (5, 4)], [(5, 1), (5, 5)]].iter().any(|cells| double.cells == cells));
}

#[test]
fn a_proven_line_is_as_long_as_its_value_says() {
    for (name, moves) in [("connect4", "4 4 4 4 4 1 4 1 3 3"), ("tictactoe", "1 2")] {
        let (game, mut budget) = (start(name, "{}", 0, moves), Budget::unlimited());
        let analysis =
            game.kind().analyst().unwrap().analyze(&game.view(Seat::First), &mut budget).unwrap();
        let plies = Some(analysis.line.len() as u32);
        assert_eq!(
            analysis.value_of(&analysis.best),
            Some(Value::Proven { verdict: Verdict::Win, plies })
        );
    }
}

#[test]
fn the_turning_point_is_the_mistake_that_was_not_handed_back() {
    // O's 2 loses, X's 3 hands the game back, and O's 6 loses it for good.
    let game = start("tictactoe", "{}", 0, "1 2 3 6 5 7 9");
    let mut analyst = game.kind().analyst().unwrap();
    let judge = |decision: Decision| decision.judge(&mut analyst, &mut Budget::default()).unwrap();
    let judgements: Vec<_> = coach::decisions(&game).into_iter().rev().map(judge).collect();
    let turn = |seats| coach::turning_point(&judgements, seats).map(|it| &*it.action);
    assert_eq!([turn(&Seat::BOTH), turn(&[Seat::First])], [Some("6"), Some("3")]);
    let [first, second] = Seat::BOTH.map(|seat| coach::accuracy(&judgements, seat).unwrap());
    assert!(second == 0.0 && 0.0 < first && first < 100.0, "{first} {second}");
}

#[test]
fn rarer_solo_motifs_name_their_cells() {
    let found = |game: AnyGame, action| {
        let Mistake { motif, cells, .. } = judge(&game, action).mistake.unwrap();
        (motif, cells)
    };
    let net = |moves| start("pipes", r#"{"size":"3x3"}"#, 1, moves);
    assert_eq!(found(net("cw:a1 cw:a1"), "cw:a1"), (Motif::SpoiledTile, vec![(0, 0)]));
    assert_eq!(found(net(""), "lock:b1"), (Motif::WrongLock, vec![(0, 1)]));

    let (motif, region) =
        found(start("greed", r#"{"board":"1111...../11111@11./1111....."}"#, 0, ""), "e");
    assert!(motif == Motif::CutOff && region.len() == 12 && region.iter().all(|cell| cell.1 < 4));

    let snake = start("snake", r#"{"board":"8x6:1,0:dlddrrrr:6,0"}"#, 0, "");
    assert_eq!(found(snake, "left"), (Motif::DeadEnd, vec![(0, 0)]));

    let rules = format!(r#"{{"queue":"IOOOOO","board":"{}"}}"#, ["#########."; 4].join("/"));
    let (motif, well) = found(start("tetris", &rules, 0, ""), "drop");
    assert!(motif == Motif::MissedClear && well.len() == 4 && well.iter().all(|cell| cell.1 == 9));
}
