level-numbered = уровень { $number }
level-adaptive = по силам
ladder-about = Уровни идут от level:1 до level:20 ({ $places }). adaptive подбирает уровень по вашему рейтингу.
adaptive-picks = Подбирает уровень, с которым { $name } сыграет на равных: сейчас { $level }-й.
adaptive-needs-person = adaptive подбирает уровень для человека: посадите его за другую сторону или выберите уровень.

rating-of-level = Уровень { $level } из 20, рейтинг { $rating }.
rating-near = Рейтинг { $rating }, примерно уровень { $level }.
rating-change = Рейтинг: { $rating } ({ $change }), примерно уровень { $level }
rating-unchanged = Без рейтинга: помощь или другое поле
rating-cell = рейтинг { $rating }
rating-row = { $title }: { $player }, рейтинг { $rating }, примерно уровень { $level }, после { $games ->
    [one] { $games } партии
   *[other] { $games } партий
}
rating-curve = Рейтинг после каждой партии: сейчас { $rating } плюс-минус { $margin }, примерно уровень { $level }.
