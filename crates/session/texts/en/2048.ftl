name-2048 = 2048
blurb-2048 = Slide and merge the tiles
rules-2048 =
    A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum, which you score. A tile merges once a move. After each move that changed the board, a new 2 or 4 appears. Make a tile of 2048, and go on for as long as you can move.
tips-2048 =
    - Keep your largest tile in a corner, with its row full and falling away from it.
    - Use three directions, and the fourth only when you must.
    - Keep cells free: merge small tiles before they are walled in.
    - Undo does not change the tile that appears.
controls-2048 = Slide with the arrows, or drag the mouse across the board.
moves-2048 = A move is left, right, up or down, or a, d, w or s.
refusal-2048-nothing-moves = No tile can move that way.
milestone-2048 = You made 2048! Go on for 4096?
ending-2048-goal = You made { $tile }.
ending-2048-stuck = No tile can move. The largest is { $tile }.
figure-largest-tile = Largest tile
figure-moves-made = Moves
figure-gained = Just gained
key-slide = slide
