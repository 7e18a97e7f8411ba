# The lobby of a server.

menu-lobby = Lobby
launcher-about-lobby = on a server: who is here, to challenge or watch
lobby-pointer = Type lobby to see who else is here.
lobby-you = You are { $name }
lobby-empty = Nobody else is here.
lobby-free = is free
lobby-plays = plays { $game }
lobby-challenges = challenges you: { $game }
lobby-waits = waits for you: { $game }
lobby-adjourned = adjourned: { $game }, { $moves }
lobby-called = { $name } is waiting to play you. Go to the lobby.
lobby-gone = { $name } is not here to be challenged.
lobby-no-game = You have no game with { $name } to join. Challenge them.
lobby-no-watch = { $name } plays nothing that can be watched.
lobby-no-challenge = { $name } has not challenged you.
lobby-declined = Declined.
lobby-none = There is a lobby only on a server: see boardgames serve.
lobby-challenge-title = Challenge { $name }
lobby-send = Send the challenge
lobby-game = Game
lobby-days-best = The day's best
lobby-no-best = Nobody has finished one of today's solo games without help.
lobby-whom = Type a name or a number from the list.
lobby-which-game = Name the game: { $games }.
lobby-bad-clock = Give a clock as minutes and the seconds that a turn adds, as in 5+3.
lobby-how = Commands: challenge NAME GAME (then a clock such as 5+3, or rules such as first=p1), accept NAME, decline NAME, watch NAME, best (of the day), who, back.
column-doing = Now
key-challenge = challenge
key-watch = watch
key-days-best = day's best
word-lobby = lobby
word-challenge = challenge play
word-join = accept join continue resume
word-watch = watch
word-who = who list
word-days-best = best daily
