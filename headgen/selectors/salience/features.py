"""What the salience model knows of a word. Beyond its sentence, that is plain tokens."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from math import log

import numpy as np

from headgen.article import Article, Sentence, Word
from headgen.article.census import Census, census, stems
from headgen.language.language_model import Scores, headline_model, story_model, tokenize

Rates = Mapping[str, float]  # a stem, or a label such as "dep=nsubj" -> its share in headlines
UNSEEN = "<unseen>"

# The columns, by the group under which the figure shows them.
GROUPS = {
    "Repetition": """count density in_first_3 in_first_8 spread count_by_rarity rank pair_before
        pair_after in_lead""".split(),
    "Position": "sentence place first_sentence sentence_length sentence_weight quoted".split(),
    "The word itself": """survival rarity headline_ratio length capital digits entity
        ends_entity""".split(),
    "Grammar": """tag dep head_dep path depth subtree children in_subject root_reports""".split(),
    "Its neighbours": """head_count head_survival best_below survival_before survival_after
        weight_before weight_after""".split(),
}
NAMES = [name for names in GROUPS.values() for name in names]
_OPENING = 10  # sentences among which those to parse are chosen
_LOG_RARE = 12.0


def sentences_to_read(article: Article, rates: Rates, count: int) -> list[Sentence]:
    """The first two, then those of the opening that are richest in the article's own words."""
    counted = census(article)

    def promise(sentence: Sentence) -> float:
        found = dict.fromkeys(counted.sentences[sentence.index])
        held = sum(rates.get(stem, rates[UNSEEN]) * log(1 + counted.counts[stem]) for stem in found)
        quoted = sentence.text.startswith('"') or len(found) < 8
        return float(held / max(len(found), 20) ** 0.5 / sentence.index**0.3 / (1 + quoted))

    later = sorted(article.sentences[2:_OPENING], key=promise, reverse=True)
    return sorted([*article.sentences[:2], *later][:count], key=lambda sentence: sentence.index)


def labels(word: Word) -> tuple[str, ...]:
    """A word's categories. The model sees each as the rate at which it reaches headlines."""
    above = word.head.dep if word.head else ""
    return (
        f"entity={word.entity}",
        f"tag={word.tag}",
        f"dep={word.dep}",
        f"head={above}",
        f"path={word.dep}<{above}",
    )


def describe(article: Article, sentences: Sequence[Sentence], rates: Rates) -> Scores:
    """A row for each word of the sentences, punctuation included, with the columns of `NAMES`."""
    counted = census(article)
    repeated = sorted(
        -count for stem, count in counted.counts.items() if count > 1 and rates.get(stem, 1) > 0.05
    )
    return np.array([row for s in sentences for row in _rows(s, counted, rates, repeated)])


def _rows(
    sentence: Sentence, counted: Census, rates: Rates, repeated: Sequence[int]
) -> list[list[float]]:
    words = sentence.words
    parts = [stems(word.text) or [""] for word in words]
    keys = [max(part, key=len) for part in parts]
    counts = [counted.counts[key] * word.is_content for key, word in zip(keys, words, strict=True)]
    survival = [
        rates.get(key, rates[UNSEEN]) * (not word.is_punct)
        for key, word in zip(keys, words, strict=True)
    ]
    weights = [rate * log(1 + count) for rate, count in zip(survival, counts, strict=True)]
    tokens = [(tokenize(word.text) or [""])[0] for word in words]
    rarities = (-story_model().log_probs(tokens)).clip(max=_LOG_RARE).tolist()
    in_headlines = headline_model().unigram_log_probs(tokens).clip(min=-_LOG_RARE).tolist()
    depths, in_subject, sizes, best_below = _tree_facts(sentence, weights)
    density = sum(weights) / max(len(words), 20)
    root_reports = any(child.dep == "ccomp" for child in sentence.root.children)
    rows, quoted = [], False
    for n, word in enumerate(words):
        quoted ^= word.text == '"'
        holders = counted.holders.get(keys[n], [sentence.index])
        before, after = max(n - 1, 0), min(n + 1, len(words) - 1)
        head = word.head.index if word.head else n
        entity, *grammar = (rates.get(label, rates[UNSEEN]) for label in labels(word))
        count = counted.counts[keys[n]]
        rows.append(
            [
                count,
                count / (len(counted.stems) + 100),
                bisect_left(holders, 3),
                bisect_left(holders, 8),
                len(holders) / (len(counted.sentences) + 3),
                log(1 + count) * rarities[n],
                bisect_left(repeated, -count),
                counted.pairs[parts[before][-1], parts[n][0]],
                counted.pairs[parts[n][-1], parts[after][0]],
                holders[0] == 0,
                *(sentence.index, n, holders[0], len(words), density, quoted),
                *(survival[n], rarities[n], in_headlines[n] + rarities[n], len(word.text)),
                n > 0 and word.text[0].isupper(),
                word.text[0].isdigit(),
                entity,
                word.entity_start >= 0 and words[after].entity_start != word.entity_start,
                *grammar,
                *(depths[n], sizes[n], len(word.children), in_subject[n], root_reports),
                *(counts[head], survival[head], best_below[n], survival[before], survival[after]),
                *(weights[before], weights[after]),
            ]
        )
    return rows


def _tree_facts(
    sentence: Sentence, weights: Sequence[float]
) -> tuple[list[int], list[bool], list[int], list[float]]:
    """Each word's depth, whether it is in a subject, its subtree's size and best weight below."""
    size = len(sentence.words)
    depths, in_subject, sizes, best = [0] * size, [False] * size, [1] * size, [0.0] * size
    downward = [
        (word.index, word.head.index, word) for word in sentence.root.subtree() if word.head
    ]
    for n, head, word in downward:
        depths[n] = depths[head] + 1
        in_subject[n] = in_subject[head] or word.dep.startswith("nsubj")
    for n, head, _ in reversed(downward):
        sizes[head] += sizes[n]
        best[head] = max(best[head], best[n], weights[n])
    return depths, in_subject, sizes, best
