level-numbered = уровень { $number }
