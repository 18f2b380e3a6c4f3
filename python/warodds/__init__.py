"""Exact and sampled odds for Coin War, Dice Wars and the card game War.

Each command of the program is `warodds.GAME.COMMAND`, and each flag a keyword.

>>> run = warodds.coin.enumerate(coins=range(4, 7))
>>> run.table()["verdict"]
['holds', 'fails', 'fails']
"""

from . import _native, cards, coin, dice
from ._folders import load, merge, report, study
from ._homework.grading import Check
from ._homework.marks import Marks
from ._results import Chart, Game, Run, Study
from .coin import coin_war
from .dice import dice_wars

__all__ = [
    "Chart",
    "Check",
    "Game",
    "Marks",
    "Run",
    "Study",
    "cards",
    "coin",
    "coin_war",
    "dice",
    "dice_wars",
    "load",
    "merge",
    "report",
    "study",
]
__version__ = _native.VERSION
