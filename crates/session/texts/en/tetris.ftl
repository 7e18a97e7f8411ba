name-tetris = Tetris
blurb-tetris = Fit the falling pieces and clear lines
rules-tetris =
    Shift and turn each falling piece so that it fills rows. Full rows clear. A piece locks after half a second on the ground, and you may put one aside once for each piece. The game is lost when the pieces reach the top.
    One to four lines score 100, 300, 500 and 800, times the level. T-spins, combos, a perfect clear and hard clears back to back score more.
    Marathon gets faster every ten lines. Sprint is 40 lines against the clock. Ultra is the most points in two minutes. Dig is a race to clear the garbage, the grey rows with one gap each. With the half turn chosen, one key or the move half turns a piece right round.
    A finesse fault is a piece that took more key presses than its place needs. Going all the way to a wall counts as one press.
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
about-tetris-mode = Marathon gets faster. Sprint is a race for 40 lines, and dig to clear the garbage. Ultra lasts two minutes.
about-level = A higher level falls faster and scores more.
value-dig = dig
option-garbage = Garbage rows
default-tetris-garbage = 10 in a dig
about-garbage = Rows with one gap each lie under the stack, ten at a time. Any mode can have them.
option-half-turn = Half turn
about-half-turn = One key turns the piece by 180 degrees.
refusal-tetris-no-half-turn = The half turn is not among these rules.
ending-tetris-garbage-cleared = The garbage is cleared.
figure-garbage = Garbage
figure-speed = Pieces a second
figure-finesse = Finesse faults
key-half-turn = 180
command-half-turn = half turn
setting-soft-drop = Tetris: time for a row of soft drop
setting-ghost = Tetris: shadow of the landing
setting-preview = Tetris: pieces in the preview
soft-drop-at-once = at once
