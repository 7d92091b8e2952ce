"""Steps a second of examples/gym_env.py. It needs Gymnasium, and a build at dist/cli.js.

    python3 benchmarks/gym_speed.py [--seconds 10]

The policy opens a random covered square. The CPU time is that of Python and of `sweeplab env` together, with the
policy, the resets and the start of the process. A step that only starts the next episode is not counted.
"""
import argparse
import os
import sys
import time
from pathlib import Path

import gymnasium
import numpy

ROOT = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "examples"))
ID = "gym_env:Minesweeper-v0"
COMMAND = ["node", str(ROOT / "dist/cli.js")]

CASES = (
    ("One game", None, {}),
    ("16 games", 16, {}),
    ("256 games", 256, {}),
    ("256 games, odds", 256, {"odds": True}),
    ("256 games, guesses only", 256, {"guesses_only": True}),
    ("256 games, no-guess", 256, {"no_guess": True}),
    ("256 Expert games", 256, {"board": "expert"}),
)


def choose(masks, generator):
    return (masks * generator.random(masks.shape, numpy.float32)).argmax(axis=-1)


def play_single(options, generator, deadline):
    steps = 0
    with gymnasium.make(ID, command=COMMAND, **options) as env:
        _, info = env.reset(seed=2)
        while time.monotonic() < deadline:
            _, _, terminated, truncated, info = env.step(choose(info["action_mask"], generator))
            steps += 1
            if terminated or truncated:
                _, info = env.reset()
    return steps


def play_vector(count, options, generator, deadline):
    envs = gymnasium.make_vec(ID, count, command=COMMAND, **options)
    _, infos = envs.reset(seed=2)
    steps = restarting = 0
    while time.monotonic() < deadline:
        _, _, terminations, truncations, infos = envs.step(choose(infos["action_mask"], generator))
        steps += count - restarting
        restarting = numpy.count_nonzero(terminations | truncations)
    envs.close()
    return steps


def measure(count, options, seconds):
    """Steps a second by CPU time and by the clock, and Python's share of the CPU time."""
    generator = numpy.random.default_rng(2)
    before, deadline = os.times(), time.monotonic() + seconds
    if count is None:
        steps = play_single(options, generator, deadline)
    else:
        steps = play_vector(count, options, generator, deadline)
    user, system, server_user, server_system, clock = numpy.subtract(os.times(), before)
    cpu = user + system + server_user + server_system
    return steps / cpu, steps / clock, (user + system) / cpu


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=10, help="how long each case runs")
    parser.add_argument("--only", default="", help="just the cases with these words")
    arguments = parser.parse_args()
    print(f"Steps a second, with Gymnasium {gymnasium.__version__} and Python {sys.version.split()[0]}\n")
    print(f"{'Beginner, unless named':24}  By CPU time  By the clock  Python's share")
    for name, count, options in CASES:
        if arguments.only in name:
            by_cpu, by_clock, share = measure(count, options, arguments.seconds)
            print(f"{name:24}  {by_cpu:11,.0f}  {by_clock:12,.0f}  {share:14.0%}", flush=True)
