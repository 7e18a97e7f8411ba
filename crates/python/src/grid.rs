//! Each game's board as plain numbers.

use boardgames_core::Seat;
use boardgames_core::games::battleships::{self, Battleships, Report};
use boardgames_core::games::connect4::sized::Connect4;
use boardgames_core::games::greed::Greed;
use boardgames_core::games::morris::Morris;
use boardgames_core::games::pipes::{self, Pipes, Tile, flow};
use boardgames_core::games::snake::{self, Snake};
use boardgames_core::games::tetris::Tetris;
use boardgames_core::games::tictactoe::TicTacToe;
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::ndarray::Array2;
use boardgames_core::runtime::AnyView;

/// The board of `view`, top row first. docs/python.md says what the numbers mean.
pub fn grid(view: &AnyView) -> Option<Array2<i32>> {
    let sides = |grid: Array2<Option<Seat>>| grid.mapv(|on| on.map_or(0, |s| s.index() as i32 + 1));
    None.or_else(|| Some(sides(view.downcast::<TicTacToe>()?.board.grid())))
        .or_else(|| Some(sides(view.general().downcast::<Connect4>()?.board.grid())))
        .or_else(|| Some(sides(view.downcast::<Morris>()?.board.grid())))
        .or_else(|| view.downcast::<Battleships>().map(shots))
        .or_else(|| Some(view.downcast::<Twenty48>()?.board.grid().mapv(|tile| tile as i32)))
        .or_else(|| Some(view.downcast::<Tetris>()?.board.grid().mapv(i32::from)))
        .or_else(|| Some(view.downcast::<Snake>()?.board.grid().mapv(snake_square)))
        .or_else(|| {
            let board = &view.downcast::<Greed>()?.board;
            let mut grid = board.grid().mapv(i32::from);
            grid[board.player()] = -1;
            Some(grid)
        })
        .or_else(|| match view.downcast::<Pipes>()? {
            pipes::View::Net(net) => Some(net.board.grid().mapv(|tile| tile.bits().into())),
            pipes::View::Flow(flow) => Some(flow.board.grid().mapv(flow_square)),
        })
}

fn shots(view: &battleships::View) -> Array2<i32> {
    let size = view.rules().size();
    let mut grid = Array2::zeros((size.height(), size.width()));
    for shot in view.shots() {
        grid[shot.cell.coordinates()] = match shot.report {
            Report::Miss => 1,
            Report::Hit => 2,
            Report::Sunk(_) => 3,
        };
    }
    grid
}

fn snake_square(square: snake::Square) -> i32 {
    match square {
        snake::Square::Body(_) => 1,
        snake::Square::Head => 2,
        snake::Square::Food => 3,
        _ => 0,
    }
}

fn flow_square(square: flow::Square) -> i32 {
    match square {
        flow::Square::Empty => 0,
        flow::Square::Blocked => -1,
        flow::Square::Source(side) => Tile::end(side).bits().into(),
        flow::Square::Pipe(piece) => piece.tile().bits().into(),
    }
}
