"""Show a selector's terms in the article's own words."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from headgen.article import Sentence


def as_written(sentences: Iterable[Sentence]) -> dict[str, str]:
    """Each term's commonest form. A term is a lemma, which can mislead: "taxis" for "taxes"."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for word in sentence.words:
            forms[word.lemma][word.text if word.pos == "PROPN" else word.lower] += 1
    written = {term: max(counts, key=counts.__getitem__) for term, counts in forms.items()}
    uses = Counter(written.values())  # the noun "sampling" and the verb "sample" must differ
    return {term: form if uses[form] == 1 else term for term, form in written.items()}
