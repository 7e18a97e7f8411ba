# Игра на слух и вопросы.

setting-speech = Речь для чтеца экрана (с нового запуска)
speech-on = Речь включена.
speech-off = Речь выключена.
word-speech = речь

# С --speech текст «spoken-КЛЮЧ» заменяет текст «КЛЮЧ».
spoken-line-help-pointer = Подробнее: помощь. О чём можно спросить: вопросы.
spoken-moves-tictactoe = Ход: номер клетки.
spoken-moves-2048 = Ход: влево, вправо, вверх или вниз.
spoken-match-score = В матче: { $one }, побед { $wins }; { $other }, побед { $losses }{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
       *[many] , { $draws } ничьих
    }
spoken-battleships-place = поставьте корабль: { $ship }, длина { $length }
spoken-pipes-countdown = Вода пойдёт через { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }
spoken-compass-n = север
spoken-compass-ne = северо-восток
spoken-compass-e = восток
spoken-compass-se = юго-восток
spoken-compass-s = юг
spoken-compass-sw = юго-запад
spoken-compass-w = запад
spoken-compass-nw = северо-запад
spoken-explore-so-far = Оценки на этот момент
spoken-explore-estimated = Оценки, не все доказаны
spoken-explore-about-values = Оценка даётся для стороны, которая делает ход. Оценка словами доказана. Число приблизительно: чем больше, тем лучше.
spoken-setup-intro = { $game }: Enter оставляет предложенный ответ.
spoken-scores-row = Эти игры: результаты { $number }.
spoken-scores-key = Помощь означает подсказки, отмену хода или автоигру.

spoken-moves-morris = Поставить: d2. Сдвинуть: d2 на d3. После мельницы спросят, какую фишку снять.
spoken-moves-greed = Ход: сторона света, например север или n, юго-восток или se. Север наверху.
spoken-moves-snake = Шаг: влево, вправо, вверх или вниз. Пять шагов: вверх 5. Прямо: Enter. Время вас ждёт.
spoken-moves-tetris = Ходы: влево, вправо, влево 3, повороты cw и ccw, вниз, sink до дна, drop сбросить, hold отложить. В строке их может быть несколько. С каждой строкой фигура опускается на ряд.
spoken-moves-pipes = В сети клетка, например c4, поворачивает плитку по часовой стрелке; ещё есть ccw c4, flip c4, lock c4. В потоке клетка кладёт деталь, Enter ждёт, fast ускоряет воду.
speech-choices = { $question }, на выбор: { $options }. Enter оставит { $offered }
speech-offered = { $question }. Enter оставит { $offered }

