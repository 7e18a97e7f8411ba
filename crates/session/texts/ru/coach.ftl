review-title = Разбор: { $game }
replay-title = Повтор: { $game }
replay-end = Конец
replay-move = Ход { $number } из { $all }
replay-commands = Enter или дальше, раньше, номер хода, разбор, играть (отсюда), выход
replay-over = Здесь партия окончена. Вернитесь на ход назад.
review-working = Идёт разбор: { $done } из { $all }
review-count = { $mistakes ->
        [0] Ошибок не найдено
        [one] Найдена { $mistakes } ошибка
        [few] Найдены { $mistakes } ошибки
       *[many] Найдено { $mistakes } ошибок
    }
review-partial = Разобраны только последние решения: { $count }.
review-chart-sides = У кого перевес: над чертой { $first }, под чертой { $second }.
review-chart-solo = Ходы: хорошие над чертой, ошибки под ней.
review-better = Лучше: { $action }
review-best = Лучший ход: { $action }
review-mistake = Ошибка
review-no-mistake = Без ошибки
review-proven = доказано
review-estimate = оценка
review-chance = по вероятностям
review-retry = Введите «переиграть» и номер хода, чтобы попробовать снова.
review-no-such-move = Такого хода нет. Введите от 1 до { $all }.

reason-missed-win = Упущен выигрыш в один ход.
reason-fatal = Этот ход сразу проиграл партию.
reason-allowed-win = Теперь соперник выигрывает ходом { $reply }.
reason-double-threat = Теперь ход { $reply } создаёт двойную угрозу: { $others } и { $last }.
reason-allowed-capture = Теперь у соперника есть взятие: { $reply }.
reason-missed-capture = Упущено взятие.
reason-threw-away = Выигранная партия стала проигранной.
reason-gave-up-win = Упущен верный выигрыш.
reason-loses = После этого при лучшей игре партия проиграна.
reason-worse = Позиция стала намного хуже.
reason-connect4-allowed-win = Теперь соперник выигрывает в столбце { $reply }.
reason-connect4-double-threat = Теперь фишка в столбце { $reply } создаёт двойную угрозу в столбцах { $others } и { $last }.
reason-morris-allowed-capture = Теперь соперник строит мельницу: { $reply }.
reason-morris-missed-capture = Упущена мельница.
reason-battleships-worse = В другой клетке шанс попасть был выше более чем вдвое.
reason-2048-worse = Порядок плиток нарушен, поле может заполниться.
reason-tetris-worse = Стопка стала намного хуже.
reason-snake-worse = Оттуда нет надёжного выхода.
reason-snake-loses = Этот ход вёл к столкновению.
reason-greed-worse = Доступная часть поля сильно уменьшилась.
reason-pipes-worse = Этот ход отдалил от готовой трубы.

puzzle-title = Задача { $number }: выигрыш в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
puzzle-endgame = Окончание { $number }: найдите выигрыш
puzzle-solved = Решено!
puzzle-failed = Не решено
puzzle-too-slow = Был выигрыш в { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
puzzle-blurb = Найдите единственный путь к выигрышу
puzzle-none = В игре { $game } задач нет.
puzzle-how = Введите «задачи» и название игры: { $games }.
figure-moves-left = Осталось ходов

key-step = шаг
key-mistakes = ошибки
key-review = разбор
key-try-again = играть отсюда
key-next-puzzle = дальше
key-retry = ещё раз
word-review = разбор
word-retry = переиграть
word-next = дальше
word-prev = раньше
word-puzzles = задачи
launcher-about-review = Разобрать с тренером последнюю партию
menu-review = Разбор
word-endgames = окончания
menu-endgames = Окончания
launcher-about-endgames = Доведите до победы окончание в «Мельнице»
menu-puzzles = Задачи
launcher-about-puzzles = Выигрыш в несколько ходов, всё труднее
