"""An agent that only guesses. sweeplab opens all that can be proved safe, and sends the odds. Put your model in `score`.

    sweeplab compare exact "agent:python3 examples/guess_agent.py" --board beginner --games 2000
"""
import json
import sys


def score(risks, row, col):
    """The least risk comes first, and then the fewest undecided neighbours, which are the likeliest to be cleared."""
    near = [risk for line in risks[max(row - 1, 0) : row + 2] for risk in line[max(col - 1, 0) : col + 2]]
    return risks[row][col], sum(risk not in (None, 1) for risk in near)


def move(game):
    risks = game["probabilities"]
    covered = [(row, col) for row, line in enumerate(risks) for col, risk in enumerate(line) if risk is not None]
    best = min(covered, key=lambda square: score(risks, *square))
    return {"id": game["id"], "open": [best], "reason": "the least risk"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        reply = {"name": "least-risk", "batch": 256, "guessesOnly": True}
    else:
        reply = {"moves": [move(game) for game in message["games"]]}
    print(json.dumps(reply), flush=True)