speech-up-to = до
speech-is = это
speech-none = нет
speech-empty = пусто
speech-helped = с помощью
speech-and-so-on = и так далее
speech-and-more = { $items } и ещё { $more }
speech-about = примерно { $value }
speech-plus = плюс { $value }
speech-minus = минус { $value }
speech-of = { $part } из { $whole }
speech-step = { $from } на { $to }
speech-ends = от { $from } до { $to }
speech-taking = { $step } снимая { $taken }
speech-minutes = { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
speech-seconds = { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }
speech-tenths = { $seconds },{ $tenths } секунды
speech-clock = { $name }, на часах { $time }.
speech-taken-back = Ход отменён.
speech-best = Лучший ход: { $action }, { $worth }. Об остальных: оценки.
speech-now = сейчас { $action }
speech-tree-move = ход { $number }, { $action }
speech-tree-open = или вместо этого
speech-tree-close = конец варианта

speech-extent = { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    } и { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряда
       *[many] { $rows } рядов
    }.
speech-corners = Клетки от { $first } до { $last }.
speech-row-column = ряд { $row }, столбец { $column }
speech-column-row = столбец { $column }, ряд { $row }
speech-row = Ряд { $row }: { $cells }.
speech-column = Столбец { $column }: { $cells }.
speech-cell = Клетка { $cell }: { $content }.
speech-from-place = начиная с { $place }: { $cells }
speech-run = с { $first } по { $last } { $content }
speech-beside = Рядом: { $cells }.
speech-pieces = { $side }: { $cells }.
speech-free = Свободно: { $cells }.
speech-key-cells = Важные клетки: { $cells }.
speech-legal = Возможные ходы: { $moves }.
speech-score = Счёт { $score }.
speech-level = Уровень { $level }.
speech-heights = Высоты слева направо: { $heights }.
speech-board-empty = Поле пусто.
speech-from-the-floor = Снизу вверх:
speech-moves = Всего { $all ->
        [one] { $all } ход
        [few] { $all } хода
       *[many] { $all } ходов
    }:
speech-latest-moves = Последние ходы, { $said } из { $all }:

questions = Вопросы: { $questions }.
questions-grid = ряд { $row }; столбец { $column }; клетка { $cell }
questions-mine = мои, о ваших фигурах
questions-theirs = чужие
questions-legal = можно, о возможных ходах
questions-moves = ходы, ходы 3 или ходы все, о сделанных ходах
questions-position = позиция
questions-heights = высоты
questions-mills = мельницы
questions-ships = корабли, о тех, что на плаву
questions-around = вокруг, о том, что в каждой стороне
questions-queue = далее, о следующих фигурах
questions-pace = темп, о скорости и лишних нажатиях
questions-loose = концы, об открытых концах
questions-in-play = В игре также: счёт; и речь, чтобы переключаться между фразами и рисунком.
question-which-row = Добавьте ряд от { $first } до { $last }, например: ряд { $first }.
question-which-column = Добавьте столбец от { $first } до { $last }, например: столбец { $first }.
question-which-cell = Добавьте клетку поля, например: клетка { $cell }.
word-ask-row = ряд строка
word-ask-column = столбец колонка
word-ask-cell = клетка точка
word-ask-mine = мои мой моя
word-ask-theirs = чужие
word-ask-legal = можно возможные
word-ask-moves = ходы
word-ask-all = все
word-ask-position = позиция где
word-ask-questions = вопросы
word-ask-heights = высоты высота
word-ask-mills = мельницы
word-ask-ships = корабли
word-ask-around = вокруг
word-ask-queue = далее
word-ask-pace = темп
word-ask-loose = концы
word-score = счёт счет
# Слова, с которыми произносят ход.
word-from = от с
word-to = на до
word-taking = снимая

speech-tictactoe-start = Поле пусто. Его ряды сверху вниз: клетки с 1 по 3, с 4 по 6 и с 7 по 9.
speech-tictactoe-move = { $name } ставит { $mark } на { $cell }.

speech-connect4-move = { $name } бросает { $mark }: { $cell }.
speech-connect4-full = Этот столбец заполнен.
speech-connect4-line = Линия: { $cells }.
speech-connect4-rows = столбец { $column }, { $count ->
        [1] ряд
       *[other] ряды
    } { $rows }

speech-morris-start = Доска пуста. У трёх её квадратов углы a1 и g7, b2 и f6, c3 и e5. Они соединены по столбцу d и по ряду 4.
speech-morris-white = белая
speech-morris-black = чёрная
speech-morris-hands = В руке: белые { $white }, чёрные { $black }.
speech-morris-place = { $name } ставит фишку на { $to }.
speech-morris-slide = { $name } ходит с { $from } на { $to }.
speech-morris-mill = Мельница, снята { $taken }. { $side }: { $left ->
        [one] осталась { $left } фишка
        [few] осталось { $left } фишки
       *[many] осталось { $left } фишек
    }.
speech-morris-in-mill = Она в мельнице.
speech-morris-mills = { $side }, в мельницах: { $cells }.

speech-ship = { $ship } длиной { $length }
speech-battleships-miss = мимо
speech-battleships-hit = ранен
speech-battleships-sunk = потоплен
speech-battleships-aimed = в этом залпе
speech-battleships-untried = не стреляли
speech-battleships-stand = { $shots ->
        [one] Сделан { $shots } выстрел
        [few] Сделано { $shots } выстрела
       *[many] Сделано { $shots } выстрелов
    }. У соперника на плаву: { $ships }.
speech-battleships-open-hits = Ранено и не потоплено: { $cells }.
speech-battleships-placed = { $left ->
        [0] Флот расставлен. Чтобы услышать где, введите в свой ход: мои.
        [one] Поставлен. Остался { $left } корабль.
        [few] Поставлен. Осталось { $left } корабля.
       *[many] Поставлен. Осталось { $left } кораблей.
    }
speech-battleships-loaded = Выстрел добавлен в залп.
speech-battleships-damaged = { $ship }, попадания в { $cells }
speech-battleships-own-fleet = Ваш флот: { $ships }.
speech-battleships-their-fleet = Флот соперника: { $ships }.
speech-battleships-own-afloat = У вас на плаву: { $ships }.
speech-battleships-theirs-afloat = У соперника на плаву: { $ships }.
speech-battleships-how-to-place = Назовите два конца корабля на свободных клетках одного ряда или столбца, например от А1 до А5, или введите: авто.
speech-battleships-legal = Не стреляли в { $left ->
        [one] { $left } клетку
        [few] { $left } клетки
       *[many] { $left } клеток
    }. Чтобы узнать, в какие, спросите ряд.

speech-2048-tile = { $tile }: { $cell }
speech-2048-slide = Сдвиг { $way }. { $merges ->
        [0] { "" }
       *[other] Получилось { $tiles }.{ " " }
    }Новая { $new }.
speech-2048-state = { $free ->
        [one] Свободна { $free } клетка
        [few] Свободны { $free } клетки
       *[many] Свободно { $free } клеток
    }. Можно { $ways }.

speech-greed-you = вы
speech-greed-eaten = съедено
speech-greed-place = Вы здесь: { $cell }.
speech-greed-ate = { $eaten ->
        [one] Съедена { $eaten } клетка
        [few] Съедены { $eaten } клетки
       *[many] Съедено { $eaten } клеток
    }, теперь { $cell }.
speech-greed-way = { $way }: { $length }, в { $cell }, оттуда { $exits ->
        [0] нет безопасных ходов
        [one] { $exits } безопасный ход
        [few] { $exits } безопасных хода
       *[many] { $exits } безопасных ходов
    }.
speech-greed-edge = { $way }: за край поля.
speech-greed-trail = { $way }: в свой след.

snake-no-way-back = Змейка не может повернуть прямо назад.
speech-snake-food = еда
speech-snake-head = голова
speech-snake-tail = хвост
speech-snake-body = тело
speech-snake-wall = стена
speech-snake-at = Ползёт { $way }, { $cell }.
speech-snake-ate = Еда съедена: длина { $length }.
speech-snake-food-is = Еда: { $legs }.
speech-snake-way = { $way }: свободно { $free }, затем { $end }
speech-snake-lies = Длина { $length }. Голова: { $cell }. От неё тело идёт { $stretches }.

speech-tetris-block = занято
speech-tetris-falling = ваша фигура
speech-tetris-column = столбец { $from }
speech-tetris-columns = столбцы с { $from } по { $to }
speech-tetris-keys = { $place }, ходами { $keys }
speech-tetris-cells = Её клетки: { $cells }.
speech-tetris-landing = Ляжет в ряд { $row }{ $gaps ->
        [0] { "" }
        [one] , закрыв { $gaps } пустую клетку
        [few] , закрыв { $gaps } пустые клетки
       *[many] , закрыв { $gaps } пустых клеток
    }.
speech-tetris-resting = Она уже лежит.
speech-tetris-locked = { $piece } застыла: { $columns }.
speech-tetris-cleared = { $lines ->
        [one] Убрана { $lines } линия
        [few] Убраны { $lines } линии
       *[many] Убрано { $lines } линий
    }, всего { $all }.
speech-tetris-garbage = { $left ->
        [one] Остался { $left } ряд
        [few] Осталось { $left } ряда
       *[many] Осталось { $left } рядов
    } мусора. Верхний, ряд { $row }, открыт в столбце { $column }.
speech-tetris-holes = Закрытые дыры: { $cells }.
speech-tetris-next = Далее: { $pieces }.
speech-tetris-held = Запас: { $piece }.
speech-tetris-I0 = Палка I, лёжа
speech-tetris-IR = Палка I, стоя
speech-tetris-O0 = Квадрат O
speech-tetris-T0 = Фигура T, выступ вверх
speech-tetris-TR = Фигура T, выступ вправо
speech-tetris-T2 = Фигура T, выступ вниз
speech-tetris-TL = Фигура T, выступ влево
speech-tetris-S0 = Фигура S, лёжа, справа выше
speech-tetris-SR = Фигура S, стоя, слева выше
speech-tetris-Z0 = Фигура Z, лёжа, слева выше
speech-tetris-ZR = Фигура Z, стоя, справа выше
speech-tetris-J0 = Фигура J, лёжа, слева крюк вверх
speech-tetris-JR = Фигура J, стоя, крюк вверху справа
speech-tetris-J2 = Фигура J, лёжа, справа крюк вниз
speech-tetris-JL = Фигура J, стоя, крюк внизу слева
speech-tetris-L0 = Фигура L, лёжа, справа крюк вверх
speech-tetris-LR = Фигура L, стоя, крюк внизу справа
speech-tetris-L2 = Фигура L, лёжа, слева крюк вниз
speech-tetris-LL = Фигура L, стоя, крюк вверху слева

speech-pipes-source = источник
speech-pipes-source-at = Источник на { $cell }. Труба называется по сторонам, в которые открыта.
speech-pipes-joined = соединена
speech-pipes-locked = закреплена
speech-pipes-barrier = { $side } преграда
speech-pipes-now = { $cell } теперь { $content }
speech-pipes-unchanged = Ни одна плитка не изменилась.
speech-pipes-count = Соединено: { $wet } из { $all }.
speech-pipes-wet = Соединено: { $cells }.
speech-pipes-loose = Открытые концы с водой: { $ends }. Не соединено: { $dry }.
speech-pipes-net-moves = Любую незакреплённую плитку можно повернуть, и любую закрепить или открепить.
speech-pipes-flow-moves = Деталь можно положить на любую клетку, кроме источника, преград и заполненных.
speech-pipes-crossing = крестовина
speech-pipes-filled = заполнена
speech-pipes-blocked = преграда
speech-pipes-blocks = Преграды: { $cells }.
speech-pipes-laid = Уложено: { $pieces }.
speech-pipes-length = Труба: { $laid } из { $required }, заполнено { $wet }.
speech-pipes-needs = Дальше { $cell }, там нужна деталь, открытая { $side }.
speech-pipes-stopped = Она упирается в { $cell }: { $content }.
speech-pipes-at-edge = Из { $cell } она выходит за край поля.
speech-pipes-next = Следующая деталь: { $piece }.
speech-pipes-between-levels = Нажимайте Enter, пока не начнётся следующий уровень.
