"""Know the samples and the demo corpus by their text, however it reached a page."""

from collections.abc import Mapping
from functools import cache

from headgen.samples import load_samples


def is_fictional(text: str) -> bool:
    return _key(text) in _references()


def is_model_written(reference: str) -> bool:
    return any(_key(reference) in known for known in _references().values())


@cache
def _references() -> Mapping[str, set[str]]:
    from headgen.evaluation import shipped

    demo = {_key(r.text): set(map(_key, r.references)) for r in shipped.rows(shipped.DEMO, None)}
    return demo | {_key(s.text): {_key(s.reference)} for s in load_samples("hi").values()}


def _key(text: str) -> str:
    return " ".join(text.split())
