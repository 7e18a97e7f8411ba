launcher-prompt = или введите название игры, «помощь» или «выход»
launcher-line-prompt = Введите название игры, «помощь» или «выход».
launcher-games = Игры:
launcher-help = Можно ввести:
launcher-tools = В оболочке boardgames --help покажет средства для анализа и авторов ботов.
launcher-unfinished = Введите «продолжить», чтобы доиграть: { $game }.
launcher-did-you-mean = Нет игры { $typed }. Может быть, { $game }?
launcher-unknown = Нет игры { $typed }. Введите «помощь».
launcher-no-options = Введите только название. Параметры задаются в командной строке.
launcher-no-save = Неоконченных партий нет.
launcher-about-continue = Доиграть последнюю неоконченную партию
launcher-about-daily = Сегодняшние партии, одни на всех
launcher-about-scores = Рекорды, победы и поражения
launcher-about-settings = Имена, цвета, язык, звук и клавиши
launcher-about-music = Включить или выключить музыку
launcher-about-help = Этот список
launcher-about-quit = Выйти

menu-continue = Продолжить
menu-daily = Игры дня
menu-scores = Результаты
menu-settings = Настройки

daily-title = Игры на { $date }
daily-how = Введите «сегодня» и название игры.

scores-none = Оконченных партий пока нет.
scores-solo = { $title }: { $player }, рекорд { $best } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }
scores-pairing = { $title }: { $one } - { $other }, побед { $wins }, ничьих { $draws }, поражений { $losses }
scores-key = { "*" } с подсказками, отменой ходов или автоигрой. Графики: boardgames stats.

word-play = играть
word-continue = продолжить
word-daily = сегодня
word-scores = результаты
word-settings = настройки
word-music = музыка звук
word-help = помощь справка
word-quit = выход выйти й
word-back = назад меню й
word-undo = отмена
word-autoplay = автоигра
word-set = правило
word-hint = подсказка
word-values = оценки
word-restart = заново
word-again = ещё еще да
word-board = доска поле

setup-intro = { $game }: Enter оставляет ответ, указанный в скобках.
setup-start = Начать
setup-player = Игрок { $number }
setup-solo-player = Игрок
setup-name = Имя
setup-first = Кто начинает
setup-mark = Знак начинающего
setup-random = По жребию
setup-blank-name = Имя не может быть пустым.
setup-choose-from = Выберите одно из: { $options }.

name-person = Игрок { $number }
player-person = Человек
player-computer = Бот ({ $level })
player-engine = Движок ({ $program })
level-random = наугад
level-easy = слабый
level-medium = средний
level-hard = сильный
level-best = лучший
level-blocker = защитник
level-classic = классический
level-exact = точный
level-heatmap = по карте
level-hunt = охотник
level-mcts = Монте-Карло
level-minimax = минимакс
level-newell-simon = Ньюэлл-Саймон
level-parity = шахматка

about-human = Тот, кто сидит за этой клавиатурой.
about-random = Делает любой допустимый ход.
about-easy = Зевает, как новичок.
about-medium = Играет разумно, но иногда ошибается.
about-hard = Ошибается редко.
about-best = Самый сильный из всех, что здесь есть.
about-mcts = Оценивает ходы, доигрывая наугад множество партий.

option-mode = Режим
option-size = Размер
option-wrap = Без стен
about-wrap = Что уходит за один край, появляется с другого.
value-marathon = марафон
value-on = да
value-off = нет
