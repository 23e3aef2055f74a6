"""What to write when no statement can be parsed, or none fits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from headgen.article import Sentence
from headgen.article.sentences.splitting import without_final_stop
from headgen.article.syntax import SUBJECTS, ancestors
from headgen.core.limit import Limit
from headgen.headline import Piece, capitalised, spell
from headgen.language.english.lexicon import UNASSERTING_NOUNS, WRONGDOING
from headgen.meaning import qualifier
from headgen.realizers.hybrid.drafting import Drafting
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.search import Wording
from headgen.realizers.prefix import opening_words

_ONLY_TOPIC = "No whole statement was found that fits, so this only names the topic."
_ONLY_OPENING = "No whole statement was found that fits, so these are only the opening words."


def fall_back(
    drafting: Drafting, sentences: Sequence[Sentence]
) -> tuple[tuple[Piece, ...], tuple[str, ...]]:
    """The headline, and a warning if it states nothing."""
    lead, limit, bans = drafting.article.sentences[0], drafting.limit, drafting.requests.bans
    whole = _whole_sentence(lead, limit)
    if whole and not bans(spell(whole)):
        return whole, ()
    for wording in sorted(_noun_phrases(drafting.grammar, sentences), key=lambda w: w.loss):
        pieces = capitalised([token.piece for token in wording.tokens])
        pieces = pieces[:-1] if pieces and pieces[-1].text == "," else pieces
        if pieces and limit.fits(spell(pieces)):
            return pieces, (_ONLY_TOPIC,)
    allowed = " ".join("_" * len(word) if bans(word) else word for word in lead.text.split(" "))
    pieces = opening_words(replace(lead, text=allowed), limit)
    return tuple(takewhile(lambda piece: piece.text.strip("_"), pieces)), (_ONLY_OPENING,)


def _whole_sentence(sentence: Sentence, limit: Limit) -> tuple[Piece, ...] | None:
    """A sentence that fits as it stands is as true as the article."""
    if not limit.fits(without_final_stop(sentence.text)):
        return None
    pieces = opening_words(sentence, limit)
    is_whole = sum(map(str.isalnum, spell(pieces))) == sum(map(str.isalnum, sentence.text))
    return pieces if is_whole else None


def _noun_phrases(grammar: Grammar, sentences: Sequence[Sentence]) -> Iterator[Wording]:
    """Things that the story is about. None is lifted from under a doubt or an accusation."""
    for sentence in sentences:
        for noun in sentence.words:
            if noun.pos not in ("NOUN", "PROPN") or noun.dep in ("compound", "poss", "npadvmod"):
                continue
            above = list(ancestors(noun))
            doubted = any(
                w.lemma in UNASSERTING_NOUNS or any(map(qualifier, w.children)) for w in above
            )
            accuses = any(word.lemma in WRONGDOING for word in noun.subtree())
            if noun.head is None or not (accuses or (doubted and noun.dep not in SUBJECTS)):
                yield from grammar.phrase(noun)[-1:]
