"""Writes test cases for a student's dice_wars(p1, p2) as JSON: python dice_cases.py > cases.json"""

import json
import subprocess


def cases(seed: int) -> list[tuple[str, str, int, int]]:
    """One whole game and the same game stopped halfway, each with its scores."""
    command = ["warodds", "dice", "play", "--seed", str(seed), "--trace", "--format", "json"]
    game = json.loads(subprocess.check_output(command))
    halfway, end = game["trace"][len(game["trace"]) // 2 - 1], game["trace"][-1]
    return [
        (
            game["p1"][: 2 * stop["round"]],
            game["p2"][: 2 * stop["round"]],
            stop["p1_score"],
            stop["p2_score"],
        )
        for stop in (end, halfway)
    ]


if __name__ == "__main__":
    print(json.dumps([case for seed in range(1, 21) for case in cases(seed)], indent=1))
