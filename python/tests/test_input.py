"""Armies, hands, dice and switches in the forms that a program has them."""

import numpy
import pytest
import warodds
from warodds import cards, coin, dice


def test_anything_in_order_is_a_hand():
    expected = cards.play("[1 2 3]", "[25 49]", pickup="winner-first")
    for first in (range(1, 4), numpy.arange(1, 4), iter([1, 2, 3]), ("1", "2", "3")):
        assert cards.play(first, numpy.array([25, 49]), pickup="winner-first") == expected
    sample = cards.sample(hand="AAT", games=99, seed=1).table()
    assert cards.sample(hand=["A", "AS", 10], games=99, seed=1).table() == sample
    with pytest.raises(TypeError, match="not set"):
        cards.play({1, 2}, [3])


def test_lists_are_armies_and_dice():
    assert warodds.coin_war(list("THHTT"), numpy.array(list("TTHTH"))) == 2
    assert coin.play(list("THHTT"), "TTHTH") == coin.play("THHTT", "TTHTH")
    assert warodds.dice_wars([6, 2, 1, 4, 2, 5, 6, 3], "24255133") == (7, 3)
    assert dice.play([12, 12], [3, 20], sides=20).p1_score == 7


def test_numpys_values_are_pythons():
    game = coin.play(trace=numpy.True_, seed=numpy.int8(7), coins=numpy.array(6))
    assert game == coin.play(trace=True, seed=7, coins=6)
    assert coin.enumerate(coins=numpy.arange(2, 4), quiet=numpy.True_).table()["coins"] == [2, 3]


def test_prisoners_follow_a_slash_and_a_start_in_doubt_is_refused():
    assert warodds.coin_war("HTT/HH", "THH/HH") == 1
    for play in (warodds.coin_war, coin.play):
        with pytest.raises(ValueError, match="HTT/HH.*HTTHH"):
            play("HTT HH", "THH HH")
    with pytest.raises(ValueError, match=r"2549.*\[25 49\]"):
        cards.play("25 49", "37 38")
