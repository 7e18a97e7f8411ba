//! Pipes in words.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::games::pipes::flow::{self, Phase, Square};
use boardgames_core::games::pipes::{Action, Cell, Pipes, Tile, View, net};
use boardgames_core::{Budget, Game, Seat};

use super::{Choice, Labels, Presented, grid_lines};
use crate::play::Advice;
use crate::scores::Merit;
use crate::texts::{Sources, sources};
use crate::tr;

impl Presented for Pipes {
    const TEXTS: Sources = sources!("pipes");
    const CHOICES: &'static [Choice] = &[
        Choice { option: "mode", values: &["", "flow"] },
        Choice { option: "difficulty", values: &["", "hard", "easy"] },
        Choice { option: "size", values: &["", "13x11", "25x25", "5x5"] },
        Choice::flag("wrap"),
    ];

    fn picture(&self, seat: Seat, _: Labels) -> String {
        match self.view(seat) {
            View::Net(view) => net_picture(&view),
            View::Flow(view) => flow_picture(&view),
        }
    }

    fn prompt(&self) -> Option<String> {
        let View::Flow(view) = self.view(Seat::First) else { return None };
        Some(match view.phase {
            Phase::Passed => tr!("pipes-passed", level = view.level),
            _ if view.countdown > 0 => {
                tr!("pipes-countdown", seconds = (flow::TICK * view.countdown).as_secs_f32().ceil())
            }
            _ => tr!("pipes-flowing"),
        })
    }

    fn figures(&self) -> Vec<(String, String)> {
        match self.view(Seat::First) {
            View::Net(view) => {
                let joined = view.board.water().iter().filter(|&&wet| wet).count();
                let joined = format!("{joined}/{}", view.board.size().area());
                vec![(tr!("figure-joined"), joined), (tr!("figure-turns"), view.turns.to_string())]
            }
            View::Flow(view) => vec![
                (tr!("figure-level"), format!("{}/{}", view.level, flow::LEVELS)),
                (tr!("figure-laid"), format!("{}/{}", view.pipeline().count(), view.required)),
                (tr!("figure-filled"), view.length.to_string()),
            ],
        }
    }

    fn ending(&self) -> Option<String> {
        Some(match self.view(Seat::First) {
            View::Net(view) => tr!("ending-pipes-solved", turns = view.turns),
            View::Flow(view) if view.phase == Phase::Won => tr!("ending-pipes-all-levels"),
            View::Flow(view) => {
                tr!("ending-pipes-spilt", length = view.length, required = view.required)
            }
        })
    }

    fn spoken(action: Action, _: Labels) -> String {
        let cell = action.cell().map(|cell| cell.to_string());
        match action {
            Action::Turn(_, turn) => tr!(&format!("pipes-do-{turn}"), cell = cell),
            Action::Lock(_) => tr!("pipes-do-lock", cell = cell),
            Action::Lay(_) => tr!("pipes-do-lay", cell = cell),
            Action::Fast => tr!("pipes-do-fast"),
            Action::Tick => tr!("pipes-do-tick"),
        }
    }

    /// In net, with the reasoning that settles the tile.
    fn advised(&self, advice: &Advice<Action>, labels: Labels) -> String {
        let action = Self::spoken(advice.analysis.best, labels);
        advice.reason.map_or(action.clone(), |code| {
            format!("{action}: {}", tr!(&format!("pipes-because-{code}")))
        })
    }

    fn reason_code(view: &View) -> Option<&'static str> {
        let View::Net(view) = view else { return None };
        Some(view.hint(&mut Budget::default())?.reason.code())
    }

    /// In flow a hint holds until a piece is laid or the water moves on.
    fn situation(&self) -> Option<u64> {
        let View::Flow(view) = self.view(Seat::First) else { return None };
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((
            &view.board,
            view.queue,
            view.length,
            view.fast,
            view.phase,
        )))
    }

    /// In net only a turn away from the solution is that far below the best.
    fn mistake_margin(&self) -> i32 {
        if is_net(self) { 2 } else { 300 }
    }

    /// A step lets the water through one piece.
    fn step(&self, last: Option<Action>) -> usize {
        match self.view(Seat::First) {
            View::Flow(view) if last != Some(Action::Tick) => view.pace as usize,
            _ => 0,
        }
    }

    fn merit(&self, played: Duration) -> Option<Merit> {
        if is_net(self) {
            Some(Merit::Millis(played.as_millis() as u64))
        } else {
            self.score().map(Merit::Points)
        }
    }

    fn restarts_alike(&self) -> bool {
        is_net(self)
    }
}

