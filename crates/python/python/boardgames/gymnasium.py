"""Gymnasium environments. Importing this module registers `boardgames/NAME-v0` for every game.

>>> import gymnasium, boardgames.gymnasium
>>> env = gymnasium.make("boardgames/connect4-v0", opponent="level:7")
"""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

try:
    import gymnasium
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("boardgames.gymnasium needs Gymnasium: pip install gymnasium") from missing

from boardgames import _episode
from boardgames._boardgames import Game, IllegalMoveError, Player, games

__all__ = ["Env"]

_Planes = NDArray[np.uint8]


class Env(gymnasium.Env[_Planes, SupportsIndex]):
    """A solo game, or one seat of a two-player game against a built-in `opponent`.

    The opponent thinks for `nodes` or `move_ms`, or else as it sees fit. `seat` is the learner's, 0 or
    1, or by default drawn for each game. Other keywords are rule options.

    `info["action_mask"]` and `action_masks()` give the legal actions. A masked action changes nothing,
    and sets `info["illegal_action"]`. It still counts towards the game's `max_steps`.
    """

    metadata = {"render_modes": _episode.RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    game: Game
    """The game under way."""

    def __init__(
        self,
        name: str,
        *,
        opponent: str | None = None,
        seat: int | None = None,
        nodes: int | None = None,
        move_ms: int | None = None,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        self.game = Game(name, **rules)
        if self.game.seats == 1 and (opponent, nodes, move_ms) != (None, None, None):
            raise ValueError(f"{name} is for one player, so it takes no opponent, nodes or move_ms")
        self._opponent_name, self._nodes, self._move_ms = opponent or "random", nodes, move_ms
        self._opponent = self._new_opponent(0)
        self.game.view(seat)  # Refuses a seat that the game lacks.
        self._rules, self._fixed_seat, self._seat, self._steps = rules, seat, 0, 0
        self._max_steps = self.game.max_steps
        self.render_mode = _episode.check_render_mode(render_mode)
        self.observation_space = _episode.observation_space(self.game)
        self.action_space = gymnasium.spaces.Discrete(self.game.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Planes, dict[str, Any]]:
        """Starts a game. A solo game with a seed is the program's game of that seed."""
        super().reset(seed=seed)
        self.game, self._steps = _episode.deal(self.game.name, self._rules, seed, self.np_random), 0
        drawn_seat = int(self.np_random.integers(self.game.seats))
        self._seat = drawn_seat if self._fixed_seat is None else self._fixed_seat
        self._opponent = self._new_opponent(int(self.np_random.integers(2**32)))
        self._let_opponent_move()
        return self._observe(), self._info(is_illegal=False)

    def step(self, action: SupportsIndex) -> tuple[_Planes, float, bool, bool, dict[str, Any]]:
        """Plays an action, and the opponent's moves up to the learner's next turn."""
        index = operator.index(action)
        if not 0 <= index < self.game.actions:
            raise ValueError(f"there is no action {index}: use 0 to {self.game.actions - 1}")
        if self.game.to_move is None:
            raise gymnasium.error.ResetNeeded("the game is over: call reset")
        try:
            reward, is_illegal = self.game.step(index)[self._seat], False
        except IllegalMoveError:
            reward, is_illegal = 0.0, True
        reward += self._let_opponent_move()
        self._steps += 1
        terminated = self.game.to_move is None
        truncated = not terminated and self._max_steps is not None and self._steps >= self._max_steps
        return self._observe(), reward, terminated, truncated, self._info(is_illegal=is_illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal. MaskablePPO calls this."""
        return self.game.mask()

    def render(self) -> Any:
        """The learner's view as text: returned under "ansi", and printed under "human"."""
        return _episode.render(self.game, self.render_mode, self._seat)

    def _new_opponent(self, seed: int) -> Player:
        return Player(
            self.game.name, self._opponent_name, seed=seed, nodes=self._nodes, move_ms=self._move_ms
        )

    def _let_opponent_move(self) -> float:
        reward = 0.0
        while self.game.to_move not in (self._seat, None):
            reward += self.game.step(self.game.encode(self._opponent(self.game)))[self._seat]
        return reward

    def _observe(self) -> _Planes:
        if self.render_mode == "human":
            self.render()
        return self.game.observation(self._seat)

    def _info(self, *, is_illegal: bool) -> dict[str, Any]:
        # Gymnasium's `sample` takes a mask only as int8.
        return {"action_mask": self.game.mask().view(np.int8), "illegal_action": is_illegal}


for _name in games():
    gymnasium.register(f"boardgames/{_name}-v0", entry_point=f"{__name__}:Env", kwargs={"name": _name})
