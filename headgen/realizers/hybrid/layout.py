"""A sentence as a headline sees it: which words can be used, their spelling and neighbours."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from headgen.article import Word
from headgen.article.syntax import ancestors
from headgen.headline import Piece
from headgen.realizers.hybrid import gaps
from headgen.realizers.hybrid.search import Place, Token
from headgen.realizers.hybrid.shortenings import (
    LEFT_OUT,
    Edit,
    is_news_day,
    short_quotes,
    shortenings,
)

_WORTH_OF_RUN = 0.3  # neighbours kept together earn this share of the lesser one's worth
_COST_A_CHARACTER = 0.002  # so that room is not filled with words of no worth
_MOST_UNREQUESTED_WORTH = 1.0  # only an editor's bonus takes a word above it
_SEPARATORS = (",", ";", ":", "—", "-", "–")


class Layout:
    def __init__(self, words: Sequence[Word], worth: Mapping[Word, float], story: str) -> None:
        self.words, self._worth, self._story = words, worth, story
        self.quoted: set[Word] = set().union(*short_quotes(words))
        self.omitted = self._omitted()
        self.opener: dict[Word, Word] = {}  # the first word of each phrase that has any
        self._edits = shortenings(words)
        gap_costs: dict[Word, float] = {}
        usable = [word for word in words if not word.is_punct and word not in self.omitted]
        for word in usable:
            for above in (word, *ancestors(word)):
                if self.opener.setdefault(above, word) is word and above.head is not None:
                    cost = gaps.cost_of_gap_before(above, above.head)
                    gap_costs[word] = max(cost, gap_costs.get(word, 0.0))
        written = [word for word in usable if self._edits.get(word) != LEFT_OUT]
        neighbours = zip([None, *written], written, [*written[1:], None], strict=False)
        self.places = {
            word: self._place(before, word, after, gap_costs.get(word, 0.0))
            for before, word, after in neighbours
        }

    def token(self, word: Word, edit: Edit | None) -> Token | None:
        """The word as it is written, or None if it is left out. A quotation takes no `edit`."""
        fixed = self._edits.get(word)
        edit = fixed if word in self.quoted else edit or fixed
        edit = edit or Edit(self._as_in_mid_sentence(word))
        place = self.places.get(word)
        if place is None or not edit.text:
            return None
        before = self.words[word.index - 1]
        touches = before.end == word.start and (before.tag == "$" or word.lower == "not")
        glued = edit.glued or (not edit.rewrite and (word.leans_left or touches))
        piece = Piece(edit.text, edit.span or (word.start, word.end), glued, edit.rewrite)
        value = self._worth[word] + place.run - _COST_A_CHARACTER * len(edit.text)
        return Token(piece, word, value, place._replace(gap_after=0.0) if edit.span else place)

    def mark_before(self, word: Word) -> str:
        """The punctuation that sets the phrase off, if any does."""
        start = self.opener[word].index
        marks = [w.text for w in self.words[max(start - 2, 0) : start] if w.text != '"']
        if not marks or marks[-1] not in _SEPARATORS or self._follows_apposition(word):
            return ""
        return marks[-1]

    def _follows_apposition(self, word: Word) -> bool:
        """Whether the comma before it only closes one, as in "named Ruiz, a judge, as head"."""
        last = self.words[max(self.opener[word].index - 2, 0)]
        inside = takewhile(lambda above: above is not word.head, (last, *ancestors(last)))
        appositions = (self.opener.get(above) for above in inside if above.dep == "appos")
        is_complement = word.dep in ("prep", "agent", "oprd", "xcomp") and word.tag != "VBG"
        return is_complement and any(w and self.words[w.index - 1].text == "," for w in appositions)

    def _omitted(self) -> set[Word]:
        """What is in brackets, and the day of the news unless an editor wants it."""
        omitted, depth = set(), 0
        for word in self.words:
            depth += word.text in ("(", "[")
            if depth:
                omitted.add(word)
            elif is_news_day(word, self.words):
                phrase = list(word.subtree())
                if all(self._worth.get(part, 0) <= _MOST_UNREQUESTED_WORTH for part in phrase):
                    omitted.update(phrase)
            depth -= depth > 0 and word.text in (")", "]")
        return omitted

    def _place(self, before: Word | None, word: Word, after: Word | None, gap: float) -> Place:
        run = 0.0
        if before is not None and before.end + 1 == word.start:
            run = _WORTH_OF_RUN * min(self._worth[before], self._worth[word])
        follows = before.start if before else -1
        if after is None:
            return Place(word.start, follows, -1, gap + run, 0.0, run, True)
        pauses = any(other.is_punct for other in self.words[word.index : after.index])
        joins = after.dep == "cc" and word.pos != "VERB"  # two verbs may share an object
        cut = 0.0 if pauses else gaps.cost_of_gap_after(word, after)
        return Place(word.start, follows, after.start, gap + run, cut, run, pauses or joins)

    def _as_in_mid_sentence(self, word: Word) -> str:
        opens = word.index == 0 or (word.index == 1 and self.words[0].is_punct)
        is_proper = word.pos == "PROPN" or (word.is_name and word.tag != "NNS")
        if not opens or is_proper or not word.text[1:].islower():
            return word.text
        # The tagger takes an opening "Sanders" for a plural, but the story shows a name.
        is_name = word.tag == "NNS" and re.search(rf"[a-z,] {re.escape(word.text)}\b", self._story)
        return word.text if is_name and word.lower not in self._story else word.lower
