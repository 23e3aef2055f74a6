import pytest

from headgen.samples import load_samples


@pytest.fixture(scope="session")
def sample_texts():
    return [sample.text for sample in load_samples().values()]
