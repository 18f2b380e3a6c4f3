"""Bad input gets one of three errors, which names a keyword and never a flag."""

import inspect
import itertools
import re
import sys
import threading
import time
from pathlib import Path

import pytest
import warodds
from waiting import wait_until
from warodds import cards, coin, dice


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: dice.solve(double_steals=999), ValueError, "double_steals=999: the limit"),
        (lambda: dice.solve(start=10), ValueError, "start=10: with points=5,"),
        (lambda: dice.solve(max_rounds=9), TypeError, "no keyword 'max_rounds'"),
        (lambda: coin.enumerate(coins=2.5), TypeError, "coins takes a whole number"),
        (lambda: coin.enumerate(coins=True), TypeError, "not bool"),
        (lambda: coin.enumerate(coins=[]), ValueError, "coins: the limit"),
        (lambda: coin.enumerate(coins=range(10**12)), ValueError, "coins: the limit"),
        (lambda: coin.enumerate(tiebreak="tails"), ValueError, "tiebreak: .* heads, coins"),
        (lambda: coin.enumerate(threads=0), ValueError, "^threads: the limit"),
        (lambda: coin.enumerate().table("games"), ValueError, "`coin.sample` has it"),
        (lambda: coin.sample(games=9, precision=0.1), ValueError, "not both"),
        (lambda: coin.sample(shard=(1, 2), out="part"), ValueError, "seed is needed"),
        (lambda: coin.play("H", "HH"), ValueError, "use p2_coins=2"),
        (lambda: coin.play("nowhere.txt"), FileNotFoundError, "nowhere.txt"),
        (lambda: cards.enumerate(), ValueError, 'pickup="shuffled" leaves'),
        (lambda: cards.sample(hand=["AA", "KK"]), TypeError, "hand takes a string"),
        (lambda: warodds.coin_war("H", "HH"), ValueError, "p2_coins=2"),
        (lambda: warodds.dice_wars(12, 34), TypeError, "int"),
        (lambda: warodds.load("nowhere"), FileNotFoundError, "nowhere"),
        (lambda: [coin.enumerate(coins=n, out="run") for n in (1, 2)], OSError, "force=True"),
    ],
)
def test_a_mistake_is_named(call, error, words):
    with pytest.raises(error, match=words) as caught:
        call()
    assert "--" not in str(caught.value)


ODD = [
    -1,
    0,
    2**64,
    10**5000,
    1.5,
    float("nan"),
    "",
    "\0",
    "\ud800",
    "1-",
    b"1",
    [[1]],
    (),
    {},
    object(),
]


@pytest.mark.parametrize(
    ("command", "small"),
    [
        (coin.play, {}),
        (dice.play, {}),
        (cards.play, {}),
        (coin.enumerate, {}),
        (dice.solve, {}),
        (cards.sample, {"games": 1}),
    ],
)
def test_no_value_for_any_keyword_does_worse_than_an_error(command, small):
    names = inspect.signature(command).parameters.keys() - {"out"}
    for name, value in itertools.product(names, ODD):
        try:
            command(**{**small, name: value})
        except (ValueError, TypeError, OSError) as error:
            assert "--" not in str(error)
    assert not list(Path().iterdir())


def test_a_command_in_an_error_is_a_call_that_works():
    first = coin.enumerate(p1="H?T", tiebreak=["heads", "coins"], out="run")
    with pytest.raises(OSError) as caught:
        coin.enumerate(out="run")
    call = re.search(r"warodds\.coin\.enumerate\(.*?\)", str(caught.value))[0]
    assert eval(call, {"warodds": warodds}).table() == first.table()


def test_every_bad_keyword_is_named_at_once():
    with pytest.raises(ValueError, match=r"(?s)games: .*points=0: .*sides=101: "):
        dice.sample(points=0, sides=101, games="many")


def test_an_empty_out_is_not_the_current_folder(tmp_path):
    for command in (coin.enumerate, warodds.study):
        with pytest.raises(ValueError, match="out: a folder needs a name"):
            command(out="")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a locked folder in place")
def test_games_that_cannot_be_saved_come_with_the_error():
    def move_once_saved():
        wait_until(Path("d/run.json").exists)
        started = time.process_time()
        wait_until(lambda: time.process_time() > started + 0.1)
        Path("d").rename("moved")

    threading.Thread(target=move_once_saved).start()
    with pytest.raises(OSError, match="cannot") as caught:
        warodds.dice.sample(games="10M", seed=1, out="d", kernel="plain", threads=1)
    assert caught.value.run.table()["games"] == [10_000_000]
