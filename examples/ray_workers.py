"""Environments step in the workers of a local Ray, and send their games back.

pip install "./crates/python[gymnasium]" ray
python examples/ray_workers.py
"""

import os

import ray

import boardgames
import boardgames.gymnasium


def play(env: boardgames.gymnasium.Env, seed: int) -> tuple[int, boardgames.Game]:
    """One game of random legal moves, with the process that played it."""
    env.action_space.seed(seed)
    (_, info), is_over = env.reset(seed=seed), False
    while not is_over:
        _, _, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        is_over = terminated or truncated
    return os.getpid(), env.game


ray.init(num_cpus=2, include_dashboard=False, _node_ip_address="127.0.0.1")
for name in boardgames.games():
    env = boardgames.gymnasium.Env(name)
    results = ray.get([ray.remote(play).remote(env, seed) for seed in range(8)])
    workers, games = zip(*results, strict=True)
    assert list(games) == [play(env, seed)[1] for seed in range(8)], "a seed gives one game everywhere"
    print(f"{name}: {sum(len(game.moves) for game in games)} moves in {len(set(workers))} workers")
