"""What the Gymnasium and PettingZoo environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from boardgames._boardgames import Game

RENDER_MODES = ["ansi", "human"]

# Chance may deal a game that is over. A start that is over so many times is a slip in the rules.
_DEALS = 100


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {mode!r}")
    return mode


def render(game: Game, mode: str | None, seat: int | None) -> str | None:
    text = str(game.view(seat))
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None


def observation_space(game: Game) -> spaces.Space[Any]:
    highs = np.array(game.observation_highs, dtype=np.uint8)[:, None, None]
    return spaces.Box(0, np.broadcast_to(highs, game.observation().shape).copy(), dtype=np.uint8)


def deal(name: str, rules: dict[str, Any], seed: int | None, chance: np.random.Generator) -> Game:
    """A game with a move to make. With a seed it is the one that the program starts from that seed."""
    for _ in range(_DEALS):
        game = Game(name, seed=int(chance.integers(2**63)) if seed is None else seed % 2**64, **rules)
        if game.to_move is not None:
            return game
        seed = None
    raise ValueError(f"under these rules {name} is over before the first move: give another board")
