"""Finds a program's answers, from all of its outputs and the right answers together.

An answer is read at one place in every output. It counts only with evidence, whether it is right or
wrong, and is otherwise left unread.
"""

from __future__ import annotations

import functools
import operator
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from . import places
from .places import Margins, Output, Place, form_of, shape_of
from .reading import hinted_in, is_aside, said_in

# The right answer of each game, under one tie-break.
Key = Sequence[object]

# A line that has nothing to do with the outcome agrees with it in under half of the games.
_BEYOND_CHANCE = 0.6

# Among the numbers of a line, the answer may be the last, the first or the second.
_NUMBERS = (-1, 0, 1)


class Reading:
    """What stands at one place in each output, and who that says has won."""

    def __init__(self, place: Place, outputs: Sequence[Output], keys: Sequence[Key]) -> None:
        self.place = place
        self.outputs = outputs
        self._keys = keys
        self.forms = places.forms_at(place, outputs)
        wordings = set(self.forms)
        # Typing is not echoed, so a command's answer may land behind all of its prompts.
        prompts = re.match(r".*[:>?\])] ?", os.path.commonprefix(list(wordings)))
        unprompted = prompts.end() if prompts and len(wordings) > 1 else 0
        said = {form: _said_behind(form, unprompted) for form in wordings}
        self.is_outright = None not in said.values()
        hints = (
            {form: hinted_in(form, number) if each is None else each for form, each in said.items()}
            for number in (_NUMBERS[:1] if self.is_outright else _NUMBERS)
        )
        self._winners = max(hints, key=lambda each: self._share_of(map(each.get, self.forms)))
        self.winners = [self._winners[form] for form in self.forms]
        self.share_right = self._share_of(self.winners)
        self.is_bare = all(map(str.isdigit, wordings))
        self.varies = len(set(self._winners.values()) - {None}) > 1

    def winner_in(self, output: Output) -> int | None:
        """Reads the same place in another output."""
        (form,) = places.forms_at(self.place, [output])
        return self.winner_of(form)

    def winner_of(self, form: str) -> int | None:
        return self._winners.get(form, said_in(form))

    def _share_of(self, winners: Iterable[int | None]) -> float:
        """The share of them that is right, under the kindest tie-break."""
        listed = list(winners)
        return max(sum(map(operator.eq, listed, key)) for key in self._keys) / len(listed)

    def is_swapped(self) -> bool:
        """Whether it would be mostly right with the players' names exchanged."""
        return self._share_of(winner and 3 - winner for winner in self.winners) > _BEYOND_CHANCE

    def is_of_outcome(self) -> bool:
        return self.share_right > _BEYOND_CHANCE or self.is_swapped()

    def count_later_lines(self) -> int:
        return sum(len(output) - (self.place(output) or 0) for output in self.outputs)

    def later_forms(self) -> Iterator[list[str]]:
        """The forms of the lines after the place, in each output."""
        for output in self.outputs:
            number = self.place(output)
            yield [] if number is None else [form_of(line) for line in output[number + 1 :]]


def _said_behind(form: str, prompts: int) -> int | None:
    """Reads a form, or else the words behind its prompts. A bare digit there could count anything."""
    rest = form[prompts:]
    said = said_in(form)
    return said_in(rest) if said is None and not rest.isdigit() else said


