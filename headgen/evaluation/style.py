"""What headlines drop, and where their words come from (Dorr et al., Tables I and II, Figure 1).

The paper's headlines were made of the story's words in order, and parsed by BBN's SIFT. Ours are
free references, parsed by spaCy, so a word is credited to the first sentence that has its lemma.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TypedDict

from headgen.article import Article
from headgen.article.analysis import Sentence
from headgen.article.phrases import Phrase, project
from headgen.corpus import Row
from headgen.realizers.trimmer import rules
from headgen.realizers.trimmer.draft import Draft

SENTENCES = 10  # that Figure 1 tells apart
PHENOMENA = {  # each with the level at which it is counted
    "preposed adjuncts": "Headline",
    "conjoined S": "Headline",
    "conjoined VP": "Headline",
    "relative clause": "Noun phrase",
    "determiner": "Noun phrase",
    "time expression": "Clause",
    "trailing PP": "Clause",
    "trailing SBAR": "Clause",
}


class Style(TypedDict):
    size: dict[str, int]  # documents, sentences and words
    headlines: dict[str, int]  # each phenomenon and each level
    first_sentences: dict[str, int]
    origins: list[int]  # references' content words by sentence; then later ones; then absent


def corpus_style(rows: Iterable[Row]) -> Style:
    size: Counter[str] = Counter()
    headlines: Counter[str] = Counter()
    leads: Counter[str] = Counter()
    origins = [0] * (SENTENCES + 2)
    for row in rows:
        article = Article(row.text)
        size.update(documents=1, sentences=len(article.sentences), words=len(article.text.split()))
        leads += phenomena(article.parsed(SENTENCES)[0])
        for reference in filter(str.strip, row.references):
            headline = Sentence(0, 0, " ".join(reference.split()))
            headlines += phenomena(headline)
            for place in origins_of(headline, article):
                origins[place] += 1
    return Style(
        size=dict(size), headlines=dict(headlines), first_sentences=dict(leads), origins=origins
    )


def origins_of(headline: Sentence, article: Article) -> list[int]:
    """A place in `Style.origins` for each content word. Later sentences are matched unparsed."""
    opening = article.parsed(SENTENCES)
    forms = [{form for word in s.words for form in (word.lower, word.lemma)} for s in opening]
    forms += [set()] * (SENTENCES - len(forms))
    forms.append({token.strip("\"'.,;:!?()") for token in article.text.lower().split()})
    return [
        next((i for i, held in enumerate(forms) if held & {word.lower, word.lemma}), len(forms))
        for word in headline.words
        if word.is_content
    ]


def phenomena(sentence: Sentence) -> Counter[str]:
    """How many units of each level the sentence has, and how many show each phenomenon."""
    tree, draft = project(sentence.root), Draft(sentence.words, trace=False)
    counts = Counter({"Headline": 1})
    counts["preposed adjuncts"] += any(
        rules.preposed_adjuncts(rules.lowest_leftmost_s(tree), draft)
    )
    for label in ("S", "VP"):
        counts[f"conjoined {label}"] += any(_conjoins(p, label) for p in tree.walk())
    for phrase in tree.walk():
        if phrase.label == "NP":
            relations = {c.head.dep for c in phrase.children if c.head is not phrase.head}
            counts["Noun phrase"] += 1
            counts["relative clause"] += "relcl" in relations
            counts["determiner"] += "det" in relations
        elif phrase.label == "S":
            ending = {p.label for p in phrase.walk() if max(p.words) == max(phrase.words)}
            counts["Clause"] += 1
            counts["time expression"] += any(rules.time_expressions(phrase, draft))
            counts["trailing PP"] += "PP" in ending
            counts["trailing SBAR"] += "SBAR" in ending
    return counts


def _conjoins(phrase: Phrase, label: str) -> bool:
    conjuncts = (c for c in phrase.children if c.head.dep == "conj" and c.head is not phrase.head)
    return phrase.label == label and any(c.label == label for c in conjuncts)
