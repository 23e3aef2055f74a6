"""The search against every way of keeping or dropping words."""

import random
from itertools import product

import pytest

from headgen.core.limit import Limit
from headgen.headline import Piece, spell
from headgen.realizers.hybrid.search import Search, Token, optional


@pytest.mark.parametrize("seed", range(30))
def test_it_finds_the_best_wording_within_the_limit(seed):
    rng = random.Random(seed)
    limit = Limit(rng.randint(10, 30))
    tokens = [Token(Piece("x" * rng.randint(1, 9), None), value=rng.random()) for _ in range(8)]
    costs = [rng.random() / 3 for _ in tokens]
    search = Search(limit)
    front = search.sequence(map(optional, map(search.only, tokens), costs))

    losses = [
        sum(
            -token.value if keep else cost
            for token, cost, keep in zip(tokens, costs, kept, strict=True)
        )
        for kept in product([False, True], repeat=len(tokens))
        if limit.fits(spell(token.piece for token, keep in zip(tokens, kept, strict=True) if keep))
    ]
    assert front[-1].loss == pytest.approx(min(losses))
