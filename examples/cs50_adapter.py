"""Joins the MinesweeperAI class of the CS50 AI course, unchanged. Name the file that holds your class:

    sweeplab simulate --solver "exec:python3 examples/cs50_adapter.py minesweeper.py" --board 8x8/8
"""
import importlib
import json
import random
import sys
from pathlib import Path

# Whatever the class prints goes to stderr, so that stdout has only the replies.
replies, sys.stdout = sys.stdout, sys.stderr
path = Path(sys.argv[1])
sys.path.insert(0, str(path.parent))
MinesweeperAI = importlib.import_module(path.stem).MinesweeperAI

for line in sys.stdin:
    request = json.loads(line)
    if request["turn"] == 1:
        random.seed(request["dice"])
        ai = MinesweeperAI(height=request["height"], width=request["width"])
        told = set()
    # A zero opens its neighbours too, so one move may bring many new squares.
    for row, signs in enumerate(request["rows"]):
        for col, sign in enumerate(signs):
            if sign != "H" and (row, col) not in told:
                told.add((row, col))
                ai.add_knowledge((row, col), int(sign))
    safe = ai.make_safe_move()
    if safe is not None:
        reply = {"open": [safe], "risk": 0, "reason": "make_safe_move"}
    else:
        reply = {"open": [ai.make_random_move()], "reason": "make_random_move"}
    print(json.dumps(reply), file=replies, flush=True)
