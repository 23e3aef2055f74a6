"""Each method in plain words: the idea as a title, then how it works. No sentence has a result."""

from headgen.realizers import REALIZERS
from headgen.selectors import SELECTORS

_PLAIN = {
    "lead": (
        "Trust the first sentence",
        "Reporters put the news first, so this selector takes the opening as it stands.",
    ),
    "ne": (
        "Follow the names",
        "People, places and organisations that the story keeps mentioning are what it is about.",
    ),
    "lda": (
        "Find the story’s themes",
        "Words that turn up together form a theme. The top words of each theme are chosen.",
    ),
    "tf": ("Count the words", "A word that the story keeps repeating probably matters."),
    "tf-isf": (
        "Count words, but discount the widespread",
        "A word scores for being repeated, and loses for being spread over many sentences.",
    ),
    "plm": (
        "Look where the key words cluster",
        "Start from a few key words, and choose the places in the story where they crowd together.",
    ),
    "salience": (
        "Learn what editors tend to keep",
        "From past stories and their headlines, it has learnt each word’s chance of being kept.",
    ),
    "prefix": (
        "Copy until the room runs out",
        "The simplest way: take the best sentence, and stop before it grows too long.",
    ),
    "trimmer": (
        "Prune the sentence like a hedge",
        "Grammar arranges a sentence as a tree. Rules snip off side branches until the rest fits.",
    ),
    "hmm": (
        "Find the headline hidden in the story",
        "Read along, and keep or skip each word. The path that sounds most like a headline wins.",
    ),
    "hana": (
        "Start from a verb and fill in the blanks",
        "A verb needs certain parts: who did it, to what, where. The story’s phrases fill them.",
    ),
    "topics": (
        "Skip the sentence and list the topics",
        "A list says what the story is about, but not what happened.",
    ),
    "topiary": (
        "Put topics in front of a pruned sentence",
        "Prune harder, and spend the room saved on topics that the sentence leaves out.",
    ),
    "hybrid": (
        "Write many drafts and keep the best",
        "Cut and reword in many ways. Reward content and fluency, and punish risky cuts.",
    ),
    "writer": (
        "Write in the story’s words, and have a judge choose",
        "One network writes a few headlines. Another reads each against the story: is it true?",
    ),
    "neural": (
        "Ask a language model",
        "A network that has read a great deal rewrites the best sentence in its own words.",
    ),
}


def plain(method: str) -> tuple[str, str]:
    """A method that has no entry here is told by its label and summary."""
    declared = SELECTORS.get(method) or REALIZERS[method]
    return _PLAIN.get(method, (declared.label, declared.summary))
