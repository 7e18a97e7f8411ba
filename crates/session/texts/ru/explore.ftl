# The analysis board.

menu-explore = Анализ
launcher-about-explore = Доска для анализа с оценкой каждого хода
explore-how = Введите анализ и одну из игр: { $games }.
explore-only = Для { $game } нет доски анализа, только для { $games }.
explore-title = Анализ: { $game }

explore-move = Ход { $number }
explore-to-move = Ход { $number }: на очереди { $side }
explore-task = Ход { $number }, { $side }: { $task }
explore-searching = Идёт поиск...
explore-so-far = Пока (~ примерно)...
explore-estimated = Оценки (~ примерно)
explore-proven = Оценки доказаны
explore-deeper = Введите оценки, чтобы дождаться глубокого поиска.
explore-more = ещё { $count }
explore-line = Лучший вариант
explore-tree = Ходы
explore-no-moves = Ходов ещё не было.

explore-at-start = Это начало.
explore-at-end = Здесь вариант кончается. Сделайте ход.
explore-no-variation = Других вариантов до этого места нет. Вернитесь и сходите иначе.
explore-promoted = Теперь это главный вариант.
explore-cut = Ход и его продолжение удалены. Их можно вернуть.
explore-new-board = Новая позиция. Прежнюю можно вернуть вместе с ходами.
explore-restored = Возвращено. Повторите, чтобы поменять обратно.
explore-no-spare = Возвращать нечего.
explore-bad-move = Ходы не сделаны. { $number }-й из них, { $action }, невозможен: { $reason }
explore-unreadable = Ходы не сделаны. { $number }-й из них не удалось прочесть. { $how }
explore-columns-read = Столбцы прочитаны как на этой доске, начиная с { $first }.
explore-not-a-board = Эту доску не удалось прочесть.
explore-paste-how = Вставьте доску или ходы и закончите пустой строкой.
explore-paste-now = Доску или ходы можно вставить в любой момент средствами терминала.

explore-draft-title = Расстановка
explore-draft-prompt = Расставьте и введите готово или отмена
explore-draft-turn = На очереди { $side }
explore-draft-sound = Такая позиция возможна.
explore-finish-set-up = Идёт расстановка. Сначала закончите или отмените её.
explore-not-setting-up = Это команда расстановки. Сначала введите расставить.
explore-no-cell = Места { $name } здесь нет, или оно заполнено.
explore-flaw-counts = Начинает { $first }, поэтому его фишек столько же, сколько у { $second }, или на одну больше.
explore-flaw-floats = Фишка висит над пустой клеткой.
explore-flaw-two-winners = Линия есть у обеих сторон, а победить может одна.
explore-flaw-moved-after-win = Проигравший сходил после конца партии.
explore-flaw-many-stones = У стороны не больше девяти фишек на доске и в руке вместе.
explore-flaw-few-stones = У обеих сторон меньше трёх фишек, а проиграть может одна.
explore-flaw-no-tile = На доске нужна хотя бы одна плитка.
explore-set-up-tictactoe = Расстановка: x 1 5, o 9 и пусто 5 меняют клетки; очистить убирает всё.
explore-set-up-connect4 = Расстановка: x 3 3 и o 4 бросают фишки в столбцы от { $first } до { $last }; пусто 3 снимает верхнюю; очистить убирает всё.
explore-set-up-morris = Расстановка: белые a7 d7, чёрные g1 и пусто d7 меняют точки; очередь чёрные; руки 3 4; очистить убирает всё с доски и из рук.
explore-set-up-2048 = Расстановка: 64 1 2 ставит эту плитку на клетки 1 и 2 (их 16, счёт слева сверху); пусто 2; очистить убирает всё.

explore-play-title = Играть отсюда
explore-opponent = Соперник
explore-your-side = Ваша сторона
explore-over = Здесь партия окончена. Вернитесь на ход назад.
explore-play-alone = В этой игре один игрок: введите просто играть.
explore-play-how = { $word }: нет ни такого соперника ({ $levels }), ни такой стороны ({ $sides }).
explore-shared = Эта команда открывает ту же позицию
explore-in-shell = После выхода она останется в терминале одной строкой, и её можно будет скопировать.

explore-commands =
    - раньше, дальше, начало, конец, ход 12: назад и вперёд
    - вариант: следующий вариант; главный: сделать этот вариант главным
    - ходы: дерево ходов; удалить: убрать этот ход с продолжением
    - оценки: дождаться оценки каждого хода; лучший: сделать лучший ход
    - доска или список ходов; вставить: то же в несколько строк. Партия с номерами от 1. и ссылка играются с начала
    - расставить, затем готово или отмена: расставить позицию
    - вернуть: вернуть ходы, бывшие до новой позиции или удаления
    - играть, или с уровнем и стороной, как играть сильный o: играть отсюда
    - команда: команда, которая открывает эту позицию
    - доска, назад, выход
explore-about-values = Оценка даётся для стороны, которая делает ход. Оценка словами доказана. Число после ~ приблизительно: чем больше, тем лучше.
explore-about-mouse = Колесо мыши, Home, End, Page Up и Page Down ведут назад и вперёд. Щелчок по оценке, лучшему варианту или ходу ведёт туда. Доску или ходы можно вставить в любой момент. При расстановке щелчок ставит следующую фишку, правый щелчок предыдущую, а цифра фишку с этим номером.
explore-about-best = сделать лучший ход
explore-about-list = все оценки и всё дерево ходов
explore-about-restore = вернуть то, что было до новой позиции или удаления
explore-about-type = ввести ход, доску или команду
explore-about-review = открыть эту позицию на доске анализа
explore-heading-typed = Что можно ввести

command-explore = анализ позиции
command-earlier = на ход назад
command-later = на ход вперёд
command-variation = следующий вариант
command-cut = удалить ход
command-set-up = расставить позицию
command-play-on = играть отсюда
command-share = команда для позиции

key-explore = анализ
explore-key-earlier = раньше
explore-key-later = дальше
explore-key-set-up = расставить
explore-key-play-on = играть
explore-key-share = команда
explore-key-best = лучший
explore-key-variation = вариант
explore-key-restore = вернуть
explore-key-done = готово
explore-key-raise = следующая фишка
explore-key-lower = предыдущая фишка
explore-key-empty = убрать фишку
explore-key-clear = убрать всё
explore-key-turn = чей ход
explore-key-hand-more = больше в руке
explore-key-hand-fewer = меньше в руке

word-explore = анализ
word-explore-moves = ходы дерево
word-explore-paste = вставить
word-explore-share = команда
word-explore-best = лучший
word-explore-start = начало
word-explore-end = конец
word-explore-go = ход
word-explore-variation = вариант
word-explore-promote = главный
word-explore-cut = удалить
word-explore-restore = вернуть
word-explore-set-up = расставить
word-explore-clear = очистить
word-explore-done = готово
word-explore-cancel = отмена
word-explore-empty = пусто
word-explore-turn = очередь
word-explore-hands = руки
