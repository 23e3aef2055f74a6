"""The decoder against a walk, word by word, through every path of the paper's HMM."""

import random
from itertools import product

import pytest

from headgen.core.limit import Limit
from headgen.headline import Piece
from headgen.language.language_model import headline_model, tokenize
from headgen.realizers.hmm import HmmParams
from headgen.realizers.hmm.decoding import decode, fit_line
from headgen.realizers.hmm.model import Hmm, HState, StoryWord
from headgen.realizers.hmm.viterbi import Path, best_paths

PHRASES = ["bank", "cuts", "rates", "to", "in", "Zorblat", "New York", "$5 million", "won't"]


def random_case(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 6)
    story = [
        StoryWord("शब्द", rng.uniform(-12, -2), frozenset(rng.sample(range(size), size // 2)) - {n})
        for n in range(size)
    ]
    states = [
        HState(n, (Piece(text, None),), rng.uniform(-3, 0), rng.uniform(0, 2))
        for n in range(size)
        for text in rng.sample(PHRASES, rng.randint(n == 0, 2))
    ]
    penalties = {f"{name}_penalty": rng.uniform(0, 2) for name in ("string", "gap", "parse")}
    params = HmmParams(position_penalty=rng.uniform(0, 0.5), n_best=rng.randint(1, 6), **penalties)
    return story, states, params


def walk(story, choices, params):
    """`choices` has, for each story word, the H state that emits it, or None for a G state."""
    score, headline, last, gap = 0.0, [], None, set()
    for n, (word, state) in enumerate(zip(story, choices, strict=True)):
        if state is None:
            score += word.log_prob - (params.string_penalty if last and not gap else 0)
            score -= params.parse_penalty * bool(last and n in last.needs)
            gap.add(n)
            continue
        score += state.emission + state.bonus - params.position_penalty * (n + 1)
        score -= params.gap_penalty * len(gap) if last else 0
        score -= params.parse_penalty * len(gap & word.needs)
        headline.append(state.text)
        last, gap = word, set()
    text = " ".join(headline)
    return len(text.split()), score + headline_model().log_prob(tokenize(text))


@pytest.mark.parametrize("seed", range(60))
def test_viterbi_finds_the_n_best_of_each_length_that_brute_force_finds(seed):
    story, states, params = random_case(seed)
    options = [[None, *(s for s in states if s.position == n)] for n in range(len(story))]
    walks = {choices: walk(story, choices, params) for choices in product(*options)}
    hmm = Hmm(story, states, headline_model(), params)
    paths = best_paths(hmm, 7, params.n_best)

    for length in range(1, 8):
        scores = sorted((score for size, score in walks.values() if size == length), reverse=True)
        found = [path.score for path in paths if path.length == length]
        assert found == pytest.approx(scores[: params.n_best])
    assert len({path.states for path in paths}) == len(paths)
    for path in paths:
        taken = {states[index].position: states[index] for index in path.states}
        choices = tuple(taken.get(n) for n in range(len(story)))
        assert walks[choices] == pytest.approx((path.length, path.score))
        parts = sum(sum(word.parts.values()) for word in hmm.explain(path.states))
        assert hmm.story_score + parts == pytest.approx(path.score)


def test_the_line_is_fitted_to_the_best_path_of_each_length():
    points = [(1, -10.0), (1, -50.0), (2, -7.0), (3, -6.0), (3, -9.0)]
    assert fit_line([Path((), *point) for point in points]) == pytest.approx((2, -35 / 3))


def test_the_bigram_model_chooses_between_translations():
    story = [StoryWord(text, -12.0) for text in ("केंद्रीय", "बैंक")]
    options = [(0, "central"), (1, "shore"), (1, "bank")]
    states = [HState(n, (Piece(text, None),), -0.7) for n, text in options]
    hmm = Hmm(story, states, headline_model(), HmmParams())
    assert decode(hmm, Limit(), HmmParams(), trace=False).text == "Central bank"
