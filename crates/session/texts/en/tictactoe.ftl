name-tictactoe = Tic-tac-toe
blurb-tictactoe = Three in a row, against a friend or a perfect foe
rules-tictactoe =
    X and O take turns to mark an empty cell. Three of your marks in a row, a column or a diagonal win. A full board with no such line is a draw.
tips-tictactoe =
    - Win if you can. If you cannot, block.
    - The centre lies on four lines, a corner on three, an edge on two.
    - Look for a fork: one mark that makes two threats at once.
    - Answer a corner opening in the centre, or you are lost.
controls-tictactoe = Press a cell's digit, click it, or go to it with the arrows and confirm.
moves-tictactoe = A move is a cell's number, 1 to 9.
refusal-tictactoe-cell-taken = That cell is taken.
ending-tictactoe-line = Three in a row: { $cells }.
key-mark = mark
about-tictactoe-best = Perfect: it cannot be beaten.
about-blocker = Wins if it can, else blocks, else plays at random.
about-classic = Wins, blocks, takes the centre, then goes by corners and edges.
about-newell-simon = Follows Newell and Simon's list of rules from 1972, and never loses.
about-minimax = Searches to the end, and never loses.
