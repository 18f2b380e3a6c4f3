"""A program passes only on what it said, and the teacher is shown its words."""

import pytest
import warodds
from students import script, student
from test_students import READ, saying

OUT_OF_COINS = READ + "v = w and 3 - w\nw and print(f'Player {v} has no coins left')\n"
SPANISH = "f'Gana el jugador {w}' if w else 'Empate'"


@pytest.mark.parametrize(
    ("body", "verdict", "right"),
    [
        (OUT_OF_COINS + "print(f'Player {v} wins Coin War!' if w else 'Tie')", "wrong", 76),
        (OUT_OF_COINS + "print(f'Player {v} takes the game' if w else 'Tie')", "to-read", 0),
        (READ + "print('result:', w); print('It is a tie!')", "to-read", 76),
        (READ + "print(w); print('Player 1 wins')", "to-read", 474),
        (READ + "print(w); print(w and 3 - w)", "to-read", 76),
        (READ + "print(w); print(f'Gana el jugador {3 - w}' if w else 'Empate')", "to-read", 76),
        (READ + "print(w); print('Winning army:', 2)", "to-read", 0),
        (READ + "print(f'Player {3 - w} wins' if w else 'Tie'); print('result:', w)", "to-read", 0),
        (saying("Tie", "Player {w} is eliminated"), "to-read", 0),
        (READ + "print('debug:', w, file=sys.stderr); print(1)", "wrong", 474),
        (READ + "print(-w)", "to-read", 0),
        (READ + "print(w and 3 - w)", "wrong", 76),
    ],
)
def test_a_wrong_announcement_is_never_passed(body, verdict, right):
    check = warodds.coin.check(student(body))
    assert (check.verdict, check.right, check.passed, bool(check)) == (verdict, right, False, False)


@pytest.mark.parametrize(
    ("body", "endings"),
    [
        (
            "print('And the winner is...'); print(['Nobody!', 'Player 1!', 'Player 2!'][w])",
            ["Player 1!", "Player 2!", "Nobody!"],
        ),
        (
            "print(w); w and print(f'Player {3 - w} ran out of coins')",
            ["1\nPlayer 2 ran out of coins", "2\nPlayer 1 ran out of coins", "0"],
        ),
        ("print(f'玩家{w}获胜' if w else '平局')", ["玩家1获胜", "玩家2获胜", "平局"]),
        ("w and print(f'Player {w} wins')", ["Player 1 wins", "Player 2 wins", "(nothing)"]),
        (
            "print('Rot:', 'ja' if w == 1 else 'nein'); print('Blau:', 'ja' if w == 2 else 'nein')",
            ["Rot: ja\nBlau: nein", "Rot: nein\nBlau: ja", "Rot: nein\nBlau: nein"],
        ),
    ],
)
def test_a_right_program_in_other_words_is_to_be_read(body, endings):
    check = warodds.coin.check(student(READ + body))
    assert (check.verdict, check.p1, check.games) == ("to-read", None, 1024)
    assert check.endings == {1: (endings[0],), 2: (endings[1],), 0: (endings[2],)}


def test_armies_in_other_letters_do_not_hide_the_outcome():
    line = f"print(''.join([*a, *b]).replace('H', 'C').replace('T', 'X'), {SPANISH})"
    assert warodds.coin.check(student(READ + line)).verdict == "to-read"


def test_a_mistake_in_a_rare_branch_is_among_the_endings_whatever_else_varies():
    body = (
        f"{READ}print(f'Gana el jugador {{2 if a + b == \"HHHHHTTTTT\" else w}}' if w else 'Empate')\n"
        "print(f'Sin monedas: J{3 - w}' if w else 'Sin monedas')\n"
        "print(random.choice(['Adiós', 'Hasta luego', 'Chao', 'Suerte', 'Fin']))"
    )
    check = warodds.coin.check(student(body))
    assert check.verdict == "to-read" and len(check.endings[1]) == 4
    assert any(way.startswith("Gana el jugador 2") for way in check.endings[1])


def test_counts_do_not_make_new_ways_to_end():
    check = warodds.coin.check(student(saying("Tie", "Player {w} wins with {a.count('H')} heads")))
    assert check and [len(ways) for ways in check.endings.values()] == [1, 1, 1]


def test_a_crash_in_one_outcome_is_its_ending_and_outweighs_unknown_words():
    check = warodds.coin.check(student(READ + "print({1: 'Rot', 2: 'Blau'}[w])"))
    assert check.verdict == "crashed"
    assert check.endings == {1: ("Rot",), 2: ("Blau",), 0: ("crashed: KeyError: 0",)}


def test_unknown_words_are_held_to_the_tiebreak():
    path = student(f"{READ}w = coin_war(a, b, 'all prisoners'); print({SPANISH})", "class/ana.py")
    assert warodds.coin.check(path).verdict == "unreadable"
    check = warodds.coin.mark("class")["ana.py"]
    assert (check.verdict, check.tiebreak) == ("to-read", "coins")


@pytest.mark.parametrize("tossed", ["'HT'", "'HH'"])
def test_no_luck_on_random_fails_a_program(tossed):
    read = f"a, b = sys.stdin.read().split()[1:] or {tossed}; w = coin_war(a, b)\n"
    body = "print('And the winner is...'); print(['Nobody!', 'Player 1!', 'Player 2!'][w])"
    assert warodds.coin.check(student(read + body), coins=3).verdict == "to-read"


def test_a_label_of_a_command_is_not_taken_for_its_prompt():
    assert not warodds.coin.check(script(READ + "print('Loser:', w)"), coins=2)
