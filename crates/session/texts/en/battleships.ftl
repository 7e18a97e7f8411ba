name-battleships = Battleships
blurb-battleships = Hide a fleet and sink the other
rules-battleships =
    Each side hides a fleet: a carrier of 5 cells, a battleship of 4, a cruiser and a submarine of 3 and a destroyer of 2. Ships lie across or down, and may touch unless you choose otherwise.
    Then you take turns to shoot at a cell. You are told whether it was a miss (o), a hit (x), or sank a ship (#), and which. Sink the whole fleet first to win.
tips-battleships =
    - Hunt on every other cell, as on a chessboard: no ship can hide between them.
    - The middle has more ways to hold a ship than the edges.
    - After two hits in a line, keep to that line. If its ends miss, you have found two ships.
    - Count the room: a gap shorter than every ship afloat is empty.
controls-battleships = Go to a cell with the arrows and confirm, or click it. A right click turns a ship. A fleet placed at random is shown first: shuffle it again, choose a ship with Tab and move or turn it, drag one with the mouse, or confirm them all. The values lay a heatmap over the grid: each cell's chance of a hit, in percent; with a large fleet it is estimated from a sample. A hint plans ahead, and so is not always the likeliest cell.
moves-battleships = Shoot with E5. Place a ship with A1-A5, or all with auto.
battleships-auto = auto
battleships-look-alike = That is a Cyrillic { $cyrillic }, not the row { $latin }. Switch to Latin letters.
battleships-their-waters = Their waters
battleships-own-waters = Your waters
battleships-place = place the { $ship } ({ $length })
battleships-shoot = fire a shot
battleships-salvo = { $shots ->
        [one] { $shots } shot left in the salvo
       *[other] { $shots } shots left in the salvo
    }
battleships-shot = { $name }: { $reports }
battleships-miss = { $cell } miss
battleships-hit = { $cell } hit
battleships-sunk = { $cell } sank the { $ship }
battleships-tally = Sunk: { $sunk }. Lost: { $lost }.
battleships-to-place = To place: { $ships }
battleships-unplaced = To place
battleships-afloat = Afloat
battleships-theirs = theirs
battleships-yours = yours
battleships-draft = accept this fleet, or move the { $ship }
ship-boat = boat
ship-destroyer = destroyer
ship-submarine = submarine
ship-cruiser = cruiser
ship-battleship = battleship
ship-carrier = carrier
ship-dreadnought = dreadnought
refusal-battleships-still-placing = Place your ships first, as in A1-A5.
refusal-battleships-placing-over = All ships are placed. Shoot at a cell, as in E5.
refusal-battleships-no-such-ship = The fleet has no such ship.
refusal-battleships-already-placed = That ship is already placed.
refusal-battleships-ship-off-grid = The ship would stick out of the grid.
refusal-battleships-overlaps = The ship would lie across another.
refusal-battleships-touches = Ships may not touch, not even at a corner.
refusal-battleships-no-room-left = That would leave no room for the other ships.
refusal-battleships-shot-off-grid = That cell is outside the grid.
refusal-battleships-already-shot = You have already shot there. Choose another cell.
ending-battleships = The fleet sank in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
key-aim = aim
key-fire = fire
key-place = place
key-shuffle = at random
key-shuffle-again = shuffle
key-next-ship = ship
option-fleet = Fleet
option-no-touch = No touching
option-salvo = Salvo
option-extra-turn = Extra turn
default-battleships-fleet = classic
value-classic = classic
value-russian = Russian
about-fleet = The Russian fleet has one ship of 4, two of 3, three of 2 and four of 1, which never touch.
about-no-touch = Ships keep apart, at their corners too.
about-salvo = A turn has a shot for each of your ships afloat. The results come after the last.
about-extra-turn = A hit earns another turn.
about-hunt = Shoots at random, and then around its hits.
about-parity = Hunts on a chequered pattern, and then around its hits.
about-heatmap = Shoots where the most single ships could lie.
about-exact = Shoots where the most whole fleets could lie.
