//! The Greed screen: the field takes all but a line of status and the line of keys.

use boardgames_core::games::Direction;
use boardgames_core::games::greed::{Compass, Greed};

use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks, scale};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Scroll, Tiling, Tone};

const DIAGONALS: KeyTable = &[
    (Command::UpLeft, "i home"),
    (Command::UpRight, "o pageup"),
    (Command::DownLeft, "k end"),
    (Command::DownRight, "l pagedown"),
];
/// The longest move, which is how far around the player must be in view.
const REACH: usize = 9;

impl Drawn for Greed {
    type Cursor = Scroll;
    const KEYS: &'static [KeyTable] = &[WASD, DIAGONALS];

    fn draw(
        scene: &Scene<'_, Self>,
        scroll: &mut Scroll,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let (board, screen) = (&scene.view.board, canvas.area());
        let (grid, room) = (board.grid(), Area { h: screen.h - 2, ..screen });
        // Each step up widens the cells, and every other one makes them higher.
        let cell = |k: i32| if k == 1 { (1, 1) } else { (2 * k - 2, k - 1) };
        let k = scale(room, |k| (cell(k).0 * grid.ncols() as i32, cell(k).1 * grid.nrows() as i32));
        let tiling = scroll.follow(room, grid.dim(), cell(k), board.player(), REACH);
        canvas.target_cells(tiling);
        for place in tiling.cells() {
            use Tone::*;
            let (digit, area) = (grid[place], tiling.at(place));
            let tone = [Line, Dim, Blue, Purple][usize::from(digit.div_ceil(3))];
            canvas.centre(
                area,
                &if digit == 0 { " ".into() } else { digit.to_string() },
                canvas.ink(tone),
            );
        }
        for way in Compass::ALL {
            draw_path(canvas, scene, tiling, way);
        }
        draw_marks(canvas, scene.marks, tiling);
        let (player, tone) = (
            tiling.at(board.player()),
            if scene.view.fatal_move.is_some() { Tone::Bad } else { Tone::Text },
        );
        canvas.fill(player, tone);
        canvas.centre(player, "@", canvas.theme.fill(tone).bold());

        sheet.draw_line(canvas, screen.row(screen.h - 2), &compass(scene));
        let far_half = if player.x < room.w / 2 { room.w / 2 } else { 0 };
        Area { x: far_half, w: room.w / 2, ..room }
    }

    fn legend(_: &Scene<'_, Self>) -> Legend {
        const DIAGONAL: &[Command] =
            &[Command::UpLeft, Command::UpRight, Command::DownLeft, Command::DownRight];
        vec![(ARROWS, "key-move"), (DIAGONAL, "key-diagonals")]
    }

    fn command(scene: &Scene<'_, Self>, _: &mut Scroll, command: Command) -> Reply<Compass> {
        // The digits point as they do on a number pad.
        Reply::one(match command {
            Command::UpLeft | Command::Digit(7) => Compass::NorthWest,
            Command::Go(Direction::Up) | Command::Digit(8) => Compass::North,
            Command::UpRight | Command::Digit(9) => Compass::NorthEast,
            Command::Go(Direction::Left) | Command::Digit(4) => Compass::West,
            Command::Go(Direction::Right) | Command::Digit(6) => Compass::East,
            Command::DownLeft | Command::Digit(1) => Compass::SouthWest,
            Command::Go(Direction::Down) | Command::Digit(2) => Compass::South,
            Command::DownRight | Command::Digit(3) => Compass::SouthEast,
            Command::Confirm => return Reply::maybe(scene.hint),
            _ => return Reply::Nothing,
        })
    }

    /// Only a click on a safe path moves, for a slip of the mouse would lose the game.
    fn point(
        scene: &Scene<'_, Self>,
        _: &mut Scroll,
        place: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Compass> {
        let board = &scene.view.board;
        let way = board.safe_moves().find(|&way| board.path(way).cells().contains(&place));
        Reply::maybe(way.filter(|_| pointer == Pointer::Click))
    }
}

fn draw_path(canvas: &mut Canvas<'_>, scene: &Scene<'_, Greed>, tiling: Tiling, way: Compass) {
    let (board, theme) = (&scene.view.board, canvas.theme);
    let path = board.path(way);
    let (tone, cells) = match (path.hazard(), scene.view.fatal_move) {
        (_, Some(fatal)) if fatal == way => (Tone::Bad, path.cells()),
        (_, Some(_)) => return,
        (Some(_), _) => (Tone::Bad, &path.cells()[..path.cells().len().min(1)]),
        (None, _) if scene.hint == Some(way) => (Tone::Accent, path.cells()),
        (None, _) => (Tone::Good, path.cells()),
    };
    for &place in cells.iter().filter(|&&place| tiling.shows(place)) {
        let digit = board.grid()[place].to_string();
        if tone == Tone::Bad {
            canvas.centre(tiling.at(place), &digit, theme.ink(tone).crossed_out().underlined());
        } else {
            canvas.fill(tiling.at(place), tone);
            canvas.centre(tiling.at(place), &digit, theme.fill(tone));
        }
    }
}

/// Each direction with the length of its move, or a cross if it is fatal.
fn compass(scene: &Scene<'_, Greed>) -> String {
    let point = |(way, arrow): (Compass, char)| match scene.view.board.path(way) {
        path if path.hazard().is_some() => format!("{arrow}×"),
        path => format!("{arrow}{}", path.cells().len()),
    };
    Compass::ALL.into_iter().zip("↑↗→↘↓↙←↖".chars()).map(point).collect::<Vec<_>>().join(" ")
}
