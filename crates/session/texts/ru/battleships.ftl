name-battleships = Морской бой
blurb-battleships = Спрячьте свой флот и потопите чужой
rules-battleships =
    Каждый прячет флот: авианосец в 5 клеток, линкор в 4, крейсер и подлодку по 3 и эсминец в 2. Корабли стоят по горизонтали или вертикали и могут касаться, если вы не выбрали иное.
    Затем вы по очереди стреляете по клеткам и узнаёте: мимо (o), ранил (x) или убил (#), и какой корабль. Побеждает тот, кто первым потопит весь флот.
tips-battleships =
    - Ищите в шахматном порядке: между такими выстрелами не спрятаться.
    - В середине корабль помещается большим числом способов, чем у края.
    - После двух попаданий подряд держитесь этой линии. Если с обоих концов мимо, там два корабля.
    - Считайте место: промежуток короче любого оставшегося корабля пуст.
controls-battleships = Выберите клетку стрелками и подтвердите или щёлкните по ней. Правая кнопка поворачивает корабль. Флот, расставленный наугад, сначала показан: расставьте его заново, выберите корабль клавишей Tab и сдвиньте или поверните, перетащите мышью или подтвердите всё. Оценки показывают шанс попадания в каждую клетку, в процентах; для большого флота он оценивается по выборке. Совет учитывает дальнейший поиск и не всегда указывает самую вероятную клетку.
moves-battleships = Выстрел: Д5. Корабль: А1-А5. Расставить все: авто.
battleships-auto = авто
battleships-look-alike = Это русская { $cyrillic }, а не ряд { $latin }. Введите латинскую букву.
battleships-their-waters = Воды соперника
battleships-own-waters = Ваши воды
battleships-place = поставьте корабль: { $ship } ({ $length })
battleships-shoot = стреляйте
battleships-salvo = в залпе ещё { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }
battleships-shot = { $name }: { $reports }
battleships-miss = { $cell } мимо
battleships-hit = { $cell } ранил
battleships-sunk = { $cell } убил ({ $ship })
battleships-tally = Потоплено: { $sunk }. Потеряно: { $lost }.
battleships-to-place = Расставить: { $ships }
battleships-unplaced = Осталось поставить
battleships-afloat = На плаву
battleships-theirs = чужие
battleships-yours = ваши
battleships-draft = примите флот или сдвиньте: { $ship }
ship-boat = катер
ship-destroyer = эсминец
ship-submarine = подлодка
ship-cruiser = крейсер
ship-battleship = линкор
ship-carrier = авианосец
ship-dreadnought = дредноут
refusal-battleships-still-placing = Сначала расставьте корабли, например А1-А5.
refusal-battleships-placing-over = Корабли расставлены. Стреляйте по клетке, например Д5.
refusal-battleships-no-such-ship = Во флоте нет такого корабля.
refusal-battleships-already-placed = Этот корабль уже стоит.
refusal-battleships-ship-off-grid = Корабль выйдет за край поля.
refusal-battleships-overlaps = Корабль пересечёт другой.
refusal-battleships-touches = Корабли не могут касаться даже углами.
refusal-battleships-no-room-left = Тогда не останется места для других кораблей.
refusal-battleships-shot-off-grid = Эта клетка за пределами поля.
refusal-battleships-already-shot = Сюда вы уже стреляли. Выберите другую клетку.
ending-battleships = Флот потоплен за { $shots ->
        [one] { $shots } выстрел
        [few] { $shots } выстрела
       *[many] { $shots } выстрелов
    }.
key-aim = цель
key-fire = огонь
key-place = ставить
key-shuffle = наугад
key-shuffle-again = заново
key-next-ship = корабль
option-fleet = Флот
option-no-touch = Без касаний
option-salvo = Залпы
option-extra-turn = Лишний ход
default-battleships-fleet = классический
value-classic = классический
value-russian = русский
about-fleet = В русском флоте один корабль в 4 клетки, два в 3, три в 2 и четыре в 1, и они не касаются.
about-no-touch = Корабли не касаются даже углами.
about-salvo = За ход даётся по выстрелу на каждый ваш корабль на плаву. Итоги объявляются после последнего.
about-extra-turn = Попадание даёт ещё один ход.
about-hunt = Стреляет наугад, а затем вокруг попаданий.
about-parity = Ищет в шахматном порядке, а затем стреляет вокруг попаданий.
about-heatmap = Стреляет туда, где помещается больше всего кораблей.
about-exact = Стреляет туда, где помещается больше всего целых флотов.
