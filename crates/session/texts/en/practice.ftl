# Puzzles, lessons and daily games.

puzzle-heading = Puzzle { $number }: { $goal }
puzzle-of-day = Puzzle of { $date }: { $goal }
goal-win = win in { $moves }
goal-stone = win a stone in { $moves }
goal-two-stones = win two stones in { $moves }
goal-hold = only one move holds
goal-keep = save your stones
goal-better = your own mistake
goal-hit = find the sure hit
task-win = { $moves ->
        [one] Win with one move.
       *[other] Win in { $moves } moves, against any defence.
    }
task-stone = { $moves ->
        [one] Take a stone now, and lose none in return.
       *[other] Win a stone in { $moves } moves, and lose none in return.
    }
task-two-stones = Win two stones in { $moves } moves, and lose none in return.
task-hold = Every move but one loses. Find the one that holds.
task-keep = Every move but one loses a stone. Find it.
task-better = In your game, { $played } was a mistake here. Find a better move.
task-hit = One cell that has not been shot at must hold a ship. Shoot there.
puzzle-seen = You have seen this one before.
puzzle-go-on = Right. Go on.
puzzle-making = Making a puzzle...
puzzle-solution = Solution: { $line }
puzzle-rated = Rated { $rating }.
puzzle-level = The computer needs level { $level }.
puzzle-too-late = Only a first try with no hint counts.
puzzle-returns = It comes back tomorrow.
puzzle-use = Use { $games }.
puzzle-no-theme = There is no theme { $typed }. Use one of: { $themes }.
puzzle-not-made = No puzzle could be set.
puzzle-unrated = Wins and defences that follow your rating
puzzle-standing = Rating { $rating }, solved { $solved }, streak { $streak } (best { $best })
wrong-attack = { $action } is answered by { $reply }.
wrong-hold = { $action } loses to { $reply }.
wrong-keep = { $action } loses a stone to { $reply }.
wrong-over = { $action } ends the game without a win.
wrong-better = { $action } is a mistake.
wrong-hit = A fleet fits that leaves { $action } empty.
walk-begin = It begins with { $action }.
walk-holds = Only { $action } holds.
walk-sure = Every fleet that fits covers { $action }.
walk-suppose = Suppose { $action } is played.
walk-move = { $side } plays { $action }.
walk-defence = { $side } plays { $action }. Nothing lasts longer.
walk-threats = { $count ->
        [one] marks the threat.
       *[other] marks the threats.
    }
walk-ahead = The other side cannot take one straight back.
figure-puzzle-rating = Rating
figure-streak = Streak
due-count = { $count ->
        [one] { $count } puzzle is due
       *[other] { $count } puzzles are due
    }
due-tomorrow = None today, { $count } tomorrow
due-none = No puzzle is due today.
mistakes-kept = { $count ->
        [one] { $count } mistake is now among your puzzles.
       *[other] { $count } mistakes are now among your puzzles.
    }
course-over = That was the last one.

motif-line = Four in a row
motif-under-threat = Under a threat
motif-mill = The mill
motif-removal = Which stone to take
motif-double-threat = Double threat
motif-stacked-threats = Stacked threats
motif-forcing-sequence = Forcing sequence
motif-quiet-move = Quiet move
motif-zugzwang = Odd and even threats
motif-running-mill = Running mill
motif-blockade = Blockade
motif-combination = Winning a stone
motif-other = Other
gist-line = See your own four, and the other side's
gist-under-threat = Keep off the cell below a threat
gist-mill = Close your own, and block the other side's
gist-removal = Take the stone that was about to hurt you
gist-double-threat = Two threats, and only one can be stopped
gist-stacked-threats = Blocking one opens the next
gist-forcing-sequence = Threaten with every move
gist-quiet-move = Prepare now, threaten later
gist-zugzwang = Make the other side run out of safe moves
gist-running-mill = Close a mill with every move
gist-blockade = Leave the other side no move
gist-combination = Open a mill, or outrun the defender
gist-defence = Only one move holds

lesson-title = { $theme }: { $number ->
        [0] the idea
       *[other] puzzle { $number } of { $all }
    }
