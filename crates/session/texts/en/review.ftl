# Going through a review, and values on a board.

# At most four letters each.
brief-win = win
brief-loss = loss
brief-draw = draw
values-estimated = ~ is an estimate, and more is better. A word is a proven result.

review-accuracy-heading = Accuracy
review-turning-point = Turning point
review-others = The rest, in the order of play:
review-no-more = No more mistakes that way.
review-both = Showing the mistakes of both sides.
review-own = Showing only your own mistakes.
review-all-shown = Every mistake is shown already.
review-under-way = Verdicts follow, from the last move back. Commands work meanwhile.
review-more = Also: why 12 and better 12 (a mistake's lines), find (the better moves), explore, help.
review-commands =
    Enter or next, prev: step through the game or a line. A number goes to that move.
    mistake: the next mistake. sides: your own mistakes, or those of both sides.
    why, better: the line that punishes this mistake, and that of the better move. why 12 is about move 12.
    find: find the better move for each mistake. There, answer shows it and skip goes on.
    explore: open this position on the analysis board.
    game: back to the game. review: the report. play: play on from here. back, quit.
    On the board, ? is the mistake, + the better move, and ! a cell that matters.
line-played = After the mistake: { $number } of { $all }
line-better = The better line: { $number } of { $all }
line-ends = The line ends here.
line-none = This move was no mistake, so it has no lines.
practice-heading = Mistake { $number } of { $all }
practice-played = { $name } played { $action }.
practice-task = Find a better move.
practice-judging = Checking...
practice-holds = Yes, { $action } holds.
practice-fails = No, { $action } does not hold. Try again.
practice-over = { $all ->
        [0] There is no mistake to try again.
       *[other] Found: { $found } of { $all }.
    }
practice-prompt = Your move, or answer, skip, game

review-help-step = step through the game, or through a line
review-help-mistakes = from mistake to mistake
review-help-why = the line that punishes this mistake
review-help-better = the line of the better move
review-help-practise = find the better move: try each mistake again
review-help-answer = there, show the answer
review-help-sides = your own mistakes, or those of both sides
review-help-values = the value of each move, on or off
review-help-play = play on from the board as it stands
review-help =
    On the board, ? is the mistake, ★ the better move, and ! a cell that matters. A value in words is proven, and one with ~ is an estimate.
    The graph shows who was winning, with the first player above the line; alone, how good each move was. A click on it goes to that move.
key-why = why
key-better = better line
key-practise = find the better move
key-sides = sides
key-answer = show the answer
key-wait = straight on
key-next-mistake = next mistake
command-why = why it is a mistake
command-better = the better line
command-practise = find the better move
command-sides = whose mistakes
word-why = why w
word-better = better b
word-find = find f practice practise
word-sides = sides both
word-mistake = mistake mistakes m
word-answer = answer solution
word-skip = skip
word-game = game
