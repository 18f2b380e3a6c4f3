"""The checks pass right work, catch each mistake in its shortest game, and always come back."""

import builtins
import sys
import threading
from pathlib import Path

import numpy
import pytest
import warodds
from students import coin_war, dice_wars, script
from waiting import HOLD_LOCK, watch_lock
from warodds._homework import places, reading
from warodds._homework.warodds_worker import records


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
    check = warodds.dice.check(lambda p1, p2: calls.append((p1, p2)) or dice_wars(p1, p2, bug))
    assert (check.verdict, len(check.p1)) == ("wrong", 2 * rounds)
    assert calls[check.games - 1] == (check.p1, check.p2)
    assert check.right == sum(
        dice_wars(*game, bug) == dice_wars(*game) for game in calls[: check.total]
    )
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
def test_a_function_that_gives_no_answer_fails_that_game(student, got, words, capsys):
    check = warodds.coin.check(student, timeout=0.5)
    assert (check.games, type(check.got)) == (1, got) and words in " ".join(str(check).split())
    assert capsys.readouterr().out == ""
    for thread in threading.enumerate():
        if thread.daemon:
            thread.join(5)
            assert not thread.is_alive()


def test_a_right_program_passes_from_standard_input_or_a_file():
    piped = script(
        "a, b = sys.stdin.read().split()[1:] or 'HT'; print('🪙'); print(coin_war(a, b)); print()"
    )
    assert warodds.coin.check(piped, coins=2).games == 16
    named = script(
        "a, b = open(sys.argv[1]).read().split()[1:] or 'HT'\n"
        "print(['A tie!', 'Player 1 wins', 'Player two wins.'][coin_war(a, b)])"
    )
    assert warodds.coin.check([*named, "{}"], coins=2)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print(0); 1 // 0", "ZeroDivisionError"),
        ("print('Game over')", "cannot be read"),
        ("pass", "printed nothing"),
        ("print(2)", "the program said 2"),
        ("while True: print('x' * 1000)", "after printing"),
        ("while True: pass", "still running"),
    ],
)
def test_a_program_without_the_right_answer_fails_that_game(body, words):
    check = warodds.coin.check(script(body), coins=1, timeout=2)
    assert (check.passed, check.games) == (False, 1) and words in " ".join(str(check).split())


def test_a_command_must_answer_random_too():
    silent = script("if input() == 'position': print(coin_war(input(), input()))")
    check = warodds.coin.check(silent, coins=2)
    assert (check.verdict, check.right) == ("wrong", 16) and "random" in str(check)


def test_a_program_in_the_current_folder_is_found_by_the_name_that_a_shell_takes():
    python, _, file = script("a, b = sys.stdin.read().split()[1:] or 'HT'; print(coin_war(a, b))")
    if sys.platform == "win32":
        Path("coinwar.bat").write_text(f'@"{python}" {file}')
    else:
        Path("coinwar").write_text(f"#!/bin/sh\nexec '{python}' {file}")
        Path("coinwar").chmod(0o755)
    assert warodds.coin.check(["./coinwar"], coins=1)


def test_a_program_that_hangs_is_ended_with_what_it_started():
    body = f"import subprocess; subprocess.run([sys.executable, '-c', {HOLD_LOCK!r}])"
    assert not warodds.coin.check(script(body), timeout=1)
    wait_for_end = watch_lock(Path())
    wait_for_end()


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
        ("Player 1 is beaten by Player 2", 2),
        ("If Player 1 wins, I print 1", None),
        ("Player 2 wins Coin War!", 2),
        ("Player 2 wins the coins", None),
        ("Player 1 wins! Press Enter if you want to stop", 1),
        ("Result: Player 1 is eliminated", None),
        ("Player 2 loses", None),
        ("-1", None),
        ("Result: -2", None),
        ("Player 12", None),
        ("Round 1", None),
    ],
)
def test_a_line_is_taken_at_its_word_only_if_it_is_plain(line, winner):
    (form,) = places.Output.of(records.Result(output=f"\r\n{line}\r\n")).forms
    assert reading.said_in(form) == winner


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: warodds.dice.check((5, 5)), TypeError, "without calling it"),
        (lambda: warodds.dice.check(lambda rolls: 0), TypeError, "two arguments"),
        (lambda: warodds.coin.check("python coinwar.py"), TypeError, "list of words"),
        (lambda: warodds.coin.check("absent.py"), FileNotFoundError, "absent.py"),
        (lambda: warodds.coin.check(coin_war, timeout=0), ValueError, "timeout"),
        (lambda: warodds.coin.mark("absent"), FileNotFoundError, "absent"),
        (lambda: warodds.dice.mark("."), ValueError, "no .py file"),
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


def test_a_function_may_take_one_position_or_need_lists():
    def pops(p1, p2):
        p1.append(p1.pop())
        return coin_war(p1, p2)

    assert warodds.coin.check(lambda position: coin_war(*position))
    assert warodds.coin.check(pops)


def test_an_annotation_that_was_never_imported_does_no_harm():
    def annotated(p1: "Army", p2: "Army") -> "Winner":  # noqa: F821
        return coin_war(p1, p2)

    assert warodds.coin.check(annotated)


def test_a_function_that_remembers_is_told_so():
    calls = []

    def keeps_score(p1, p2):
        calls.append(p1)
        return dice_wars(p1, p2) if len(calls) == 1 else (0, 0)

    assert "remembers earlier games" in " ".join(str(warodds.dice.check(keeps_score)).split())


def test_the_other_tiebreak_is_the_first_thing_said():
    check = warodds.coin.check(lambda *armies: coin_war(*armies, "all prisoners"))
    assert not check and 'tiebreak="coins"' in str(check).split("\n\n")[0]


def test_a_notebooks_own_exit_and_input_are_never_reached(monkeypatch):
    reached = []
    for name in ("exit", "quit", "input"):
        monkeypatch.setattr(
            builtins, name, lambda *_, name=name: reached.append(name), raising=False
        )
    for student in (lambda p1, p2: exit(), lambda p1, p2: quit(), lambda p1, p2: input("Army? ")):  # noqa: PLR1722
        assert warodds.coin.check(student).verdict == "crashed"
    assert reached == []
    input()
    assert reached == ["input"]
