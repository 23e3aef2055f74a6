"""The grammar: every acceptable way to write each phrase of the parse, as a search front."""

from collections.abc import Callable, Iterable, Mapping

from headgen.article import Article, Sentence, Word
from headgen.article.syntax import children, is_finite, is_verb
from headgen.headline import Piece
from headgen.meaning.qualifiers import conditions_below
from headgen.realizers.hybrid import costs, joining
from headgen.realizers.hybrid.dropping import cost_of_dropping
from headgen.realizers.hybrid.keeping import cost_of_bareness, cost_of_keeping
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

_GLUED = (",", ":")


class Grammar:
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
        token = self.layout[word].token(word, edit)
        if token is None:
            return NOTHING
        return IMPOSSIBLE if self._bans(token.piece.text) else self.search.only(token)

    def add(self, text: str, rewrite: str, before: Word | None = None) -> Front:
        """A mark or word that the article does not have here. It may open the phrase `before`."""
        if self._bans(text):
            return IMPOSSIBLE
        place = Place()
        if before is not None:
            layout = self.layout[before]
            opening = layout.places.get(layout.opener[before]) or layout.places.get(before, place)
            gap = 0.0 if before.dep == "conj" else opening.gap_before - opening.run
            place = Place(at=opening.follows, follows=opening.follows, gap_before=gap)
        return self.search.only(Token(Piece(text, None, text in _GLUED, rewrite), place=place))

    def phrase(self, word: Word, mood: Mood = Mood.PLAIN, without: Iterable[Word] = ()) -> Front:
        """The word with any acceptable choice of its dependents, those in `without` aside."""
        key = (word, mood, frozenset(without))
        if key not in self._fronts:
            is_noun = word.pos in ("NOUN", "PROPN") and word not in self.layout[word].quoted
            front = self.noun_phrase(word, key[2]) if is_noun else self.plain(*key)
            self._fronts[key] = front
        return self._fronts[key]

    def noun_phrase(self, noun: Word, without: frozenset[Word]) -> Front:
        """`NamingGrammar` adds shorter names to this."""
        return self.plain(noun, Mood.PLAIN, without)

    def plain(self, word: Word, mood: Mood, without: frozenset[Word]) -> Front:
        """The phrase in the article's own words and order."""
        if not word.children and mood is Mood.PLAIN:
            return self.say(word)
        edits = verb_edits(word, mood)
        hoisted = conditions_below(word) if is_verb(word) else []
        if word.dep == "conj" and word.head is not None:
            without, hoisted = without.union(conditions_below(word.head)), []
        front = self.search.sequence(
            self.say(part, edits.get(part))
            if part is word or part in edits
            else self.dependent(part, mood)
            for part in sorted([word, *word.children, *hoisted], key=lambda part: part.index)
            if part is word or part not in without
        )
        if cost := cost_of_bareness(word):
            thin = [wording for wording in front if wording.content_words < 2]
            front = either(costing(thin, cost), [w for w in front if w not in thin])
        return front

    def dependent(self, word: Word, mood: Mood = Mood.PLAIN) -> Front:
        """A dependent, kept or dropped. `mood` is its head's."""
        head, layout = word.head, self.layout[word]
        if head is None or word in layout.omitted or word not in layout.opener:
            return NOTHING
        if word.dep == "cc" and any(c.index > word.index for c in children(head, "conj")):
            return NOTHING  # written with its conjunct
        if word.lower == "that" and word.dep == "mark" and joining.needs_no_that(head):
            return NOTHING
        dropping = costs.NEVER if {word, head} <= layout.quoted else cost_of_dropping(word, head)
        keeping = cost_of_keeping(word, head, layout.mark_before(word))
        if keeping == costs.NEVER and dropping < costs.NEVER:
            return costing(NOTHING, dropping)
        front = self._joined(word, head, self.phrase(word, mood_below(word, head, mood)))
        front = costing(front, keeping if keeping < costs.NEVER else 0.0)
        return front if dropping == costs.NEVER else optional(front, dropping)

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
        if not joiners:
            is_listed = layout.mark_before(second) or not is_verb(second)
            return self.add(",", "punctuation", second) if is_listed else IMPOSSIBLE
        skipped = layout.words[joiners[-1].index + 1 : layout.opener[second].index]
        if any(word.is_content and word not in layout.omitted for word in skipped):
            return IMPOSSIBLE  # the conjunction joins something else
        joiner = self.phrase(joiners[-1])
        if joiners[-1].lower != "and" or not joining.comma_can_join(first, second):
            return joiner
        comma = self.add(",", 'comma for "and"', second)
        return either(joiner, costing(comma, costs.TRIVIAL))
