"""A beam search that writes a whole word at each step, within the limit and the vocabulary."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from headgen.article.census import stems
from headgen.core.limit import Limit
from headgen.models import bart
from headgen.models.ops import Floats
from headgen.models.writer import Decoding, Encoding, Fed, WriterModel
from headgen.realizers.writer.vocabulary import OPENING_MARKS, Choice, Vocabulary

_LEAST_END = log(0.2)  # a headline ends only where the model finds it this likely to be whole
_MOST_BEHIND = 4.0  # a beam this far behind its group's best, in log probability, is given up
_LEAST_WORD = -12.0
_MOST_FED = 2000  # tokens in one search
_RIVALS = 4
_NOTHING = Choice("")


class Rival(NamedTuple):
    word: str
    first_id: int
    probability: float  # of that token


@dataclass(frozen=True, eq=False)
class Group:
    """Beams that compete with each other, because they have the same task."""

    room: int  # the characters that the model is asked to fill
    width: int
    bonuses: Floats  # for each choice, the first time that its stem is written; -inf bans it
    sentence: int | None = None  # the only one of the passage to look at


@dataclass(eq=False)
class Beam:
    """The beginning of a headline. With its `parent`, a word shorter, it is a branch of a tree.

    Words that start alike, as "abduct" and "abducts" do, share a beam until their tokens differ.
    """

    group: Group
    parent: "Beam | None" = field(default=None, repr=False)
    ids: tuple[int, ...] = (bart.START,)  # the tokens of its last word, so far
    longer: tuple[int, ...] = ()  # the choices that more tokens could make of them
    choice: Choice | None = _NOTHING  # None until the tokens are a whole word
    text: str = ""
    log_probability: float = 0.0  # of `ids`
    bonus: float = 0.0
    places: tuple[int, ...] = ()  # of all its tokens, among those that the decoder was fed
    likeliest: tuple[Rival, ...] = ()  # of the next words, if a trace was asked for
    end: float | None = None  # the log probability of ending here, if it did

    @property
    def path(self) -> list["Beam"]:
        return [*self.parent.path, self] if self.parent else []

    @property
    def choices(self) -> list[Choice]:
        return [beam.choice for beam in self.path if beam.choice]

    @property
    def rivals(self) -> list[tuple[str, float]]:
        """The likeliest other words in the place of its last, with their probabilities."""
        others = self.parent.likeliest if self.parent else ()
        return [(one.word, one.probability) for one in others if one.first_id != self.ids[0]]

    @property
    def score(self) -> float:
        return sum(beam.log_probability + beam.bonus for beam in self.path)


def search(
    model: WriterModel,
    encoding: Encoding,
    vocabulary: Vocabulary,
    groups: Sequence[Group],
    limit: Limit,
    trace: bool = False,
) -> list[Beam]:
    """Every beam of whole words that was tried, parents first. Those with an `end` are finished."""
    decoding = Decoding(model, encoding, vocabulary.tokens)
    tried: list[Beam] = []
    live = [Beam(group) for group in groups]
    while live and decoding.fed < _MOST_FED:
        following = dict(zip(live, _advance(decoding, encoding, vocabulary, live), strict=True))
        tried += [beam for beam in live if beam.choice]
        if trace:
            for beam, chances in following.items():
                beam.likeliest = _likeliest(beam, chances, vocabulary)
        live = []
        for group in groups:
            own = {beam: chances for beam, chances in following.items() if beam.group is group}
            ended = [beam for beam in tried if beam.group is group and beam.end is not None]
            live += _best_offers(own, ended, vocabulary, limit) if own else []
    return tried


def _advance(
    decoding: Decoding, encoding: Encoding, vocabulary: Vocabulary, beams: Sequence[Beam]
) -> Floats:
    """Feed each beam's new tokens, and give the log probabilities of the token after them.

    A beam was chosen by its first new token. The others are now added to its probability.
    """
    fed: list[Fed] = []
    spans = []
    for beam in beams:
        sentence = beam.group.sentence
        view = (encoding.sentences == sentence) | (encoding.sentences < 0) | (sentence is None)
        before, first = beam.parent or beam, len(fed)
        done = len(beam.places) - len(before.places)
        for count, id in enumerate(beam.ids[done:], done + 1):
            length = len(before.text) + (len(beam.text) - len(before.text)) * count // len(beam.ids)
            fed.append(Fed(id, beam.places, beam.group.room - length, view))
            beam.places = (*beam.places, decoding.fed + len(fed) - 1)
        spans.append(range(first, len(fed)))
    chances = decoding.feed(fed)
    for beam, span in zip(beams, spans, strict=True):
        for row in span[1:]:
            beam.log_probability += float(chances[row - 1, vocabulary.column[fed[row].id]])
    return chances[[span[-1] for span in spans]]


def _best_offers(
    following: dict[Beam, Floats], ended: Sequence[Beam], vocabulary: Vocabulary, limit: Limit
) -> list[Beam]:
    """One group's next beams. A beam that ends takes up one of the group's places for good."""
    offers: dict[Beam, float] = {}
    ends = {
        beam: float(chances[vocabulary.column[bart.END]]) for beam, chances in following.items()
    }
    for beam, chances in following.items():
        if ends[beam] >= _LEAST_END and _can_end(beam):
            offers[beam] = beam.score + ends[beam]
        extensions = [*_longer_words(beam, chances, vocabulary)]
        if beam.choice:
            extensions += _next_words(beam, chances, vocabulary, limit)
        offers |= {extension: extension.score for extension in extensions}
    best = max([*offers.values(), *(b.score + (b.end or 0.0) for b in ended)], default=0.0)
    places = next(iter(following)).group.width - len(ended)
    kept = sorted(offers, key=offers.__getitem__, reverse=True)[:places]
    kept = [beam for beam in kept if offers[beam] >= best - _MOST_BEHIND]
    for beam in kept:
        beam.end = ends.get(beam)
    return [beam for beam in kept if beam.end is None]


def _next_words(
    beam: Beam, chances: Floats, vocabulary: Vocabulary, limit: Limit
) -> Iterator[Beam]:
    columns = vocabulary.first_columns
    allowed = _allowed(beam, vocabulary, limit) & (beam.group.bonuses > -np.inf)
    scores = np.where(allowed, chances[columns] + beam.group.bonuses, -np.inf)
    for _ in range(beam.group.width + 1):
        best = int(scores.argmax())
        if scores[best] < _LEAST_WORD:
            return
        alike = np.flatnonzero(allowed & (columns == columns[best]))
        scores[alike] = -np.inf
        if fresh := [n for n in alike.tolist() if not _repeats(beam, vocabulary.choices[n])]:
            yield _branch(beam, fresh, vocabulary, float(chances[columns[best]]), beam.places)


def _longer_words(beam: Beam, chances: Floats, vocabulary: Vocabulary) -> Iterator[Beam]:
    by_next_token = defaultdict(list)
    for index in beam.longer:
        by_next_token[vocabulary.ids[index][len(beam.ids)]].append(index)
    for id, alike in by_next_token.items():
        assert beam.parent
        chance = beam.log_probability + float(chances[vocabulary.column[id]])
        yield _branch(beam.parent, alike, vocabulary, chance, beam.places)


def _branch(
    parent: Beam, alike: list[int], vocabulary: Vocabulary, chance: float, places: tuple[int, ...]
) -> Beam:
    """A beam for the tokens that the choices `alike` have in common."""
    spellings = [vocabulary.ids[index] for index in alike]
    columns = zip(*spellings, strict=False)
    ids = tuple(column[0] for column in takewhile(lambda ids: len(set(ids)) == 1, columns))
    choice = vocabulary.choices[alike[spellings.index(ids)]] if ids in spellings else None
    longer = tuple(index for index in alike if vocabulary.ids[index] != ids)
    written = (
        choice.written if choice else min((vocabulary.choices[n].written for n in alike), key=len)
    )
    bonus = float(parent.group.bonuses[alike].max())
    if bonus > 0 and not set(stems(parent.text)).isdisjoint(stems(written)):
        bonus = 0.0
    text = (parent.text + written).lstrip()
    return Beam(parent.group, parent, ids, longer, choice, text, chance, bonus, places)


def _allowed(beam: Beam, vocabulary: Vocabulary, limit: Limit) -> NDArray[np.bool_]:
    """The choices that fit the limit, and that leave every word whole and apart from the next."""
    spaced: NDArray[np.bool_] = vocabulary.spaced
    words: NDArray[np.bool_] = vocabulary.words
    allowed: NDArray[np.bool_] = vocabulary.lengths <= limit.chars - len(beam.text) + (
        not beam.text
    )
    if not beam.text:
        allowed &= vocabulary.capital
        return allowed & spaced
    if beam.text.count(" ") + 1 >= limit.words:
        allowed &= ~spaced
    if beam.choice and beam.choice.written in OPENING_MARKS:
        return allowed & words & ~spaced
    return allowed & (spaced | ~words)


def _repeats(beam: Beam, choice: Choice) -> bool:
    """Whether it would write a pair of words again, or join two numbers into a third."""
    if re.search(r"\d[-/]$", beam.text) and choice.written[0].isdigit():
        return True
    pair = f" {beam.text.rpartition(' ')[2]}{choice.written} ".lower()
    return choice.is_word and pair in f" {beam.text} ".lower()


def _can_end(beam: Beam) -> bool:
    if not beam.choice or not beam.text:
        return False
    marks = [choice.written for choice in beam.choices]
    quotes_closed = marks.count(" '") <= marks.count("'") + marks.count("',")
    return quotes_closed and (beam.choice.is_word or marks[-1] in ("'", "'s", "%"))


def _likeliest(beam: Beam, chances: Floats, vocabulary: Vocabulary) -> tuple[Rival, ...]:
    """Of words that start with the same token, the shortest stands for all."""
    allowed = np.flatnonzero(_allowed(beam, vocabulary, Limit(chars=1000)))
    own = chances[vocabulary.first_columns]
    found: dict[int, Rival] = {}
    for index in allowed[np.lexsort((vocabulary.lengths[allowed], -own[allowed]))]:
        id, word = vocabulary.ids[index][0], vocabulary.choices[index].written.strip()
        found.setdefault(id, Rival(word, id, float(np.exp(own[index]))))
        if len(found) == _RIVALS:
            break
    return tuple(found.values())
