# Клуб на сервере.

menu-lobby = Клуб
launcher-about-lobby = на сервере: кого вызвать и что посмотреть
lobby-pointer = Введите «клуб», чтобы увидеть, кто ещё здесь.
lobby-you = Вы — { $name }
lobby-empty = Здесь больше никого нет.
lobby-free = не играет
lobby-plays = играет: { $game }
lobby-challenges = вызывает вас: { $game }
lobby-waits = ждёт вас: { $game }
lobby-adjourned = отложена: { $game }, { $moves }
lobby-called = { $name } ждёт вас за столом. Зайдите в клуб.
lobby-gone = { $name } не здесь, вызвать нельзя.
lobby-no-game = { $name } не ждёт вас за столом. Пошлите вызов.
lobby-no-watch = { $name } сейчас не играет в то, что можно смотреть.
lobby-no-challenge = { $name } вас не вызывает.
lobby-declined = Вызов отклонён.
lobby-none = Клуб есть только на сервере: см. boardgames serve.
lobby-challenge-title = Вызов: { $name }
lobby-send = Послать вызов
lobby-game = Игра
lobby-days-best = Лучшие за день
lobby-no-best = Сегодняшние одиночные игры ещё никто не прошёл без помощи.
lobby-whom = Введите имя или номер из списка.
lobby-which-game = Назовите игру: { $games }.
lobby-bad-clock = Часы задаются минутами и секундами за ход, например 5+3.
lobby-how = Команды: вызвать ИМЯ ИГРА (затем часы, например 5+3, или правила, например first=p1), принять ИМЯ, отклонить ИМЯ, смотреть ИМЯ, лучшие (за день), кто, назад.
column-doing = Сейчас
key-challenge = вызвать
key-watch = смотреть
key-days-best = лучшие за день
word-lobby = клуб
word-challenge = вызвать вызов играть
word-join = принять продолжить
word-watch = смотреть
word-who = кто список
word-days-best = лучшие сегодня
