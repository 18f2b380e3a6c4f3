"""The checks pass right work, catch each mistake in its shortest game, and always come back."""

import itertools
import sys
import threading
import time
from pathlib import Path

import numpy
import pytest
import warodds
from warodds._homework import command, function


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


@pytest.mark.parametrize("form", [tuple, list, numpy.array])
def test_right_dice_pass(form):
    check = warodds.dice.check(lambda p1, p2: form(dice_wars(p1, p2)))
    assert check and check.games > 9 * 1296
    assert (check.p1, check.p2, check.expected, check.got) == (None,) * 4


@pytest.mark.parametrize(
    ("bug", "rounds"),
    [
        ("a score below zero", 3),
        ("a losing double steals", 1),
        ("a losing double doubles the loss", 1),
        ("a tie goes to Player 1", 1),
        ("a tie raises the stake", 2),
        ("two sixes take three", 2),
        ("only fifty rounds", 51),
    ],
)
def test_each_mistake_with_dice_is_shown_in_its_shortest_game(bug, rounds):
    calls = []
    check = warodds.dice.check(lambda p1, p2: calls.append(p1) or dice_wars(p1, p2, bug))
    assert not check and (len(check.p1), check.games) == (2 * rounds, len(calls))
    assert check.expected == dice_wars(check.p1, check.p2)
    assert check.got == dice_wars(check.p1, check.p2, bug)
    assert str(check).endswith(str(warodds.dice.play(check.p1, check.p2, trace=True)))


@pytest.mark.parametrize(
    ("bug", "coins"),
    [
        ("head, tail", 5),
        ("no second prisoner", 5),
        ("all prisoners", 5),
        ("own prisoners first", 6),
    ],
)
def test_each_mistake_with_coins_is_shown_in_its_shortest_game(bug, coins):
    check = warodds.coin.check(lambda p1, p2: coin_war(p1, p2, bug), coins=coins)
    table = warodds.coin.enumerate(coins=coins).table("positions")
    wrong = [
        rounds
        for p1, p2, rounds in zip(table["p1_army"], table["p2_army"], table["rounds"])
        if rounds and coin_war(p1, p2, bug) != coin_war(p1, p2)
    ]
    game = warodds.coin.play(check.p1, check.p2, trace=True)
    assert not check and game.rounds == min(wrong) and str(check).endswith(str(game))


def test_right_coins_pass_on_every_position_that_ends_under_their_own_rules():
    assert warodds.coin.check(coin_war, coins=6).games == 4084
    assert warodds.coin.check(coin_war, coins=3, p2_coins=5).games == 256
    assert warodds.coin.check(lambda *armies: coin_war(*armies, "all prisoners"), tiebreak="coins")
    assert "coins=6" in str(warodds.coin.check(coin_war))


def loop(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("student", "got", "words"),
    [
        (lambda p1, p2: 1 // 0, ZeroDivisionError, "test_homework.py"),
        (lambda p1, p2: sys.exit(), SystemExit, "SystemExit"),
        (lambda p1, p2: input(), EOFError, "EOFError"),
        (lambda p1, p2: print(coin_war(p1, p2)), type(None), "not print it"),
        (lambda p1, p2: str(coin_war(p1, p2)), str, "not a number"),
        (lambda p1, p2: bool(coin_war(p1, p2)), bool, "returned False"),
        (loop, TimeoutError, "still running"),
    ],
)
def test_a_function_that_gives_no_answer_fails_that_game(student, got, words, monkeypatch, capsys):
    monkeypatch.setattr(function, "SECONDS", 0.5)
    check = warodds.coin.check(student)
    assert (check.games, type(check.got)) == (1, got) and words in " ".join(str(check).split())
    assert capsys.readouterr().out == ""
    for thread in threading.enumerate():
        if thread.daemon:
            thread.join(5)
            assert not thread.is_alive()


def script(body):
    rules = Path(__file__).read_text().split("\n\n\n")[2]
    Path("coinwar.py").write_text(f"import itertools, sys\n{rules}\n{body}", encoding="utf-8")
    return [sys.executable, "-S", Path("coinwar.py")]


def test_a_right_program_passes_from_standard_input_or_a_file():
    piped = script(
        "_, a, b = sys.stdin.read().split(); print('🪙'); print(coin_war(a, b)); print()"
    )
    assert warodds.coin.check(piped, coins=2).games == 16
    named = script(
        "_, a, b = open(sys.argv[1]).read().split()\n"
        "print(['A tie!', 'Player 1 wins', 'Player two wins.'][coin_war(a, b)])"
    )
    assert warodds.coin.check([*named, "{}"], coins=2)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print(0); 1 // 0", "ZeroDivisionError"),
        ("print('Player 1 beats Player 2')", "cannot be read"),
        ("pass", "printed nothing"),
        ("print(2)", "the program said 2"),
        ("while True: print('x' * 1000)", "after printing"),
        ("while True: pass", "still running"),
    ],
)
def test_a_program_without_the_right_answer_fails_that_game(body, words, monkeypatch):
    monkeypatch.setattr(command, "SECONDS", 2)
    check = warodds.coin.check(script(body), coins=1)
    assert (check.passed, check.games) == (False, 1) and words in " ".join(str(check).split())


def test_a_program_that_hangs_is_ended_with_what_it_started(monkeypatch):
    monkeypatch.setattr(command, "SECONDS", 1)
    child = "import time\nwhile True: open('alive', 'w').close(); time.sleep(0.01)"
    body = f"import subprocess; subprocess.run([sys.executable, '-c', {child!r}])"
    assert not warodds.coin.check(script(body))
    time.sleep(0.1)
    Path("alive").unlink()
    time.sleep(0.3)
    assert not Path("alive").exists()


@pytest.mark.parametrize(
    ("line", "winner"),
    [
        (" 2 ", 2),
        ("\x1b[1mPLAYER 2 WINS\x1b[0m", 2),
        ("Player 1 wins the tie-break after 2 rounds, 3 to 0", 1),
        ("Winner: player_2", 2),
        ("The winner is 1", 1),
        ("It's a draw", 0),
        ("Player 1 and Player 2 tie", 0),
        ("Player 1 loses", None),
        ("Player 12", None),
        ("Round 1", None),
    ],
)
def test_the_last_line_is_read_only_if_it_is_plain(line, winner):
    assert command.winner_in(f"Player 1: HT\r\n{line}\r\n") == winner


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: warodds.dice.check((5, 5)), TypeError, "without calling it"),
        (lambda: warodds.dice.check(lambda rolls: 0), TypeError, "two arguments"),
        (lambda: warodds.coin.check("python coinwar.py"), TypeError, "list of words"),
        (lambda: warodds.coin.check(["no-such-program"]), OSError, "no-such-program"),
        (lambda: warodds.coin.check(coin_war, seed=1), TypeError, "no keyword 'seed'"),
        (lambda: warodds.coin.check(coin_war, coins=0), ValueError, "coins"),
        (lambda: warodds.coin.check(coin_war, coins=24), ValueError, "20 unknown coins"),
        (lambda: warodds.coin.check(coin_war, down=[0, 1]), ValueError, "one setting"),
    ],
)
def test_bad_input_is_refused(call, error, words):
    with pytest.raises(error, match=words):
        call()
