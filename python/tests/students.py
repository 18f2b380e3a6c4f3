"""What every made-up student knows: the two games, rightly or with one mistake."""

import inspect
import itertools
import sys
from pathlib import Path


def dice_wars(p1, p2, bug=None):
    score, was_tied = 5, False
    for at in range(0, len(p1), 2):
        a, b, c, d = map(int, p1[at : at + 2] + p2[at : at + 2])
        sign = (a + b > c + d) - (a + b < c + d) or int(bug == "a tie goes to Player 1")
        winning, losing = (a == b, c == d)[::sign] if sign else (False, False)
        gain = 1 + (winning or losing and bug == "a losing double doubles the loss")
        gain = -1 if losing and not winning and bug == "a losing double steals" else gain
        gain += bug == "a tie raises the stake" and was_tied
        gain += bug == "two sixes take three" and 12 in (a + b, c + d) and score == 3
        score, was_tied = score + sign * gain, not sign
        if bug == "only fifty rounds" and at == 98:
            break
    score = score if bug == "a score below zero" else min(max(score, 0), 10)
    return score, 10 - score


def coin_war(p1, p2, bug=None):
    armies, prisoners = [list(p1), list(p2)], [[], []]
    for _ in range(1000):
        if not all(armies):
            break
        shown = [army.pop(0) for army in armies]
        if shown[0] == shown[1]:
            for army, held in zip(armies, prisoners):
                held.append(shown[0])
                if army and bug != "no second prisoner":
                    held.append(army.pop(0))
        else:
            winner = shown.index("H")
            pots = [prisoners[1 - winner], prisoners[winner]]
            armies[winner] += "HT" if bug == "head, tail" else "TH"
            armies[winner] += itertools.chain(*pots[:: -1 if bug == "own prisoners first" else 1])
            prisoners = [[], []]
    scores = [len(army) for army in armies]
    if not any(armies):
        scores = [len(held) if bug == "all prisoners" else held.count("H") for held in prisoners]
    return 0 if scores[0] == scores[1] else 1 + (scores[1] > scores[0])


def student(body, name="coinwar.py"):
    """Writes a file in which `body` may call `coin_war`."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"import itertools, sys\n{inspect.getsource(coin_war)}\n{body}\n", encoding="utf-8"
    )
    return path


def script(body):
    return [sys.executable, "-S", student(body)]
