"""Students with many habits: the right ones pass, and the others are told truly."""

import inspect
from pathlib import Path

import pytest
import warodds
from students import dice_wars, script, student

TOSS = "import random\ntoss = lambda: [random.choice('HT') for _ in range(5)]\n"
READ = (
    TOSS
    + "a, b = (input(), input()) if input() == 'position' else (toss(), toss())\nw = coin_war(a, b)\n"
)


def prompting(mode, first, second):
    return (
        f"{TOSS}is_given = input({mode!r}) == 'position'\n"
        f"a, b = (input({first!r}), input({second!r})) if is_given else (toss(), toss())\n"
        "w = coin_war(a, b)\n"
    )


def saying(tie, win):
    """`win` is an f-string, in which `w` has won and `l` has lost."""
    return f"{READ}l = 3 - w\nprint(f{win!r} if w else {tie!r})"


def from_file(name):
    return f"{TOSS}words = open({name}).read().split()\nprint(coin_war(*(words[1:] or (toss(), toss()))))"


IN_ANY_LANGUAGE = [
    READ + "print(w); print('Thanks for playing')",
    READ + "print(f'Player {3 - w} has been wiped out' if w else 'Both armies are gone'); print(w)",
    saying("Nobody wins Coin War!", "Player {w} wins Coin War!"),
    READ
    + "print('debug:', 3 - w, file=sys.stderr); print(w); print('Score:', 10 * (w == 1), 'to 0')",
    READ + "print('=' * 20); print(w); print('=' * 20); print('(c) 2026, class 2')",
    prompting("Mode: ", "Army of player 1: ", "Army of player 2: ") + "print(w)",
    prompting("> ", "> ", "> ") + "print(w)",
    prompting("position or random? ", "Player 1: ", "Player 2: ") + "print(w)",
    prompting("", "P1 coins [HT] ", "P2 coins [HT] ") + "print(['Tie', 'P1 wins', 'P2 wins'][w])",
    saying("Nobody wins", "Player {l} is out of coins, so Player {w} wins"),
    saying("It is a draw.", "Player {w} beats Player {l}"),
    saying("Result: 0", "Result: {w}"),
    saying("Stalemate!", "Player {l} loses to Player {w}"),
    saying("No winner this time", "*** Congratulations, player {w}! ***"),
    saying("The game is tied", "The winner is... Player {w}"),
    saying("TIE GAME", "Player {l} was defeated by Player {w} after 2 rounds"),
    "print('I print 1 if Player 1 wins, 2 if Player 2 wins, and 0 for a tie')\n"
    + READ
    + "print(w)",
    READ
    + "for r in (1, 2): print(f'Round {r}: Player 1 shows H, Player 2 shows T. Player 1 wins the round')\n"
    "print(f'Player {w} wins the game' if w else 'A tie')",
    READ
    + "print(f'Player {w} wins' if w else 'Tie'); print('Player 1 has 2 coins'); print('Player 2 has 1 coins')",
    saying("A tie", "Player {w} wins!")
    + "; print(f'P{l % 3 or 1} army: 0'); print('Tied rounds: 2')",
    READ + "print(w); print('1 = Player 1 wins'); print('2 = Player 2 wins'); print('0 = a tie')",
    READ + "print(w, file=sys.stderr)",
]

IN_PYTHON = [
    READ + "print(w); input('Press Enter')",
    READ + "print(w); exit()",
    READ + "sys.exit(f'Player {w} wins' if w else 'Tie')",
    READ + "import time\nfor _ in range(3): time.sleep(1)\nprint(w)",
    READ + "from time import sleep\nimport os\nos.system('clear'); sleep(2); print(w)",
    READ + "print(w)\nwhile input('Again? (y/n) ') not in ('y', 'n'): pass",
    READ + "print(w); sys.stdout.close()",
    READ
    + "open('log.txt', 'a').write(str(w)); print('\U0001f3c6', ['Tie', 'Player one wins', 'Player two wins'][w])",
    READ + "print(w); print('Testing H against T'); print(coin_war('H', 'T'))",
    READ
    + "import asyncio, tempfile\ntempfile.TemporaryFile(); print(asyncio.run(asyncio.sleep(0, w)))",
    READ + "print(w)\nif sys.platform == 'win32':\n    import msvcrt; msvcrt.getch()",
    "def ask(): print('Army:', end=' '); return sys.stdin.readline().strip()\n"
    + READ.replace("input()", "ask()")
    + "print(w)",
    from_file("sys.argv[1]"),
    from_file("input('File name: ').strip()"),
    TOSS + "import fileinput\nwords = [line.strip() for line in fileinput.input()]\n"
    "print(coin_war(*(words[1:] or (toss(), toss()))))",
    TOSS
    + "import argparse\nparser = argparse.ArgumentParser(); parser.add_argument('file')\n"
    + from_file("parser.parse_args().file"),
    "def main():\n    "
    + READ.replace("\n", "\n    ")
    + "print(w)\nif __name__ == '__main__': main()",
]


@pytest.mark.parametrize("body", IN_ANY_LANGUAGE + IN_PYTHON)
def test_a_right_file_passes(body):
    check = warodds.coin.check(student(body))
    assert (check.verdict, check.right, check.total) == ("passed", 1024, 1024), check


