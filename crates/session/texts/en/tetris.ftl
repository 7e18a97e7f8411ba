name-tetris = Tetris
blurb-tetris = Fit the falling pieces and clear lines
rules-tetris =
    Shift and turn each falling piece so that it fills rows. Full rows clear. A piece locks after half a second on the ground, and you may put one aside once for each piece. The game is lost when the pieces reach the top.
    One to four lines score 100, 300, 500 and 800, times the level. T-spins, combos, a perfect clear and hard clears back to back score more.
    Marathon gets faster every ten lines. Sprint is 40 lines against the clock. Ultra is the most points in two minutes.
tips-tetris =
    - Keep the stack flat, and leave one column open for the I.
    - Pieces come in bags of all seven, so an I is never more than twelve away.
    - The shadow shows where the piece will land. Hold a piece that fits nowhere.
    - A T that is turned into a slot as its last move is a T-spin.
controls-tetris = Up turns the piece, down lowers it, and confirm drops it. A click beside the piece shifts it there, a click in its column drops it, and a right click turns it.
moves-tetris = Moves are left, right, cw, ccw, down, sink, drop and hold.
refusal-tetris-already-held = You can hold once for each piece.
tetris-hold = Hold
tetris-next = Next
tetris-queue = Next: { $next }   Hold: { $hold }
tetris-landing = columns { $from }-{ $to }
tetris-hold-first = hold, then { $place }
tetris-lines = { $lines ->
        [1] single
        [2] double
        [3] triple
       *[other] Tetris
    }
tetris-spin-mini = mini T-spin
tetris-spin-full = T-spin
tetris-back-to-back = back-to-back
tetris-combo = combo { $combo }
tetris-perfect = perfect clear
ending-tetris-block-out = There was no room for the next piece.
ending-tetris-lock-out = A piece locked above the well.
ending-tetris-lines-cleared = Forty lines are cleared.
ending-tetris-time-up = The time is up.
figure-lines = Lines
figure-time = Time
key-shift = shift
key-soft-drop = down
key-hold = hold
option-level = Level
default-tetris-mode = marathon
default-tetris-level = 1
value-sprint = sprint
value-ultra = ultra
about-tetris-mode = Marathon goes on and gets faster. Sprint is 40 lines against the clock. Ultra lasts two minutes.
about-level = A higher level falls faster and scores more.
