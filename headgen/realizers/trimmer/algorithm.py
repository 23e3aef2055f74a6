"""The steps of Hedge Trimmer, in the paper's order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from headgen.article import Article, Sentence
from headgen.article.phrases import Phrase, project
from headgen.core.limit import Limit
from headgen.core.params import Params, param
from headgen.headline import Headline
from headgen.realizers.prefix import opening_words
from headgen.realizers.trimmer import rules
from headgen.realizers.trimmer.draft import Cut, Draft, TrimmerTrace
from headgen.realizers.trimmer.last_resort import least_important
from headgen.realizers.trimmer.refill import refill
from headgen.selectors.selection import Selection

Rule = Callable[[Phrase, Draft], Iterator[Cut]]


@dataclass(frozen=True)
class TrimmerParams(Params):
    choose_root: bool = param(
        True, "Lowest leftmost S", 'Start from the first full clause, leaving out ", police said".'
    )
    determiners: bool = param(True, "Determiners", 'Delete "a" and "the".')
    time_expressions: bool = param(True, "Time expressions", 'Delete "on Friday" and the like.')
    xp_over_xp: bool = param(
        True, "XP over XP", "Delete relative clauses, appositions and what follows an 'and'."
    )
    preposed_adjuncts: bool = param(
        True, "Preposed adjuncts", "Delete what stands before the subject."
    )
    trailing_pps: bool = param(
        True, "Trailing PPs", "Delete prepositional phrases, those with names last."
    )
    trailing_sbars: bool = param(True, "Trailing SBARs", "Delete subordinate clauses.")
    refill: bool = param(
        True, "Refill", "Not in the paper: put back small phrases where a large cut left room."
    )

    PRESETS: ClassVar = {"paper": {"refill": False}}


def realize(
    article: Article, selection: Selection, limit: Limit, params: TrimmerParams, trace: bool
) -> Headline:
    return trim(article.sentences[selection.ranking[0]], selection, limit, params, trace)


def trim(
    sentence: Sentence, selection: Selection, limit: Limit, params: TrimmerParams, trace: bool
) -> Headline:
    tree = project(sentence.root)
    draft = Draft(sentence.words, trace)
    root = rules.lowest_leftmost_s(tree) if params.choose_root else tree
    draft.delete("root S", draft.kept - root.words)
    trimming = _Trimming(root, draft, selection, limit)
    trimming.remove_low_content(params)
    before_shortening = draft.kept
    trimming.shorten_iteratively(params)
    warnings = []
    if not limit.fits(draft.text):
        warnings.append("The paper's rules ran out above the limit, so more was dropped.")
        trimming.last_resort()
    if params.refill:
        refill(root, draft, before_shortening, selection, limit)
    fits = draft.kept and limit.fits(draft.text)
    pieces = draft.pieces if fits else opening_words(sentence, limit)
    record = TrimmerTrace(sentence.index, tree, root, tuple(draft.steps)) if trace else None
    return Headline(pieces, warnings=tuple(warnings), trace=record)


def _last_word(draft: Draft) -> Cut:
    """The last word as it is written, with any "'s", "n't" or "$" that belongs to it."""
    first = max(draft.kept)
    while first - 1 in draft.kept and draft.words[first - 1].end == draft.words[first].start:
        first -= 1
    return Cut(index for index in draft.kept if index >= first)


@dataclass(frozen=True)
class _Trimming:
    root: Phrase
    draft: Draft
    selection: Selection
    limit: Limit

    def remove_low_content(self, params: TrimmerParams) -> None:
        """Step 2, which applies whatever the length."""
        if params.determiners:
            self.delete_all("determiner", rules.determiners)
        if params.time_expressions:
            self.delete_all("time expression", rules.time_expressions)

    def shorten_iteratively(self, params: TrimmerParams) -> None:
        """Step 3. If PPs alone are not enough, they return and SBARs go first."""
        if params.xp_over_xp:
            self.shorten("XP over XP", rules.xp_over_xp)
        if params.preposed_adjuncts:
            self.shorten("preposed adjunct", rules.preposed_adjuncts)
        with_pps = self.draft.kept
        if params.trailing_pps:
            self.shorten("trailing PP", rules.trailing_pps)
        if params.trailing_sbars and not self.limit.fits(self.draft.text):
            self.draft.restore("back-off", with_pps - self.draft.kept)
            self.shorten("trailing SBAR", rules.trailing_sbars)
        if params.trailing_pps:
            self.shorten("trailing PP", rules.trailing_pps)
            self.shorten("trailing PP", rules.all_trailing_pps)

    def last_resort(self) -> None:
        draft = self.draft
        while len(draft.kept) > 1 and not self.limit.fits(draft.text):
            cut = least_important(self.root, draft, self.selection, self.limit)
            draft.delete("last resort", cut or _last_word(draft))

    def delete_all(self, name: str, rule: Rule) -> None:
        self.draft.delete(name, Cut().union(*self.cuts(rule)))

    def shorten(self, name: str, rule: Rule) -> None:
        while not self.limit.fits(self.draft.text) and (cuts := self.cuts(rule)):
            innermost = [cut for cut in cuts if not any(other < cut for other in cuts)]
            self.draft.delete(name, min(innermost, key=self.order))

    def cuts(self, rule: Rule) -> list[Cut]:
        possible = (cut & self.draft.kept for cut in rule(self.root, self.draft))
        return [cut for cut in possible if self.draft.allows(cut)]

    def order(self, cut: Cut) -> tuple[float, int]:
        """Least selected weight for its length first; then, as in the paper, the rightmost."""
        lost = sum(self.selection.weight(self.draft.words[index]) for index in sorted(cut))
        return lost / self.draft.length(cut), -min(cut)
