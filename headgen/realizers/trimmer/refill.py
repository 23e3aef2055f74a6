"""Not in the paper: use the room that a large cut leaves, by putting smaller phrases back."""

from collections.abc import Iterator

from headgen.article import Word
from headgen.article.phrases import Phrase
from headgen.core.limit import Limit
from headgen.realizers.trimmer import rules
from headgen.realizers.trimmer.draft import Cut, Draft
from headgen.realizers.trimmer.last_resort import worth
from headgen.selectors.selection import Selection

_MODIFIERS = frozenset({"amod", "compound", "advmod", "nmod", "poss", "npadvmod", "advcl"})
_PARTITIVES = frozenset("number amount part kind series lot group member majority".split())


def refill(root: Phrase, draft: Draft, trimmed: Cut, selection: Selection, limit: Limit) -> None:
    """Restore the bare cores of `trimmed` phrases, most content for the length first.

    Spare function words give way to a core, and so do extras that hold less selected weight.
    """
    optional = [u for u in [*rules.xp_over_xp(root, draft), *_extras(root)] if draft.is_whole(u)]
    complements = [phrase.words for phrase in root.walk() if phrase.label == "PP"]
    cores = [
        (unit.difference(*(other for other in optional if other < unit)) & trimmed) - draft.kept
        for unit in optional + complements
    ]

    # Half of a compound can mislead: "General" for "Attorney General".
    expendable = [unit for unit in optional if draft.words[max(unit)].dep != "compound"]

    def weight(words: Cut) -> float:
        return sum(selection.weight(draft.words[index]) for index in sorted(words))

    def rank(core: Cut) -> tuple[float, int]:
        content = sum(worth(draft.words[index], selection) for index in sorted(core))
        return -content / draft.length(core), min(core)

    def price(core: Cut) -> list[Cut] | None:
        """What must go for this core to fit, or None if it cannot come back."""
        if core & draft.kept or not _attaches(core, draft.kept, draft):
            return None
        extras = [kept for unit in expendable if draft.allows(kept := unit & draft.kept)]
        extras.sort(key=lambda words: (weight(words), len(words)))
        kept, paid = draft.kept, []
        for words in _spare_words(draft) + extras:
            if limit.fits(draft.text_of(kept | core)):
                break
            lost = draft.kept - (kept - words)
            affordable = words not in extras or weight(lost) < weight(core)
            if words <= kept and affordable and _attaches(core, kept - words, draft):
                kept -= words
                paid.append(words)
        return paid if limit.fits(draft.text_of(kept | core)) else None

    waiting = sorted(dict.fromkeys(filter(None, cores)), key=rank)
    while offer := next(((c, paid) for c in waiting if (paid := price(c)) is not None), None):
        core, paid = offer
        draft.delete("make room", Cut().union(*paid))
        draft.restore("refill", core)
        waiting.remove(core)


def _spare_words(draft: Draft) -> list[Cut]:
    """What headlines do without: "that", and a verb's forms of "be" and "have". Those of one verb
    go together, or "has been jailed" could become "has jailed"."""
    spare = []
    for verb in (word for word in draft.words if word.children):
        helpers = [w for w in verb.children if w.dep.startswith("aux")]
        if all(w.lemma in ("be", "have") for w in helpers) and verb.lemma != "be":
            spare.append(Cut(w.index for w in helpers))
        spare += [Cut({w.index}) for w in verb.children if (w.dep, w.lower) == ("mark", "that")]
    return [words for words in spare if draft.allows(words)]


def _attaches(core: Cut, kept: Cut, draft: Draft) -> bool:
    heads = {head.index for index in core if (head := draft.words[index].head)}
    return heads - core <= kept and draft.is_whole(kept | core)


def _extras(root: Phrase) -> Iterator[Cut]:
    for parent in root.walk():
        for phrase in parent.children:
            word = phrase.head
            if word is parent.head:
                continue
            if phrase.label == "PP":
                if not _completes(word, parent.head):
                    yield phrase.words
            elif word.dep in _MODIFIERS and not word.tag.startswith("W"):
                yield phrase.words


def _completes(preposition: Word, head: Word) -> bool:
    """As in "according to", "one of" and "crowded with"."""
    if head.pos in ("NOUN", "PROPN") and head.dep != "prep":
        return preposition.lower == "of" and head.lemma in _PARTITIVES
    following = (child for child in head.children if child.index > head.index)
    return preposition is next(following, None)
