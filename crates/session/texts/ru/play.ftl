too-small = Нужно окно { $width }x{ $height }. Увеличьте его.
turn = { $name }, ваш ход
turn-to = { $name }: { $task }
thinking = { $name } думает...
played = { $name }: { $action }
get-ready = Приготовьтесь...
watching = Играет компьютер, скорость x{ $speed }
autoplay-take-over = Нажмите { $key }, чтобы играть самому.
autoplay-only-alone = Компьютер может взять на себя только одиночную игру.
controls-typed = Введите ход и нажмите Enter.
paused = Пауза
milestone = Отлично!
restart-title = Начать заново?
restart-warning = Эта партия пропадёт.
undo-nothing = У вас нет хода, который можно отменить.
undo-not-in-real-time = Время не отменить.
refusal-game-over = Партия окончена.
refusal-not-your-turn = Сейчас ход соперника.

hand-over = За клавиатуру садится { $name }
hand-over-look-away = { $name }, отвернитесь.
hand-over-next = Нажмите { $key }: дальше ходит { $name }

hint = Совет: { $action }
hint-with-worth = Совет: { $action } ({ $worth })
hint-thinking = Ищу лучший ход...
hint-proving = Пока это оценка. Идёт точный расчёт: { $millions } млн позиций...
values-none = Исход ходов здесь неизвестен.
worth-win = победа
worth-loss = пораж.
worth-draw = ничья
worth-win-in = победа за { $moves }
worth-loss-in = пораж. за { $moves }

wins = Побеждает { $name }
draw = Ничья
won = Получилось!
lost = Игра окончена
forfeit = { $name } выбывает: { $reason }
match-score = { $one } { $wins } : { $losses } { $other }{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
       *[many] , { $draws } ничьих
    }
match-draws = Ничьи
result = Итог: { $result }
result-new-best = Новый рекорд!
result-helped = С помощью, поэтому вне зачёта.
merit-shots = { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }

figure-score = Счёт
figure-best = Рекорд
figure-level = Уровень
direction-left = влево
direction-right = вправо
direction-up = вверх
direction-down = вниз

music-on = музыка вкл.
music-off = музыка выкл.
sound-no-player = Звука нет: не найден проигрыватель. Установите один из: { $players }.
sound-failed = Звука нет: ни один проигрыватель не работает. Проверьте звуковое устройство.

warning-not-saved = Не удаётся сохранить в { $path }: { $cause }. Игра продолжается.
warning-not-recorded = Не удаётся записать партию в { $path }: { $cause }.
warning-too-long = Партия превысила предел в { $moves } ходов или { $mib } МиБ. Игра продолжается, но ходы больше не сохраняются.
warning-not-started = Не удаётся начать новую партию: { $cause }. Остаётся прежняя.
engine-not-resumed = Движок { $command } не запускается в { $folder }: { $cause }. Партия остаётся в сохранённых.
warning-set-aside = { $error }. Повреждённый файл сохранён как { $aside }.
warning-left-alone = { $error }. Файл оставлен как есть.
warning-taken = Эта партия открыта в другом окне.
warning-oldest-removed = { $game }: неоконченных партий слишком много, самая старая удалена.
file-error-at-line = { $path }, строка { $line }: { $cause }
cause-newer = версия { $version } слишком новая для этой программы: обновите boardgames
cause-unknown-field = неизвестное поле { $found }; допустимы: { $known }
cause-bad-value = { $field } не может быть { $found }; допустимо: { $expected }

line-move = Ваш ход
line-help-pointer = Подробнее: «помощь».
line-after-game = Введите: ещё, разбор, назад или выход
line-hand-over = За клавиатуру садится { $name }. Нажмите Enter
line-commands = Команды: подсказка, оценки, отмена, заново, автоигра, правило, доска, музыка, назад (в меню), выход.
line-autoplay-how = Введите автоигра, чтобы компьютер доиграл до конца, или автоигра 10, чтобы он сделал десять ходов.
line-set-how = Введите правило ИМЯ ЗНАЧЕНИЕ, чтобы начать заново по другому правилу. Эта игра останется среди сохранённых.
line-set-none = В этой игре здесь нет правил на выбор.

heading-rules = Правила
heading-tips = Советы
heading-controls = Управление

key-space = Пробел
key-move = ход
key-choose = выбор
key-change = изменить
key-open = открыть
key-start = начать
key-scroll = листать
key-cancel = отмена
key-help = справка
key-back = назад
key-play = сходить
key-undo = отмена
key-hint = совет
key-values = оценки
key-pause = пауза
key-go-on = продолжить
key-restart = заново
key-again = ещё раз
key-type = ввод
key-speed = скорость
key-autoplay = автоигра
key-take-over = играть самому
key-hand-over = передать ход
key-ready = я на месте
key-drop = сброс
key-turn-right = поворот
key-usual = обычные клавиши
