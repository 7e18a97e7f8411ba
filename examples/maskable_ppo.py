"""MaskablePPO learns Connect Four against `random`, and is then judged.

pip install "./crates/python[gymnasium]" sb3-contrib
python examples/maskable_ppo.py
"""

import gymnasium
from sb3_contrib import MaskablePPO

import boardgames
import boardgames.gymnasium

STEPS = 50_000

model = MaskablePPO("MlpPolicy", gymnasium.make("boardgames/connect4-v0", opponent="random"), seed=0)
model.learn(STEPS)


def ppo(view: boardgames.View) -> int:
    action, _ = model.predict(view.observation(), action_masks=view.mask(), deterministic=True)
    return int(action)


print(boardgames.arena("connect4", [ppo, "random"], games=1000, seed=1, opening=2))
print(boardgames.accuracy("connect4", ppo, 300, seed=1))
