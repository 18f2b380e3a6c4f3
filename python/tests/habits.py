"""Deals whole Coin War programs from independent habits and mistakes.

In the pieces `a` and `b` are the armies, `w` is the winner or 0, `l` the loser, and `n` the rounds.
A program announces the winner `said`, which is `w` unless it makes a mistake in that.
"""

import inspect
from typing import NamedTuple

from students import coin_war

BEFORE = [
    "",
    "print('Welcome to Coin War!')",
    "print('=' * 30); print('COIN WAR 2.0'); print('=' * 30)",
    "print('Output: 1 if Player 1 wins, 2 if Player 2 wins, 0 for a tie')",
    "print('1 = Player 1 wins'); print('2 = Player 2 wins'); print('0 = tie')",
    "print('Self-test, HH against TT:'); print(coin_war('HH', 'TT'))",
    "print('The player with the most heads almost always wins.')",
    "print('starting', file=sys.stderr)",
    "print('Player 1 wins ties? No! A tie is a tie.')",
    "print('Last time Player 2 won.')",
    "print('Rules: heads beat tails. A tie takes prisoners.'); print('-' * 20)",
    "import logging; logging.basicConfig(level=20); logging.info('version 1')",
    "print('Name: student 12'); print('Period: 2')",
]

# Each leaves the words of the input in `words`, and puts the armies after the first.
INPUT = [
    "words = [input()]\nif words[0] == 'position': words += [input(), input()]",
    "words = [input('Mode: ')]\nif words == ['position']: words += map(input, ['Player 1: ', 'Player 2: '])",
    "words = [input('> ')]\nif words[0] == 'position': words += [input('> '), input('> ')]",
    "words = sys.stdin.read().split()",
    "import fileinput\nwords = [line.strip() for line in fileinput.input()]",
    "words = open(sys.argv[1]).read().split()",
    "words = open(input('Which file? ')).read().split()",
    "words = open(0, closefd=False).read().split()",
]

DURING = [
    "",
    "print('Player 1:', a); print('Player 2:', b)",
    "print(list(a), list(b))",
    "for r in range(n): print(f'Round {r + 1}: Player {1 + r % 2} wins the round')",
    "for r in range(n): print(f'Turn {r}'); print('Tie! Prisoners are taken.' if r % 3 else 'P1 wins')",
    "for r in range(n): print(r % 3)",
    "print('P1 heads:', a.count('H')); print('P2 heads:', b.count('H'))",
    "print('Favourite: Player', 1 if a.count('H') >= b.count('H') else 2)",
    "for r in range(n): print('debug', r, a, file=sys.stderr)",
    "for r in range(n): print(f'Player {1 + r % 2} wins this battle and takes {r} coins')",
    "for r in range(n * 8): print('.' * (r % 5 + 1))",
    "for r in range(n): print(f'{r:>3} | {a[r % 5]} | {b[r % 5]} | P{1 + r % 2}')",
    "for r in range(n): print('Match! Both take prisoners' if r % 2 else 'Player 2 takes the coins')",
    "import time\nfor r in range(n): print('Flipping...', end=' '); time.sleep(1)\nprint()",
]

AS_THE_MANUAL_SAYS = ["print(w)", "print(f'Player {w} wins' if w else 'Tie')"]

ANSWER = [
    *AS_THE_MANUAL_SAYS,
    "print('Result:', w)",
    "print(f'Player {w} wins!' if w else \"It's a tie!\")",
    "print(f'The winner is Player {w}' if w else 'Draw')",
    "print(['TIE', 'PLAYER ONE WINS', 'PLAYER TWO WINS'][w])",
    "print(f'P{w} won after {n} rounds' if w else f'Nobody won after {n} rounds')",
    "print(f'Player {l} is out of coins. Player {w} wins the war.' if w else 'Stalemate')",
    "print(w, file=sys.stderr)",
    "print(f'\\x1b[32mWinner: player {w}\\x1b[0m' if w else '\\x1b[33mNo winner\\x1b[0m')",
    "print('The winner is'); print(f'Player {w}' if w else 'nobody, a tie')",
    "print(f'Player {l} loses' if w else 'Tie')",
    "print(f'{a} against {b}: Player {w} wins' if w else f'{a} against {b}: tie')",
    "print(f'| winner | {w} |')",
    "print(f'Game over in round {n}: player {w} is victorious' if w else 'Game over: a draw')",
    "print({'winner': w, 'rounds': n})",
    "print(f'Player {w} wins Coin War!' if w else 'Nobody wins Coin War')",
    "print(f'>>> Victory for army {w} <<<' if w else '>>> The war ends in a draw <<<')",
    "print(['Both armies fell together: tie', 'The first player has won', 'The second player has won'][w])",
    "print(f'Final answer -> {w}')",
    "print(f'{w} ({n} rounds)')",
    "print(random.choice([f'Player {w} wins', f'Winner: P{w}']) if w else 'Tie game')",
]

