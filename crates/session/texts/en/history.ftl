# The history, the saves and the scores.

menu-history = History
menu-saves = Unfinished games
launcher-about-history = Every finished game, to replay or review
launcher-about-saves = All of them, to go on with or delete

column-date = Date
column-game = Game
column-player = Player
column-players = Players
column-opponent = Opponent
column-result = Result
column-moves = Moves
column-games = Games
column-trend = Trend

history-win = win
history-draw = draw
history-loss = loss
history-all = all
history-count = { $shown } of { $all }
history-none-such = The history has no such game.
history-unknown = { $typed } is no game, player, result or date like 2026-12.
history-filter-prompt = Show
history-filter-how = A game, a player, a result or a date: connect4 hard loss 2026-12
history-key = { "*" } with hints, undo or autoplay
history-export-prompt = Export to
history-exported = Written to { $path }
history-not-exported = Not exported: { $cause }
history-own-folder = the history keeps its own games there: name another folder
history-ask-delete = Delete this game for good?
history-deleted = Deleted: { $game }
history-not-deleted = Not deleted: { $cause }
history-more = Type history more for the other { $count }.
history-no-more = There are no more.
history-how = Type history replay, review, export or delete with a game's number: history export 1 game.txt.
    To narrow the list add a game, a player, a result or a date: history connect4 hard loss 2026-12.
history-list-first = Type { $command } first, to see the numbers.
history-no-number = Add a number from the list, 1 to { $last }.
history-was-deleted = That game has been deleted.

saves-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
saves-how = Type saves continue or saves delete with a game's number.
saves-more = Type saves for all { $count } unfinished games.
saves-changed = That game has been played or deleted since it was listed.

scores-row = Trend { $trend }. Type scores { $number } for these games.
scores-counts = { "*" } with help. Results are wins-draws-losses, or the best. Higher is better.

key-replay = replay
key-export = export
key-delete = delete
key-keep = keep
key-filter = filter
key-games = its games

word-history = history
word-saves = saves
word-replay = replay open
word-export = export
word-delete = delete remove
word-more = more
word-win = win wins won
word-draw = draw draws drawn
word-loss = loss losses lost
