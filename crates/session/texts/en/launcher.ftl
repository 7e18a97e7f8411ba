# The launcher and the set-up.

launcher-prompt = or type a game's name, help or quit
launcher-line-prompt = Type a game's name, help or quit.
launcher-games = The games:
launcher-help = Type one of these:
launcher-tools = From a shell, boardgames --help lists the tools for analysis and AI authors.
launcher-unfinished = Type continue to go on with { $game }.
launcher-did-you-mean = There is no { $typed }. Did you mean { $game }?
launcher-unknown = There is no { $typed }. Type help for the list.
launcher-no-options = Type the name alone. Options go on the shell's command line.
launcher-no-save = There is no unfinished game.
launcher-about-continue = Go on with the newest unfinished game
launcher-about-daily = Today's games, the same for everyone
launcher-about-scores = Best results, wins and losses
launcher-about-settings = Names, colours, language, sound and keys
launcher-about-music = Switch the music on or off
launcher-about-help = This list
launcher-about-quit = Leave

menu-continue = Continue
menu-daily = Daily games
menu-scores = Scores
menu-settings = Settings

daily-title = The games of { $date }
daily-how = Type daily and a game's name to play it.

scores-none = No game has been finished yet.
scores-solo = { $title }: { $player }, best { $best } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
scores-pairing = { $title }: { $one } - { $other }, won { $wins }, drawn { $draws }, lost { $losses }
scores-key = { "*" } with hints, undo or autoplay. From a shell, boardgames stats shows trends.

# What can be typed for each command. The first word is the one that help shows.
word-play = play
word-continue = continue resume
word-daily = daily
word-scores = scores stats
word-settings = settings options
word-music = music sound
word-help = help ?
word-quit = quit exit q
word-back = back q menu
word-undo = undo u
word-autoplay = autoplay
word-set = set
word-hint = hint h
word-values = values v
word-restart = restart r
word-again = again y yes
word-board = board look

setup-intro = { $game }: Enter keeps the answer in brackets.
setup-start = Start
setup-player = Player { $number }
setup-solo-player = Player
setup-name = Name
setup-first = Who starts
setup-mark = The starter's mark
setup-random = At random
setup-blank-name = A name cannot be blank.
setup-choose-from = Choose one of: { $options }.

name-person = Player { $number }
player-person = Person
player-computer = Computer ({ $level })
player-engine = Engine ({ $program })
level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
level-best = best
level-blocker = blocker
level-classic = classic
level-exact = exact
level-heatmap = heatmap
level-hunt = hunt
level-mcts = mcts
level-minimax = minimax
level-newell-simon = newell-simon
level-parity = parity

about-human = Someone at this keyboard.
about-random = Makes any legal move.
about-easy = Overlooks things, as a beginner does.
about-medium = Plays sensibly, with a slip now and then.
about-hard = Seldom errs.
about-best = The strongest that there is here.
about-mcts = Judges moves by playing many random games to the end.

option-mode = Mode
option-size = Size
option-wrap = Wrap around
about-wrap = What leaves by one side comes in by the other.
value-marathon = marathon
value-on = on
value-off = off
