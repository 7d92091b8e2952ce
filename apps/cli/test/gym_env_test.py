"""Tests of examples/gym_env.py under real Gymnasium. gym-env.test.ts runs each class, with warnings as errors."""
import json
import os
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import gymnasium
import numpy
from gymnasium import wrappers
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from numpy.testing import assert_allclose, assert_array_equal

ROOT = Path(__file__).resolve().parents[3]
sys.path.insert(0, str(ROOT / "examples"))
import gym_env

ID = "Minesweeper-v0"
COMMAND = ["node", str(ROOT / "dist/cli.js")]


def sweeplab(words, given=None):
    return subprocess.run([*COMMAND, *words.split()], input=given, capture_output=True, text=True, check=True).stdout


def mines_of(flags):
    rows = [row for row in sweeplab(f"generate {flags}").splitlines() if not row.startswith("Start")]
    return numpy.array([list(row) for row in rows]) == "*"


def numbers_of(mines):
    return numpy.lib.stride_tricks.sliding_window_view(numpy.pad(mines, 1), (3, 3)).sum(axis=(2, 3))


class Case(unittest.TestCase):
    def make(self, **options):
        env = gymnasium.make(ID, command=COMMAND, **options)
        self.addCleanup(env.close)
        return env

    def make_vec(self, count, mode=None, **options):
        envs = gymnasium.make_vec(ID, count, mode, command=COMMAND, **options)
        self.addCleanup(envs.close)
        return envs


class Single(Case):
    def test_passes_the_checker(self):
        check_env(self.make(render_mode=None).unwrapped, skip_render_check=True)
        env = self.make(board="intermediate", odds=True, guesses_only=True, render_mode="ansi")
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)

    def test_plays_the_layouts_of_generate_and_by_default_those_of_seed_2(self):
        chosen = {"board": "12x7/14", "first_click": "opening", "start": (4, 5), "seed": 9, "no_guess": True}
        flags = "--board 12x7/14 --first-click opening --start 4,5 --seed 9 --no-guess"
        for options, flags in (({}, "--board beginner --seed 2"), (chosen, flags)):
            env = self.make(**options)
            _, info = env.reset(seed=3)
            mines = mines_of(f"{flags} --game {info['game']}")
            rewards, is_over = [], False
            while not is_over:
                assert_array_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"] == 1, strict=True)
                safe = numpy.flatnonzero(info["action_mask"] & ~mines.ravel())
                squares, reward, is_over, _, info = env.step(safe[0])
                rewards.append(reward)
            assert_array_equal(squares, numpy.where(mines, -1, numbers_of(mines)))
            self.assertEqual(rewards, [0] * (len(rewards) - 1) + [1])

    def test_steps_on_an_open_square_a_safe_one_and_a_mine(self):
        env = gym_env.Minesweeper("4x3/2", COMMAND, render_mode="ansi")
        self.addCleanup(env.close)
        squares, _ = env.reset(options={"game": 1})
        self.assertEqual(env.render(), "01HH\n01HH\n01HH\n")
        steps = [env.step(action) for action in (0, 2, 6)]
        assert_array_equal(steps[0][0], squares)
        self.assertEqual(
            [(reward, is_over, info["grade"]) for _, reward, is_over, _, info in steps],
            [(0, False, ""), (0, False, "safe"), (-1, True, "doomed")],
        )
        self.assertRaises(ResetNeeded, env.step, 3)
        env.reset()
        for action in (-1, 12, 2.5):
            self.assertRaisesRegex(ValueError, "from 0 to 11", env.step, action)
        self.assertRaisesRegex(ValueError, "no option 'gmae'", env.reset, options={"gmae": 1})

    def test_gives_only_guesses_with_the_odds_of_analyze(self):
        env = self.make(guesses_only=True, odds=True, render_mode="ansi")
        for seed in range(2):
            observation, info = env.reset(seed=seed)
            analysis = json.loads(sweeplab("analyze - --mines 10 --json", f"9x9x10\n{env.render()}"))
            self.assertEqual(analysis["safe"], [])
            assert_allclose(observation["odds"], numpy.nan_to_num(numpy.array(analysis["probabilities"], float)), 1e-6)
            assert_array_equal(info["odds"], observation["odds"])

    def test_draws_each_number_in_its_own_way(self):
        env = self.make(board="12x7/14", first_click="opening", render_mode="rgb_array")
        squares, _ = env.reset(seed=1)
        tiles = env.render().reshape(7, 32, 12, 32, 3).swapaxes(1, 2)
        pairs = {(squares[square], tiles[square].tobytes()) for square in numpy.ndindex(7, 12)}
        self.assertEqual([len(pairs), len({tile for _, tile in pairs})], [len(numpy.unique(squares))] * 2)

    def test_names_the_cause_of_a_bad_option(self):
        for error, cause, options in (
            (RuntimeError, "code 2.*--board must be", {"board": "huge"}),
            (RuntimeError, "mines do not fit", {"board": "3x3/5", "first_click": "opening", "start": (1, 1)}),
            (RuntimeError, "printed b'banner", {"command": "echo banner"}),
            (TypeError, "guess_only", {"guess_only": True}),
            (ValueError, "leaves no move", {"no_guess": True, "guesses_only": True}),
            (ValueError, "render_mode must be", {"render_mode": "svg"}),
            (FileNotFoundError, "Cannot find no-such-sweeplab", {"command": "no-such-sweeplab"}),
        ):
            with self.assertRaisesRegex(error, cause):
                gym_env.Minesweeper(**{"command": COMMAND, **options})
        env = self.make(board="3x3/0")
        self.assertRaisesRegex(ValueError, "Game 4 is won before", env.reset, options={"game": 4})
        self.assertRaisesRegex(RuntimeError, "Every game ends", self.make_vec(100, board="3x3/0").reset)


