"""Map inflected words to lemmas: verbs by conjugation, the rest from Wiktionary's list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from headgen.language.hindi.script import fold
from headgen.language.hindi.stems import Morphology

_EITHER = "ना ने नी ता ते ती तीं कर नेवाला नेवाले नेवाली".split()
_AFTER_CONSONANT = "ा े ी ीं ें ो ूं िए ेगा ेगी ेंगे ेंगी ूंगा ूंगी ोगे ोगी".split()
_AFTER_VOWEL = "या ए ई ईं एं ओ ऊं इए एगा एगी एंगे एंगी ऊंगा ऊंगी ओगे ओगी".split()
_IRREGULAR = {
    "करना": "किया किए की कीं कीजिए करके",
    "होना": "हुआ हुए हुई हुईं होगा होगी होंगे होंगी हों हो है हैं था थी थे थीं हूं",
    "जाना": "गया गए गई गईं जाना जाने जानी",
    "देना": "दिया दिए दी दीं देगा देगी देंगे देंगी दें दूंगा दूंगी दीजिए",
    "लेना": "लिया लिए ली लीं लेगा लेगी लेंगे लेंगी लें लूंगा लूंगी लीजिए",
    "पीना": "पिया पिए पीं",
    "जीना": "जिया जिए",
    "छूना": "छुआ छुए छुई",
}
_ROOT_SHARE = 0.1  # of a verb's uses, against a finite form's: बना is first "became", then "make"


def learn_morphology(
    listed: Sequence[tuple[str, str]], known_verbs: Iterable[str], corpus: Counter[str]
) -> Morphology:
    """Verbs are the known ones, the listed ones, and those that the corpus conjugates."""
    forms = set(listed)
    verbs = {lemma for _, lemma in forms if (lemma[:-2] + "ता", lemma) in forms}
    verbs.update(known_verbs)
    for word in {*corpus, *(f"{word[:-1]}ा" for word in corpus if word.endswith("ने"))}:
        if word.endswith("ना") and len(word) > 3 and _conjugates(word, corpus):
            verbs.add(word)
    claims: dict[str, dict[str, float]] = defaultdict(dict)
    for verb in sorted(verb for verb in verbs if verb.endswith("ना")):
        root = verb[:-2]
        uses = 1 + sum(corpus[root + ending] for ending in ("ता", "ते", "ती", "ने"))
        for form in _conjugated(root):
            claims[form][verb] = uses
        claims[root][verb] = uses * _ROOT_SHARE
    by_form = {
        form: tuple(sorted(uses, key=lambda verb: -uses[verb])) for form, uses in claims.items()
    }
    for verb, irregular in _IRREGULAR.items():
        by_form.update(dict.fromkeys(irregular.split(), (verb,)))
    others = {
        form: lemma
        for form, lemma in sorted(listed, key=lambda row: corpus[row[1]])
        if form != lemma and not (lemma in verbs and form in by_form) and _is_nominal(form, lemma)
    }
    return Morphology(by_form, others)


def _conjugates(infinitive: str, corpus: Counter[str]) -> bool:
    root = infinitive[:-2]
    seen = sum(corpus[root + ending] > 0 for ending in ("ता", "ते", "ती", "कर", "या", "ेगा", "एगा"))
    return seen >= 2 and corpus[root + "ने"] > 0


def _conjugated(root: str) -> list[str]:
    endings = _AFTER_CONSONANT if "क" <= root[-1:] <= "ह" else _AFTER_VOWEL
    return [fold(root + ending) for ending in (*_EITHER, *endings)]


def _is_nominal(form: str, lemma: str) -> bool:
    """A form of number, gender or case. Vocatives are left out: they collide with names."""
    return form.endswith(("ं", "े", "ी", "ए", "ई")) and form.startswith(lemma[:-2] or lemma[:1])
