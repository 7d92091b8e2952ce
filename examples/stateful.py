"""A program with state and randomness. It keeps what it has worked out in a game, and guesses at random.

    sweeplab compare single "exec:python3 examples/stateful.py" --board beginner --games 1000
"""
import json
import random
import sys


class Player:
    """What is known of one game."""

    def __init__(self, width, height):
        self.covered = {(row, col) for row in range(height) for col in range(width)}
        self.mines = set()
        # The clues that may still prove something, as their numbers by square.
        self.clues = {}

    def read(self, rows):
        for row, col in sorted(self.covered):
            if rows[row][col] != "H":
                self.covered.remove((row, col))
                self.clues[row, col] = int(rows[row][col])

    def covered_near(self, row, col):
        return self.covered & {(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}

    def find_safe(self):
        for square, number in self.clues.items():
            near = self.covered_near(*square)
            if len(near) == number:
                self.mines |= near
        safe = set()
        for square, number in list(self.clues.items()):
            near = self.covered_near(*square)
            if len(near & self.mines) == number:
                safe |= near - self.mines
                del self.clues[square]
        return sorted(safe)

    def reply(self, mine_total):
        safe = self.find_safe()
        if safe:
            return {"open": safe, "risk": 0, "reason": "a clue has all its mines"}
        unknown = sorted(self.covered - self.mines)
        risk = (mine_total - len(self.mines)) / len(unknown)
        return {"open": [random.choice(unknown)], "risk": risk, "reason": "a square at random"}


for line in sys.stdin:
    request = json.loads(line)
    if request["turn"] == 1:
        # With a fresh player and these dice, a game goes the same way whenever it is played.
        player = Player(request["width"], request["height"])
        random.seed(request["dice"])
    player.read(request["rows"])
    print(json.dumps(player.reply(request["mines"])), flush=True)
