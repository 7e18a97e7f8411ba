level-numbered = level { $number }
level-adaptive = adaptive
ladder-about = Levels go from level:1 to level:20 ({ $places }). adaptive picks the one that suits your rating.
adaptive-picks = Gives { $name } an even game: now level { $level }.
adaptive-needs-person = adaptive suits its level to a person: let one play the other side, or choose a level.

rating-of-level = Level { $level } of 20, rated { $rating }.
rating-near = Rated { $rating }, about level { $level }.
rating-change = Rating: { $rating } ({ $change }), about level { $level }
rating-unchanged = Not rated: it had help or another board
rating-cell = rating { $rating }
rating-row = { $title }: { $player }, rating { $rating }, about level { $level }, after { $games ->
    [one] { $games } game
   *[other] { $games } games
}
rating-curve = The rating after each game: now { $rating }, give or take { $margin }, about level { $level }.
