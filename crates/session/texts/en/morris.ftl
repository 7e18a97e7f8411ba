name-morris = Nine Men's Morris
blurb-morris = Close mills and take the other side's stones
rules-morris =
    White and Black take turns to place nine stones each on the 24 points. Then they take turns to slide a stone along a line to the next free point.
    Three of your stones along a line are a mill. Each time that you close one, you remove a stone of the other side, but not from a mill unless all are in mills.
    You lose with only two stones, or with no move. It is a draw when a position stands for the third time, or after 100 slides in a row with no removal.
    With flying, a side that is down to three stones may move to any free point.
tips-morris =
    - Take the four crossings, b4, d6, f4 and d2: they have the most ways out.
    - Do not rush to close mills while placing. Stones that can move count for more.
    - Open a mill and close it again to take another stone, but not where it can be blocked.
    - A stone that slides between two mills takes a stone at every move.
controls-morris = Go to a point with the arrows and confirm, or click it. To slide, choose the stone and then its point, or drag it. Or just type the move and press Enter. A band joins the stones of a mill.
moves-morris = Place with d2, slide with d2-d3, and add a removal as d2-d3xg7.
morris-white = White
morris-black = Black
morris-place = place a stone
morris-slide = slide a stone
morris-fly = fly a stone to any free point
morris-where-to = where does { $from } go?
morris-remove = a mill! Remove a stone
morris-remove-one-of = { $action } closes a mill! Remove a stone ({ $points })
morris-stone-blocked = That stone has no free point beside it.
morris-hands = In hand: White (W) { $white }, Black (B) { $black }
morris-in-hand = { $side } in hand
morris-on-board = { $side } on the board
refusal-morris-still-placing = Place the stones in your hand first.
refusal-morris-hand-empty = Your hand is empty. Slide a stone, as in d2-d3.
refusal-morris-not-own-stone = Choose one of your own stones.
refusal-morris-point-taken = That point is taken.
refusal-morris-not-adjacent = A stone slides along a line to the next point only. It goes back.
refusal-morris-removal-missing = That closes a mill, so it must remove a stone, as in d2xg7.
refusal-morris-no-mill = That closes no mill, so it removes nothing.
refusal-morris-not-their-stone = Choose one of the other side's stones.
refusal-morris-protected = A stone in a mill is safe while its side has one outside any mill.
ending-morris-two-stones = { $side } has only two stones left.
ending-morris-blocked = { $side } cannot move.
ending-morris-repetition = The same position stood for the third time.
ending-morris-no-removal = No stone was removed in 100 slides.
option-flying = Flying
option-take-from-mills = Take from mills
about-flying = A side that is down to three stones may move to any free point.
about-take-from-mills = Mills do not protect their stones.
