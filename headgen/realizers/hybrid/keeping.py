"""What it costs to keep a dependent, or to keep a noun without any."""

from headgen.article import Word
from headgen.article.syntax import SUBJECTS, ancestors, is_verb
from headgen.language.english.lexicon import KIN, words
from headgen.realizers.hybrid import costs, usage

_CONNECTIVES = words(
    """also however meanwhile moreover nevertheless nonetheless instead then now thus therefore so
    here there indeed furthermore anyway actually really later earlier recently currently"""
)
_AFTER_COMMA = words("including after despite amid following")  # other prepositions open asides


def cost_of_keeping(word: Word, head: Word, mark: str) -> float:
    """`mark` is the punctuation before the phrase. What cannot be dropped is kept regardless."""
    is_connective = word.dep == "advmod" and word.lower in _CONNECTIVES and not word.children
    if is_connective and head.pos not in ("ADJ", "ADV"):
        return costs.NEVER
    joins_unlike = word.dep == "conj" and is_verb(word) != is_verb(head) and head.pos != "ADJ"
    if joins_unlike or word.dep in ("dep", "meta", "intj", "parataxis"):  # signs of a wrong parse
        return costs.NEVER
    if word.index < head.index:
        if word.dep in ("prep", "advcl", "npadvmod") and is_verb(head):
            return costs.NEVER  # it would part a subject from its verb
    elif mark and word.dep not in ("conj", "cc"):
        return _cost_of_aside(word, head) if mark == "," else costs.NEVER
    if word.tag == "PRP$" or word.dep == "npadvmod":
        return costs.MINOR
    return costs.TRIVIAL if word.dep in ("relcl", "advmod") else 0.0


def cost_of_bareness(noun: Word) -> float:
    """The cost of a noun left with none of the words that said which one is meant."""
    if noun.pos != "NOUN" or not any(w.is_content and w is not noun for w in noun.subtree()):
        return 0.0
    describes_body = noun.dep == "compound" and noun.head is not None and noun.head.entity == "ORG"
    if noun.dep == "attr" or describes_body:  # "is [good] news", "[drug] giant Acme"
        return costs.TOO_BROAD
    if noun.lemma in usage.LIGHT_NOUNS:
        return costs.CONFUSING
    if noun.lemma in KIN or (noun.dep in SUBJECTS and any(c.is_name for c in noun.children)):
        return costs.VAGUE  # "[Iranian] representatives"
    return costs.MINOR if noun.dep in ("conj", "pobj") else costs.TRIVIAL


def _cost_of_aside(word: Word, head: Word) -> float:
    """Of a phrase after a comma."""
    if any(above.dep in SUBJECTS for above in ancestors(word)):
        return costs.NEVER
    match word.dep:
        case "appos":
            return costs.MINOR if word.entity == head.entity == "GPE" else costs.NEVER
        case "prep":
            return 0.0 if word.lower in _AFTER_COMMA else costs.NEVER
        case "dobj" | "attr" | "oprd" | "npadvmod" | "nummod":
            return costs.NEVER
    return costs.MINOR if word.dep in ("relcl", "acl") else 0.0
