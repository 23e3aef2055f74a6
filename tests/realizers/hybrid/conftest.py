import pytest

import headgen
from headgen.samples import load_samples


def generate(text, selector="salience", **options):
    return headgen.generate(text, selector, "hybrid", **options)


@pytest.fixture(scope="session")
def sample_texts():
    return [sample.text for sample in load_samples().values()]
