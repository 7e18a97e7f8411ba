## What a guest from the network may not do

guest-no-engine = Гость не может запускать здесь программы: выберите встроенного игрока.
guest-no-files = Гость не может записывать файлы на этой машине.
guest-no-sound = По сети звука нет.
