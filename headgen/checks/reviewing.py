"""The judge and the rules together. The judge says whether there is a fault, the rules which."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from headgen.article import Article
from headgen.article.passage import Passage, plain
from headgen.article.versions import EnglishVersion, Gloss, gloss_version
from headgen.checks.bearing import Statement, passage_for, statements_of
from headgen.checks.finding import Fault, Finding
from headgen.checks.rules import rule_findings
from headgen.core.errors import HeadgenError
from headgen.core.verdict import Reason, Verdict
from headgen.headline import Headline, spell
from headgen.models.catalogue import HINDI_JUDGE, JUDGE, Base
from headgen.models.judge import Judgement
from headgen.models.store import is_prepared, judge_model

MAX_CHARS = 1000
# Limits on the judge's probabilities, set on development articles.
_DOUBTED = 0.4  # of "true": below this the judge raises a doubt by itself
_OVERRULES = 0.8  # from this up, it overrules a rule that is not exact
_READY = {"true": 0.92, "main": 0.75, "grammatical": 0.8, "news": 0.999}
_REASONS = {
    "news": Reason.NOT_NEWS,
    "true": Reason.UNSUPPORTED,
    "main": Reason.POINT,
    "grammatical": Reason.WORDING,
}


@dataclass(frozen=True)
class Review:
    statements: tuple[Statement, ...]
    findings: tuple[Finding, ...]
    judgement: Judgement | None  # None where the rules ran alone
    verdict: Verdict

    def as_json(self) -> dict[str, object]:
        return {
            **self.verdict.as_json(),
            "findings": list(map(asdict, self.findings)),
            "statements": list(map(asdict, self.statements)),
            "judgement": self.judgement and asdict(self.judgement),
        }


def has_judge() -> bool:
    return is_prepared([JUDGE])


def judge_of(article: Article) -> Base:
    return HINDI_JUDGE if article.language == "hi" or isinstance(article, Gloss) else JUDGE


def review(article: Article, headline: str | Headline) -> Review:
    """It fetches nothing: without the judge, the rules run alone and the verdict says so."""
    return review_all(article, [headline])[0]


def review_all(article: Article, headlines: Sequence[str | Headline]) -> list[Review]:
    """Quicker than one at a time, since the judge reads a passage once for several headlines."""
    texts = [one if isinstance(one, str) else _without_topics(one) for one in headlines]
    if any(len(text) > MAX_CHARS for text in texts):
        raise HeadgenError(f"The headline is over {MAX_CHARS:,} characters. Give a shorter one.")
    if article.language == "hi":
        version = gloss_version(article)
        return [_in_hindi(one, version) for one in review_all(version.article, headlines)]
    judged = {
        text: one.judgement
        for text, one in zip(texts, headlines, strict=True)
        if isinstance(one, Headline) and one.judgement
    }
    if is_prepared([judge_of(article)]):
        asserting = [text for text in texts if text not in judged and _has_words(text)]
        judged |= _judgements(article, asserting)
    return [_review(article, text, judged.get(text)) for text in texts]


def _judgements(article: Article, texts: Sequence[str]) -> dict[str, Judgement]:
    by_passage: dict[Passage, list[str]] = defaultdict(list)
    for text in dict.fromkeys(texts):
        by_passage[passage_for(article, text)].append(text)
    found: dict[str, Judgement] = {}
    for passage, group in by_passage.items():
        tidy = [" ".join(plain(text).split()) for text in group]
        found |= zip(group, judge_model(judge_of(article)).judge(passage.text, tidy), strict=True)
    return found


def _review(article: Article, text: str, judgement: Judgement | None) -> Review:
    statements, findings = statements_of(article, text), rule_findings(article, text)
    if judgement is None:
        unjudged = Reason.RULES_ONLY if _has_words(text) else Reason.POINT
        return Review(statements, findings, None, _unjudged(findings, unjudged))
    if judgement.true >= _OVERRULES:
        findings = tuple(finding for finding in findings if finding.is_exact)
    if judgement.true < _DOUBTED and not findings:
        message = "The judge doubts that the article supports this."
        sources = tuple(dict.fromkeys(statement.source for statement in statements))
        findings = (Finding(Fault.UNSUPPORTED, message, sources, ()),)
    reasons = [
        reason
        for question, reason in _REASONS.items()
        if getattr(judgement, question) < _READY[question] or (question == "true" and findings)
    ]
    return Review(statements, findings, judgement, Verdict(tuple(reasons)))


def _in_hindi(found: Review, version: EnglishVersion) -> Review:
    """A review of the gloss, with the spans of the Hindi."""
    findings = tuple(
        replace(finding, evidence=tuple(filter(None, map(version.source, finding.evidence))))
        for finding in found.findings
    )
    statements = tuple(
        replace(statement, source=version.source(statement.source) or version.sources[0])
        for statement in found.statements
    )
    return replace(found, statements=statements, findings=findings)


def _unjudged(findings: Sequence[Finding], reason: Reason) -> Verdict:
    return Verdict((Reason.UNSUPPORTED, reason) if findings else (reason,))


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _without_topics(headline: Headline) -> str:
    """Its text with topic words blanked out, since they assert nothing."""
    text, pieces = headline.text, headline.pieces
    marks = [i for i, piece in enumerate(pieces) if piece.rewrite in ("separator", "topic label")]
    if not marks:
        return text
    is_list = pieces[marks[-1]].text == ","
    end = len(text if is_list else spell(pieces[: marks[-1] + 1]))
    return " " * end + text[end:]
