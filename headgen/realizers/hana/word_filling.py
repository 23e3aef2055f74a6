"""Sentence generation as published (section 3.3.2): word by word, from the verb outward.

The paper does not say what a noun phrase consists of. The shapes here are those of its examples.
"""

from collections.abc import Iterator, Sequence

from headgen.article import Word
from headgen.language.frames import Slot
from headgen.realizers.hana.frames import Draft, Fill, VerbFrame, added, frames_of
from headgen.realizers.hana.inflection import present
from headgen.realizers.hana.models import START, ArticleModels, FactoredModel, factors
from headgen.selectors.selection import Selection

_NOUN_PHRASES = (("NOUN",), ("ADJ", "NOUN"), ("ADJ", "NOUN", "ADP", "NOUN"))


class WordFiller:
    def __init__(self, models: ArticleModels, selection: Selection) -> None:
        self._models, self._terms = models, selection.terms
        self._vocabulary: dict[str, dict[str, Word]] = {}
        for word in (word for words in models.sentences for word in words):
            if word.is_content or word.pos == "ADP":
                pos = "NOUN" if word.pos == "PROPN" else word.pos
                self._vocabulary.setdefault(pos, {}).setdefault(word.lower, word)

    def verbs(self, count: int) -> list[Word]:
        """The selected verbs, or else the article's most frequent."""
        verbs = {word.lemma: word for word in self._vocabulary.get("VERB", {}).values()}
        lemmas = [term for term in self._terms if term in verbs and frames_of(term)]
        frequent = sorted(verbs, key=lambda lemma: -self._models.lemma_counts[lemma])
        return [verbs[lemma] for lemma in (lemmas or frequent)[:count]]

    def drafts(self, verb: Word) -> Iterator[Draft]:
        """A sentence for each frame and size of noun phrase, worth the terms that it covers."""
        for frame in frames_of(verb.lemma):
            for shape in _NOUN_PHRASES:
                if fills := self._sentence(verb, frame, shape):
                    lemmas = {word.lemma for fill in fills for word in fill.words}
                    yield Draft(len(lemmas & self._terms.keys()), fills)

    def _sentence(self, verb: Word, frame: VerbFrame, shape: Sequence[str]) -> tuple[Fill, ...]:
        subject = self._extend([verb], shape[::-1], self._models.leftward)[::-1]
        if not subject:
            return ()
        inflected = present(verb, subject[shape.index("NOUN")])
        fills = [Fill("subject", subject), Fill("verb", (inflected,), verb.lemma, frame)]
        for slot in frame.slots:
            so_far = [word for fill in fills for word in fill.words]
            if not (words := self._slot(slot, so_far, shape)):
                return ()
            fills.append(Fill(slot.kind, words))
        return tuple(fills)

    def _slot(self, slot: Slot, so_far: list[Word], shape: Sequence[str]) -> tuple[Word, ...]:
        """Empty for a slot that needs a second verb: the paper's sentences have one."""
        model = self._models.rightward
        if slot.kind == "PREP" and slot.words:
            named = [added(text, "ADP") for text in slot.words]
            preposition = _likeliest(named, so_far, model)
            noun_phrase = self._extend([*so_far, preposition], shape, model)
            return (preposition, *noun_phrase) if noun_phrase else ()
        shapes = {"NP": shape, "PREP": ("ADP", *shape), "ADJ": ("ADJ",), "ADV": ("ADV",)}
        return self._extend(so_far, shapes.get(slot.kind, ()), model)

    def _extend(
        self, so_far: list[Word], shape: Sequence[str], model: FactoredModel
    ) -> tuple[Word, ...]:
        """For each part of speech, the likeliest unused word, selected terms first, or else ()."""
        words = list(so_far)
        for pos in shape:
            used = {word.lemma for word in words if word.is_content}
            unused = [w for w in self._vocabulary.get(pos, {}).values() if w.lemma not in used]
            if not unused:
                return ()
            selected = [word for word in unused if word.lemma in self._terms]
            words.append(_likeliest(selected or unused, words, model))
        return tuple(words[len(so_far) :])


def _likeliest(choices: list[Word], so_far: list[Word], model: FactoredModel) -> Word:
    first, second = [START, *map(factors, so_far[-2:])][-2:]
    probabilities = model.probabilities(first, second, [word.lower for word in choices])
    return choices[probabilities.index(max(probabilities))]
