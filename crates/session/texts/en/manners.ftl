# What two people say to each other, at one keyboard or apart.

player-friend = A friend on another machine
about-friend = They need nothing but ssh. The next screen has the command to send them.
setup-clock = Clock
setup-no-clock = none
setup-clock-value = { $base } + { $increment } s a turn
setup-bad-clock = Give a clock as minutes and the seconds that a turn adds, as in 5+3.
about-clock = Whoever runs out of time loses. Each turn adds the seconds after the plus.

ending-resignation = { $name } resigned.
ending-time = { $name } ran out of time.
ending-agreement = Drawn by agreement.
history-by-resignation = resigned
history-by-time = on time
history-by-agreement = agreed

news-came = { $name } is here.
news-left = { $name } has left.
news-offered-draw = { $name } offers a draw.
news-offered-take-back = { $name } asks to take a move back.
news-offered-hints = { $name } asks for hints for both.
news-offered-rematch = { $name } wants to play again.
news-accepted-draw = { $name } accepts the draw.
news-accepted-take-back = { $name } lets the move be taken back.
news-accepted-hints = { $name } agrees: hints are on.
news-accepted-rematch = { $name } plays again.
news-declined-draw = { $name } declines the draw.
news-declined-take-back = { $name } says that the move stands.
news-declined-hints = { $name } would rather play without hints.
news-declined-rematch = { $name } has played enough.
news-said = { $name } says: { $line }

waiting-for-friend = Waiting for { $name } to join...
waiting-for-move = Waiting for { $name } to move...
waiting-for-answer = Waiting for an answer...
watching-people = Watching. { $name } is to move.
watching-from = You see the game from the side of { $name }.
watching-waters = Waters: { $name }
dismissed-closed = The match has been closed.
dismissed-declined = The challenge was declined.
dismissed-replaced = Your seat was taken from another connection.

refusal-watching = Only those who play can do that.
refusal-alone = That takes a game for two.
refusal-no-draw = The computer plays on.
refusal-unfinished = Finish this game first, or resign.
refusal-unanswered = An offer is still waiting for its answer.
refusal-declined = That was declined. Ask again after a move.
refusal-no-offer = There is no offer to answer.
refusal-no-chat = Chat is for playing a person on another machine.
refusal-chat-length = A line of chat has 1 to { $most } characters.
refusal-nobody-there = The other side is not here.

offers-title = Offer or resign
resign-title = { $name }, give up this game?
key-offers = offer, resign
key-offer-draw = offer a draw
key-ask-undo = take back
key-ask-hints = ask for hints
key-resign = resign
key-accept = accept
key-decline = decline
key-chat = chat
key-send = send
command-offers = offer or resign
command-draw = offer a draw
command-resign = resign
command-chat = chat with a friend
command-accept = accept an offer
command-decline = decline an offer

line-manners = With two players also: resign, draw, takeback, accept, decline; and to a friend, say TEXT.
line-answer = { $name }, type accept or decline.
line-held = That waits for your turn.
line-after-watching = Type review, back or quit
word-yes = yes y
word-resign = resign
word-offer-draw = draw
word-take-back = takeback
word-accept = accept agree
word-decline = decline no
word-say = say chat
