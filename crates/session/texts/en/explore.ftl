# The analysis board.

menu-explore = Explore
launcher-about-explore = An analysis board, with every move's value
explore-how = Type explore and one of: { $games }.
explore-only = { $game } has no analysis board: use { $games }.
explore-title = Explore: { $game }

explore-move = Move { $number }
explore-to-move = Move { $number }: { $side } to play
explore-task = Move { $number }, { $side }: { $task }
explore-searching = Searching...
explore-so-far = So far (~ estimate)...
explore-estimated = Values (~ estimate)
explore-proven = Values, all proven
explore-deeper = Type values to wait for the deeper search.
explore-more = { $count } more
explore-line = Best line
explore-tree = Moves
explore-no-moves = No move has been played.

explore-at-start = This is the start.
explore-at-end = This line ends here. Play a move to go on.
explore-no-variation = No move up to here has an alternative. Go back and play another.
explore-promoted = This is now the main line.
explore-cut = The move and what followed are deleted. Restore brings them back.
explore-new-board = A new position. Restore brings back the one before, with its moves.
explore-restored = Restored. Restore again to change back.
explore-no-spare = There is nothing to restore.
explore-bad-move = No move was played. Number { $number } of them, { $action }, is refused: { $reason }
explore-unreadable = No move was played. Number { $number } of them cannot be read. { $how }
explore-columns-read = The columns were read as on this board, counting from { $first }.
explore-not-a-board = That board cannot be read.
explore-paste-how = Paste a board or moves, and end with an empty line.
explore-paste-now = Paste a board or moves at any time, as your terminal pastes.

explore-draft-title = Set up a position
explore-draft-prompt = Set up, then type done or cancel
explore-draft-turn = { $side } to play
explore-draft-sound = This position is possible.
explore-finish-set-up = A position is being set up. Finish or cancel that first.
explore-not-setting-up = That is for setting up a position. Type setup first.
explore-no-cell = There is no place { $name } here, or it is full.
explore-flaw-counts = { $first } starts, so it must have as many pieces as { $second }, or one more.
explore-flaw-floats = A disc floats over an empty cell.
explore-flaw-two-winners = Both sides have a line, and only one can win.
explore-flaw-moved-after-win = The loser has moved after the game was won.
explore-flaw-many-stones = A side has at most nine stones, on the board and in hand together.
explore-flaw-few-stones = Both sides have under three stones, and only one can lose.
explore-flaw-no-tile = The board needs a tile.
explore-set-up-tictactoe = To set up: x 1 5, o 9 and empty 5 change cells; clear empties the board.
explore-set-up-connect4 = To set up: x 3 3 and o 4 drop discs into columns { $first } to { $last }; empty 3 takes the top one; clear empties the board.
explore-set-up-morris = To set up: white a7 d7, black g1 and empty d7 change points; turn black; hands 3 4; clear empties the board and the hands.
explore-set-up-2048 = To set up: 64 1 2 puts that tile on cells 1 and 2, of 16 from the top left; empty 2; clear empties the board.

explore-play-title = Play on from here
explore-opponent = Opponent
explore-your-side = Your side
explore-over = The game is over here. Go back a move to play on.
explore-play-alone = This game has one player: type play alone.
explore-play-how = { $word } is no opponent ({ $levels }) and no side ({ $sides }).
explore-shared = This command opens the same position
explore-in-shell = It is also left in the shell when you quit, on one line, to be copied.

explore-commands =
    - prev, next, start, end, go 12: go back and forth
    - variation: the next alternative; main: make this line the main one
    - moves: the tree; delete: remove this move and what follows
    - values: wait for every move's value; best: play the best move
    - a board or a list of moves; paste: one of several lines. A game that is numbered from 1. and a link are played from the start
    - setup, then done or cancel: set up a position
    - restore: bring back the moves from before a new position or a delete
    - play, or with a level and a side as in play hard o: play on from here
    - share: the command that opens this position
    - board, back, quit
explore-about-values = A value is for the side that plays the move. One in words is proven. A number after ~ is an estimate, and more is better.
explore-about-mouse = The wheel goes back and forth, and so do Home, End, Page Up and Page Down. Click a value, the best line or the tree to go there. Paste a board or moves at any time. In setting up, a click puts the next piece, a right click the one before, and a digit the piece of that number.
explore-about-best = play the best move
explore-about-list = list every value, and the whole tree
explore-about-restore = bring back what a new position or a delete replaced
explore-about-type = type a move, a board or a command
explore-about-review = open this position on the analysis board
explore-heading-typed = What can be typed

command-explore = explore this position
command-earlier = one move back
command-later = one move on
command-variation = next variation
command-cut = delete the move
command-set-up = set up a position
command-play-on = play on from here
command-share = share the position

key-explore = explore
explore-key-earlier = prev
explore-key-later = next
explore-key-set-up = set up
explore-key-play-on = play on
explore-key-share = share
explore-key-best = best
explore-key-variation = variation
explore-key-restore = restore
explore-key-done = done
explore-key-raise = next piece
explore-key-lower = the piece before
explore-key-empty = empty the cell
explore-key-clear = clear all
explore-key-turn = side to play
explore-key-hand-more = one more in its hand
explore-key-hand-fewer = one fewer

word-explore = explore
word-explore-moves = moves tree
word-explore-paste = paste
word-explore-share = share command
word-explore-best = best
word-explore-start = start first
word-explore-end = end last
word-explore-go = go goto
word-explore-variation = variation var
word-explore-promote = main promote
word-explore-cut = delete cut
word-explore-restore = restore
word-explore-set-up = setup edit
word-explore-clear = clear
word-explore-done = done
word-explore-cancel = cancel
word-explore-empty = empty 0 .
word-explore-turn = turn
word-explore-hands = hands
