# Play by ear, and the questions.

setting-speech = Speech for a screen reader (next start)
speech-on = Speech is on.
speech-off = Speech is off.
word-speech = speech

# Under --speech, a text "spoken-KEY" stands in for the text "KEY".
spoken-line-help-pointer = Type help for more, or questions for what you can ask.
spoken-moves-tictactoe = A move is a cell's number.
spoken-moves-2048 = A move is left, right, up or down.
spoken-match-score = The match: { $one } has won { $wins }, { $other } has won { $losses }{ $draws ->
        [0] { "" }
        [one] , { $draws } draw
       *[other] , { $draws } draws
    }
spoken-battleships-place = place the { $ship }, of length { $length }
spoken-pipes-countdown = The water starts in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
spoken-compass-n = north
spoken-compass-ne = northeast
spoken-compass-e = east
spoken-compass-se = southeast
spoken-compass-s = south
spoken-compass-sw = southwest
spoken-compass-w = west
spoken-compass-nw = northwest
spoken-explore-so-far = Values so far
spoken-explore-estimated = Values, not all proven
spoken-explore-about-values = A value is for the side that plays the move. One in words is proven. A number is an estimate, and more is better.
spoken-setup-intro = { $game }: Enter keeps the answer that is offered.
spoken-scores-row = Type scores { $number } for these games.
spoken-scores-key = Help means hints, undo or autoplay.

spoken-moves-morris = Place with d2, and slide with d2 to d3. After a mill you are asked for a stone.
spoken-moves-greed = A move is a point of the compass, as north or n, southeast or se. North is up.
spoken-moves-snake = Type left, right, up or down for a step, up 5 for five, or Enter to go on. Time waits for you.
spoken-moves-tetris = Type left, right, left 3, cw or ccw to turn, down, sink, drop or hold, several to a line. The piece falls a row with each line.
spoken-moves-pipes = In net, type a cell, as c4, to turn it clockwise; or ccw c4, flip c4, lock c4. In flow, a cell lays the next piece, Enter waits, and fast lets the water rush.
speech-choices = { $question }, one of { $options }. Enter keeps { $offered }
speech-offered = { $question }. Enter keeps { $offered }