@pytest.mark.parametrize("body", IN_ANY_LANGUAGE)
def test_a_right_command_passes(body):
    check = warodds.coin.check(script(body), coins=2)
    assert (check.verdict, check.right) == ("passed", 16), check


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        (READ + "print(coin_war(a, b, 'head, tail'))", "wrong", "The game goes like this"),
        (READ + "print(f'Player {3 - w} wins' if w else 'Tie')", "wrong", "Right in 76 of 1,024"),
        ("input(); print(coin_war(input(), input()))", "crashed", "on random armies"),
        ("_, a, b = sys.stdin.read().split(); print(coin_war(a, b))", "crashed", "ValueError"),
        ("print(1", "crashed", "SyntaxError"),
        ("import no_such_module", "crashed", "no_such_module"),
        (
            READ + "print(['Unentschieden', 'Rot gewinnt', 'Blau gewinnt'][w or 1])",
            "unreadable",
            "It was given the lines",
        ),
        (READ, "unreadable", "printed nothing"),
        (READ + "input('Your name? '); print(w)", "unreadable", "asked for more input"),
        (TOSS + "print(coin_war(toss(), toss()))", "wrong", "ignore the position"),
        (READ + "print(1)", "wrong", "the same answer for them all"),
        ("while True: pass", "too-slow", "still running after 1 second"),
        ("while True: print('x' * 1000)", "too-slow", "the program"),
    ],
)
def test_a_file_that_fails_is_told_why(body, verdict, words):
    check = warodds.coin.check(student(body), timeout=1)
    said = " ".join(str(check).split())
    assert check.verdict == verdict and words in said, check
    assert ("The game goes" in said) == (verdict == "wrong" and "ignore" not in said)


def said_of(body, **keywords):
    check = warodds.coin.check(student(body), **keywords)
    return check.verdict, " ".join(str(check).split())


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        (
            "print('Coin War')\nif input() == 'position': print(coin_war(input(), input()))",
            "wrong",
            "on random armies the program gave no answer",
        ),
        (
            "print(coin_war(input(), input()) if input() == 'position' else 'Not done yet')",
            "to-read",
            "on random armies it ended in words that are not known: Not done yet",
        ),
        ("a, b = input(), input(); print(coin_war(a, b))", "crashed", "never reads the line"),
        (
            "a, b = input(), input(); print(coin_war(a, b) if len(a) == len(b) else 'Bad army')",
            "wrong",
            "never reads the line `position`",
        ),
        (
            "a = b = ''\nwhile not a or len(a) != len(b): a, b = input(), input()\nprint(coin_war(a, b))",
            "wrong",
            "never reads the line `position`",
        ),
        (
            READ + "print('.' * a.count('H')); type(a) is str and print(w)",
            "wrong",
            "gave no answer",
        ),
        (READ + "print(w or random.choice([1, 2]))", "wrong", "different answers for the same"),
        (READ + "print(w or random.choice([1, 2])); input()", "wrong", "different answers"),
        (
            READ + "while a == 'HHHHT': pass\nprint(w)",
            "too-slow",
            "not tried",
        ),
        (
            "1 // 0",
            "crashed",
            "gave up after 5 games, with 0 right. The other 1,019 were not tried",
        ),
    ],
)
def test_what_was_observed_is_told(body, verdict, words):
    found, said = said_of(body, timeout=0.5)
    assert found == verdict and words in said, said


def test_a_cause_that_was_not_observed_is_not_given():
    _, said = said_of(READ + "print(coin_war(a, b, 'head, tail')); input('Press Enter')")
    assert not any(words in said for words in ("ignore", "never", "more input", "different"))


def test_a_pass_says_what_was_tried():
    _, said = said_of(READ + "print(w)")
    assert all(each in said for each in ("1,024", "`random`", "order in which prisoners"))
    assert "order in which prisoners" not in said_of(READ + "print(w)", coins=6)[1]


def dice_student(before="", after=""):
    Path("dice.py").write_text(f"{before}\n{inspect.getsource(dice_wars)}\n{after}\n")
    return "dice.py"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "print(dice_wars('54', '24'))"),
        ("", "print(dice_wars(input('Player 1: '), input('Player 2: ')))"),
        ("name = input('Who are you? ')", "exit()"),
        ("", "assert dice_wars('11', '66') == 'my own test is wrong'"),
        (
            "",
            "while True:\n    try: print(dice_wars(input(), input()))\n    except: print('Try again')",
        ),
    ],
)
def test_a_right_dice_file_passes_whatever_its_top_level_does(before, after):
    check = warodds.dice.check(dice_student(before, after))
    assert check and check.right == check.total, check


@pytest.mark.parametrize(
    ("after", "verdict", "words"),
    [
        ("diceWars = dice_wars; del dice_wars", "unreadable", "diceWars"),
        (
            "f = dice_wars\ndice_wars = lambda a, b: f(a, b, 'a losing double steals')",
            "wrong",
            "The game goes",
        ),
        ("f = dice_wars\ndice_wars = lambda a, b: print(f(a, b))", "unreadable", "not print it"),
        (
            "f = dice_wars; s = 5\ndef dice_wars(a, b):\n    global s; s += f(a, b)[0] - 5; return s, 10 - s",
            "wrong",
            "remembers earlier games",
        ),
    ],
)
def test_a_dice_file_that_fails_is_told_why(after, verdict, words):
    check = warodds.dice.check(dice_student(after=after))
    assert check.verdict == verdict and words in " ".join(str(check).split()), check
