name-snake = Snake
blurb-snake = Eat, grow and do not bite yourself
rules-snake =
    The snake never stops. Steer it to the food, which makes it longer and scores a point. It dies on a wall, unless the board wraps, and on its own body. Fill the whole board to win.
tips-snake =
    - Two quick presses are two turns, so you can turn round in a tight spot.
    - The cell that your tail is leaving is free, so following your tail is always safe.
    - When you are long, sweep the board in rows and keep a lane open for the way back.
controls-snake = Steer with the arrows, or click on the side to which the snake should turn.
moves-snake = A line is a step. Turn with left, right, up or down, or a, d, w or s.
snake-straight-on = straight on
ending-snake-wall = The snake hit the wall.
ending-snake-body = The snake bit itself.
ending-snake-full = The snake fills the board.
figure-length = Length
key-steer = steer
option-speed = Speed
default-snake-speed = 4
default-snake-size = 26x18
about-speed = From 1, about 4 steps a second, to 9, which is 25.
