"""Writes test cases for a student's dice_wars(p1, p2) as JSON: python dice_cases.py > cases.json"""

import json

import warodds

cases: list[tuple[str, str, int, int]] = []
for seed in range(1, 21):
    game = warodds.dice.play(seed=seed)
    # Each round has two digits. The second case stops halfway.
    for digits in (len(game.p1), len(game.p1) // 4 * 2):
        p1, p2 = game.p1[:digits], game.p2[:digits]
        cases.append((p1, p2, *warodds.dice_wars(p1, p2)))

print(json.dumps(cases, indent=1))
