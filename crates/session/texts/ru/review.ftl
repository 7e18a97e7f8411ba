brief-win = поб.
brief-loss = пор.
brief-draw = нич.
values-estimated = ~ означает оценку: чем больше, тем лучше. Словом дан доказанный исход.