class Answers:
    """The winner that a program gave in each game, or None where that cannot be told."""

    def __init__(self, printed: Sequence[str], keys: Sequence[Key]) -> None:
        self._outputs = [places.lines_of(text) for text in printed]
        self._keys = keys
        self._reading = (self._right() or self._wrong() or self._partial()) if printed else None
        self.winners = self._reading.winners if self._reading else [None] * len(printed)

    def winner_in(self, printed: str) -> int | None:
        """Reads another output of the same program."""
        return self._reading.winner_in(places.lines_of(printed)) if self._reading else None

    def first_unanswered(self, printed: Sequence[str]) -> int | None:
        """The first among some games of the program's own choosing in which it names no outcome."""
        unknown = [self.unknown_forms_in(text) for text in printed]
        # Words that are not known are an answer too, if they change from game to game.
        told = {frozenset((shape_of(form), hinted_in(form)) for form in own) for own in unknown}
        for number, text in enumerate(printed):
            if not self._has_answer(text) and not (unknown[number] and len(told) > 1):
                return number
        return None

    def unknown_forms_in(self, printed: str) -> set[str]:
        """The forms in another output that the program has printed in no game so far."""
        return set(map(form_of, places.lines_of(printed))) - self._known_forms

    def _has_answer(self, printed: str) -> bool:
        """Whether a winner is named in another output, beyond the lines that are printed whoever wins."""
        of_each_outcome = dict(zip(self._keys[0], self._outputs)).values()
        always = [Counter(map(form_of, output)) for output in of_each_outcome]
        forms = Counter(map(form_of, places.lines_of(printed)))
        if len(always) > 1:
            forms -= functools.reduce(operator.and_, always)
        winner_of = self._reading.winner_of if self._reading else said_in
        return any(winner_of(form) is not None for form in forms)

    @functools.cached_property
    def _known_forms(self) -> set[str]:
        return {form_of(line) for output in self._outputs for line in output}

    @functools.cached_property
    def _margins(self) -> Margins:
        return Margins.of(self._outputs)

    def _last_read(self, read: Callable[[str], int | None], output: Output) -> int | None:
        """The place of an answer that has more or fewer lines on both sides of it."""
        numbers = reversed(range(len(output) - self._margins.closing))
        forms = ((number, form_of(output[number])) for number in numbers)
        return next((n for n, form in forms if read(form) is not None and not is_aside(form)), None)

    @functools.cached_property
    def _places(self) -> list[Place]:
        return [*self._margins.places(), functools.partial(self._last_read, said_in)]

    @functools.cached_property
    def _readings(self) -> list[Reading]:
        """The reading of every place, the latest first."""
        readings = (Reading(place, self._outputs, self._keys) for place in self._places)
        return sorted(readings, key=Reading.count_later_lines)

    def _right(self) -> Reading | None:
        """A place that has every right answer, unless the program says otherwise elsewhere."""
        # The last hint may be a different line in each game, so it is good for a pass only.
        last_hint: Place = functools.partial(self._last_read, hinted_in)
        readings = (
            Reading(place, self._outputs, self._keys) for place in [*self._places, last_hint]
        )
        right = (each for each in readings if each.share_right == 1)
        return next((each for each in right if not self._is_overruled(each)), None)

    def _is_overruled(self, reading: Reading) -> bool:
        """Whether another line names another winner of the game."""
        later = [{(shape_of(form), said_in(form)) for form in own} for own in reading.later_forms()]
        # A line that says the same in every game is not about the game, as a legend or a count of ties.
        constant = set.intersection(*later) if reading.varies else set()
        against = {
            shape
            for own, winner in zip(later, reading.winners)
            for shape, other in own - constant
            if other not in (None, winner)
        }
        # But one that only names a player may be a mistake in telling the result, unless it is a test.
        named = {winner for shape, winner in constant if winner and shape != "#"}
        has_test = any("~" in shape or is_aside(shape) for shape, _ in constant)
        if against - {"#"} or (len(named) == 1 and not has_test):
            return True
        if reading.is_outright and not against:
            return False
        # A bare digit could count anything, and a hint could be of the loser. The other places tell.
        for rival in self._readings:
            if not rival.is_outright or rival.winners == reading.winners:
                continue
            is_later = rival.count_later_lines() < reading.count_later_lines()
            if is_later and rival.is_of_outcome():
                return True
            if not reading.is_outright and rival.is_swapped():
                return True
        return False

    def _wrong(self) -> Reading | None:
        """The place that most looks like the answer, unless something else follows the outcome."""
        reading = self._likeliest()
        if reading is None or reading.share_right == 1:
            return None
        # Lines that go with the outcome may give it in words that are not known.
        if not reading.is_of_outcome() and self._has_unknown_words_of_outcome():
            return None
        return None if any(map(self._may_be_right, self._keys)) else reading

    def _likeliest(self) -> Reading | None:
        """The last place that is understood, passing over those that seem to count something else."""
        understood = list(filter(self._is_understood, self._readings))
        last = next((n for n, each in enumerate(understood) if each.is_of_outcome()), None)
        if last is None:
            return min(understood, key=lambda each: each.varies and each.is_bare, default=None)
        # A later line that always names the same player is the answer, unless each player has one.
        fixed = (each for each in understood[:last] if not each.varies and not each.is_bare)
        naming = {each.winners[0]: each for each in fixed if each.winners[0]}
        return naming.popitem()[1] if len(naming) == 1 else understood[last]

    def _is_understood(self, reading: Reading) -> bool:
        is_mostly_right = reading.varies and reading.share_right > _BEYOND_CHANCE
        return reading.is_outright or (None not in reading.winners and is_mostly_right)

    def _has_unknown_words_of_outcome(self) -> bool:
        key = self._keys[0]
        return any(places.goes_with(reading.forms, key) for reading in self._readings)

    def _may_be_right(self, key: Key) -> bool:
        """Whether some place or wording follows these answers, and never says another outright."""
        for reading in self._readings:
            says_other = reading.is_outright and reading.winners != list(key)
            if not says_other and places.follows(reading.forms, key):
                return True
        forms = [set(map(form_of, output)) for output in self._outputs]
        return places.follows_anywhere(
            forms, key, lambda form, answer: said_in(form) in (None, answer)
        )

    def _partial(self) -> Reading | None:
        """A place that is right wherever it can be read, as when nothing is said of a tie."""

        def is_right_in_part(reading: Reading) -> bool:
            read = (len(reading.winners) - reading.winners.count(None)) / len(reading.winners)
            return reading.varies and reading.share_right == read < 1

        partial = filter(is_right_in_part, self._readings)
        return max(partial, key=lambda reading: reading.share_right, default=None)
