name-connect4 = Connect Four
blurb-connect4 = Drop discs and line up four
rules-connect4 =
    X and O take turns to drop a disc into a column. It falls to the lowest free place. Four of your discs in a line across, up or on a diagonal win. A full board with no such line is a stalemate, in which both players are winners and the match counts a draw.
tips-connect4 =
    - Block the other side's threats while you make your own.
    - Watch the whole board, not only where the last disc fell.
    - Build two threats at once: only one can be blocked.
    - Remember all three directions of a line: across, up and diagonal.
    - Think a move ahead of the other side: what does your disc let land on it?
    - And enjoy it!
controls-connect4 = Press a column's digit, click it, or go to it with the arrows and confirm. The values show each column's truth under perfect play, counted in the winner's moves. On a large board, ~ marks an estimate.
moves-connect4 = A move is a column's number, { $first } to { $last }.
connect4-wrong-height = A disc cannot land on { $named }: the next cell of that column is { $lands }.
refusal-connect4-column-full = That column is full. Choose another.
refusal-connect4-no-such-column = This board has no such column.
ending-connect4-four = Four in a row.
ending-connect4-full = The board is full.
draw-connect4 = Stalemate: { $one } and { $other } are both winners
key-column = column
about-connect4-best = Perfect on 7x6: it wins every game that it starts.
default-connect4-size = 7x6
about-connect4-size = Columns by rows. Only 7x6 is rated. On a large board, best has to estimate at first.
