# Reviews, replays and puzzles.

review-title = Review: { $game }
replay-title = Replay: { $game }
replay-end = The end
replay-move = Move { $number } of { $all }
replay-commands = Enter or next, prev, a move's number, review, play (from here), quit
replay-over = The game is over here. Step back to play on.
review-working = Reviewing: { $done } of { $all }
review-count = { $mistakes ->
        [0] No mistakes found
        [one] { $mistakes } mistake found
       *[other] { $mistakes } mistakes found
    }
review-partial = Only the last { $count } decisions are covered.
review-chart-sides = Who was winning: { $first } above the line, { $second } below.
review-chart-solo = The moves: good ones above the line, mistakes below.
review-better = Better: { $action }
review-best = Best: { $action }
review-mistake = A mistake
review-no-mistake = No mistake
review-proven = proven
review-estimate = an estimate
review-chance = by the chances
review-retry = Type retry and a move's number to try again from there.
review-no-such-move = There is no such move. Use 1 to { $all }.

reason-missed-win = This missed a win at once.
reason-fatal = This lost the game at once.
reason-allowed-win = This let the other side win with { $reply }.
reason-double-threat = This allowed { $reply }, a double threat on { $others } and { $last }.
reason-allowed-capture = This allowed { $reply }, which takes something.
reason-missed-capture = This missed a capture.
reason-threw-away = This turned a won game into a lost one.
reason-gave-up-win = This gave up a forced win.
reason-loses = After this the game is lost against the best play.
reason-worse = This left a much worse position.
reason-connect4-allowed-win = This let the other side win in column { $reply }.
reason-connect4-double-threat = This allowed a double threat in columns { $others } and { $last }, by a disc in { $reply }.
reason-morris-allowed-capture = This allowed a mill: { $reply }.
reason-morris-missed-capture = This missed a mill.
reason-battleships-worse = Another cell was over twice as likely to hold a ship.
reason-2048-worse = This broke the order of the tiles, and risks a full board.
reason-tetris-worse = This left a much worse stack.
reason-snake-worse = This led into a space with no sure way out.
reason-snake-loses = This steered into a crash.
reason-greed-worse = This left much less of the field within reach.
reason-pipes-worse = This led away from a finished pipe.

puzzle-title = Puzzle { $number }: win in { $moves }
puzzle-endgame = Endgame { $number }: find the win
puzzle-solved = Solved!
puzzle-failed = Not solved
puzzle-too-slow = { $moves ->
        [one] There was a win in one move.
       *[other] There was a win in { $moves } moves.
    }
puzzle-blurb = Find the one way to win in so many moves
puzzle-none = { $game } has no puzzles.
puzzle-how = Type puzzles and a game's name: { $games }.
figure-moves-left = Moves left

key-step = step
key-mistakes = mistakes
key-review = review
key-try-again = play from here
key-next-puzzle = next puzzle
key-retry = try again
word-review = review
word-retry = retry
word-next = next n
word-prev = prev p
word-puzzles = puzzles puzzle
launcher-about-review = Go through the last finished game with the coach
menu-review = Review
word-endgames = endgames endgame
menu-endgames = Endgames
launcher-about-endgames = Win a won Morris endgame against the best defence
menu-puzzles = Puzzles
launcher-about-puzzles = Win in so many moves, harder each time
