# What every game says.

too-small = This needs { $width }x{ $height }. Make the window larger.
turn = { $name }, your move
turn-to = { $name }: { $task }
thinking = { $name } is thinking...
played = { $name }: { $action }
get-ready = Get ready...
watching = The computer plays at speed x{ $speed }
autoplay-take-over = Press { $key } to take over.
autoplay-only-alone = The computer takes over only a solo game.
controls-typed = Type a move and press Enter.
paused = Paused
milestone = Well done!
restart-title = Start again?
restart-warning = This game will be lost.
undo-nothing = There is no move of yours to take back.
undo-not-in-real-time = Time cannot be taken back.
refusal-game-over = The game is over.
refusal-not-your-turn = It is the other side's turn.

hand-over = Pass the keyboard to { $name }
hand-over-look-away = { $name }, look away.
hand-over-next = Press { $key } to hand over to { $name }

hint = Hint: { $action }
hint-with-worth = Hint: { $action } ({ $worth })
hint-thinking = Looking for the best move...
hint-proving = An estimate so far. Working out the truth: { $millions } million positions...
values-none = No move's value is known here.
# Each of these is also split after its first word, to stand over a column of seven letters.
worth-win = wins
worth-loss = loses
worth-draw = draw
worth-win-in = wins in { $moves }
worth-loss-in = loses in { $moves }

wins = { $name } wins
draw = It's a draw
won = You did it!
lost = Game over
forfeit = { $name } forfeits: { $reason }
match-score = { $one } { $wins } : { $losses } { $other }{ $draws ->
        [0] { "" }
        [one] , { $draws } draw
       *[other] , { $draws } draws
    }
match-draws = Draws
result = Result: { $result }
result-new-best = A new best!
result-helped = Played with help, so not ranked.
merit-shots = { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }

figure-score = Score
figure-best = Best
figure-level = Level
direction-left = left
direction-right = right
direction-up = up
direction-down = down

music-on = music on
music-off = music off
sound-no-player = There is no sound, because no player was found. Install one of { $players }.
sound-failed = There is no sound, because no player works here. Check the sound device.

warning-not-saved = Cannot save to { $path }: { $cause }. Play goes on.
warning-not-recorded = Cannot write the record { $path }: { $cause }.
warning-too-long = This game is past the limit of { $moves } moves or { $mib } MiB. Play goes on, but no more moves are stored.
warning-not-started = No new game can be set up: { $cause }. This one stays.
engine-not-resumed = The engine { $command } does not start in { $folder }: { $cause }. The game stays saved until it does.
warning-set-aside = { $error }. The damaged file is kept as { $aside }.
warning-left-alone = { $error }. The file is left as it is.
warning-taken = That game is being played in another window.
warning-oldest-removed = There were too many unfinished games of { $game }, so the oldest was removed.
file-error-at-line = { $path }, line { $line }: { $cause }
cause-newer = its version, { $version }, is too new for this release: upgrade boardgames
cause-unknown-field = { $found } is not known here: use { $known }
cause-bad-value = { $field } cannot be { $found }: use { $expected }

line-move = Your move
line-help-pointer = Type help for more.
line-after-game = Type again, review, back or quit
line-hand-over = Pass the keyboard to { $name }, then press Enter
line-commands = Commands: hint, values, undo, restart, autoplay, set (a rule), board, music, back (to the launcher), quit.
line-autoplay-how = Type autoplay for the computer to play to the end, or autoplay 10 for ten moves.
line-set-how = Type set OPTION VALUE to start again under another rule. This game stays among the saves.
line-set-none = This game has no rule to choose here.

heading-rules = Rules
heading-tips = Tips
heading-controls = Controls

# The line of keys. It has room for about eight of these.
key-space = Space
key-move = move
key-choose = choose
key-change = change
key-open = open
key-start = start
key-scroll = scroll
key-cancel = cancel
key-help = help
key-back = back
key-play = play
key-undo = undo
key-hint = hint
key-values = values
key-pause = pause
key-go-on = go on
key-restart = restart
key-again = play again
key-type = type
key-speed = speed
key-autoplay = autoplay
key-take-over = take over
key-hand-over = hand over
key-ready = I am ready
key-drop = drop
key-turn-right = turn
key-usual = usual keys
