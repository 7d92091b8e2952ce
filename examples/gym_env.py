"""Minesweeper for Gymnasium, over `sweeplab env`. docs/training.md has the options.

    import gymnasium, gym_env

    env = gymnasium.make("Minesweeper-v0", board="expert")     # one game
    envs = gymnasium.make_vec("Minesweeper-v0", num_envs=256)  # many games, on one process

A square shows its number, or -1 while covered. An action is row * width + col. A win is +1, and a loss -1.
Run as a script, this file checks itself and plays a game:

    pip install gymnasium
    python3 examples/gym_env.py   # or: python3 examples/gym_env.py node dist/cli.js
"""
import contextlib
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import weakref

import gymnasium
import numpy
from gymnasium import spaces
from gymnasium.utils import seeding
from gymnasium.vector.utils import batch_space

COVERED = -1
REWARDS = {"won": 1.0, "lost": -1.0, None: 0.0}
METADATA = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 4}

# Turns the signs in `rows` into bytes that read as int8, where 255 is -1.
SIGNS_TO_NUMBERS = bytes.maketrans(b"012345678H", bytes([*range(9), 255]))
# A seed deals this many games.
GAME_COUNT = 2**53
# A board is given up after this many games in a row that need no move. One that needs a move in 1% of its
# games never meets this, and a small board meets it within seconds.
MOST_SKIPPED = 10_000


class Server:
    """A `sweeplab env` process. The first request starts it, and so does the next one after `close`."""

    def __init__(self, command, flags):
        program, *words = shlex.split(command) if isinstance(command, str) else command
        path = shutil.which(program)
        if path is None:
            raise FileNotFoundError(f"Cannot find {program}. Install it, or give command=['node', 'dist/cli.js'].")
        self.words = [path, *words, "env", *flags]
        self.process = None

    def start(self):
        self.log = tempfile.TemporaryFile()
        # In a session of its own, the process outlives a Ctrl-C that Python catches, as a notebook does.
        self.process = subprocess.Popen(
            self.words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log, start_new_session=True
        )
        # This runs once: at `close`, when the server is collected, or when Python exits.
        self.stop = weakref.finalize(self, stop_process, self.process, self.log)

    def ask(self, request):
        """Sends one line, and returns the games in the reply."""
        if self.process is None:
            self.start()
        try:
            line = self.exchange(json.dumps(request).encode() + b"\n")
        except BaseException:
            # After an interrupt, the unread reply would be taken for the answer to the next request.
            self.close()
            raise
        reply = json.loads(line)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["games"]

    def exchange(self, line):
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(line)
            self.process.stdin.flush()
        reply = self.process.stdout.readline()
        if reply.endswith(b"\n"):
            if not reply.startswith(b"{"):
                raise RuntimeError(f"The command printed {reply!r}, which is no reply of sweeplab env.")
            return reply
        code = self.process.wait()
        self.log.seek(0)
        complaint = self.log.read().decode(errors="replace").strip()
        raise RuntimeError(f"sweeplab env exited with code {code}. {complaint}")

    def close(self):
        if self.process is not None:
            self.process = None
            self.stop()


def stop_process(process, log):
    # Closing its input is not enough. Workers that were forked since hold that pipe open, so it would wait for them.
    process.kill()
    process.wait()
    for stream in (process.stdin, process.stdout, log):
        with contextlib.suppress(BrokenPipeError):
            stream.close()


