menu-history = История
menu-saves = Неоконченные партии
launcher-about-history = Все оконченные партии: просмотр и разбор
launcher-about-saves = Все неоконченные: доиграть или удалить

column-date = Дата
column-game = Игра
column-player = Игрок
column-players = Игроки
column-opponent = Соперник
column-result = Итог
column-moves = Ходов
column-games = Партий
column-trend = Динамика

history-win = победа
history-draw = ничья
history-loss = поражение
history-all = все
history-count = { $shown } из { $all }
history-none-such = Таких партий в истории нет.
history-unknown = { $typed }: это не игра, не игрок, не итог и не дата вида 2026-12.
history-filter-prompt = Показать
history-filter-how = Игра, игрок, итог или дата: connect4 сильный поражение 2026-12
history-key = { "*" } с подсказками, отменой ходов или автоигрой
history-export-prompt = Записать в
history-exported = Записано в { $path }
history-not-exported = Не записано: { $cause }
history-own-folder = там история хранит свои партии: укажите другую папку
history-ask-delete = Удалить эту партию навсегда?
history-deleted = Удалено: { $game }
history-not-deleted = Не удалено: { $cause }
history-more = Введите «история ещё», чтобы увидеть остальные: { $count }.
history-no-more = Больше партий нет.
history-how = Введите «история», затем «просмотр», «разбор», «экспорт» или «удалить» и номер: история экспорт 1 game.txt.
    Чтобы сузить список, добавьте игру, игрока, итог или дату: история connect4 сильный поражение 2026-12.
history-list-first = Сначала введите «{ $command }», чтобы увидеть номера.
history-no-number = Добавьте номер из списка, от 1 до { $last }.
history-was-deleted = Эта партия удалена.

saves-moves = { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
saves-how = Введите «сохранения продолжить» или «сохранения удалить» и номер партии.
saves-more = Введите «сохранения», чтобы увидеть все неоконченные партии: { $count }.
saves-changed = Эту партию уже продолжили или удалили.

scores-row = Динамика { $trend }. Эти партии: результаты { $number }.
scores-counts = { "*" } с помощью. Итог: победы-ничьи-поражения или рекорд. Чем выше, тем лучше.

key-replay = смотреть
key-export = экспорт
key-delete = удалить
key-keep = оставить
key-filter = отбор
key-games = партии

word-history = история
word-saves = сохранения неоконченные
word-replay = просмотр смотреть
word-export = экспорт
word-delete = удалить
word-more = ещё еще
word-win = победа победы
word-draw = ничья ничьи
word-loss = поражение поражения
