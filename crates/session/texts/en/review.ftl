# Going through a review, and values on a board.

# At most four letters each.
brief-win = win
brief-loss = loss
brief-draw = draw
values-estimated = ~ is an estimate, and more is better. A word is a proven result.