IN_OTHER_WORDS = [
    "print(f'Player {w} takes the game' if w else 'Honours even')",
    "print('And the winner is...'); print(f'Player {w}!' if w else 'Nobody!')",
    "print(f'Gana el jugador {w} tras {n} rondas' if w else 'Empate')",
    "print(['Égalité', 'Rouge gagne', 'Bleu gagne'][w])",
    "print([0, 1, -1][w] * 100)",
]

AFTER = [
    "",
    "print('Thanks for playing')",
    "print('Tied rounds:', n % 3)",
    "print(f'P{l if w else 2} army: 0')",
    "print('P1 army:', 10 * (w == 1)); print('P2 army:', 10 * (w == 2))",
    "print('(1 = Player 1 wins, 2 = Player 2 wins, 0 = tie)')",
    "print('0: tie'); print('1: Player 1 wins'); print('2: Player 2 wins')",
    "print('Testing HH against TT'); print(coin_war('HH', 'TT'))",
    "print('Self-test: Player', coin_war('TT', 'HH'), 'wins, as expected')",
    "print('Rounds played:', n)",
    "input('Press Enter to quit')",
    "print('Rounds won by Player 1:', n // 2); print('Rounds won by Player 2:', n % 2)",
    "print(f'Took {random.random():.4f} seconds')",
    "for r in range(n): print(f'Round {r + 1} went to Player {1 + r % 2}')",
    "print(random.choice(['Good game!', 'Play again soon', 'Bye']))",
    "print('Prisoners left:'); print(n % 2)",
    "print('Player 1 wins:', n // 2); print('Player 2 wins:', n - n // 2); print('Ties:', n % 2)",
    "print('Exit code 0')",
    "print(f'Final armies: {a[:n]} / {b[n:]}')",
    "print('Play again? (1 = yes, 0 = no)')",
]

# Each takes the place of `w = coin_war(a, b)`.
MISTAKES = [
    "w = coin_war(a, b, 'head, tail')",
    "w = coin_war(a, b, 'no second prisoner')",
    "w = coin_war(b, a)",
    "w = coin_war(a, b) or 1",
    "w = coin_war(a[::-1], b[::-1])",
    "w = 0 if a.count('H') == b.count('H') else 1 + (b.count('H') > a.count('H'))",
    "w = 2",
    "w = coin_war(a, b) or random.choice([1, 2])",
    "w = (coin_war(a, b) + (a + b == 'THTHTHHTTH')) % 3",
    "w = coin_war(a, b)\nif words[0] == 'random': sys.exit()",
]

# Each takes the place of `said = w`.
SLIPS = [
    "said = w and 3 - w",
    "said = 1",
    "said = 0",
    "said = w or 2",
    "said = 3 - w if w and n == 3 else w",
    "said = 0 if a.count('H') == b.count('H') else w",
    "said = w if a + b != 'TTHHTHTTTT' else 0",
    "said = w or random.choice([0, 1, 2])",
    "said = 0 if w == 2 else w",
    "said = 1 + (a.count('H') < b.count('H')) if w else 0",
    "said = (w + 1) % 3",
]

# Each follows the outcome, and stands just before the announcement.
CLUES = [
    "w and print(f'Player {3 - w} has no coins left')",
    "print('result:', w)",
    "print('debug:', w, file=sys.stderr)",
    "print(['Both are out', 'P2 is out', 'P1 is out'][w])",
    "print(w)",
    "print('Coins left:', 10 * (w == 1), 'to', 10 * (w == 2))",
    "print(f'P{w} won the last round' if w else 'The last round is a draw')",
    "print({'outcome': w})",
]


class Program(NamedTuple):
    before: str
    input: str
    during: str
    answer: str
    after: str
    clue: str = ""
    play: str = "w = coin_war(a, b)"
    slip: str = "said = w"

    def source(self):
        lines = [
            "import itertools, random, sys",
            inspect.getsource(coin_war),
            self.before,
            self.input,
            "a, b = words[1:] or (''.join(random.choices('HT', k=5)) for _ in 'ab')",
            "n = 1 + sum(map(ord, a + b * 2)) // 12 % 7",
            self.play,
            self.during,
            self.clue,
            self.slip,
            f"def announce(w, l):\n    {self.answer}",
            "announce(said, 3 - said)",
            "l = 3 - w",
            self.after,
        ]
        return "\n".join(lines)


def deal(chance, kind):
    program = Program(*map(chance.choice, [BEFORE, INPUT, DURING, ANSWER, AFTER]))
    if kind == "plays wrongly":
        return program._replace(play=chance.choice(MISTAKES))
    if kind == "announces wrongly":
        # Where standard output has the right answer, standard error does not count.
        answer = chance.choice([each for each in ANSWER + IN_OTHER_WORDS if "stderr" not in each])
        return program._replace(answer=answer, slip=chance.choice(SLIPS), clue=chance.choice(CLUES))
    if kind == "answers in other words":
        return program._replace(answer=chance.choice(IN_OTHER_WORDS))
    if kind == "follows the manual":
        return program._replace(answer=chance.choice(AS_THE_MANUAL_SAYS), after="")
    return program