class Games:
    """Some games side by side on one server, each in a numbered slot. Both environments take these options."""

    def __init__(
        self,
        count,
        board="beginner",
        command=("sweeplab",),
        *,
        first_click=None,
        start=None,
        seed=None,
        no_guess=False,
        odds=False,
        guesses_only=False,
    ):
        if no_guess and guesses_only:
            raise ValueError("A no_guess board needs no guess, so guesses_only leaves no move. Give one of them.")
        square = start if start is None or isinstance(start, str) else ",".join(map(str, start))
        # With no seed, `env` deals its own. So a model that is trained here has not seen the boards that runs play.
        values = {"board": board, "first-click": first_click, "start": square, "seed": seed}
        switches = {"no-guess": no_guess, "odds": odds, "guesses-only": guesses_only}
        flags = [f"--{name}={value}" for name, value in values.items() if value is not None]
        flags += [f"--{name}" for name, is_on in switches.items() if is_on]
        self.server = Server(command, flags)
        self.observes_odds = odds
        # For each slot, the game's index in the seed's series, and the last reply about it.
        self.indexes = [None] * count
        self.replies = [None] * count

        [sample] = self.server.ask({"reset": [0]})
        self.shape = (sample["height"], sample["width"])
        self.action_space = spaces.Discrete(sample["height"] * sample["width"])
        self.observation_space = spaces.Box(COVERED, 8, self.shape, numpy.int8)
        if odds:
            odds_space = spaces.Box(0, 1, self.shape, numpy.float32)
            self.observation_space = spaces.Dict(squares=self.observation_space, odds=odds_space)

    def start(self, indexes):
        """Starts the games of a dict from slot to index. Returns the slots whose game is over before any move."""
        replies = self.server.ask({"reset": [{"id": slot, "game": index} for slot, index in indexes.items()]})
        for (slot, index), reply in zip(indexes.items(), replies):
            self.indexes[slot], self.replies[slot] = index, reply
        return [reply["id"] for reply in replies if reply["outcome"] is not None]

    def start_random(self, slots, generators):
        """Starts a game that needs a move in each of these slots, drawn by the slot's own generator."""
        skipped = 0
        while slots:
            if skipped >= MOST_SKIPPED:
                raise RuntimeError("Every game ends before its first move. Choose a board with more to play.")
            over = self.start({slot: int(generators[slot].integers(GAME_COUNT)) for slot in slots})
            skipped = skipped + len(over) if over == slots else 0
            slots = over

    def open(self, actions):
        """Plays the moves of a dict from slot to action, and returns the outcomes."""
        height, width = self.shape
        legal = range(height * width)
        for slot, action in actions.items():
            if action not in legal:
                raise ValueError(f"An action is a whole number from 0 to {legal[-1]}, not {action!r}.")
            if self.replies[slot] is None or self.replies[slot]["outcome"] is not None:
                raise gymnasium.error.ResetNeeded("No game is in play. Call reset() first.")
        moves = [{"id": slot, "open": [divmod(action, width)]} for slot, action in actions.items()]
        replies = self.server.ask({"moves": moves})
        for slot, reply in zip(actions, replies):
            self.replies[slot] = reply
        return [reply["outcome"] for reply in replies]

    def squares(self):
        """Every game's squares, in one new array. No Python code runs for each square, which keeps a step fast."""
        if None in self.replies:
            raise gymnasium.error.ResetNeeded("No game has begun. Call reset() first.")
        signs = "".join(["".join(reply["rows"]) for reply in self.replies])
        numbers = bytearray(signs, "ascii").translate(SIGNS_TO_NUMBERS)
        return numpy.frombuffer(numbers, numpy.int8).reshape(-1, *self.shape)

    def observe(self):
        """The observations and the infos, in arrays with an entry for each slot."""
        squares = self.squares()
        # A step on an open square is no click: it changes nothing, and has no grade.
        grades = ["".join(reply.get("grades", ())) for reply in self.replies]
        infos = {
            "game": numpy.array(self.indexes, numpy.int64),
            "grade": numpy.array(grades, object),
            "action_mask": masks_of(squares).view(numpy.int8),
        }
        if "probabilities" in self.replies[0]:
            odds = numpy.array([reply["probabilities"] for reply in self.replies], numpy.float32)
            odds[squares != COVERED] = 0
            infos["odds"] = odds
            infos["exact"] = numpy.array([reply["exact"] for reply in self.replies])
        if self.observes_odds:
            return {"squares": squares, "odds": infos["odds"].copy()}, infos
        return squares, infos

    def close(self):
        self.replies = [None] * len(self.replies)
        self.server.close()


def masks_of(squares):
    return (squares == COVERED).reshape(len(squares), -1)


def entry_of(batch, slot):
    """One slot's part of an array, or of a dict of arrays."""
    if isinstance(batch, dict):
        return {key: entry_of(values, slot) for key, values in batch.items()}
    return batch[slot] if batch.ndim > 1 else batch.item(slot)


def only_option(options, name):
    """The value of the one option that a `reset` knows, or None."""
    for key in options or {}:
        if key != name:
            raise ValueError(f"reset() has no option {key!r}. Its only one is {name!r}.")
    return (options or {}).get(name)


