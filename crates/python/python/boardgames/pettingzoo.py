"""PettingZoo environments for the two-player games.

>>> import boardgames.pettingzoo
>>> env = boardgames.pettingzoo.env("morris", flying=True)
"""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("boardgames.pettingzoo needs PettingZoo: pip install pettingzoo") from missing

from boardgames import _episode
from boardgames._boardgames import Game

__all__ = ["Env", "env"]


def env(name: str, *, render_mode: str | None = None, **rules: Any) -> AECEnv:
    """An `Env`, wrapped so that it refuses calls before `reset`."""
    return wrappers.OrderEnforcingWrapper(Env(name, render_mode=render_mode, **rules))


class Env(AECEnv):  # type: ignore[misc]
    """A two-player game between `player_0`, who starts, and `player_1`. Keywords are rule options.

    An observation is a dict of `observation` and `action_mask`, as in PettingZoo's classic games. A
    side may move twice in a row. An illegal action raises `IllegalMoveError`, and changes nothing.
    """

    game: Game
    """The game under way."""

    def __init__(self, name: str, *, render_mode: str | None = None, **rules: Any) -> None:
        super().__init__()
        self.game = Game(name, **rules)
        if self.game.seats != 2:
            raise ValueError(f"{name} is for one player here: use boardgames.gymnasium")
        self.metadata = {
            "name": f"boardgames_{self.game.name}_v0",
            "render_modes": _episode.RENDER_MODES,
            "is_parallelizable": False,
            "render_fps": 4,
        }
        self.render_mode = _episode.check_render_mode(render_mode)
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(self.game.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._rules, self._chance, self._steps = rules, np.random.default_rng(), 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The same for both agents."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for both agents."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game."""
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self.game, self._steps = _episode.deal(self.game.name, self._rules, seed, self._chance), 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_move or 0]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What that agent may know. Its mask is all zeros unless it is to move."""
        seat = self.possible_agents.index(agent)
        mask = self.game.mask() & (seat == self.game.to_move)
        return {"observation": self.game.observation(seat), "action_mask": mask.view(np.int8)}

    def step(self, action: SupportsIndex | None) -> None:
        """Plays an action for `agent_selection`, or takes None from an agent that is done."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is to move: None is only for an agent that is done")
        self.rewards = dict(zip(self.agents, self.game.step(operator.index(action)), strict=True))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._steps += 1
        seat = self.game.to_move
        self.terminations = dict.fromkeys(self.agents, seat is None)
        self.truncations = dict.fromkeys(self.agents, seat is not None and self._steps == self.game.max_steps)
        self.agent_selection = self.agents[1 - self.agents.index(agent) if seat is None else seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The view of the side to move as text: returned under "ansi", and printed under "human"."""
        return _episode.render(self.game, self.render_mode, None)

    def close(self) -> None:
        """Does nothing: the environment holds no resource."""

    def _new_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self.game.actions,), dtype=np.int8)
        return spaces.Dict({"observation": _episode.observation_space(self.game), "action_mask": mask})