speech-up-to = to
speech-is = is
speech-none = none
speech-empty = empty
speech-helped = with help
speech-and-so-on = and so on
speech-and-more = { $items }, and { $more } more
speech-about = about { $value }
speech-plus = plus { $value }
speech-minus = minus { $value }
speech-of = { $part } of { $whole }
speech-step = { $from } to { $to }
speech-ends = { $from } to { $to }
speech-taking = { $step } taking { $taken }
speech-minutes = { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
speech-seconds = { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
speech-tenths = { $seconds }.{ $tenths } seconds
speech-clock = { $name } has { $time } left.
speech-taken-back = Taken back.
speech-best = Best: { $action }, { $worth }. Type values for the rest.
speech-now = now { $action }
speech-tree-move = move { $number }, { $action }
speech-tree-open = or instead
speech-tree-close = end of that line

speech-extent = { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    } and { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
speech-corners = Cells { $first } to { $last }.
speech-row-column = row { $row }, column { $column }
speech-column-row = column { $column }, row { $row }
speech-row = Row { $row }: { $cells }.
speech-column = Column { $column }: { $cells }.
speech-cell = At { $cell }: { $content }.
speech-from-place = from { $place } on: { $cells }
speech-run = { $first } to { $last } { $content }
speech-beside = Beside it: { $cells }.
speech-pieces = { $side }: { $cells }.
speech-free = Free: { $cells }.
speech-key-cells = The cells that matter: { $cells }.
speech-legal = Legal moves: { $moves }.
speech-score = Score { $score }.
speech-level = Level { $level }.
speech-heights = Heights from the left: { $heights }.
speech-board-empty = The board is empty.
speech-from-the-floor = From the floor up:
speech-moves = { $all ->
        [one] { $all } move
       *[other] { $all } moves
    } so far:
speech-latest-moves = The last { $said } of { $all } moves:

questions = Questions: { $questions }.
questions-grid = row { $row }; column { $column }; cell { $cell }
questions-mine = mine, for your pieces
questions-theirs = theirs
questions-legal = legal, for the legal moves
questions-moves = moves, moves 3 or moves all, for those so far
questions-position = position
questions-heights = heights
questions-mills = mills
questions-ships = ships, for those afloat
questions-around = around, for what lies in each direction
questions-queue = queue, for the next pieces
questions-pace = pace, for speed and finesse
questions-loose = loose, for the open ends
questions-in-play = In a game also score, and speech to switch between sentences and drawings.
question-which-row = Add a row from { $first } to { $last }, as in row { $first }.
question-which-column = Add a column from { $first } to { $last }, as in column { $first }.
question-which-cell = Add a cell of the board, as in cell { $cell }.
word-ask-row = row
word-ask-column = column col
word-ask-cell = cell point square
word-ask-mine = mine my pieces
word-ask-theirs = theirs their
word-ask-legal = legal
word-ask-moves = moves
word-ask-all = all
word-ask-position = position where
word-ask-questions = questions ask
word-ask-heights = heights height
word-ask-mills = mills
word-ask-ships = ships afloat
word-ask-around = around directions
word-ask-queue = queue
word-ask-pace = pace finesse
word-ask-loose = loose
word-score = score
# Words that a move may be said with.
word-from = from
word-to = to
word-taking = taking

speech-tictactoe-start = The board is empty. Its rows, from the top, are cells 1 to 3, 4 to 6 and 7 to 9.
speech-tictactoe-move = { $name } puts { $mark } on { $cell }.

speech-connect4-move = { $name } drops { $mark } in { $cell }.
speech-connect4-full = That column is full.
speech-connect4-line = The line: { $cells }.
speech-connect4-rows = column { $column }, { $count ->
        [one] row
       *[other] rows
    } { $rows }

speech-morris-start = The board is empty. Its three squares have the corners a1 and g7, b2 and f6, c3 and e5, and are joined along column d and row 4.
speech-morris-white = white
speech-morris-black = black
speech-morris-hands = In hand: White { $white }, Black { $black }.
speech-morris-place = { $name } places a stone on { $to }.
speech-morris-slide = { $name } moves { $from } to { $to }.
speech-morris-mill = A mill, which takes { $taken }. { $side } has { $left ->
        [one] { $left } stone
       *[other] { $left } stones
    } left.
speech-morris-in-mill = It is in a mill.
speech-morris-mills = { $side }, in mills: { $cells }.

speech-ship = { $ship } of { $length }
speech-battleships-miss = miss
speech-battleships-hit = hit
speech-battleships-sunk = sunk
speech-battleships-aimed = in this salvo
speech-battleships-untried = untried
speech-battleships-stand = { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } fired. Their ships afloat: { $ships }.
speech-battleships-open-hits = Hit and not sunk: { $cells }.
speech-battleships-placed = { $left ->
        [0] Your fleet is placed. On your turn, type mine to hear where.
        [one] Placed, with { $left } ship to go.
       *[other] Placed, with { $left } ships to go.
    }
speech-battleships-loaded = The shot is added to the salvo.
speech-battleships-damaged = { $ship }, hit at { $cells }
speech-battleships-own-fleet = Your fleet: { $ships }.
speech-battleships-their-fleet = Their fleet: { $ships }.
speech-battleships-own-afloat = Yours afloat: { $ships }.
speech-battleships-theirs-afloat = Theirs afloat: { $ships }.
speech-battleships-how-to-place = Name a ship's two ends on free cells of one row or column, as in A1 to A5, or type auto.
speech-battleships-legal = { $left ->
        [one] { $left } cell is
       *[other] { $left } cells are
    } untried. Ask for a row to hear which.

speech-2048-tile = { $tile } at { $cell }
speech-2048-slide = Slid { $way }. { $merges ->
        [0] { "" }
       *[other] Made { $tiles }.{ " " }
    }New: { $new }.
speech-2048-state = { $free ->
        [one] { $free } cell is
       *[other] { $free } cells are
    } free. You can go { $ways }.

speech-greed-you = you
speech-greed-eaten = eaten
speech-greed-place = You are at { $cell }.
speech-greed-ate = Ate { $eaten ->
        [one] { $eaten } cell
       *[other] { $eaten } cells
    }, to { $cell }.
speech-greed-way = { $way }: { $length }, to { $cell }, with { $exits ->
        [0] no safe move
        [one] { $exits } safe move
       *[other] { $exits } safe moves
    } from there.
speech-greed-edge = { $way }: off the field.
speech-greed-trail = { $way }: into your trail.

snake-no-way-back = The snake cannot turn straight back.
speech-snake-food = food
speech-snake-head = head
speech-snake-tail = tail
speech-snake-body = body
speech-snake-wall = wall
speech-snake-at = Heading { $way }, at { $cell }.
speech-snake-ate = The food is eaten: length { $length }.
speech-snake-food-is = Food: { $legs }.
speech-snake-way = { $way }: { $free } free, then { $end }
speech-snake-lies = Length { $length }. From the head at { $cell }, the body runs { $stretches }.

speech-tetris-block = block
speech-tetris-falling = your piece
speech-tetris-column = column { $from }
speech-tetris-columns = columns { $from } to { $to }
speech-tetris-keys = { $place }, by { $keys }
speech-tetris-cells = Its cells: { $cells }.
speech-tetris-landing = It would land on row { $row }{ $gaps ->
        [0] { "" }
        [one] , over { $gaps } empty cell
       *[other] , over { $gaps } empty cells
    }.
speech-tetris-resting = It is on the ground.
speech-tetris-locked = { $piece } locked in { $columns }.
speech-tetris-cleared = { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } cleared, { $all } in all.
speech-tetris-garbage = { $left ->
        [one] { $left } garbage row is
       *[other] { $left } garbage rows are
    } left. The top one, row { $row }, has its gap in column { $column }.
speech-tetris-holes = Covered holes: { $cells }.
speech-tetris-next = Next: { $pieces }.
speech-tetris-held = Held: { $piece }.
speech-tetris-I0 = I piece, flat
speech-tetris-IR = I piece, upright
speech-tetris-O0 = O piece, a square
speech-tetris-T0 = T piece, pointing up
speech-tetris-TR = T piece, pointing right
speech-tetris-T2 = T piece, pointing down
speech-tetris-TL = T piece, pointing left
speech-tetris-S0 = S piece, flat, higher on the right
speech-tetris-SR = S piece, upright, higher on the left
speech-tetris-Z0 = Z piece, flat, higher on the left
speech-tetris-ZR = Z piece, upright, higher on the right
speech-tetris-J0 = J piece, flat, hook up on the left
speech-tetris-JR = J piece, upright, hook at the top right
speech-tetris-J2 = J piece, flat, hook down on the right
speech-tetris-JL = J piece, upright, hook at the bottom left
speech-tetris-L0 = L piece, flat, hook up on the right
speech-tetris-LR = L piece, upright, hook at the bottom right
speech-tetris-L2 = L piece, flat, hook down on the left
speech-tetris-LL = L piece, upright, hook at the top left

speech-pipes-source = source
speech-pipes-source-at = The source is at { $cell }. A pipe is named by its open sides.
speech-pipes-joined = joined
speech-pipes-locked = locked
speech-pipes-barrier = barrier { $side }
speech-pipes-now = { $cell } is now { $content }
speech-pipes-unchanged = No tile looks different.
speech-pipes-count = Joined: { $wet } of { $all }.
speech-pipes-wet = Joined: { $cells }.
speech-pipes-loose = Open ends of the water: { $ends }. Not joined: { $dry }.
speech-pipes-net-moves = Any tile that is not locked can be turned, and any tile locked or unlocked.
speech-pipes-flow-moves = A piece can be laid on any cell but the source, a blocked one or a filled one.
speech-pipes-crossing = crossing
speech-pipes-filled = filled
speech-pipes-blocked = blocked
speech-pipes-blocks = Blocked: { $cells }.
speech-pipes-laid = Laid: { $pieces }.
speech-pipes-length = Pipe: { $laid } of { $required }, with { $wet } filled.
speech-pipes-needs = It goes on at { $cell }, with a piece that is open { $side }.
speech-pipes-stopped = It stops at { $cell }: { $content }.
speech-pipes-at-edge = It runs off the field from { $cell }.
speech-pipes-next = Next piece: { $piece }.
speech-pipes-between-levels = Press Enter until the next level starts.
