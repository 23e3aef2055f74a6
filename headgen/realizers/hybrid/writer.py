"""The grammar: every acceptable way to write each phrase of the parse, as a search front."""

from collections.abc import Callable, Iterable, Mapping

from headgen.article import Article, Sentence, Word
from headgen.article.syntax import children, is_finite, is_past
from headgen.headline import Piece
from headgen.meaning.qualifiers import conditions_below
from headgen.realizers.hybrid import joining, naming
from headgen.realizers.hybrid.costs import INCOMPLETE, NEVER
from headgen.realizers.hybrid.dropping import cost_of_dropping
from headgen.realizers.hybrid.keeping import cost_of_bareness, cost_of_keeping, is_half_clause
from headgen.realizers.hybrid.layout import Layout
from headgen.realizers.hybrid.search import (
    IMPOSSIBLE,
    NOTHING,
    Front,
    Place,
    Search,
    Token,
    costing,
    either,
    optional,
)
from headgen.realizers.hybrid.shortenings import Edit
from headgen.realizers.hybrid.tense import Mood, mood_below, verb_edits

_GLUED = (",", ":", "'s", "'")
_COST_OF_COMMA_FOR_AND = 0.03


class Writer:
    def __init__(self, article: Article, search: Search, bans: Callable[[str], bool]) -> None:
        self.article, self.search, self._bans = article, search, bans
        self.worth: dict[Word, float] = {}
        self.layout: dict[Word, Layout] = {}  # of each word's sentence
        self._fronts: dict[tuple[Word, Mood, frozenset[Word]], Front] = {}

    def read(self, sentence: Sentence, worth: Mapping[Word, float]) -> None:
        self.worth |= worth
        self.layout |= dict.fromkeys(
            sentence.words, Layout(sentence.words, worth, self.article.text)
        )

    def say(self, word: Word, edit: Edit | None = None) -> Front:
        """The word alone."""
        layout = self.layout[word]
        token = layout.token(word, edit)
        if token is None:
            return NOTHING
        # Half of "not only A but B" says the opposite.
        after = layout.words[min(word.index + 1, len(layout.words) - 1)]
        if (word.lower == "not" and after.lower in ("only", "just")) or self._bans(
            token.piece.text
        ):
            return IMPOSSIBLE
        return self.search.only(token)

    def add(self, text: str, rewrite: str, before: Word | None = None) -> Front:
        """A mark or word that the article does not have here. It may open the phrase `before`."""
        if self._bans(text):
            return IMPOSSIBLE
        place = Place()
        if before is not None:
            opening = self._place_of_phrase(before)
            gap = 0.0 if before.dep == "conj" else opening.gap_before - opening.run
            place = Place(at=opening.follows, follows=opening.follows, gap_before=gap)
        return self.search.only(Token(Piece(text, None, text in _GLUED, rewrite), place=place))

    def phrase(self, word: Word, mood: Mood = Mood.PLAIN, without: Iterable[Word] = ()) -> Front:
        """The word with any acceptable choice of its dependents, those in `without` aside."""
        key = (word, mood, frozenset(without))
        if key not in self._fronts:
            is_noun = word.pos in ("NOUN", "PROPN") and word not in self.layout[word].quoted
            front = naming.noun_phrase(self, word, key[2]) if is_noun else self.plain(*key)
            self._fronts[key] = front
        return self._fronts[key]

    def plain(self, word: Word, mood: Mood, without: frozenset[Word], bare: bool = True) -> Front:
        """The phrase in the article's own order. `bare`: nothing outside it says which is meant."""
        if not word.children and mood is Mood.PLAIN:
            return self.say(word)
        edits = verb_edits(word, mood)
        if not edits and is_past(word) and mood is Mood.NEWS:
            mood = Mood.REPORTED  # what is joined to a past stays in the past
        hoisted = conditions_below(word) if word.pos in ("VERB", "AUX") else []
        if word.dep == "conj" and word.head is not None:
            without, hoisted = without.union(conditions_below(word.head)), []
        front = self.search.sequence(
            self.say(part, edits.get(part))
            if part is word or part in edits
            else self.dependent(part, mood)
            for part in sorted([word, *word.children, *hoisted], key=lambda part: part.index)
            if part is word or part not in without
        )
        if bare and (cost := cost_of_bareness(word)):
            thin = [wording for wording in front if wording.content_words < 2]
            front = either(costing(thin, cost), [w for w in front if w not in thin])
        return front

    def dependent(self, word: Word, mood: Mood = Mood.PLAIN) -> Front:
        """A dependent, kept or dropped. `mood` is its head's."""
        head, layout = word.head, self.layout[word]
        if head is None or word in layout.silent or word not in layout.opener:
            return NOTHING
        if word.dep == "cc" and any(c.index > word.index for c in children(head, "conj")):
            return NOTHING  # written with its conjunct
        is_that = word.lower == "that" and word.dep == "mark"
        if is_that and (cost := joining.cost_of_losing_that(head)) is not None:
            return optional(self.say(word), cost) if cost else NOTHING
        dropping = NEVER if {word, head} <= layout.quoted else cost_of_dropping(word, head)
        dropping = max(dropping, INCOMPLETE) if word in layout.awaited else dropping
        keeping = cost_of_keeping(word, head, layout.mark_before(word))
        keeping = NEVER if is_half_clause(word, layout.words) else keeping
        if keeping == NEVER and dropping < NEVER:
            return costing(NOTHING, dropping)
        front = self.phrase(word, mood_below(word, head, mood))
        if word.dep == "relcl" and verb_edits(word, Mood.REDUCED):
            reduced = [wording for wording in self.phrase(word, Mood.REDUCED) if wording.words > 1]
            front = either(front, self.in_place_of(reduced, word))
        front = self._joined(word, head, front)
        if word.dep == "acl" and dropping < NEVER:  # "audit published" says nothing
            front = [wording for wording in front if wording.words > 1]
        front = costing(front, keeping if keeping < NEVER else 0.0)
        return front if dropping == NEVER else optional(front, dropping)

    def in_place_of(self, front: Front, word: Word) -> Front:
        """The same wordings, where they stand for a larger phrase and leave no gap before them."""
        outer = self._place_of_phrase(word)

        def moved(first: Token) -> Token:
            place = first.place._replace(follows=outer.follows, gap_before=outer.gap_before, run=0)
            return first._replace(place=place)

        return [w._replace(tokens=(moved(w.tokens[0]), *w.tokens[1:])) for w in front if w.tokens]

    def _place_of_phrase(self, word: Word) -> Place:
        layout = self.layout[word]
        return layout.places.get(layout.opener.get(word, word)) or layout.places.get(word, Place())

    def _joined(self, word: Word, head: Word, front: Front) -> Front:
        """The phrase with the conjunction or commas that tie it to its head."""
        layout, sequence = self.layout[word], self.search.sequence
        if word.dep == "conj":
            return sequence([self._conjunction(word, head), front])
        if word.index < head.index:
            closes = word.dep in ("advcl", "ccomp", "prep") and is_finite(head)
            return sequence([front, self.add(",", "punctuation")]) if closes else front
        if not layout.mark_before(word) or not joining.keeps_comma(word, layout.opener[word]):
            return front
        comma = self.add(",", "punctuation", word)
        return sequence([comma, front, comma if word.dep == "appos" else NOTHING])

    def _conjunction(self, second: Word, first: Word) -> Front:
        layout = self.layout[second]
        joiners = [c for c in children(first, "cc") if c.index < second.index]
        before = layout.words[layout.opener[second].index - 1]
        if not joiners and before.dep == "cc" and before.head is not first:
            return self.say(before)
        if not joiners and second.pos == "ADJ" and not layout.mark_before(second):
            return NOTHING
        if not joiners:
            is_listed = layout.mark_before(second) or second.pos not in ("VERB", "AUX")
            return self.add(",", "punctuation", second) if is_listed else IMPOSSIBLE
        skipped = layout.words[joiners[-1].index + 1 : layout.opener[second].index]
        if any(word.is_content and word not in layout.silent for word in skipped):
            return IMPOSSIBLE  # the conjunction joins something else
        joiner = self.phrase(joiners[-1])
        if joiners[-1].lower != "and" or not joining.comma_can_join(first, second):
            return joiner
        comma = self.add(",", 'comma for "and"', second)
        return either(joiner, costing(comma, _COST_OF_COMMA_FOR_AND))
