"""Steps a second of `boardgames.Batch` beside pgx, on one core, with observations and masks.

pip install ./crates/python pgx
python benches/python_batch.py [SEED]

Each library first plays random legal moves. The timed runs play those again, so that choosing them is
not timed. Finished games restart. pgx is compiled beforehand, and is timed both called once a step,
as we are, and with the whole run inside one `lax.scan`.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import boardgames

# Before JAX starts its threads.
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
os.environ["JAX_PLATFORMS"] = "cpu"

import jax
import pgx
from pgx.experimental import auto_reset

GAMES, STEPS, ROUNDS = 1024, 300, 10
T_975 = 2.262  # Student's t for 95% with ROUNDS - 1 degrees of freedom.

Run = Callable[[], None]


def random_legal(masks: Any, chance: np.random.Generator) -> Any:
    return ((1 + chance.random(masks.shape)) * np.asarray(masks)).argmax(axis=1)


def ours(name: str, seed: int) -> dict[str, Run]:
    batch, chance, actions = boardgames.Batch(name, GAMES, seed), np.random.default_rng(seed), []
    step = batch.reset()
    for _ in range(STEPS):
        actions.append(random_legal(step.masks, chance))
        step = batch.step(actions[-1])

    def run() -> None:
        batch.reset()
        for row in actions:
            batch.step(row)

    return {"boardgames": run}


def theirs(name: Any, seed: int) -> dict[str, Run]:
    env, chance, actions = pgx.make(name), np.random.default_rng(seed), []
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = jax.random.split(jax.random.PRNGKey(seed), (STEPS + 1, GAMES))
    state = start = jax.jit(jax.vmap(env.init))(keys[0])
    rows_of_keys = list(keys[1:])
    for row in rows_of_keys:
        actions.append(jax.numpy.asarray(random_legal(state.legal_action_mask, chance)))
        state = step(state, actions[-1], row)

    def run() -> None:
        state = start
        for action, row in zip(actions, rows_of_keys, strict=True):
            state = step(state, action, row)
        jax.block_until_ready(state)

    def scanned(state: Any, inputs: Any) -> Any:
        state = step(state, *inputs)
        return state, None

    inputs = (jax.numpy.stack(actions), keys[1:])
    scan = jax.jit(lambda start, inputs: jax.lax.scan(scanned, start, inputs))
    return {"pgx": run, "pgx in one scan": lambda: jax.block_until_ready(scan(start, inputs))}


def millions_a_second(run: Run) -> float:
    started = time.perf_counter()
    run()
    return GAMES * STEPS / (time.perf_counter() - started) / 1e6


def with_interval(values: list[float]) -> str:
    return f"{statistics.mean(values):.1f} ± {T_975 * statistics.stdev(values) / len(values) ** 0.5:.1f}"


def main(seed: int) -> None:
    print(f"pgx {pgx.__version__}, JAX {jax.__version__}; millions of steps a second, with 95% intervals")
    for name, their_name in (("connect4", "connect_four"), ("2048", "2048")):
        runs = ours(name, seed) | theirs(their_name, seed)
        for run in runs.values():
            run()
        # In turns, so that a slow spell of the machine falls on all alike.
        rounds = [{who: millions_a_second(run) for who, run in runs.items()} for _ in range(ROUNDS)]
        for who in runs:
            line = f"{name:9}{who:16}{with_interval([speeds[who] for speeds in rounds]):>12}"
            ratios = [speeds["boardgames"] / speeds[who] for speeds in rounds]
            print(line if who == "boardgames" else f"{line}   ours is {with_interval(ratios)} times that")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 0)
