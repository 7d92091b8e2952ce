"""An agent that scores a whole batch of games in one call, as a neural network would. Put your model in `predict`.

    sweeplab simulate --solver "agent:python3 examples/batch_agent.py" --board beginner --games 1000
"""
import json
import sys


def rough_risks(rows):
    """Each covered square's risk by the most fearful clue beside it, once the plain mines are counted."""
    covered = {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "H"}
    clues = [
        (int(sign), covered & {(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)})
        for r, row in enumerate(rows)
        for c, sign in enumerate(row)
        if sign not in "H0"
    ]
    mines = {square for number, near in clues if len(near) == number for square in near}
    shares = {square: [] for square in sorted(covered - mines)}
    for number, near in clues:
        for square in near - mines:
            shares[square].append((number - len(near & mines)) / len(near - mines))
    return {square: 0 if 0 in found else max(found, default=0.15) for square, found in shares.items()}


def predict(games):
    return [rough_risks(game["rows"]) for game in games]


def move(game, risks):
    safe = [square for square, risk in risks.items() if risk == 0]
    return {"id": game["id"], "open": safe or [min(risks, key=risks.get)], "reason": "the lowest rough risk"}


# Load the model here: the hello waits for --startup seconds.
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        reply = {"name": "rough-risks", "revision": "1", "batch": 256}
    else:
        # message["ended"] has the outcomes of the games that are over, for an agent that keeps state.
        reply = {"moves": list(map(move, message["games"], predict(message["games"])))}
    print(json.dumps(reply), flush=True)
