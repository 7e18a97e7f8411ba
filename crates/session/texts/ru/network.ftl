## What a guest from the network may not do

guest-name = Гость
guest-no-engine = Гость не может запускать здесь программы: выберите встроенного игрока.
guest-no-files = Гость не может записывать файлы на этой машине.
guest-no-sound = По сети звука нет.
guest-no-key = Вы вошли без ключа, поэтому клуб недоступен и ничего не сохранится. Ключ создаёт ssh-keygen.
guest-no-room = Сервер больше не принимает участников, поэтому клуб недоступен и ничего не сохранится.
too-many-open = Открыто { $most } партий, одна из другой. Сначала выйдите из нескольких.

## Why a guest's connection ends

guest-server-stopped = Сервер остановлен. Ваши партии сохранены.
guest-invitation-closed = Хозяин закрыл матч.
guest-idle = Вы слишком долго ничего не нажимали. Та же команда впустит вас снова.
guest-flooding = Ввод шёл слишком быстро, и соединение закрыто.
guest-full = На сервере нет мест. Попробуйте позже.
guest-taken = Это место уже занято.
network-not-built = Эта копия собрана без сети: соберите её заново без --no-default-features.

## An invitation

invitation-send = Отправьте другу эту команду. Код действует, пока вы не выйдете из матча.
invitation-select = Чтобы выделить её мышью, держите Shift (на Mac: Fn или Option).
invitation-key = В первый раз ему должны показать этот отпечаток ключа:
invitation-on-loopback = Открыт адрес { $address }: он доступен только с этой машины.
invitation-on-all = Открыт адрес { $address }: все сети этой машины. Другу из другой сети нужен VPN или проброс порта.
invitation-on-one = Открыт адрес { $address }. Другу из другой сети нужен VPN или проброс порта.
invitation-also = Другие адреса этой машины: { $others }.
invitation-only-one = Другом может быть только одна сторона. Для нескольких гостей есть boardgames serve.
invitation-from-guest = Гость не может приглашать. Вызовите кого-нибудь в клубе.
