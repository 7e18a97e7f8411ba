name-pipes = Трубы
blurb-pipes = Соедините сеть или обгоните воду
rules-pipes =
    Сеть: поворачивайте плитки, пока все не соединятся с источником без открытых концов и петель. Вода показывает, что уже соединено. У каждой головоломки ровно одно решение. Закрепляйте плитки, в которых уверены.
    Поток: кладите детали в том порядке, в каком они приходят, и стройте трубу от источника, пока не дошла вода. Уровень пройден, если к моменту разлива труба достаточно длинная. Сухую деталь можно заменить за 50 очков. Каждый уровень быстрее и требует больше.
tips-pipes =
    - Сеть: начинайте от стен, ведь труба не может упираться в стену.
    - Сеть: два тупика не смотрят друг на друга, и петель не бывает.
    - Поток: неподходящую деталь кладите туда, где она понадобится позже.
    - Поток: когда труба достаточно длинная, ускорьте воду ради двойных очков.
controls-pipes = Выберите плитку стрелками. Подтверждение или щелчок поворачивает её, а в потоке кладёт деталь. Правая кнопка закрепляет.
moves-pipes = Введите клетку: c4. Или ccw c4, flip c4, lock c4; в потоке fast.
pipes-next = Следующие детали
pipes-queue = Следующие детали: { $queue }
pipes-net-key = @ источник, * соединено, o не соединено, L или l закреплено, # преграда
pipes-id = Код игры: { $id }
pipes-countdown = Вода пойдёт через { $seconds } с
pipes-flowing = Вода течёт
pipes-passed = Уровень { $level } пройден!
pipes-do-cw = { $cell } вправо
pipes-do-ccw = { $cell } влево
pipes-do-flip = { $cell } дважды
pipes-do-lock = открепить { $cell }
pipes-do-lay = положить на { $cell }
pipes-do-fast = ускорить воду
pipes-do-tick = ждать
pipes-because-wall = иначе труба упрётся в стену
pipes-because-neighbours = иначе она не сойдётся с соседями
pipes-because-dead-ends = иначе соединятся два тупика
pipes-because-loop = иначе замкнётся петля
pipes-because-island = иначе часть плиток будет отрезана
pipes-because-lookahead = иначе дальше одной из плиток не найдётся места
pipes-because-search = короткого довода нет, так показал перебор
refusal-pipes-off-board = Этой клетки нет на поле.
refusal-pipes-not-in-net = Ходы в сети: cw, ccw, flip и lock.
refusal-pipes-not-in-flow = Ходы в потоке: lay, fast и tick.
refusal-pipes-locked = Плитка закреплена. Сначала открепите её.
refusal-pipes-blocked = Эта клетка закрыта.
refusal-pipes-filled = Здесь уже вода.
refusal-pipes-already-fast = Вода уже ускорена.
refusal-pipes-level-over = Уровень окончен.
ending-pipes-solved = Всё соединено за { $turns ->
        [one] { $turns } поворот
        [few] { $turns } поворота
       *[many] { $turns } поворотов
    }.
ending-pipes-all-levels = Все уровни пройдены.
ending-pipes-spilt = Вода разлилась. Пройдено деталей: { $length } из { $required }.
figure-joined = Соединено
pipes-loop = Трубы у { $cell } замкнулись в кольцо, а в решении колец нет.
figure-tile = Плитка
figure-turns = Повороты
figure-laid = Уложено
figure-filled = Заполнено
key-lock = закрепить
key-lay = класть
key-zoom = размер
key-rush = ускорить
option-difficulty = Сложность
default-pipes-mode = сеть
default-pipes-difficulty = средняя
default-pipes-size = обычный
value-net = сеть
value-medium = средняя
value-flow = поток
value-easy = лёгкая
value-hard = трудная
about-pipes-mode = Сеть: головоломка с поворотом плиток. Поток: укладка трубы наперегонки с водой.
about-difficulty = В сети: глубина рассуждений. В потоке: скорость воды.
