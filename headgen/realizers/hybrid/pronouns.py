"""What a pronoun stands for, where there is no doubt."""

from collections.abc import Sequence

from headgen.article import Sentence, Word
from headgen.article.inflection import is_plural
from headgen.article.syntax import child, children, subject_of
from headgen.language.english.lexicon import words
from headgen.realizers.hybrid.usage import is_person_noun

PERSONAL = words("he she it they")
_SPEAKERS = words("i we you me us my our your")
_WOMEN = words("woman girl wife widow mother daughter sister queen actress spokeswoman girlfriend")
_MEN = words("man boy husband father son brother king pope spokesman boyfriend")
_THIRD = {
    **dict.fromkeys(("he", "him", "his", "she", "her"), "person"),
    **dict.fromkeys(("it", "its"), "thing"),
    **dict.fromkeys(("they", "them", "their"), "several"),
}


def antecedent(pronoun: Word, speaker: Word | None, sentence: Sentence) -> Word | None:
    """The speaker or the main clause's subject, if nothing else agrees."""
    if pronoun.lower not in PERSONAL or is_empty_it(pronoun):
        return None
    earlier = [word for word in sentence.words[: pronoun.index] if _is_mention(word)]
    candidate = speaker if speaker is not None and speaker.index < pronoun.index else None
    candidate = candidate or subject_of(sentence.root)
    if candidate is None or candidate not in earlier or not _agrees(pronoun, candidate):
        return None
    own = set(candidate.subtree())
    rivals = [word for word in earlier if word not in own and _agrees(pronoun, word)]
    is_body = pronoun.lower != "it" or (candidate is speaker and candidate.entity != "PERSON")
    return candidate if is_body and not rivals else None


def has_rival(pronoun: Word, speaker: Word, sentence: Sentence) -> bool:
    """Whether the pronoun comes before the speaker is named, and after someone else is."""
    if pronoun.lower not in ("he", "she", "they") or speaker.index < pronoun.index:
        return False
    return any(_is_mention(w) and _agrees(pronoun, w) for w in sentence.words[: pronoun.index])


def stray_pronouns(kept: Sequence[Word]) -> int:
    """How many of a headline's pronouns have nothing before them in it to stand for."""
    count = 0
    for n, word in enumerate(kept):
        if word.pos != "PRON":
            continue
        if word.lower in _THIRD and not is_empty_it(word):
            # An object is not the subject of its own verb.
            other = subject_of(word.head) if word.head and word.dep == "dobj" else None
            count += not any(
                _is_mention(w) and w is not other and _agrees(word, w) for w in kept[:n]
            )
        else:
            count += 2 * (word.lower in _SPEAKERS and word.text != "US")
    return count


def _is_mention(word: Word) -> bool:
    return (
        word.pos in ("NOUN", "PROPN")
        and word.dep != "compound"
        and word.entity not in ("DATE", "TIME")
    )


def _agrees(pronoun: Word, noun: Word) -> bool:
    person = noun.entity == "PERSON" or is_person_noun(noun)
    kind = "person" if person else "thing"
    if is_plural(noun):
        kind = "several"
    other_sex = _WOMEN if pronoun.lower in ("he", "him", "his") else _MEN
    return kind == _THIRD[pronoun.lower] and noun.lemma.removeprefix("ex-") not in other_sex


def is_empty_it(pronoun: Word) -> bool:
    """As in "it is unclear whether"."""
    verb = pronoun.head
    if pronoun.lower != "it" or verb is None:
        return False
    clausal = child(verb, "ccomp", "xcomp") or any(
        child(c, "ccomp", "xcomp") for c in children(verb, "acomp")
    )
    return verb.lemma in ("be", "seem", "appear", "remain", "take", "become") and bool(clausal)
