level-numbered = level { $number }
