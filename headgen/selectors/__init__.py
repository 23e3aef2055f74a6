"""Content selection (Barros et al., section 3.2): which terms and sentences matter."""

from headgen.core.method import Method
from headgen.core.params import Params
from headgen.selectors import lda, lead, ne, plm, salience, tf, tf_isf
from headgen.selectors.selection import Selection

DEFAULT_SELECTOR = "salience"

SELECTORS: dict[str, Method[Selection]] = {
    "lead": Method("Lead", "Takes the first sentence.", Params, lead.select),
    "ne": Method("Named entities", "Takes the names in the opening.", ne.NeParams, ne.select),
    "lda": Method("LDA", "Takes the top words of each theme.", lda.LdaParams, lda.select),
    "tf": Method("TF", "Takes the most frequent words.", tf.TfParams, tf.select),
    "tf-isf": Method(
        "TF-ISF",
        "Takes frequent words that few sentences share.",
        tf_isf.TfIsfParams,
        tf_isf.select,
    ),
    "plm": Method(
        "PLM", "Takes the words where the seed's words cluster.", plm.PlmParams, plm.select
    ),
    "salience": Method(
        "Salience",
        "Learns how likely each word is to be in a headline.",
        salience.SalienceParams,
        salience.select,
    ),
}
