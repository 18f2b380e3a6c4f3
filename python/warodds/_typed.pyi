# Written by python/tools/write_stubs.py.

from collections.abc import Iterable
from os import PathLike
from typing import TypedDict

class CoinPlay(TypedDict, total=False):
    coins: int | str | None
    tiebreak: str | None
    down: int | str | None
    p2_coins: int | str | None
    max_rounds: float | str | None
    seed: int | str | None
    format: str | None
    trace: bool | None

class CoinEnumerate(TypedDict, total=False):
    coins: int | str | Iterable[int | str] | None
    tiebreak: str | Iterable[str] | None
    down: int | str | Iterable[int | str] | None
    p1: str | Iterable[str] | None
    p2: str | Iterable[str] | None
    p2_coins: int | str | Iterable[int | str] | None
    leader: str | Iterable[str] | None
    max_rounds: float | str | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class CoinSample(TypedDict, total=False):
    coins: int | str | Iterable[int | str] | None
    tiebreak: str | Iterable[str] | None
    down: int | str | Iterable[int | str] | None
    p1: str | Iterable[str] | None
    p2: str | Iterable[str] | None
    p2_coins: int | str | Iterable[int | str] | None
    leader: str | Iterable[str] | None
    max_rounds: float | str | None
    games: float | str | None
    precision: float | str | None
    seed: int | str | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class DicePlay(TypedDict, total=False):
    points: int | str | None
    start: int | str | None
    sides: int | str | None
    double_steals: int | str | None
    seed: int | str | None
    format: str | None
    trace: bool | None

class DiceSample(TypedDict, total=False):
    points: int | str | Iterable[int | str] | None
    start: int | str | Iterable[int | str] | None
    sides: int | str | Iterable[int | str] | None
    double_steals: int | str | Iterable[int | str] | None
    games: float | str | None
    precision: float | str | None
    seed: int | str | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class DiceSolve(TypedDict, total=False):
    points: int | str | Iterable[int | str] | None
    start: int | str | Iterable[int | str] | None
    sides: int | str | Iterable[int | str] | None
    double_steals: int | str | Iterable[int | str] | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class CardsPlay(TypedDict, total=False):
    down: int | str | None
    pickup: str | None
    short: str | None
    hand: Iterable[int | str] | None
    ranks: int | str | None
    suits: int | str | None
    jokers: int | str | None
    lowest: str | None
    max_rounds: float | str | None
    seed: int | str | None
    format: str | None
    trace: bool | None

class CardsEnumerate(TypedDict, total=False):
    down: int | str | Iterable[int | str] | None
    pickup: str | Iterable[str] | None
    short: str | Iterable[str] | None
    hand: Iterable[int | str] | None
    ranks: int | str | Iterable[int | str] | None
    suits: int | str | Iterable[int | str] | None
    jokers: int | str | Iterable[int | str] | None
    leader: str | Iterable[str] | None
    lowest: str | Iterable[str] | None
    max_rounds: float | str | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class CardsSample(TypedDict, total=False):
    down: int | str | Iterable[int | str] | None
    pickup: str | Iterable[str] | None
    short: str | Iterable[str] | None
    hand: Iterable[int | str] | None
    ranks: int | str | Iterable[int | str] | None
    suits: int | str | Iterable[int | str] | None
    jokers: int | str | Iterable[int | str] | None
    leader: str | Iterable[str] | None
    lowest: str | Iterable[str] | None
    max_rounds: float | str | None
    games: float | str | None
    precision: float | str | None
    seed: int | str | None
    threshold: float | str | None
    confidence: float | str | None
    out: str | PathLike[str] | None
    shard: str | tuple[int, int] | None
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None

class Merge(TypedDict, total=False):
    table: str | None
    format: str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    progress: bool | None

class Report(TypedDict, total=False):
    force: bool | None
    quiet: bool | None
    progress: bool | None

class Study(TypedDict, total=False):
    games: float | str | None
    seed: int | str | None
    threshold: float | str | None
    confidence: float | str | None
    force: bool | None
    decimal_comma: bool | None
    quiet: bool | None
    threads: int | str | None
    kernel: str | None
    progress: bool | None
