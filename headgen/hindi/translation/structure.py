"""The structure of a Hindi sentence, as its postpositions and verbs mark it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from headgen.hindi.translation.grammar import AGENT_PRONOUNS, OBJECT_PRONOUNS
from headgen.hindi.translation.result import Span
from headgen.hindi.translation.terms import NOMINALS, Term


@dataclass(eq=False)
class Phrase:
    """A noun with its modifiers, an adverb, or a clause without a finite verb."""

    terms: list[Term] = field(default_factory=list)
    case: Term | None = None  # its postposition
    clause: "Clause | None" = None
    owner: "Phrase | None" = None  # the phrase that is tied to it, mostly by का
    participles: list["Clause"] = field(default_factory=list)
    partner: "Phrase | None" = None  # the phrase before it, which ends in "and"
    # Or subject, object, complement, argument, predicate, result, manner, source or raised.
    role: str = "modifier"
    preposition: str | None = None  # where the verb decides it

    @property
    def marker(self) -> str:
        """Its postposition's key. A pronoun may have one built in."""
        if not self.case:
            key = self.terms[-1].key if self.terms else ""
            return "ने" if key in AGENT_PRONOUNS else "को" if key in OBJECT_PRONOUNS else ""
        key = {"मे": "में"}.get(self.case.key, self.case.key)
        return "का" if key in ("की", "के") else key.removeprefix("के ")

    @property
    def use(self) -> str:
        """That of its verb, if it is a clause."""
        verb = self.clause.verb if self.clause else None
        return verb.group.use if verb and verb.group else ""

    @property
    def is_nominal(self) -> bool:
        return bool(self.terms) and self.terms[-1].kind not in ("time", "adverb")

    @property
    def is_noun(self) -> bool:
        return any(term.kind in (*NOMINALS, "number") for term in self.terms)

    @property
    def is_pronoun(self) -> bool:
        return len(self.terms) == 1 and self.terms[0].kind == "pronoun"

    @property
    def span(self) -> Span:
        spans = [term.span for term in self.all_terms()]
        return min(start for start, _ in spans), max(end for _, end in spans)

    def chain(self) -> Iterator["Phrase"]:
        """Itself, its owner, that one's owner, and so on."""
        yield self
        if self.owner:
            yield from self.owner.chain()

    def all_terms(self) -> Iterator[Term]:
        for phrase in filter(None, (self.partner, self.owner)):
            yield from phrase.all_terms()
        for clause in filter(None, (*self.participles, self.clause)):
            yield from clause.all_terms()
        yield from self.terms
        if self.case:
            yield self.case


@dataclass(eq=False)
class Clause:
    phrases: list[Phrase]
    verb: Term | None = None
    link: Term | None = None  # the conjunction or comma before it
    reported: bool = False  # it opens what the clause before it reports
    conjunct: "Clause | None" = None  # the infinitive before this one and its "and"

    @property
    def joined_by(self) -> str:
        return self.link.english if self.link else ""

    @property
    def says(self) -> bool:
        """Whether its verb means "say", and what is said lies outside the clause."""
        frame = self.verb.frame if self.verb else None
        can_say = frame is not None and "say" in (frame.english, frame.before.get("that"))
        complement = self.first("complement")
        return can_say and not (complement and complement.clause)

    def first(self, role: str) -> Phrase | None:
        return next((phrase for phrase in self.phrases if phrase.role == role), None)

    def all_terms(self) -> Iterator[Term]:
        for part in filter(None, (self.conjunct, *self.phrases)):
            yield from part.all_terms()
        if self.verb:
            yield self.verb

    def nouns(self) -> Iterator[Phrase]:
        """Its noun phrases and their owners, also within infinitives."""
        for link in (link for phrase in self.phrases for link in phrase.chain()):
            yield from link.clause.nouns() if link.clause else [link]
