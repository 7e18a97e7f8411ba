# Что двое говорят друг другу: за одной клавиатурой или по сети.

player-friend = Друг за другим компьютером
about-friend = Другу нужен только ssh. Команда для него будет на следующем экране.
setup-clock = Часы
setup-no-clock = нет
setup-clock-value = { $base } + { $increment } с за ход
setup-bad-clock = Часы задаются минутами и секундами за ход, например 5+3.
about-clock = У кого кончилось время, тот проиграл. Каждый ход добавляет секунды после плюса.

ending-resignation = { $name } сдаётся.
ending-time = { $name }: время вышло.
ending-agreement = Ничья по согласию.
history-by-resignation = сдача
history-by-time = время
history-by-agreement = согл.

news-came = { $name } за столом.
news-left = { $name } выходит из-за стола.
news-offered-draw = { $name } предлагает ничью.
news-offered-take-back = { $name } просит вернуть ход.
news-offered-hints = { $name } просит включить подсказки обоим.
news-offered-rematch = { $name } хочет сыграть ещё.
news-accepted-draw = { $name } принимает ничью.
news-accepted-take-back = { $name } разрешает вернуть ход.
news-accepted-hints = { $name } не против: подсказки включены.
news-accepted-rematch = { $name } играет ещё.
news-declined-draw = { $name } отклоняет ничью.
news-declined-take-back = { $name } не разрешает вернуть ход.
news-declined-hints = { $name } хочет играть без подсказок.
news-declined-rematch = { $name } больше не играет.
news-said = { $name } пишет: { $line }

waiting-for-friend = Ждём, когда подключится { $name }...
waiting-for-move = Ходит { $name }...
waiting-for-answer = Ждём ответа...
watching-people = Вы зритель. Ходит { $name }.
watching-from = Вы видите партию с той стороны, где { $name }.
watching-waters = Воды: { $name }
dismissed-closed = Матч закрыт.
dismissed-declined = Вызов отклонён.
dismissed-replaced = Ваше место занято с другого подключения.

refusal-watching = Это могут только игроки.
refusal-alone = Это только для игры вдвоём.
refusal-no-draw = Компьютер играет дальше.
refusal-unfinished = Сначала доиграйте эту партию или сдайтесь.
refusal-unanswered = На предложение ещё нет ответа.
refusal-declined = Это уже отклонено. Предложите снова после хода.
refusal-no-offer = Отвечать не на что.
refusal-no-chat = Чат нужен для игры с человеком по сети.
refusal-chat-length = В строке чата от 1 до { $most } знаков.
refusal-nobody-there = Соперника нет за столом.

offers-title = Предложить или сдаться
resign-title = { $name }, сдаться?
key-offers = ничья, сдаться
key-offer-draw = ничья
key-ask-undo = вернуть ход
key-ask-hints = подсказки
key-resign = сдаться
key-accept = принять
key-decline = отклонить
key-chat = чат
key-send = отправить
command-offers = ничья или сдаться
command-draw = предложить ничью
command-resign = сдаться
command-chat = чат с другом
command-accept = принять предложение
command-decline = отклонить его

line-manners = В игре вдвоём ещё: сдаться, ничья, вернуть, принять, отклонить; а другу — сказать ТЕКСТ.
line-answer = { $name }, введите «принять» или «отклонить».
line-held = Это подождёт вашего хода.
line-after-watching = Введите «разбор», «назад» или «выход»
word-yes = да
word-resign = сдаться сдаюсь
word-offer-draw = ничья
word-take-back = вернуть
word-accept = принять согласен согласна
word-decline = отклонить нет
word-say = сказать чат
