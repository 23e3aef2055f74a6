"""Surface realization: from a selection to a headline."""

from headgen.headline import Headline
from headgen.method import Method
from headgen.params import Params
from headgen.realizers import prefix

DEFAULT_REALIZER = "prefix"

REALIZERS: dict[str, Method[Headline]] = {
    "prefix": Method("Prefix", "Copies the best sentence up to the limit.", Params, prefix.realize),
}