class Minesweeper(gymnasium.Env):
    """One game at a time. It takes the options of `Games`."""

    metadata = dict(METADATA)

    def __init__(self, board="beginner", command=("sweeplab",), *, render_mode=None, **options):
        self.render_mode = checked_render_mode(render_mode)
        self.games = Games(1, board, command, **options)
        self.observation_space = self.games.observation_space
        self.action_space = self.games.action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        index = only_option(options, "game")
        if index is None:
            self.games.start_random([0], [self.np_random])
        elif self.games.start({0: numpy.asarray(index).item()}):
            raise ValueError(f"Game {index} is {self.games.replies[0]['outcome']} before its first move.")
        return self.observe()

    def step(self, action):
        [outcome] = self.games.open({0: numpy.squeeze(action).tolist()})
        observation, info = self.observe()
        return observation, REWARDS[outcome], outcome is not None, False, info

    def observe(self):
        if self.render_mode == "human":
            self.render()
        observations, infos = self.games.observe()
        return entry_of(observations, 0), entry_of(infos, 0)

    def action_masks(self):
        """True for each covered square. sb3-contrib's MaskablePPO calls this."""
        return masks_of(self.games.squares())[0]

    def render(self):
        return draw(self.games.squares()[0], self.render_mode)

    def close(self):
        self.games.close()


class MinesweeperVector(gymnasium.vector.VectorEnv):
    """Many games on one process. It plays just what `SyncVectorEnv` would with as many `Minesweeper`s."""

    def __init__(self, num_envs=1, *, max_episode_steps=None, autoreset_mode="NextStep", render_mode=None, **options):
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}.")
        self.autoreset = getattr(autoreset_mode, "value", autoreset_mode)
        if self.autoreset not in ("NextStep", "SameStep", "Disabled"):
            raise ValueError(f"autoreset_mode must be NextStep, SameStep or Disabled, not {autoreset_mode!r}.")
        self.metadata = dict(METADATA)
        # Gymnasium 1.0 has no names for the modes.
        if hasattr(gymnasium.vector, "AutoresetMode"):
            self.metadata["autoreset_mode"] = gymnasium.vector.AutoresetMode(self.autoreset)
        self.render_mode = checked_render_mode(render_mode)
        self.num_envs = num_envs
        self.most_steps = numpy.inf if max_episode_steps in (None, -1) else max_episode_steps
        if self.most_steps < 1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}.")

        self.games = Games(num_envs, **options)
        self.single_observation_space = self.games.observation_space
        self.single_action_space = self.games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.generators = [numpy.random.default_rng() for _ in range(num_envs)]
        # For each slot, the steps of its episode so far, and whether that is over.
        self.steps = numpy.zeros(num_envs, int)
        self.ended = numpy.zeros(num_envs, bool)

    def reset(self, *, seed=None, options=None):
        mask = only_option(options, "reset_mask")
        mask = numpy.ones(self.num_envs, bool) if mask is None else self.one_each(mask, "reset_mask")
        if mask.dtype != bool:
            raise ValueError(f"reset_mask must hold booleans, not {mask.dtype}.")
        if seed is not None:
            self.reseed(seed, mask)
        self.restart(mask)
        return self.observe(mask)

    def reseed(self, seeds, mask):
        """Takes a seed or None for each slot. A single seed stands for itself and the numbers after it."""
        if numpy.ndim(seeds) == 0:
            super().reset(seed=seeds)
            seeds = range(seeds, seeds + self.num_envs)
        for slot, seed in enumerate(self.one_each(seeds, "seed", object)):
            if mask[slot] and seed is not None:
                self.generators[slot], _ = seeding.np_random(seed)

    def step(self, actions):
        actions = self.one_each(actions, "actions")
        if self.autoreset == "Disabled" and self.ended.any():
            raise gymnasium.error.ResetNeeded("A game has ended. Call reset() with a reset_mask first.")
        # Under NextStep, a slot whose episode has just ended spends this step on starting the next.
        restarting = self.ended.copy()
        moving = numpy.flatnonzero(~restarting)
        outcomes = self.games.open(dict(zip(moving.tolist(), actions[moving].tolist())))
        self.steps[moving] += 1
        self.restart(restarting)

        rewards = numpy.zeros(self.num_envs)
        rewards[moving] = [REWARDS[outcome] for outcome in outcomes]
        terminations = numpy.zeros(self.num_envs, bool)
        terminations[moving] = [outcome is not None for outcome in outcomes]
        truncations = self.steps >= self.most_steps
        self.ended = terminations | truncations
        finals = self.restart_ended() if self.autoreset == "SameStep" and self.ended.any() else {}
        observations, infos = self.observe(numpy.ones(self.num_envs, bool))
        return observations, rewards, terminations, truncations, infos | finals

    def restart(self, mask):
        self.games.start_random(numpy.flatnonzero(mask).tolist(), self.generators)
        self.steps[mask] = 0
        self.ended[mask] = False

    def restart_ended(self):
        """Starts the next episodes at once, and returns the infos that keep the end of the last ones."""
        ended = self.ended.copy()
        observations, infos = self.games.observe()
        last = numpy.full(self.num_envs, None)
        for slot in numpy.flatnonzero(ended):
            last[slot] = entry_of(observations, slot)
        self.restart(ended)
        return with_masks({"final_obs": last, "final_info": with_masks(infos, ended)}, ended)

    def observe(self, mask):
        if self.render_mode == "human":
            self.render()
        observations, infos = self.games.observe()
        return observations, with_masks(infos, mask)

    def one_each(self, values, name, dtype=None):
        values = numpy.asarray(values, dtype)
        if values.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {values.shape}.")
        return values

    def action_masks(self):
        """For each game, True for each covered square."""
        return masks_of(self.games.squares())

    def render(self):
        return tuple(draw(squares, self.render_mode) for squares in self.games.squares())

    def close_extras(self, **kwargs):
        self.games.close()