class Vector(Case):
    def assert_same(self, ours, theirs):
        """Batched infos are compared only where their masks say that there is a value."""
        self.assertTrue(data_equivalence(ours[:-1], theirs[:-1], exact=True))
        self.assert_same_infos(ours[-1], theirs[-1])

    def assert_same_infos(self, ours, theirs):
        self.assertEqual(ours.keys(), theirs.keys())
        for key in (key for key in ours if not key.startswith("_")):
            mask = theirs[f"_{key}"]
            assert_array_equal(ours[f"_{key}"], mask)
            if key == "final_info":
                self.assert_same_infos(ours[key], theirs[key])
            else:
                self.assertTrue(data_equivalence(ours[key][mask], theirs[key][mask], exact=True), key)

    def test_plays_what_gymnasiums_own_vector_does(self):
        for mode, options in zip(gymnasium.vector.AutoresetMode, ({}, {"odds": True}, {"guesses_only": True})):
            options = {"board": "5x4/3", "first_click": "any", "max_episode_steps": 4, **options}
            ours = self.make_vec(3, autoreset_mode=mode, **options)
            theirs = self.make_vec(3, "sync", vector_kwargs={"autoreset_mode": mode}, **options)
            self.assertIsInstance(ours, gym_env.MinesweeperVector)
            self.assertEqual(ours.metadata["autoreset_mode"], mode)
            self.assertEqual((ours.observation_space, ours.action_space), (theirs.observation_space, theirs.action_space))
            ours.action_space.seed(0)
            seen = set()
            # Equal seeds put one game in play twice.
            for seed in (5, [7, 7, None], None):
                self.assert_same(ours.reset(seed=seed), theirs.reset(seed=seed))
                for nth in range(100):
                    actions = ours.action_space.sample()
                    step = ours.step(actions)
                    self.assert_same(step, theirs.step(actions))
                    assert_array_equal(ours.action_masks(), theirs.call("action_masks"))
                    _, rewards, terminations, truncations, _ = step
                    seen |= {*rewards.tolist(), *["truncated" for flag in truncations if flag]}
                    mask = terminations | truncations | [False, nth % 30 == 9, False]
                    if mask.any() and (mode.value == "Disabled" or nth % 30 == 9):
                        self.assert_same(*(envs.reset(seed=nth, options={"reset_mask": mask}) for envs in (ours, theirs)))
            self.assertEqual(seen, {-1, 0, 1, "truncated"})

    def test_works_under_the_usual_wrappers(self):
        envs = self.make_vec(8, render_mode="rgb_array")
        envs = wrappers.vector.RecordEpisodeStatistics(wrappers.vector.FlattenObservation(envs))
        envs = wrappers.vector.DictInfoToList(wrappers.vector.NormalizeReward(envs))
        envs.action_space.seed(0)
        _, infos = envs.reset(seed=0)
        returns = []
        for _ in range(30):
            masks = tuple(info["action_mask"] for info in infos)
            observations, _, _, _, infos = envs.step(envs.action_space.sample(mask=masks))
            returns += [info["episode"]["r"] for info in infos if "episode" in info]
        self.assertIn(observations, envs.observation_space)
        self.assertEqual(set(returns) - {1}, {-1})
        self.assertEqual([frame.shape for frame in envs.render()], [(288, 288, 3)] * 8)

    def test_refuses_a_bad_call_and_changes_nothing(self):
        envs = self.make_vec(2, board="4x4/11", autoreset_mode="Disabled")
        self.assertRaises(ResetNeeded, envs.step, [0, 0])
        squares, _ = envs.reset(seed=1)
        self.assertRaisesRegex(ValueError, "shape", envs.step, [1, 1, 1])
        self.assertRaisesRegex(ValueError, "from 0 to 15", envs.step, [1, 16])
        self.assertRaisesRegex(ValueError, "shape", envs.reset, seed=[1])
        self.assertRaisesRegex(ValueError, "booleans", envs.reset, options={"reset_mask": [0, 1]})
        assert_array_equal(envs.step([0, 0])[0], squares)
        with self.assertRaisesRegex(ResetNeeded, "reset_mask"):
            for action in range(16):
                envs.step([action, 0])


