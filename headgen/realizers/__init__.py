"""Surface realization: from a selection to a headline."""

from headgen.headline import Headline
from headgen.method import Method
from headgen.params import Params
from headgen.realizers import hana, hmm, hybrid, neural, prefix, topiary, topics, trimmer

DEFAULT_REALIZER = "hybrid"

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
    "neural": Method(
        "Neural",
        "Has a language model rewrite the best sentence.",
        neural.NeuralParams,
        neural.realize,
        slow=True,
    ),
}
