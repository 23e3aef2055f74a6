"""Where in a tree each rule of Hedge Trimmer applies."""

from collections.abc import Iterator

from headgen.article.phrases import SUBJECTS, Phrase
from headgen.article.words import TIME_TYPES
from headgen.realizers.trimmer.draft import Cut, Draft

_TIME_PREPOSITIONS = frozenset(
    "on in at for over during since by until till through throughout within after before".split()
)


def lowest_leftmost_s(tree: Phrase) -> Phrase:
    """Step 1: an S with an NP and a VP, failing that any S, failing that the whole tree.

    Clauses under an SBAR do not compete, as "what" in the paper's example 6 does not. Leftmost
    goes by the subject, so that an opening "On Monday" cannot hand the choice to "police said".
    """
    clauses = list(_main_clauses(tree))[::-1]  # lowest first, to win ties
    subjects = {s: subject for s in clauses if (subject := _subject(s))}
    if subjects:
        return min(subjects, key=lambda s: min(subjects[s].words))
    return min(clauses, key=lambda s: min(s.words), default=tree)


def _main_clauses(phrase: Phrase) -> Iterator[Phrase]:
    if phrase.label == "S":
        yield phrase
    for child in phrase.children:
        if child.label in ("S", "VP"):
            yield from _main_clauses(child)


def _subject(clause: Phrase) -> Phrase | None:
    return next((c for c in clause.children if c.label == "NP" and c.head.dep in SUBJECTS), None)


def determiners(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 2a: only "a" and "the", since the others carry meaning."""
    for word in draft.words:
        if word.lower in ("a", "an", "the") and word.dep == "det":
            yield Cut({word.index})


def time_expressions(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 2b: [PP ... [NP X]] and [NP X], where X is part of a date or time.

    A subject or an object stays, as does "to six years": those are what the sentence is about.
    """
    for phrase in root.walk():
        if phrase.label == "PP" and phrase.head.lower in _TIME_PREPOSITIONS:
            if any(c.label == "NP" and c.head.entity in TIME_TYPES for c in phrase.children):
                yield phrase.words
        elif phrase.head.entity in TIME_TYPES and phrase.head.dep in ("npadvmod", "advmod"):
            yield phrase.words


def xp_over_xp(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 3a: in [XP [XP ...] ...], the other children of the higher XP."""
    for phrase in root.walk():
        if phrase.label in ("NP", "VP", "S"):
            for child in phrase.children:
                if child.label == phrase.label and child.head is phrase.head:
                    yield phrase.words - child.words


def preposed_adjuncts(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 3b: all that stands before the subject of the root."""
    if subject := _subject(root):
        start = min(subject.words)
        before = (c for c in root.children if c.label != "VP" and max(c.words) < start)
        yield Cut().union(*(child.words for child in before))


def trailing_pps(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 3c, first round: only PPs without a named entity."""
    return (cut for cut in all_trailing_pps(root, draft) if not _has_name(cut, draft))


def all_trailing_pps(root: Phrase, draft: Draft) -> Iterator[Cut]:
    return (pp.words for pp in _trailing("PP", root, draft))


def trailing_sbars(root: Phrase, draft: Draft) -> Iterator[Cut]:
    """Step 3d. An SBAR's PPs with named entities go before it does.

    The clause that a verb reports is its object and no trailing SBAR: "Agency says" is no headline.
    """
    for sbar in _trailing("SBAR", root, draft):
        if sbar.head.dep not in ("ccomp", "pcomp"):
            named = [
                pp.words
                for pp in sbar.walk()
                if pp.label == "PP" and _has_name(pp.words, draft)
                if draft.allows(pp.words & draft.kept)
            ]
            yield from named or [sbar.words]


def _trailing(label: str, root: Phrase, draft: Draft) -> Iterator[Phrase]:
    """Phrases with this label that end what is left of their parent."""
    for parent in root.walk():
        left = [child for child in parent.children if child.words & draft.kept]
        if len(left) > 1 and left[-1].label == label and left[-1].head is not parent.head:
            yield left[-1]


def _has_name(cut: Cut, draft: Draft) -> bool:
    return any(draft.words[index].is_name for index in cut & draft.kept)
