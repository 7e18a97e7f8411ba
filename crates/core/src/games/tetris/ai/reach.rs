//! Move generation: where keys can take a piece.

use super::stack::Stack;
use crate::games::tetris::{Action, Board, Facing, Falling, Piece, Spin, Turn};

/// What is added to `x` and `y` to make them indices: a square can hang two cells outside the
/// well, and a kick tries two more.
const MARGIN: i8 = 4;
const COLUMNS: usize = 16;

/// A set of places of one piece: by facing and `x`, a bit for each `y`.
type Places = [[u64; COLUMNS]; 4];

/// How a piece falls between two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gravity {
    /// So little that it can be steered above the stack.
    Slow,
    /// To the ground. A route made for this holds at any speed, if the player sinks the piece
    /// whenever gravity has not.
    Instant,
}

impl Gravity {
    pub(super) fn at(level: u32) -> Self {
        /// Here a piece falls a row in less time than a quick player needs for a key.
        const FIRST_FAST_LEVEL: u32 = 10;
        if level < FIRST_FAST_LEVEL { Self::Slow } else { Self::Instant }
    }
}

/// A place that keys lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reached {
    pub(super) piece: Falling,
    /// The T-spin that the piece scores if it locks here.
    pub(super) spin: Option<Spin>,
    /// The first key of a shortest way to lock it here.
    pub(super) first_key: Action,
}

/// Where one kind of piece fits on a stack.
pub(super) struct CollisionMap {
    /// The locked cells, walls, floor and ceiling, by column.
    solid: [u64; COLUMNS + 3],
    blocked: Places,
    /// Whether the rules have a half turn.
    half_turn: bool,
}

impl CollisionMap {
    #[inline(always)]
    pub(super) fn new(stack: &Stack, piece: Piece, half_turn: bool) -> Self {
        const OUTSIDE: u64 = !(((1 << Board::ROWS) - 1) << MARGIN);
        let mut solid = [u64::MAX; COLUMNS + 3];
        for (solid, column) in solid[MARGIN as usize..].iter_mut().zip(&stack.columns) {
            *solid = column << MARGIN | OUTSIDE;
        }
        let mut blocked = Places::default();
        for (blocked, facing) in blocked.iter_mut().zip(Facing::ALL) {
            for (x, y) in (Falling { piece, facing, x: 0, y: 0 }).cells() {
                for (blocked, solid) in blocked.iter_mut().zip(&solid[x as usize & 3..]) {
                    *blocked |= solid >> y;
                }
            }
        }
        Self { solid, blocked, half_turn }
    }

    #[inline(always)]
    pub(super) fn fits(&self, piece: Falling) -> bool {
        let (facing, column, bit) = address(piece);
        self.blocked[facing][column] & bit == 0
    }

    /// As [`Board::entered`].
    #[inline(always)]
    pub(super) fn entered(&self, piece: Piece) -> Option<Falling> {
        let (piece, lower) = (Falling::new(piece), Falling::new(piece).moved(0, -1));
        self.fits(piece).then_some(if self.fits(lower) { lower } else { piece })
    }

    /// As [`Board::landed`], for a piece that fits.
    #[inline(always)]
    pub(super) fn landed(&self, piece: Falling) -> Falling {
        let (facing, column, bit) = address(piece);
        let beneath = self.blocked[facing][column] & (bit - 1);
        Falling { y: (u64::BITS - beneath.leading_zeros()) as i8 - MARGIN, ..piece }
    }

    /// As [`Board::turned`].
    #[inline(always)]
    pub(super) fn turned(&self, piece: Falling, way: Turn) -> Option<(Falling, Option<Spin>)> {
        self.kicked(piece.kicks(way))
    }

    #[inline(always)]
    fn kicked<const N: usize>(&self, kicks: [Falling; N]) -> Option<(Falling, Option<Spin>)> {
        let is_free = |(x, y): (i8, i8)| self.solid[(x + MARGIN) as usize] >> (y + MARGIN) & 1 == 0;
        for (kick, turned) in kicks.into_iter().enumerate() {
            if self.fits(turned) {
                return Some((turned, turned.spin(kick, is_free)));
            }
        }
        None
    }

