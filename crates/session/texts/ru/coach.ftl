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
review-inaccuracy = Неточность
review-mistake = Ошибка
review-blunder = Зевок
review-no-mistake = Без ошибки
review-proven = доказано
review-estimate = оценка
review-chance = по вероятностям
review-retry = Введите «переиграть» и номер хода, чтобы попробовать снова.
review-no-such-move = Такого хода нет. Введите от 1 до { $all }.

reason-missed-win = Упущен выигрыш в один ход: { $first }.
reason-fatal = Этот ход сразу проиграл партию.
reason-allowed-win = Теперь соперник выигрывает ходом { $first }.
reason-threw-away = Выигранная партия стала проигранной.
reason-gave-up-win = Упущен верный выигрыш.
reason-loses = После этого при лучшей игре партия проиграна.
reason-worse = Позиция стала намного хуже.
reason-double-threat = Теперь ход { $first } создаёт вилку: { $second } и { $third } сразу не закрыть.
reason-missed-double-threat = Упущена вилка ходом { $first }: { $second } и { $third } сразу не закрыть.
reason-prepared-double-threat = Теперь соперник добивается вилки ходом { $first } с угрозами { $second } и { $third }.
reason-missed-prepared-double-threat = Можно было добиться вилки ходом { $first } с угрозами { $second } и { $third }.
reason-connect4-missed-win = Упущена четвёрка в столбце { $first }.
reason-connect4-allowed-win = Теперь соперник выигрывает в столбце { $first }.
reason-under-threat = Фишка легла прямо под угрозу: соперник выигрывает поверх неё, в столбце { $first }.
reason-spoiled-threat = Фишка легла под свою же угрозу (столбец { $first }, ряд { $count }), и ту закроют. Угроза сильнее, пока она ждёт.
reason-connect4-double-threat = Теперь фишка в столбце { $first } создаёт двойную угрозу в столбцах { $second } и { $third }.
reason-connect4-missed-double-threat = Упущена двойная угроза в столбцах { $second } и { $third }: её создавала фишка в столбце { $first }.
reason-connect4-prepared-double-threat = Начав со столбца { $first }, соперник готовит двойную угрозу в столбцах { $second } и { $third }.
reason-connect4-missed-prepared-double-threat = Ход в столбец { $first } готовил двойную угрозу в столбцах { $second } и { $third }.
reason-stacked-threats = Соперник строит две угрозы одну над другой в столбце { $second }: защита в ряду { $count } открывает ряд выше.
reason-missed-stacked-threats = Упущены две угрозы одна над другой в столбце { $second }: защита в ряду { $count } открывает ряд выше.
reason-forcing-sequence = Начав со столбца { $first }, соперник угрожает каждой фишкой и выигрывает в { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
reason-missed-forcing-sequence = Упущен выигрыш в { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }: он начинается в столбце { $first }, и каждая фишка создаёт угрозу.
reason-odd-threat = Решает нечётная угроза соперника (столбец { $second }, ряд { $count }): безопасные ходы кончатся, и придётся ходить под неё.
reason-even-threat = Решает чётная угроза соперника (столбец { $second }, ряд { $count }): безопасные ходы кончатся, и придётся ходить под неё.
reason-missed-odd-threat = Упущен выигрыш нечётной угрозой (столбец { $second }, ряд { $count }): сопернику в конце пришлось бы ходить под неё.
reason-missed-even-threat = Упущен выигрыш чётной угрозой (столбец { $second }, ряд { $count }): сопернику в конце пришлось бы ходить под неё.
reason-missed-mill = Упущена мельница: { $first }.
reason-allowed-mill = Теперь соперник строит мельницу: { $first }.
reason-morris-double-threat = Теперь ход { $first } грозит мельницами на { $second } и { $third }. Одну из них соперник построит.
reason-morris-missed-double-threat = Упущен ход { $first } с угрозой мельниц на { $second } и { $third }. Обе соперник бы не остановил.
reason-running-mill = Соперник получает двойную мельницу: фишка ходит между { $first } и { $second } и каждый раз строит мельницу.
reason-missed-running-mill = Упущена двойная мельница: фишка ходит между { $first } и { $second } и каждый раз строит мельницу.
reason-wrong-removal = Мельница верная, но снята не та фишка: нужно { $second }, а не { $first }.
reason-lost-stone = При лучшей игре теряется фишка: соперник играет { $first } своим { $count }-м ходом.
reason-missed-stone = При лучшей игре можно было выиграть фишку: { $first } своим { $count }-м ходом.
reason-blocked = При лучшей игре соперник запирает фишки: после { $first } { $count ->
        [0] ходов не остаётся
        [one] остаётся { $count } ход
        [few] остаётся { $count } хода
       *[many] остаётся { $count } ходов
    }.
reason-missed-blockade = Можно было запереть соперника: после { $first } у него { $count ->
        [0] ходов не остаётся
        [one] остаётся { $count } ход
        [few] остаётся { $count } хода
       *[many] остаётся { $count } ходов
    }.
reason-lost-crossing = Сопернику достаётся { $first }, перекрёсток, откуда фишка ходит в четыре стороны.
reason-missed-crossing = Стоило занять { $first }, перекрёсток, откуда фишка ходит в четыре стороны.
reason-morris-forcing-sequence = Начиная с { $first } соперник грозит мельницей (угроз подряд: { $count }), и все ходы уходят на защиту.
reason-morris-missed-forcing-sequence = Ход { $first } грозил мельницей (угроз подряд: { $count }), и сопернику оставалось защищаться.
reason-allowed-draw = Теперь ход { $first } заканчивает партию вничью.
reason-no-room = На { $first } не помещается ни один из оставшихся кораблей. На { $second } шанс был { $best }%.
reason-poor-chance = Шанс попасть на { $first } был { $chance }%, а на { $second } — { $best }%.
reason-left-corner = Плитка { $count } ушла из угла, и её место может занять мелкая.
reason-crowded = Упущены слияния: лучший ход освобождает на { $count ->
        [one] { $count } клетку
        [few] { $count } клетки
       *[many] { $count } клеток
    } больше.
reason-hole = Фигура накрыла { $count ->
        [one] { $count } пустую клетку
        [few] { $count } пустые клетки
       *[many] { $count } пустых клеток
    }: эти ряды не убрать, пока их не открыть.
reason-missed-clear = Лучшее место убирало { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
       *[many] { $count } рядов
    }.
reason-tall-stack = Фигура легла на { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
       *[many] { $count } рядов
    } выше лучшего места.
reason-crash = Этот ход вёл к столкновению.
reason-snake-dead-end = Этот ход ведёт в { $count ->
        [0] тупик
        [one] тупик на { $count } клетку
        [few] тупик на { $count } клетки
       *[many] тупик на { $count } клеток
    }, выхода не видно.
reason-dead-end = После этого лучший найденный путь кончается через { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
reason-cut-off = Этот ход отрезал область в { $count ->
        [one] { $count } клетку
        [few] { $count } клетки
       *[many] { $count } клеток
    }.
reason-spoiled-tile = Плитка { $first } уже стояла верно.
reason-wrong-lock = Плитка { $first } закреплена в неверном положении.
reason-2048-worse = Порядок плиток нарушен, поле может заполниться.
reason-tetris-worse = Стопка стала намного хуже.
reason-snake-worse = Оттуда нет надёжного выхода.
reason-greed-worse = Доступная часть поля сильно уменьшилась.
reason-pipes-worse = Этот ход отдалил от готовой трубы.

puzzle-endgame = Окончание { $number }: найдите выигрыш
puzzle-endgame-in = Окончание { $number }: найдите выигрыш в { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }
puzzle-solved = Решено!
puzzle-failed = Не решено
endgame-none = В игре { $game } окончаний нет.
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
launcher-about-puzzles = Выигрыши и защиты по вашим силам
