# Таблицы «Мельницы»: насколько безошибочен лучший игрок и как построить новые.

word-tables = таблицы
word-build = построить
word-flying = прыжки
word-cancel = отмена стоп
launcher-about-tables = Сделать лучшего игрока в «Мельницу» безошибочным
tables-how = Введите: таблицы, таблицы построить или таблицы построить окончания. Для игры с прыжками добавьте: прыжки.

tables-title = Таблицы «Мельницы»
tables-question = Лучший безошибочен?
tables-brief-whole = да, с первого хода
tables-brief-endgames = лишь до { $stones } фишек у каждого
tables-brief-other-rules = не при этих правилах
tables-other-rules = Для взятия из мельниц таблиц нет, поэтому лучший игрок только перебирает ходы.
tables-perfect = Лучший игрок безошибочен с первого хода.
tables-perfect-in-endgames = Лучший игрок безошибочен, лишь когда у каждого не больше { $stones } фишек.
tables-soonest = Кратчайший выигрыш он знает до { $stones } фишек.
tables-offer = Таблицы ({ $size }) строятся здесь за минуты и делают его безошибочным с первого хода.
tables-offer-distances = Ещё { $size } таблиц научат его кратчайшим выигрышам до 6 фишек у каждого.
tables-pointer = Чтобы узнать, что можно построить, введите: { $command }.
tables-rules = { $flying ->
        [yes] С прыжками
       *[no] Без прыжков
    }. { $coverage }

tables-title-whole = Вся игра
tables-about-whole = Без ошибок с первого хода, вместе с окончаниями. С нуля это от пяти до десяти минут на двух ядрах.
tables-title-endgames = Окончания
tables-about-endgames = Без ошибок и кратчайшим путём, когда у каждого до 6 фишек. Около двух минут на двух ядрах.
tables-cost = { $disk } на диске, { $memory } памяти
tables-cost-none = построено
size-megabytes = { $count } МБ
size-gigabytes = { $whole },{ $tenths } ГБ
key-build = построить

tables-building = Построено: { $percent }%
tables-how-to-stop = Чтобы остановить, введите: отмена. Готовые таблицы сохранятся.
tables-kept = При отмене готовые таблицы сохранятся.
tables-stopping = Остановка...
tables-built = Таблицы построены.
tables-stopped = Остановлено. В следующий раз построение продолжится с последней готовой таблицы.
tables-busy = Эти таблицы строит другая программа. Повторите, когда она закончит.
tables-no-room = На диске свободно { $free }, а таблицам нужно { $needed }. Освободите место или постройте только окончания.
tables-failed = Таблицы не построены: { $cause }
tables-not-for-guests = Гость не может строить таблицы на этой машине.
tables-about-rules = У игры с прыжками свои таблицы.
