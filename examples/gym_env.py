"""Minesweeper as a Gymnasium environment, over `sweeplab env`. Run as a script, it checks itself and plays a game.

    pip install gymnasium
    python3 examples/gym_env.py   # or: python3 examples/gym_env.py node dist/cli.js
"""
import json
import subprocess
import sys

import gymnasium
import numpy


class Minesweeper(gymnasium.Env):
    """A square shows its number, or -1 while covered. An action is row * width + col. A win is +1, and a loss -1.

    The boards are those of `env`'s own seed, so a model that is trained here has not seen those that a run plays.
    """

    def __init__(self, board="beginner", command=("sweeplab",)):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.server = subprocess.Popen([*command, "env", "--board", board], **pipes)
        self.ask({"reset": [0]})
        height, width = self.game["height"], self.game["width"]
        self.observation_space = gymnasium.spaces.Box(-1, 8, (height, width), numpy.int8)
        self.action_space = gymnasium.spaces.Discrete(height * width)

    def ask(self, request):
        print(json.dumps(request), file=self.server.stdin, flush=True)
        reply = json.loads(self.server.stdout.readline() or '{"error": "sweeplab env has exited."}')
        if "error" in reply:
            raise RuntimeError(reply["error"])
        [self.game] = reply["games"]
        squares = [[-1 if sign == "H" else int(sign) for sign in row] for row in self.game["rows"]]
        return numpy.array(squares, numpy.int8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        # Now and then the start square alone ends a game, which leaves nothing to learn from.
        for _ in range(1000):
            observation = self.ask({"reset": [int(self.np_random.integers(2**53))]})
            if self.game["outcome"] is None:
                return observation, {"game": self.game["id"]}
        raise RuntimeError("The start square ends every game. Choose a board with more to play.")

    def step(self, action):
        square = divmod(int(action), self.game["width"])
        observation = self.ask({"moves": [{"id": self.game["id"], "open": [square]}]})
        outcome = self.game["outcome"]
        reward = {"won": 1.0, "lost": -1.0, None: 0.0}[outcome]
        # A square that is open already is no click: it changes nothing, and has no grade.
        return observation, reward, outcome is not None, False, {"grade": next(iter(self.game["grades"]), "")}

    def close(self):
        self.server.stdin.close()
        self.server.stdout.close()
        self.server.wait()


if __name__ == "__main__":
    from gymnasium.utils.env_checker import check_env

    gymnasium.register("Minesweeper-v0", Minesweeper, max_episode_steps=1000)
    with gymnasium.make("Minesweeper-v0", command=sys.argv[1:] or ["sweeplab"]) as env:
        check_env(env.unwrapped)
        print("check_env passed")
        observation, info = env.reset(seed=1)
        is_over = False
        while not is_over:
            action = env.action_space.sample(mask=(observation.ravel() < 0).astype(numpy.int8))
            observation, reward, is_over, _, info = env.step(action)
            print(action, info["grade"], reward)
