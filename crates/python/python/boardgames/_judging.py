"""Judging an agent: by its results in the arena, and by its moves against proven values."""

import json
import math
import operator
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, SupportsIndex

from boardgames import _boardgames
from boardgames._boardgames import Analyst, Game, IllegalMoveError, Player, View

Agent = Callable[[View], str | SupportsIndex]
"""A function from a view to a move as text, or to an action's index."""

_PROVEN_GAMES = ("tictactoe", "connect4", "morris")
_VERDICTS = ("loss", "draw", "win")


class Report(dict[str, Any]):
    """The fields of `boardgames arena --json`. Printing it gives the arena's table."""

    table: str

    def __str__(self) -> str:
        return self.table


def arena(
    name: str,
    players: Sequence[str | Agent] | Mapping[str, str | Agent],
    *,
    games: int = 100,
    seed: int = 0,
    opening: int = 0,
    max_moves: int = 1_000_000,
    nodes: int | None = None,
    move_ms: int | None = None,
    threads: int = 1,
    **rules: Any,
) -> Report:
    """Plays `games` for each pair of players, or for each player of a solo game.

    A player is a built-in one's name or an `Agent`; a mapping gives them names. Each pair of games
    starts with `opening` random moves. `nodes` and `move_ms` limit the built-in players.

    An agent is called on this thread, with positions of several games mixed if `threads` is above 1.
    An illegal move forfeits its game. An exception ends the run, and is raised here.
    """
    if isinstance(players, str):
        raise TypeError(f"players must be a list, such as [{players!r}]")
    if isinstance(players, Mapping):
        named = list(players.items())
    else:
        named = [(_name_of(player), player) for player in players]
    table, fields = _boardgames.arena(
        name,
        named,
        rules,
        games=games,
        seed=seed,
        opening=opening,
        max_moves=max_moves,
        nodes=nodes,
        move_ms=move_ms,
        threads=threads,
    )
    report = Report(json.loads(fields))
    report.table = table
    return report


def _name_of(player: str | Agent) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


@dataclass(frozen=True)
class Accuracy:
    """How often an agent's move kept the proven value of a position."""

    share: float
    """The share of the judged moves that kept it."""
    interval: tuple[float, float]
    """The 95% Wilson interval of that share."""
    judged: int
    """The positions where every move's value was proven, and some move was worse than another."""
    unproven: int
    """The positions that were left out because some value was not proven."""
    mistakes: list[tuple[Game, str]] = field(repr=False)
    """Each position where the agent gave up a win or a draw, with its move. An illegal move counts."""


def accuracy(
    name: str,
    agent: str | Agent,
    positions: int | Iterable[Game] = 1000,
    *,
    seed: int = 0,
    played_by: str = "random",
    nodes: int | None = None,
    **rules: Any,
) -> Accuracy:
    """Scores an agent of tic-tac-toe, Connect Four or Morris by the moves that keep the proven value.

    `agent` may be a built-in player's name. `positions` are games, or how many to draw: one from each
    of so many games that the built-in player `played_by` plays against itself. `nodes` limits the proof
    of each. Most Morris positions are proven only once `boardgames tables build morris` has run.
    """
    name = Game(name, **rules).name
    if name not in _PROVEN_GAMES:
        raise ValueError(f"{name} has no proven values: use arena, or one of {', '.join(_PROVEN_GAMES)}")
    if not isinstance(positions, Iterable):
        positions = _drawn(name, operator.index(positions), Player(name, played_by, seed=seed), seed, rules)
    if isinstance(agent, str):
        agent = Player(name, agent, seed=seed)
    analyst = Analyst(name, nodes=nodes)
    judged, unproven, mistakes = 0, 0, []
    for game in positions:
        values = analyst(game)["moves"]
        if not all("verdict" in value for value in values):
            unproven += 1
            continue
        ranks = {value["move"]: _VERDICTS.index(value["verdict"]) for value in values}
        if len(set(ranks.values())) > 1:
            judged += 1
            move = _move_of(agent, game)
            if ranks.get(move) != max(ranks.values()):
                mistakes.append((game.copy(), move))
    if judged == 0:
        fix = "run `boardgames tables build morris`" if name == "morris" else "give more, or more nodes"
        raise ValueError(f"no position could be judged ({unproven} were unproven): {fix}")
    share = 1 - len(mistakes) / judged
    return Accuracy(share, _wilson(share, judged), judged, unproven, mistakes)


def _drawn(name: str, count: int, player: Player, seed: int, rules: dict[str, Any]) -> Iterator[Game]:
    chance = random.Random(operator.index(seed))
    for _ in range(count):
        game = Game(name, **rules)
        while game.to_move is not None:
            game.play(player(game))
        for _ in range(1 + int(chance.random() * len(game.moves))):
            game.undo()
        yield game


def _move_of(agent: Agent, game: Game) -> str:
    """The agent's move as the game writes it, so that it can be looked up."""
    chosen = agent(game.view())
    try:
        return game.decode(game.encode(chosen) if isinstance(chosen, str) else operator.index(chosen))
    except IllegalMoveError:
        return str(chosen)


def _wilson(share: float, count: int) -> tuple[float, float]:
    weight = 1.96**2 / count
    centre = (share + weight / 2) / (1 + weight)
    radius = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, centre - radius), min(1.0, centre + radius)