lesson-over = Lesson done: { $solved } of { $all } at the first try.
lessons-done = { $done } of { $all } done
lesson-connect4-line = A threat is an empty cell that would complete a four. Before each move, ask: can I win now? Can the other side? Check the diagonals last and longest, because that is where fours are missed. A four may have its gap in the middle.
lesson-connect4-under-threat = A threat does no harm while the cell below it is empty. Fill that cell, and the other side wins on top of your disc. So before you drop one, look at the cell above the place where it lands.
lesson-connect4-double-threat = One threat is blocked. Two at once cannot be. Look for a disc that belongs to two lines, or that makes three in a row with both ends open. To defend, break up such a pair a move early.
lesson-connect4-stacked-threats = Two threats in one column, one right above the other, win by force. The other side has to block the lower one, and that very disc lets you play the upper one.
lesson-connect4-forcing-sequence = A threat leaves one answer, so you know where the next disc falls. Use that: make the other side fill the cells that you need, threat after threat, until two come at once.
lesson-connect4-quiet-move = The strongest move may threaten nothing yet. It builds two lines that share a cell, so that a double threat follows whatever the answer. When no forcing move works, look for the move that would make one work.
lesson-connect4-zugzwang = Nobody may pass. As the board fills, someone must play under a threat. The odd rows tend to fall to whoever started, and the even rows to the other. Make threats on your own rows, leave them be, and count the safe moves.
lesson-morris-mill = Three stones on one line are a mill, and each time you close one you take a stone. Before each move, ask: can I close one now? Can the other side? Stones in a mill are safe while any other can be taken.
lesson-morris-removal = A mill is only half of the move. Take the stone that was about to close the other side's mill, or the one that could block your next. The wrong one gives your gain straight back.
lesson-morris-double-threat = One open mill is blocked. Two at once cannot be. Look for a point that lies on two lines, each with a stone of yours and a free point. To defend, take that point or spoil one of the lines.
lesson-morris-forcing-sequence = A threat of a mill has to be blocked, so you know where the next stone goes. Threaten so that the blocks land where they do no good, until one of your stones makes two threats at once.
lesson-morris-combination = A mill can be closed again and again: step out, and step back. It works only if no enemy stone can slide into the gap. The same goes for a new mill: count who reaches the point first.
lesson-morris-running-mill = When a stone can leave one mill by closing another, the way back closes the first again. Then every move takes a stone. It is worth more than a stone or two, so build one, and break up the other side's.
lesson-morris-blockade = A side that cannot move loses, however many stones it has. Corners have two ways out and crossing points four. Hold the crossings, shut the stones in one by one, and do not free them by a careless removal.

daily-puzzle = { $game } puzzle
daily-open = not played yet
daily-begun = begun
daily-solved = solved
daily-not-solved = not solved
daily-won = won
daily-drawn = drawn
daily-lost = lost
daily-given-up = given up
daily-helped = with help
daily-later = not the first try
daily-against = { $result } against { $other }
daily-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
daily-days = { $days } days
daily-streak = { $days } days in a row
daily-rival = { $level }: { $result }
daily-rival-level = computer: level { $level }
daily-share-rival = Computer ({ $level }): { $result }
daily-share-rival-level = The computer needs level { $level }
daily-share-game = Today: { $result }
daily-share-puzzle = Today, { $goal }: { $result }
daily-standing = { $done ->
        [0] None of { $all } done yet
       *[other] { $done } of { $all } done
    }{ $days ->
        [one] { "" }
       *[other] , { $days } days in a row
    }
daily-counts = Everyone gets the same ones today. Your first try counts.
daily-share-none = Finish one of today's games, and there is a text to share.
daily-share-kept = The text will be in the terminal when you leave, to copy.
daily-how-more = Type daily, a game's name and puzzle for its puzzle, or share for the texts to share.
daily-has-puzzle = This game starts as any other. Today's puzzle is daily { $game } puzzle, at the launcher.
daily-no-puzzle = { $game } has no daily puzzle: its daily game is the same for everyone.
daily-first-saved = Your first try today is unfinished, and only it counts. To go on with it, type back and continue { $game }.

lead-daily = Daily games: { $standing }. Type daily.
lead-due = { $standing }. Type puzzles due.
puzzles-how-more = Also: puzzles due, themes, lessons, endgames.
themes-how = Type puzzles, a game's name and a theme's name or number.
lessons-how = Type lessons, a game's name and a lesson's name or number.
list-done = done
trainer-commands = Commands: hint (it then counts as not solved), answer (the solution, move by move), next (another puzzle), restart (this one again), review, board, music, back, quit.
trainer-after-failure = Type answer to see it move by move, next for another puzzle, or again for this one.
trainer-example = Enter or next, prev, skip (to the puzzles), back or quit
trainer-help =
    Your first try at a new puzzle changes your rating and your streak. After a hint or a look at the solution it counts as not solved. A puzzle that is not solved comes back on later days until it is, and so do the mistakes that a review finds in your games.
    Every answer is proven by trying all moves. Only your own mistakes are judged by the coach instead.
    On the board, ★ is the right move, ? a wrong one, and ! a threat.
trainer-help-hint = show the right move
trainer-help-solution = the solution
trainer-help-step = step through the solution, or a lesson's example
trainer-help-next = the next puzzle; one that is skipped does not count
trainer-help-retry = the same puzzle again
trainer-help-review = go through your try with the coach

menu-due = Due
menu-defence = Defences
menu-themes = By theme
menu-lessons = Lessons
launcher-about-themes = Practise one idea, or the defences
launcher-about-lessons = An idea, an example and three puzzles
launcher-about-share = Today's results, as a few lines to share
launcher-ambiguous = { $typed } could be { $games }. Type more of the name.
key-solution = solution
key-skip = skip
key-to-puzzles = puzzles
key-finish = finish
key-share-result = share
word-lessons = lessons lesson learn
word-themes = themes
word-share = share
word-due = due
word-defence = defence defences defense defenses
word-puzzle = puzzle puzzles
trainer-example-how = This is an example to look at. The puzzles follow it.
