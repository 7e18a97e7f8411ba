## What a guest from the network may not do

guest-no-engine = Гость не может запускать здесь программы: выберите встроенного игрока.
guest-no-files = Гость не может записывать файлы на этой машине.
guest-no-sound = По сети звука нет.
guest-no-key = Вы вошли без ключа, поэтому после выхода ничего не сохранится. Ключ создаёт ssh-keygen.
guest-no-room = Сервер больше не принимает участников, поэтому после выхода ничего не сохранится.

## Why a guest's connection ends

guest-server-stopped = Сервер остановлен. Ваши партии сохранены.
guest-invitation-closed = Хозяин закрыл матч.
guest-idle = Вы слишком долго ничего не нажимали. Та же команда впустит вас снова.
guest-flooding = Ввод шёл слишком быстро, и соединение закрыто.
guest-full = На сервере нет мест. Попробуйте позже.
guest-taken = Это место уже занято.
network-not-built = Эта копия собрана без сети: соберите её заново без --no-default-features.