def with_masks(infos, mask):
    """In Gymnasium's batched infos, "_key" says which slots have a "key"."""
    return infos | {f"_{key}": mask.copy() for key in infos}


# The digits 1 to 8, each three pixels wide, and their usual colours.
DIGITS = (
    ".#. ### ### #.# ### ### ### ###",
    "##. ..# ..# #.# #.. #.. ..# #.#",
    ".#. ### ### ### ### ### ..# ###",
    ".#. #.. ..# ..# ..# #.# ..# #.#",
    "### ### ### ..# ### ### ..# ###",
)
COLOURS = ((0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0), (0, 128, 128), (0, 0, 0), (96, 96, 96))
GRID_GREY, COVERED_GREY, OPEN_GREY = 110, 160, 235


def make_tiles():
    """A picture of 32 by 32 pixels for each number. The last is a covered square's, so -1 finds it."""
    tiles = numpy.full((10, 8, 8, 3), GRID_GREY, numpy.uint8)
    tiles[:, :7, :7] = OPEN_GREY
    tiles[COVERED, :7, :7] = COVERED_GREY
    ink = numpy.array([list(row) for row in DIGITS]) == "#"
    for nth, colour in enumerate(COLOURS):
        tiles[nth + 1, 1:6, 2:5][ink[:, 4 * nth : 4 * nth + 3]] = colour
    return tiles.repeat(4, axis=1).repeat(4, axis=2)


TILES = make_tiles()


def checked_render_mode(render_mode):
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(f"render_mode must be None or one of {METADATA['render_modes']}, not {render_mode!r}.")
    return render_mode


def draw(squares, render_mode):
    if render_mode == "rgb_array":
        return numpy.vstack([numpy.hstack(row) for row in TILES[squares]])
    text = "".join("".join("012345678H"[number] for number in row) + "\n" for row in squares)
    if render_mode == "human":
        print(text)
    return text if render_mode == "ansi" else None


# The limit on steps ends an episode whose policy keeps choosing open squares.
gymnasium.register(
    "Minesweeper-v0",
    entry_point=f"{__name__}:Minesweeper",
    vector_entry_point=f"{__name__}:MinesweeperVector",
    max_episode_steps=1000,
)

if __name__ == "__main__":
    from gymnasium.utils.env_checker import check_env

    with gymnasium.make("Minesweeper-v0", command=sys.argv[1:] or ["sweeplab"]) as env:
        check_env(env.unwrapped)
        print("check_env passed")
        observation, info = env.reset(seed=1)
        is_over = False
        while not is_over:
            action = env.action_space.sample(mask=info["action_mask"])
            observation, reward, is_over, _, info = env.step(action)
            print(action, info["grade"], reward)
