"""Surface realization: from a selection to a headline."""

from headgen.core.method import Method
from headgen.core.params import Params
from headgen.headline import Headline
from headgen.models.store import is_prepared
from headgen.realizers import hana, hmm, hybrid, neural, prefix, topiary, topics, trimmer, writer

DEFAULT_REALIZER = "writer"
STAND_IN = "hybrid"  # for the writer, where its model cannot be had

REALIZERS: dict[str, Method[Headline]] = {
    "prefix": Method("Prefix", "Copies the best sentence up to the limit.", Params, prefix.realize),
    "trimmer": Method(
        "Hedge Trimmer",
        "Deletes phrases from the best sentence, by rule, until it fits.",
        trimmer.TrimmerParams,
        trimmer.realize,
    ),
    "hmm": Method(
        "HMM Hedge", "Picks the words likeliest to form a headline.", hmm.HmmParams, hmm.realize
    ),
    "hana": Method("HanaNLG", "Builds sentences from verb frames.", hana.HanaParams, hana.realize),
    "topics": Method("Topics", "Lists the article's topics.", topics.TopicsParams, topics.realize),
    "topiary": Method(
        "Topiary", "Puts topics before a trimmed sentence.", topiary.TopiaryParams, topiary.realize
    ),
    "hybrid": Method(
        "Hybrid",
        "Searches the parse for the best headline that stays true.",
        hybrid.HybridParams,
        hybrid.realize,
    ),
    "writer": Method(
        "Writer",
        "Writes headlines in the article's words, and has a judge choose.",
        writer.WriterParams,
        writer.realize,
    ),
    "neural": Method(
        "Neural",
        "Has a language model rewrite the best sentence.",
        neural.NeuralParams,
        neural.realize,
        slow=True,
    ),
}


def is_at_hand(realizer: str) -> bool:
    """False for the writer until its models are fetched. A page must not wait for that."""
    return realizer != "writer" or is_prepared()
