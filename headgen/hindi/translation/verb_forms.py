"""A Hindi verb group in English, as a sentence or as a headline has it."""

from headgen.hindi.translation.english import inflect
from headgen.hindi.translation.verb_groups import VerbGroup


def finite(lemma: str, group: VerbGroup, plural: bool) -> str:
    """As a sentence has it."""
    chain = _chain(lemma, group)
    modal = "" if group.modal.endswith(" to") else group.modal
    if modal or group.tense in ("future", "subjunctive"):
        if modal == "can" and group.tense in ("past", "remote"):
            modal = "could"
        modal = modal or ("will" if group.tense == "future" else "should")
        return f"{modal} {'not ' * group.negated}{chain}".replace("can not", "cannot")
    if group.tense == "perfect":
        chain = f"have {inflect(chain, 'VBN')}"
    first, _, rest = chain.partition(" ")
    if group.negated and first != "be" and group.tense != "perfect":
        first, rest = "do", chain
    is_past = group.tense in ("past", "remote")
    if first == "be":
        first = (("is", "are"), ("was", "were"))[is_past][plural]
    elif is_past or not plural:
        first = inflect(first, "VBD" if is_past else "VBZ")
    return f"{first} {'not ' * group.negated}{rest}".strip()


def headlinese(lemma: str, group: VerbGroup, plural: bool, is_main: bool) -> str:
    """Present tense for the past, "to" for the future, and no "is" before a participle."""
    is_plain = not group.modal or group.modal.endswith(" to")
    if group.tense == "future" and is_main and is_plain and not group.negated:
        return f"to {_chain(lemma, group)}"
    if group.tense in ("past", "perfect") and not (group.modal or group.negated):
        group = VerbGroup(group.verb, group.use, passive=group.passive)
    elif group.progressive and not group.passive and group.tense == "present":
        group = VerbGroup(group.verb, group.use, modal=group.modal, negated=group.negated)
    words = finite(lemma, group, plural).replace(" been ", " " if is_main else " been ").split()
    is_passive = group.passive or lemma.startswith("be ")
    drops = ("is", "are", "has", "have") if is_passive and is_main else ()
    return " ".join(words[1:] if words[0] in drops and len(words) > 1 else words)


def non_finite(lemma: str, group: VerbGroup, form: str) -> str:
    """`form` is "to", "ing" or "participle"."""
    no = "not " * group.negated
    if form == "to":
        return f"{no}to {_chain(lemma, group)}"
    if form == "participle" and lemma.startswith("be "):
        return no + lemma.removeprefix("be ")
    if form == "participle" and group.passive:
        return no + "being " * group.progressive + inflect(lemma, "VBN")
    return no + inflect(f"be {inflect(lemma, 'VBN')}" if group.passive else lemma, "VBG")


def _chain(lemma: str, group: VerbGroup) -> str:
    chain = lemma
    if group.passive and not lemma.startswith("be ") and lemma != "be":
        chain = f"be {inflect(lemma, 'VBN')}"
    if group.progressive and lemma.partition(" ")[0] != "be":
        chain = f"be {inflect(chain, 'VBG')}"
    return f"{group.modal} {chain}" if group.modal.endswith(" to") else chain
