import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import boardgames.gymnasium
import boardgames.pettingzoo
from boardgames import Game, IllegalMoveError

TWO_PLAYER = [("tictactoe", {}), ("connect4", {}), ("morris", {}), ("battleships", {})]
TWO_PLAYER += [("morris", {"flying": True}), ("battleships", {"salvo": True})]
VARIANTS = [("pipes", {"mode": "flow"}), ("tetris", {"mode": "sprint"}), ("snake", {"size": "8x6"})]


def make(name, **keywords):
    return gymnasium.make(f"boardgames/{name}-v0", **keywords)


# The test warns of what PettingZoo's own classic games do too, such as a dict for an observation.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(("name", "rules"), TWO_PLAYER)
def test_pettingzoos_own_tests_pass(name, rules):
    def env(**keywords):
        return boardgames.pettingzoo.env(name, **rules, **keywords)

    api_test(env(), num_cycles=300)
    seed_test(env)
    render_test(env)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "rules"), [(name, {}) for name in boardgames.games()] + VARIANTS)
def test_gymnasiums_own_check_passes(name, rules):
    check_env(make(name, **rules).unwrapped)


def test_pettingzoo_pays_the_winner_and_refuses_an_illegal_action():
    env = boardgames.pettingzoo.env("tictactoe", render_mode="ansi")
    env.reset()
    for action in (0, 3, 1, 4):
        env.step(action)
    assert not env.observe("player_1")["action_mask"].any()
    with pytest.raises(IllegalMoveError):
        env.step(0)
    env.step(2)
    assert env.render() == str(Game("tictactoe", moves="1 4 2 5 3"))
    paid = {}
    for agent in env.agent_iter():
        _, paid[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    assert paid == {"player_0": 1, "player_1": -1}


def test_a_masked_action_changes_nothing_and_is_flagged():
    env = make("2048", board="2,0,0,0/4,0,0,0/0,0,0,0/0,0,0,0")
    before, info = env.reset(seed=1)
    after, reward, terminated, truncated, info = env.step(np.flatnonzero(info["action_mask"] == 0)[0])
    np.testing.assert_array_equal(before, after)
    assert (reward, terminated, truncated, info["illegal_action"]) == (0, False, False, True)
    assert not env.step(env.action_space.sample(info["action_mask"]))[4]["illegal_action"]
    with pytest.raises(ValueError, match="use 0 to 3"):
        env.step(4)


def test_a_seed_gives_the_programs_game_and_rewards_add_up_to_its_score():
    env = make("2048")
    observation, info = env.reset(seed=9)
    np.testing.assert_array_equal(observation, Game("2048", seed=9).observation())
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
    assert total == env.unwrapped.game.score > 0


def test_an_endless_game_is_truncated():
    env = make("snake", size="6x6", wrap=True)
    _, info = env.reset(seed=0)
    limit = env.unwrapped.game.max_steps
    ends = [env.step(np.flatnonzero(info["action_mask"] == 0)[0])[2:4] for _ in range(limit)]
    assert ends == [(False, False)] * (limit - 1) + [(False, True)]


@pytest.mark.parametrize("name", ["tictactoe", "connect4", "morris", "battleships"])
@pytest.mark.parametrize("seat", [0, 1])
def test_random_moves_do_not_beat_a_strong_opponent(name, seat):
    env = make(name, opponent="hard", seat=seat, nodes=3000)
    env.action_space.seed(0)
    (_, info), total, terminated = env.reset(seed=0), 0, False
    while not terminated:
        assert env.unwrapped.game.to_move == seat
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
    assert total == (0 if env.unwrapped.game.outcome == "draw" else -1)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_restart_their_games(mode):
    envs = gymnasium.make_vec("boardgames/tictactoe-v0", 2, vectorization_mode=mode)
    (_, info), finished = envs.reset(seed=0), 0
    for _ in range(30):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        finished += terminated.sum()
    envs.close()
    assert finished >= 10


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: boardgames.pettingzoo.env("2048"), "one player"),
        (lambda: boardgames.pettingzoo.env("connect4", render_mode="rgb_array"), "render_mode"),
        (lambda: make("2048", opponent="best"), "one player"),
        (lambda: make("connect4", opponent="perfect"), "no player"),
        (lambda: make("connect4", seat=2), "seats 0 and 1"),
        (lambda: make("tictactoe", board="XXX/OO./...").reset(), "over before"),
    ],
)
def test_a_wrong_environment_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()
