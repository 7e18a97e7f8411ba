//! Move ordering. The weights decide how fast an answer comes, never what it is.

use std::fmt;
use std::sync::LazyLock;

use super::node::Node;
use crate::Size;
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{Word, line_cells, line_starts};
use crate::training::read_weights;

/// The bonus for each column nearer the centre. A fixed preference also makes more lines of play
/// transpose.
const CENTRALITY: i64 = 12;
pub(super) const FEATURES: usize = NAMES.len();
pub(super) const ROLES: usize = 4;

macro_rules! features {
    ($($feature:ident = $name:literal,)*) => {
        /// What is counted in the position after a move.
        #[derive(Clone, Copy)]
        pub(super) enum Feature {
            $($feature,)*
        }

        const NAMES: &[&str] = &[$($name),*];
    };
}

// A line is a run of four across columns that one side can still fill, and a pair is one that holds
// two discs or more. Either is due if its empty cells fall to that side by claimeven. A chance is an
// empty cell of a pair, where a disc would make a threat.
features! {
    TheirLines = "their-lines",
    MyPairs = "my-pairs",
    TheirPairs = "their-pairs",
    TheirDueLines = "their-due-lines",
    MyDuePairs = "my-due-pairs",
    TheirDuePairs = "their-due-pairs",
    MyChancesNow = "my-chances-now",
    MyChancesOneUp = "my-chances-one-up",
    MyChancesTwoUp = "my-chances-two-up",
    TheirChancesNow = "their-chances-now",
    TheirChancesOneUp = "their-chances-one-up",
    TheirChancesTwoUp = "their-chances-two-up",
    ThreatsOnMyRows = "threats-on-my-rows",
    HasDecisiveThreat = "has-decisive-threat",
    ThreatsOneUp = "threats-one-up",
    ThreatsTwoUp = "threats-two-up",
    StackedThreats = "stacked-threats",
    ForcesBlock = "forces-block",
    ThreatsMadeByBlock = "threats-made-by-block",
    ChancesOverBlock = "chances-over-block",
    Replies = "replies",
    OnMyRow = "on-my-row",
    OnBottom = "on-bottom",
    OnMyDisc = "on-my-disc",
}

/// Who is choosing a move, and whether the search's target is a win.
#[derive(Clone, Copy)]
pub(super) struct Role {
    /// Whether it is the side that would fill the last cell: on 7x6, the second player.
    pub has_last_move: bool,
    must_win: bool,
}

impl Role {
    #[inline(always)]
    pub fn of(board: &impl Bitboard, target: i32) -> Self {
        Self { has_last_move: board.left() % 2 == 1, must_win: target > 0 }
    }

    /// In order: the side with the last move holding on, then winning, and the same for the other.
    #[inline(always)]
    pub fn index(self) -> usize {
        2 * usize::from(!self.has_last_move) + usize::from(self.must_win)
    }
}

/// Each feature's weight in each [`Role`]. It displays as a line for each feature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Weights(pub [[i32; FEATURES]; ROLES]);

impl Weights {
    /// The weights from `boardgames train connect4-order`. Claimeven works differently on a board of
    /// odd height, which therefore has its own.
    pub fn of(size: Size) -> &'static Self {
        static BY_PARITY: LazyLock<[Weights; 2]> = LazyLock::new(|| {
            [include_str!("even.weights"), include_str!("odd.weights")].map(Weights::read)
        });
        &BY_PARITY[size.height() % 2]
    }

    pub fn read(text: &str) -> Self {
        let values: [i32; FEATURES * ROLES] = read_weights(text);
        Self(std::array::from_fn(|role| std::array::from_fn(|it| values[it * ROLES + role])))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        NAMES.iter().enumerate().try_for_each(|(feature, name)| {
            writeln!(f, "{name} {}", self.0.map(|role| role[feature].to_string()).join(" "))
        })
    }
}

/// How likely `column` is to reach `target` after little search. More is better.
pub(crate) fn move_priority(board: &impl Bitboard, column: usize, target: i32) -> i64 {
    let node = Node { moves: board.playable(), ..Node::new(*board) };
    let child = Node::new(board.with_disc(node.move_in(column)));
    priority(&node, column, &child, Role::of(board, target), Weights::of(board.layout().size()))
}