class Processes(Case):
    def test_closes_while_an_async_vector_exists(self):
        for context in ("fork", "spawn"):
            single, ours = self.make(), self.make_vec(2)
            server = single.unwrapped.games.server.process
            theirs = self.make_vec(2, "async", vector_kwargs={"context": context})
            assert_array_equal(ours.reset(seed=4)[1]["game"], theirs.reset(seed=4)[1]["game"])
            single.close()
            self.assertIsNotNone(server.returncode)
            theirs.close()
            # The workers that have ended took no process of their parent's with them.
            ours.step([80, 80])

    def test_leaves_no_process_when_python_exits_without_close(self):
        for ending in ("", "import os; os._exit(0)"):
            with tempfile.TemporaryDirectory() as folder:
                # The server holds this pipe open, so reading it ends only when the server does.
                pipe = Path(folder, "pipe")
                os.mkfifo(pipe)
                command = ["sh", "-c", 'exec "$@" 3>"$0"', str(pipe), *COMMAND]
                script = f"import gym_env; env = gym_env.Minesweeper(command={command}); env.reset(); {ending}"
                words = [sys.executable, "-B", "-W", "error", "-c", script]
                with subprocess.Popen(words, cwd=ROOT / "examples", stderr=subprocess.PIPE) as python:
                    pipe.read_bytes()
                    self.assertEqual((python.stderr.read(), python.wait()), (b"", 0))

    def test_starts_afresh_after_an_interrupt_or_the_death_of_its_process(self):
        env = self.make().unwrapped
        _, info = env.reset(seed=1)
        server = env.games.server
        with mock.patch.object(server.process, "stdout", wraps=server.process.stdout) as stdout:
            stdout.readline.side_effect = KeyboardInterrupt
            self.assertRaises(KeyboardInterrupt, env.reset, seed=2)
        stdout.close()
        self.assertTrue(data_equivalence(env.reset(seed=1)[1], info))
        os.kill(server.process.pid, signal.SIGKILL)
        server.process.wait()
        self.assertRaisesRegex(RuntimeError, "exited", env.step, 80)
        self.assertTrue(data_equivalence(env.reset(seed=1)[1], info))


if __name__ == "__main__":
    unittest.main()