    /// Fills `reached` with the ways that a piece, which fits, can lock, nearest first. Facings
    /// that cover the same cells are all there.
    #[inline(always)]
    pub(super) fn landings(
        &self,
        (piece, spin): (Falling, Option<Spin>),
        gravity: Gravity,
        reached: &mut Vec<Reached>,
    ) {
        reached.clear();
        let mut search =
            MoveSearch { collisions: self, gravity, seen: Default::default(), reached };
        // Routes for instant gravity start on the ground, so a piece in the air must sink first.
        let sinks_first = gravity == Gravity::Instant && self.landed(piece) != piece;
        search.arrive(piece, spin, Action::Drop);
        let mut visited = 0;
        while let Some(&Reached { piece, first_key, .. }) = search.reached.get(visited) {
            let first = |key| match visited {
                0 if sinks_first => Action::Sink,
                0 => key,
                _ => first_key,
            };
            if gravity == Gravity::Slow && self.landed(piece) != piece {
                search.arrive(self.landed(piece), None, first(Action::Sink));
            }
            if piece.piece != Piece::O {
                if let Some((turned, spin)) = self.turned(piece, Turn::Clockwise) {
                    search.arrive(turned, spin, first(Action::Clockwise));
                }
                if let Some((turned, spin)) = self.turned(piece, Turn::Anticlockwise) {
                    search.arrive(turned, spin, first(Action::Anticlockwise));
                }
                if self.half_turn
                    && let Some((turned, spin)) = self.kicked(piece.half_kicks())
                {
                    search.arrive(turned, spin, first(Action::HalfTurn));
                }
            }
            for (key, shift) in [(Action::Left, -1), (Action::Right, 1)] {
                if self.fits(piece.moved(shift, 0)) {
                    search.arrive(piece.moved(shift, 0), None, first(key));
                }
            }
            visited += 1;
        }
        if gravity == Gravity::Slow {
            reached.retain(|place| self.landed(place.piece) == place.piece);
            reached[0].first_key = Action::Drop;
        }
    }
}

/// A breadth-first search over the places of a piece.
struct MoveSearch<'a> {
    collisions: &'a CollisionMap,
    gravity: Gravity,
    /// The places met with no spin, a mini one and a full one.
    seen: [Places; 3],
    reached: &'a mut Vec<Reached>,
}

impl MoveSearch<'_> {
    #[inline(always)]
    fn arrive(&mut self, piece: Falling, spin: Option<Spin>, first_key: Action) {
        let landed = self.collisions.landed(piece);
        let spin = spin.filter(|_| landed.y == piece.y);
        let piece = if self.gravity == Gravity::Instant { landed } else { piece };
        let (facing, column, bit) = address(piece);
        let seen = &mut self.seen[spin.map_or(0, |spin| spin as usize + 1)][facing][column];
        if *seen & bit == 0 {
            *seen |= bit;
            self.reached.push(Reached { piece, spin, first_key });
        }
    }
}

/// The cells that pieces of one kind have covered.
#[derive(Default)]
pub(super) struct Covered(Places);

impl Covered {
    /// Notes a piece, and says whether none before it had the same cells.
    #[inline(always)]
    pub(super) fn insert(&mut self, piece: Falling) -> bool {
        // Half a turn moves an I, S or Z within its square and leaves its shape.
        let upright = match (piece.piece, piece.facing) {
            (Piece::I | Piece::S | Piece::Z, Facing::Down) => {
                Falling { facing: Facing::Up, ..piece.moved(0, -1) }
            }
            (Piece::I | Piece::S | Piece::Z, Facing::Left) => {
                Falling { facing: Facing::Right, ..piece.moved(-1, 0) }
            }
            _ => piece,
        };
        let (facing, column, bit) = address(upright);
        let is_new = self.0[facing][column] & bit == 0;
        self.0[facing][column] |= bit;
        is_new
    }
}

/// Where a piece is in [`Places`].
#[inline(always)]
fn address(piece: Falling) -> (usize, usize, u64) {
    (piece.facing as usize, (piece.x + MARGIN) as usize % COLUMNS, 1 << (piece.y + MARGIN))
}
