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
review-inaccuracy = An inaccuracy
review-mistake = A mistake
review-blunder = A blunder
review-no-mistake = No mistake
review-proven = proven
review-estimate = an estimate
review-chance = by the chances
review-retry = Type retry and a move's number to try again from there.
review-no-such-move = There is no such move. Use 1 to { $all }.

reason-missed-win = This missed a win at once: { $first }.
reason-fatal = This lost the game at once.
reason-allowed-win = This let the other side win with { $first }.
reason-threw-away = This turned a won game into a lost one.
reason-gave-up-win = This gave up a forced win.
reason-loses = After this the game is lost against the best play.
reason-worse = This left a much worse position.
reason-double-threat = This allowed { $first }, a fork: { $second } and { $third } cannot both be blocked.
reason-missed-double-threat = This missed { $first }, a fork: { $second } and { $third } cannot both be blocked.
reason-prepared-double-threat = The other side can now force a fork at { $first }, which threatens { $second } and { $third }.
reason-missed-prepared-double-threat = This missed a way to force a fork at { $first }, which threatens { $second } and { $third }.
reason-connect4-missed-win = This missed four in a line in column { $first }.
reason-connect4-allowed-win = This let the other side win in column { $first }.
reason-under-threat = This played right under a threat: the other side wins on top of it, in column { $first }.
reason-spoiled-threat = This played under its own threat in column { $first }, row { $count }, which is now blocked. A threat is worth more when left waiting.
reason-connect4-double-threat = This allowed a double threat in columns { $second } and { $third }, by a disc in { $first }.
reason-connect4-missed-double-threat = This missed a double threat in columns { $second } and { $third }, by a disc in { $first }.
reason-connect4-prepared-double-threat = Starting in column { $first }, the other side builds up a double threat in columns { $second } and { $third }.
reason-connect4-missed-prepared-double-threat = Column { $first } would have built up a double threat in columns { $second } and { $third }.
reason-stacked-threats = The other side gets two stacked threats in column { $second }: blocking row { $count } opens the row above.
reason-missed-stacked-threats = This missed two stacked threats in column { $second }: blocking row { $count } opens the row above.
reason-forcing-sequence = Starting in column { $first }, the other side threatens with every disc and wins in { $count } moves.
reason-missed-forcing-sequence = This missed a win in { $count } moves that starts in column { $first } and threatens with every disc.
reason-odd-threat = The other side's odd threat in column { $second }, row { $count }, decides: the safe moves run out, and a disc has to go under it.
reason-even-threat = The other side's even threat in column { $second }, row { $count }, decides: the safe moves run out, and a disc has to go under it.
reason-missed-odd-threat = This missed a win by an odd threat in column { $second }, row { $count }: the other side would run out of safe moves and play under it.
reason-missed-even-threat = This missed a win by an even threat in column { $second }, row { $count }: the other side would run out of safe moves and play under it.
reason-missed-mill = This missed a mill: { $first }.
reason-allowed-mill = This allowed a mill: { $first }.
reason-morris-double-threat = This allowed { $first }, which threatens mills on { $second } and { $third }. One of them will close.
reason-morris-missed-double-threat = This missed { $first }, which threatens mills on { $second } and { $third }. One of them would close.
reason-running-mill = The other side gets a running mill: a stone that goes between { $first } and { $second } closes a mill each way.
reason-missed-running-mill = This missed a running mill: a stone that goes between { $first } and { $second } closes a mill each way.
reason-wrong-removal = The right mill, but the wrong stone: take { $second }, not { $first }.
reason-lost-stone = With best play this loses a stone, to { $first } on the other side's move { $count } from here.
reason-missed-stone = With best play the better move wins a stone, by { $first } on move { $count } from here.
reason-blocked = With best play this side is shut in: after { $first } it has { $count ->
        [0] no move left
        [one] { $count } move left
       *[other] { $count } moves left
    }.
reason-missed-blockade = The better move shuts the other side in: after { $first } it has { $count ->
        [0] no move left
        [one] { $count } move left
       *[other] { $count } moves left
    }.
reason-lost-crossing = This let the other side have { $first }, a crossing point, from which a stone can go four ways.
reason-missed-crossing = This passed over { $first }, a crossing point, from which a stone can go four ways.
reason-morris-forcing-sequence = From { $first } on, the other side threatens a mill { $count } times running, and every move goes on blocking.
reason-morris-missed-forcing-sequence = This missed { $first }, which threatens a mill { $count } times running and keeps the other side blocking.
reason-allowed-draw = This let the game end in a draw, by { $first }.
reason-no-room = No ship that is still afloat fits over { $first }. The chance at { $second } was { $best }%.
reason-poor-chance = The chance of a hit was { $chance }% at { $first }, and { $best }% at { $second }.
reason-left-corner = This pulled the { $count } out of its corner, where a small tile can now take its place.
reason-crowded = This passed up merges: the better move frees { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    } more.
reason-hole = This covered { $count ->
        [one] { $count } empty cell
       *[other] { $count } empty cells
    }, which no row can clear until uncovered.
reason-missed-clear = The better landing cleared { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }.
reason-tall-stack = This piled the piece { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } higher than the better landing.
reason-crash = This steered into a crash.
reason-snake-dead-end = This led into { $count ->
        [0] a corner
        [one] a pocket of { $count } cell
       *[other] a pocket of { $count } cells
    }, with no way out in sight.
reason-dead-end = After this the best way found ends in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
reason-cut-off = This cut off a region of { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }.
reason-spoiled-tile = The tile at { $first } was already right.
reason-wrong-lock = This locked the tile at { $first } in a wrong position.
reason-2048-worse = This broke the order of the tiles, and risks a full board.
reason-tetris-worse = This left a much worse stack.
reason-snake-worse = This led into a space with no sure way out.
reason-greed-worse = This left much less of the field within reach.
reason-pipes-worse = This led away from a finished pipe.

puzzle-endgame = Endgame { $number }: find the win
puzzle-endgame-in = Endgame { $number }: find the win in { $moves }
puzzle-solved = Solved!
puzzle-failed = Not solved
endgame-none = { $game } has no endgames.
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
launcher-about-puzzles = Wins and defences at your own level
