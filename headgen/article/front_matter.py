"""Where the story begins, and what stands above it: old headline, standfirst and captions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from headgen.article import headlinese
from headgen.article.asides import CREDIT
from headgen.article.datelines import dateline_of, names_agency
from headgen.article.headlinese import is_dated, refers_back, share_told
from headgen.article.page_layout import is_prose, link_lists, opens_with_menu, story_span
from headgen.article.typography import BULLET

OLD_HEADLINE, MENU, OUTSIDE = "old headline", "menu", "outside the story"
# The least `headline_score` of a headline: by its wording alone, and above a byline.
_ALONE, _SIGNED = 0.5, -4
_FRONT = 12  # paragraphs among which the lead is looked for
_LONGEST_HEADLINE = 35  # words


def label(paragraphs: Sequence[str], kinds: Sequence[str]) -> list[str]:
    """`kinds` has what wording or markup shows of each paragraph. Add what its place shows."""
    is_page = opens_with_menu(paragraphs, kinds)
    story = story_span(paragraphs, kinds, is_page)
    front = _Front(paragraphs, kinds, is_page)
    lead = front.lead(story)
    labels = list(kinds)
    headline = None if OLD_HEADLINE in kinds else front.headline(lead)
    for index, paragraph in enumerate(paragraphs):
        if kinds[index]:
            continue
        if headline is not None and paragraph == paragraphs[headline] and index != lead:
            labels[index] = OLD_HEADLINE
        elif not story.start <= index < story.stop and index != lead:
            labels[index] = OUTSIDE if is_prose(paragraph) else MENU
        elif index < lead:
            labels[index] = front.kind_above_lead(index)
    for index in link_lists(paragraphs, kinds, range(lead, story.stop)) if is_page else ():
        labels[index] = MENU if index != lead else ""
    return labels


@dataclass
class _Front:
    paragraphs: Sequence[str]
    kinds: Sequence[str]
    is_page: bool

    def lead(self, story: range) -> int:
        start = max(0, story.start - 1) if self.is_page else 0
        free = [index for index in range(start, story.stop) if not self.kinds[index]]
        prose = [index for index in free if is_prose(self.paragraphs[index])][:_FRONT]
        if not prose:
            is_headed = len(free) > 1 and self._score(free[0]) >= _ALONE > self._score(free[1])
            return (free or [self.kinds.index("")])[is_headed]
        for index in prose[:2]:  # one caption or summary may stand above the dateline
            if names_agency(self.paragraphs[index]):
                return index
        lead = self._below_byline(prose)
        later = [index for index in prose if index > lead]
        if later and self._is_caption(lead, later[0]):
            lead = later[0]
        elif later and not self._has_title(lead) and self._score(lead) >= _ALONE:
            lead = lead if self._has_dateline(lead) else later[0]
        return lead - 1 if self._lacks_only_a_stop(lead - 1) else lead

    def headline(self, lead: int) -> int | None:
        lines = [index for index in range(lead) if self._could_head(index)]
        if not lines:  # two words will do at the very top
            return 0 if lead and not self.kinds[0] and self.paragraphs[0].count(" ") == 1 else None
        told = headlinese.stems(" ".join(self.paragraphs[lead : lead + 20]))
        related = [index for index in lines if share_told(self.paragraphs[index], told) >= 0.4]
        signed = [index for index in related if self._is_signed(index, min(lead, index + 7))]
        near = [index for index in related if index >= lead - 8]
        if found := signed or near or related[-1:]:
            return found[0]
        unrelated = [i for i in lines if not self.is_page or self._is_signed(i, min(lead, i + 3))]
        return unrelated[-1 if self.is_page else 0] if unrelated else None

    def kind_above_lead(self, index: int) -> str:
        if self._has_credit(index):
            return "caption"
        is_long = self.paragraphs[index].count(" ") >= 7
        return "standfirst" if is_long else MENU if self.is_page else "heading"

    def _below_byline(self, prose: Sequence[int]) -> int:
        """Prose between a headline and the byline or date is a standfirst."""
        first = prose[0]
        if self._has_dateline(first) or not (
            self._has_title(first) or self._score(first) >= _SIGNED
        ):
            return first
        for count in range(1, min(len(prose), 4)):
            above, below = prose[:count], prose[count:]
            if self._is_signed(above[-1], below[0]):
                last, lead = self.paragraphs[above[-1]], self.paragraphs[below[0]]
                is_lead = refers_back(lead) and lead[0] != '"'
                is_lead |= is_dated(last) and not is_dated(lead) and not self._has_credit(above[-1])
                is_end = self._length(below) <= self._length(above)
                signed_twice = "byline" in self.kinds[max(0, first - 4) : first]
                return first if is_lead or is_end or signed_twice else below[0]
        return first

    def _is_caption(self, index: int, following: int) -> bool:
        text = self.paragraphs[index]
        is_lead = " said" in text or refers_back(self.paragraphs[following])
        is_lead |= headlinese.tells_past(text) and not is_dated(self.paragraphs[following])
        return self._has_credit(index) and not is_lead and not self._has_dateline(index)

    def _lacks_only_a_stop(self, index: int) -> bool:
        if index < 0 or self.kinds[index] or is_prose(self.paragraphs[index]):
            return False
        line = self.paragraphs[index]
        is_phrase = line.count(" ") < 4 and not (headlinese.tells_past(line) or line[-1] == ":")
        told = headlinese.stems(" ".join(self.paragraphs[index + 1 : index + _FRONT]))
        is_chrome = self.is_page and share_told(line, told) < 0.2
        return not is_phrase and not is_chrome and self._score(index) < _ALONE

    def _score(self, index: int) -> float:
        if BULLET.match(line := self.paragraphs[index]) or line.count(" ") >= _LONGEST_HEADLINE:
            return -inf
        near = range(index + 1, min(index + _FRONT, len(self.kinds)))
        following = [self.paragraphs[i] for i in near if not self.kinds[i]][:3]
        return headlinese.headline_score(line, following)

    def _could_head(self, index: int) -> bool:
        line = self.paragraphs[index]
        fits = 2 + self.is_page <= line.count(" ") < _LONGEST_HEADLINE
        return fits and not self.kinds[index] and not line.endswith(":")

    def _has_title(self, index: int) -> bool:
        above = range(max(0, index - _FRONT), index)
        return OLD_HEADLINE in self.kinds[:index] or any(map(self._could_head, above))

    def _is_signed(self, index: int, stop: int) -> bool:
        """Whether a byline or a full date stands between. A bare day may head a timeline."""
        between = zip(self.kinds[index:stop], self.paragraphs[index:stop], strict=True)
        return any(kind == "byline" or (kind == "date" and len(p) > 10) for kind, p in between)

    def _has_credit(self, index: int) -> bool:
        return any(map(CREDIT.fullmatch, (p[:200] for p in self.paragraphs[index + 1 : index + 2])))

    def _has_dateline(self, index: int) -> bool:
        paragraph = self.paragraphs[index]
        return bool(dateline_of(paragraph, "en" if paragraph[0].isascii() else "hi"))

    def _length(self, indexes: Sequence[int]) -> int:
        return sum(len(self.paragraphs[index]) for index in indexes)
