name-pipes = Pipes
blurb-pipes = Join a network, or race the water
rules-pipes =
    Net: turn the tiles until every one is joined to the source, with no loose end and no loop. Water shows what is joined. Each puzzle has exactly one solution. Lock the tiles that you are sure of.
    Flow: lay the pieces in the order that they come, to build a pipe from the source before the water gets there. The level is passed if the pipe is long enough when the water spills. A dry piece can be replaced for 50 points. Each level is faster and asks for more.
tips-pipes =
    - Net: start at the walls, since no pipe may point into one.
    - Net: two ends never face each other, and no pipe may close a loop.
    - Flow: put a piece that does not fit where you will need it later.
    - Flow: when the pipe is long enough, let the water rush for double points.
controls-pipes = Go to a tile with the arrows. Confirm or click to turn it, or in flow to lay a piece. A right click locks it.
moves-pipes = Type a cell, as c4. Or ccw c4, flip c4, lock c4; in flow, fast.
pipes-next = Next pieces
pipes-queue = Next pieces: { $queue }
pipes-net-key = @ source, * joined, o not joined, L or l locked, # barrier
pipes-id = Game ID: { $id }
pipes-countdown = The water starts in { $seconds } s
pipes-flowing = The water is flowing
pipes-passed = Level { $level } is passed!
pipes-do-cw = turn { $cell } right
pipes-do-ccw = turn { $cell } left
pipes-do-flip = turn { $cell } twice
pipes-do-lock = unlock { $cell }
pipes-do-lay = lay it on { $cell }
pipes-do-fast = let the water rush
pipes-do-tick = wait
pipes-because-wall = any other way points into a wall
pipes-because-neighbours = no other way agrees with its neighbours
pipes-because-dead-ends = another way would join two dead ends
pipes-because-loop = another way would close a loop
pipes-because-island = another way would cut some tiles off
pipes-because-lookahead = any other way, followed up, leaves a tile stuck
pipes-because-search = no short reason, but a search finds it so
refusal-pipes-off-board = That cell is not on the board.
refusal-pipes-not-in-net = The moves of net are cw, ccw, flip and lock.
refusal-pipes-not-in-flow = The moves of flow are lay, fast and tick.
refusal-pipes-locked = That tile is locked. Unlock it first.
refusal-pipes-blocked = That cell is blocked.
refusal-pipes-filled = The water is already there.
refusal-pipes-already-fast = The water is already rushing.
refusal-pipes-level-over = The level is over.
ending-pipes-solved = All is joined, in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
ending-pipes-all-levels = Every level is passed.
ending-pipes-spilt = The water spilt after { $length } of { $required } pieces.
figure-joined = Joined
pipes-loop = The pipes at { $cell } close a loop, and a solution has none.
figure-tile = Tile
figure-turns = Turns
figure-laid = Pipe laid
figure-filled = Filled
key-lock = lock
key-lay = lay
key-zoom = zoom
key-rush = rush
option-difficulty = Difficulty
default-pipes-mode = net
default-pipes-difficulty = medium
default-pipes-size = usual
value-net = net
value-medium = medium
value-flow = flow
value-easy = easy
value-hard = hard
about-pipes-mode = Net is a puzzle of turning tiles. Flow is a race to lay pipe ahead of the water.
about-difficulty = In net, how deep the reasoning goes. In flow, how fast the water runs.