fn is_net(game: &Pipes) -> bool {
    matches!(game.view(Seat::First), View::Net(_))
}

/// What is drawn in the middle of a tile, between its arms.
struct Drawn {
    tile: Tile,
    middle: char,
    /// The barriers to its right and below it.
    barriers: [bool; 2],
}

/// Tiles of five characters by three, under their columns' letters.
fn tile_lines((rows, columns): (usize, usize), drawn: impl Fn((usize, usize)) -> Drawn) -> String {
    let letters = (0..columns).filter_map(|column| Cell::at(0, column));
    let letters: String = letters.map(|cell| format!("{:^6}", cell.column_name())).collect();
    let lines = grid_lines((3 * rows, columns), |line, column| {
        let Drawn { tile, middle, barriers } = drawn((line / 3, column));
        let arm = |side, glyph| if tile.reaches(side) { glyph } else { "  " };
        let (beside, below) =
            (if barriers[0] { '#' } else { ' ' }, if barriers[1] { "#####" } else { "" });
        match line % 3 {
            0 => format!("  {} {beside}", arm(Direction::Up, "| ")),
            1 => format!(
                "{}{middle}{}{beside}",
                arm(Direction::Left, "--"),
                arm(Direction::Right, "--")
            ),
            _ if barriers[1] && !tile.reaches(Direction::Down) => format!("{below}{beside}"),
            _ => format!("  {} {beside}", arm(Direction::Down, "| ")),
        }
    });
    let numbered = lines.iter().enumerate().map(|(line, text)| match line % 3 {
        1 => format!("\n{:3} {}", line / 3 + 1, text.trim_end()),
        _ => format!("\n    {text}").trim_end_matches(' ').to_owned(),
    });
    format!("    {}{}", letters.trim_end(), numbered.collect::<String>())
}

fn net_picture(view: &net::View) -> String {
    let (board, water) = (&view.board, view.board.water());
    let tiles = tile_lines(board.grid().dim(), |cell| Drawn {
        tile: board.grid()[cell],
        middle: match (cell == board.source(), view.is_locked(cell), water[cell]) {
            (true, ..) => '@',
            (_, true, wet) => {
                if wet {
                    'L'
                } else {
                    'l'
                }
            }
            (_, _, wet) => {
                if wet {
                    '*'
                } else {
                    'o'
                }
            }
        },
        barriers: [Direction::Right, Direction::Down].map(|side| board.has_barrier(cell, side)),
    });
    format!("{tiles}\n{}\n{}", tr!("pipes-net-key"), tr!("pipes-id", id = board.to_string()))
}

fn flow_picture(view: &flow::View) -> String {
    let (grid, water) = (view.board.grid(), view.water());
    let tiles = tile_lines(grid.dim(), |cell| {
        let (tile, middle) = match grid[cell] {
            _ if cell == view.board.source() => (water[cell], '@'),
            Square::Pipe(piece) => {
                (piece.tile(), if water[cell] == Tile::default() { 'o' } else { '*' })
            }
            Square::Blocked => (Tile::default(), '#'),
            _ => (Tile::default(), '.'),
        };
        Drawn { tile, middle, barriers: [false; 2] }
    });
    let queue = view.queue.map(|piece| piece.to_string()).join(" ");
    format!("{tiles}\n{}", tr!("pipes-queue", queue = queue))
}
