//! Pipes in words.

use boardgames_core::Analysis;
use boardgames_core::games::Direction;
use boardgames_core::games::pipes::flow::{self, Phase, Square};
use boardgames_core::games::pipes::{Action, Cell, Tile, View, net};
use boardgames_core::runtime::Rules;

use super::{Choice, Form, Presented, grid_lines};
use crate::texts::Labels;
use crate::tr;

pub(super) const FORM: Form = Form::offering(&[
    Choice { option: "mode", values: &["", "flow"] },
    Choice { option: "difficulty", values: &["", "hard", "easy"] },
    Choice { option: "size", values: &["", "13x11", "25x25", "5x5"] },
    Choice::flag("wrap"),
]);

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        match self {
            View::Net(view) => net_picture(view, labels),
            View::Flow(view) => flow_picture(view, labels),
        }
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((3 * row + 1, 6 * column + 7))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        action.parse().into_iter().filter_map(Action::cell).map(Cell::coordinates).collect()
    }

    fn task(&self, _: Option<&str>, labels: Labels) -> Option<String> {
        let View::Flow(view) = self else { return None };
        Some(match view.phase {
            Phase::Passed => tr!(labels, "pipes-passed", level = view.level),
            _ if view.countdown > 0 => {
                tr!(
                    labels,
                    "pipes-countdown",
                    seconds = (flow::TICK * view.countdown).as_secs_f32().ceil()
                )
            }
            _ => tr!(labels, "pipes-flowing"),
        })
    }

    fn figures(&self, _: &Rules) -> Vec<(&'static str, String)> {
        match self {
            View::Net(view) => {
                let joined = view.board.water().iter().filter(|&&wet| wet).count();
                let joined = format!("{joined}/{}", view.board.size().area());
                vec![("figure-joined", joined), ("figure-turns", view.turns.to_string())]
            }
            View::Flow(view) => vec![
                ("figure-level", format!("{}/{}", view.level, flow::LEVELS)),
                ("figure-laid", format!("{}/{}", view.pipeline().count(), view.required)),
                ("figure-filled", view.length.to_string()),
            ],
        }
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        Some(match self {
            View::Net(view) => tr!(labels, "ending-pipes-solved", turns = view.turns),
            View::Flow(view) if view.phase == Phase::Won => tr!(labels, "ending-pipes-all-levels"),
            View::Flow(view) => {
                tr!(labels, "ending-pipes-spilt", length = view.length, required = view.required)
            }
        })
    }

    fn spoken(&self, word: &str, labels: Labels) -> String {
        let Ok(action) = word.parse::<Action>() else { return word.into() };
        let cell = action.cell().map(|cell| cell.to_string());
        match action {
            Action::Turn(_, turn) => tr!(labels, &format!("pipes-do-{turn}"), cell = cell),
            Action::Lock(_) => tr!(labels, "pipes-do-lock", cell = cell),
            Action::Lay(_) => tr!(labels, "pipes-do-lay", cell = cell),
            Action::Fast => tr!(labels, "pipes-do-fast"),
            Action::Tick => tr!(labels, "pipes-do-tick"),
        }
    }

    /// In net, with the reasoning that settles the tile.
    fn advised(&self, analysis: &Analysis<String>, labels: Labels) -> String {
        let action = self.spoken(&analysis.best, labels);
        analysis.reason.map_or(action.clone(), |code| {
            format!("{action}: {}", tr!(labels, &format!("pipes-because-{code}")))
        })
    }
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

fn net_picture(view: &net::View, labels: Labels) -> String {
    let (board, water) = (&view.board, view.board.water());
    let tiles = tile_lines(board.grid().dim(), |cell| Drawn {
        tile: board.grid()[cell],
        middle: match (cell == board.source(), view.is_locked(cell), water[cell]) {
            (true, ..) => '@',
            (_, true, wet) => ['l', 'L'][usize::from(wet)],
            (_, false, wet) => ['o', '*'][usize::from(wet)],
        },
        barriers: [Direction::Right, Direction::Down].map(|side| board.has_barrier(cell, side)),
    });
    format!(
        "{tiles}\n{}\n{}",
        tr!(labels, "pipes-net-key"),
        tr!(labels, "pipes-id", id = board.to_string())
    )
}

fn flow_picture(view: &flow::View, labels: Labels) -> String {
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
    format!("{tiles}\n{}", tr!(labels, "pipes-queue", queue = queue))
}