/// The priority of the move in `column`, which leads to `child`.
#[inline(always)]
pub(super) fn priority<B: Bitboard>(
    node: &Node<B>,
    column: usize,
    child: &Node<B>,
    role: Role,
    weights: &Weights,
) -> i64 {
    let weights = &weights.0[role.index()];
    let mut sum = CENTRALITY * node.board.layout().inset[column];
    count_features(
        node,
        child,
        role,
        #[inline(always)]
        |feature, count| sum += i64::from(count as i32) * i64::from(weights[feature as usize]),
    );
    sum
}

/// Tells `add` the counts for the move from `node` to `child`. A feature may come in parts.
#[inline(always)]
pub(super) fn count_features<B: Bitboard>(
    node: &Node<B>,
    Node { board: child, threats, moves: replies }: &Node<B>,
    role: Role,
    mut add: impl FnMut(Feature, u32),
) {
    use Feature::*;
    let layout = node.board.layout();
    let (mine, theirs, empty, next) =
        (child.waiter(), child.mover(), child.empty(), child.playable());
    let my_rows = if role.has_last_move { layout.top_rows } else { !layout.top_rows };
    // How the board fills if the side with the last move answers every move on top of it.
    let claimed = layout.top_rows & !next;
    let my_share = if role.has_last_move { claimed } else { !claimed };

    let (mut my_chances, mut their_chances) = (B::Word::NONE, B::Word::NONE);
    for step in layout.sideways() {
        let their_lines = line_starts(theirs | empty, step);
        let my_pairs = line_starts(mine | empty, step) & two_or_more(mine, step);
        let their_pairs = their_lines & two_or_more(theirs, step);
        let my_due = line_starts(mine | empty & my_share, step);
        let their_due = line_starts(theirs | empty & !my_share, step);
        my_chances |= line_cells(my_pairs, step) & empty;
        their_chances |= line_cells(their_pairs, step) & empty;
        add(TheirLines, their_lines.count());
        add(MyPairs, my_pairs.count());
        add(TheirPairs, their_pairs.count());
        add(TheirDueLines, their_due.count());
        add(MyDuePairs, (my_due & my_pairs).count());
        add(TheirDuePairs, (their_due & their_pairs).count());
    }
    add(MyChancesNow, (my_chances & next).count());
    add(MyChancesOneUp, (my_chances & next << 1).count());
    add(MyChancesTwoUp, (my_chances & next << 2).count());
    add(TheirChancesNow, (their_chances & next).count());
    add(TheirChancesOneUp, (their_chances & next << 1).count());
    add(TheirChancesTwoUp, (their_chances & next << 2).count());

    // A threat just above one of theirs can never be played: the game ends at theirs.
    let lasting = *threats & !next & !(node.threats << 1);
    let not_undercut = layout.below((node.threats & !my_rows) << 1 & empty);
    add(ThreatsOnMyRows, (lasting & my_rows).count());
    add(HasDecisiveThreat, (lasting & my_rows & not_undercut).any().into());
    add(ThreatsOneUp, (lasting & next << 1).count());
    add(ThreatsTwoUp, (lasting & next << 2).count());
    add(StackedThreats, (lasting & lasting >> 1).count());

    let (block, cell) = (*threats & next, child.filled() ^ node.board.filled());
    let made_by_block = layout.completing_cells(theirs | block) & empty & !node.threats;
    add(ForcesBlock, block.count());
    add(ThreatsMadeByBlock, made_by_block.count());
    add(ChancesOverBlock, (my_chances & block << 1).count());
    add(Replies, replies.count());
    add(OnMyRow, (cell & my_rows).any().into());
    add(OnBottom, (cell & layout.bottom).any().into());
    add(OnMyDisc, (cell & mine << 1).any().into());
}

/// The starts of the runs of four cells that hold two or more of `discs`.
#[inline(always)]
fn two_or_more<W: Word>(discs: W, step: u8) -> W {
    let (both, either) = (discs & discs >> step, discs | discs >> step);
    both | both >> (2 * step) | either & either >> (2 * step)
}
