#!/usr/bin/env python3
"""An outside engine. It wins or blocks in tic-tac-toe, and plays any other game at random.

boardgames arena tictactoe "exec:python3 examples/bot.py" easy
"""

import json
import random
import sys
from typing import Any

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def choose(game: str, view: Any, legal: list[str]) -> str:
    if game == "tictactoe":
        cells = {str(cell): mark for cell, mark in enumerate(view["board"].replace("/", ""), 1)}
        own, other = ("X", "O") if len(legal) % 2 else ("O", "X")
        for mark in (own, other):
            for line in LINES:
                missing = [cell for cell in line if cells[cell] != mark]
                if len(missing) == 1 and missing[0] in legal:
                    return missing[0]
    return random.choice(legal)


def main() -> None:
    for line in sys.stdin:
        request, _, rest = line.strip().partition(" ")
        if request == "newgame":
            game, seed, _rules = rest.split(" ", 2)
            random.seed(int(seed))
        elif request == "isready":
            print("readyok", flush=True)
        elif request == "position":
            view = json.loads(rest)
        elif request == "legal":
            legal = rest.split()
        elif request == "go":
            print("bestmove", choose(game, view, legal), flush=True)
        elif request == "quit":
            break


if __name__ == "__main__":
    main()
