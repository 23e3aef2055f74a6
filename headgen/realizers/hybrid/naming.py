"""The grammar of noun phrases, in which a shorter name may stand for the article's."""

from headgen.article import Word
from headgen.article.syntax import child, children
from headgen.meaning import qualifier
from headgen.realizers.hybrid import costs, names
from headgen.realizers.hybrid.grammar import Grammar
from headgen.realizers.hybrid.search import IMPOSSIBLE, Front, costing, either, rewritten
from headgen.realizers.hybrid.tense import Mood
from headgen.realizers.hybrid.usage import is_known_name, is_person_noun


class NamingGrammar(Grammar):
    def noun_phrase(self, noun: Word, without: frozenset[Word]) -> Front:
        """For "Ruiz, a city judge": "Ruiz", "city judge" and "judge Ruiz"."""
        other = next((c for c in children(noun, "appos") if c not in without), None)
        pair = names.name_and_description(noun, other) if other else None
        if other is None or pair is None:
            return self._named(noun, without)
        name, description = pair
        skipped = without | {other}
        trailing = {c for c in description.children if c.index > description.index} - skipped
        as_title = IMPOSSIBLE
        if not any(c.dep == "prep" or qualifier(c) for c in trailing) and not child(name, "poss"):
            title = self._named(description, skipped | trailing)
            if name.entity != "PERSON":  # "software firm Acme", but not "firm Acme"
                title = [wording for wording in title if wording.content_words > 1]
            as_title = self.search.sequence([title, self._named(name, skipped, has_title=True)])
        cost = _cost_of_anonymity(noun) + (costs.VAGUE if is_known_name(name.text) else costs.MINOR)
        described = costing(self._named(description, skipped), cost)
        return either(self._named(name, skipped), described, as_title)

    def _named(self, noun: Word, without: frozenset[Word], has_title: bool = False) -> Front:
        name = names.name_of(noun, self.layout[noun].words)
        outside = {c for word in name for c in word.children if not c.is_punct} - {*name, *without}
        others = sorted(outside, key=lambda word: word.index)
        before = [word for word in others if word.index < name[0].index]
        after = (self.dependent(word) for word in others if word.index > noun.index)
        if noun.entity == "PERSON" and name[-1] is noun and noun.pos == "PROPN":
            titles = [word for word in before if word.pos != "NUM"]
            return self.search.sequence([self._person(name, titles, has_title), *after])
        full = self.plain(noun, Mood.PLAIN, without)
        if (found := names.short_name(noun, name, self.article.text)) is None:
            return full
        edit, cost = found
        short = self.search.sequence([*map(self.dependent, before), self.say(noun, edit), *after])
        return either(full, costing(short, cost))

    def _person(self, name: list[Word], before: list[Word], has_title: bool) -> Front:
        """By name, by title or by both. `has_title`: a description already stands in front."""
        sequence, is_known = self.search.sequence, is_known_name(name[-1].text)
        full = forms = sequence(map(self.say, name))
        if surname := names.surname(name, self.article.text):
            short = rewritten(sequence(map(self.say, surname)), "surname")
            usual, other = (short, full) if is_known else (full, short)
            forms = either(usual, costing(other, costs.MINOR))
        alone = costing(forms, 0.0 if has_title or is_known else costs.VAGUE)
        if not before:
            return alone
        *modifiers, last = before
        title = sequence([*map(self.dependent, modifiers), self.phrase(last)])
        names_thing = name[-1].dep == "compound"  # "Queen Elizabeth hospital"
        if names_thing or not is_person_noun(last):
            is_needed = names_thing or last.lower in ("mrs.", "mrs") or any(map(qualifier, before))
            return sequence([title, full]) if is_needed else alone
        can_replace = not has_title and last.tag in ("NN", "NNP") and not last.text.endswith(".")
        nameless = [wording for wording in title if can_replace and wording.words > 1]
        cost = costs.MINOR + _cost_of_anonymity(name[-1])
        return either(alone, sequence([title, forms]), costing(nameless, cost))


def _cost_of_anonymity(noun: Word) -> float:
    """The news of a death or an appointment is whose it is."""
    noun = noun.head if noun.dep == "appos" and noun.head is not None else noun
    verb = noun.head.lemma if noun.head is not None else ""
    is_chosen = verb in ("name", "appoint", "elect", "nominate") and noun.dep != "nsubj"
    return costs.TOO_BROAD if is_chosen or (verb == "die" and noun.dep == "nsubj") else 0.0
