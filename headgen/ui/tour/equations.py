"""Each method's equations, with the values that its trace holds for this article."""

from collections.abc import Iterator, Mapping

from headgen.evaluation.metrics.rouge import ngram_counts
from headgen.evaluation.metrics.tokens import duc_tokens
from headgen.figures.line_up import Entry
from headgen.realizers.hana import HanaTrace
from headgen.realizers.hmm import HmmTrace
from headgen.realizers.hybrid import HybridTrace
from headgen.realizers.trimmer import TrimmerTrace
from headgen.realizers.writer import WriterTrace
from headgen.selectors.lda import LdaTrace
from headgen.selectors.plm import PlmTrace
from headgen.selectors.salience import SalienceTrace
from headgen.selectors.selection import content_terms
from headgen.selectors.tf import TfTrace
from headgen.selectors.tf_isf import TfIsfTrace
from headgen.ui.tour.slide import Equation


def selector_equations(entry: Entry) -> Iterator[Equation]:
    """Worked for the heaviest term."""
    if entry.selection.neutral:
        return
    term = next(iter(entry.selection.terms))
    match entry.selection.trace:
        case TfTrace(counts, threshold):
            yield Equation(
                "Term frequency (Barros et al., equation 3)",
                "tf(t) = the number of times that t occurs; keep t if tf(t) ≥ threshold",
                f"tf(“{term}”) = {counts[term]:g} ≥ {threshold}",
            )
        case TfIsfTrace(cells, _, _, sentences):
            where, value = max(cells[term].items(), key=lambda cell: cell[1])
            count = content_terms(entry.article.parsed()[where]).count(term)
            yield Equation(
                "TF-ISF (Barros et al., equation 2)",
                "w(t, s) = f(t, s) × ln(N / n(t)), where n(t) of the N sentences have t",
                f"w(“{term}”, sentence {where + 1}) = {count} × "
                f"ln({sentences} / {len(cells[term])}) = {value:.2f}",
            )
        case LdaTrace(topics):
            held = [(t.share, t.words[term]) for t in topics if term in t.words]
            products = " + ".join(f"{share:.2f} × {chance:.3f}" for share, chance in held)
            yield Equation(
                "A word’s weight under LDA, over the themes that list it",
                "P(w) = Σ P(theme) × P(w | theme)",
                f"P(“{term}”) = {products} = {sum(a * b for a, b in held):.3f}",
            )
        case PlmTrace(positions, peaks, seed):
            yield Equation(
                "Positional language model (Barros et al., equations 4 and 5)",
                "SC(i) = Σ P(w | i) over seed words w, where a word counts less the further from i",
                f"SC({peaks[0] + 1}, at “{positions[peaks[0]].text}”) = "
                f"{positions[peaks[0]].score:.2f}, with {len(seed)} seed words",
            )
        case SalienceTrace(base, scored):
            best = max(scored, key=lambda one: one.score)
            parts = {"start": base, **best.drivers}
            yield Equation(
                "A word’s chance of being in a headline",
                "chance(w) = start + Σ what each kind of evidence adds",
                f"chance(“{best.word.text}”) = {_sum(parts)} = {_number(sum(parts.values()))}",
            )


def realizer_equations(entry: Entry) -> Iterator[Equation]:
    match entry.headline.trace:
        case TrimmerTrace(steps=steps):
            yield Equation(
                "Hedge Trimmer has rules, not probabilities (Dorr et al., section 3.2)",
                "while length > limit: apply the next rule",
                " → ".join(str(len(step.text)) for step in steps) + " characters",
            )
        case HmmTrace() as trace:
            yield from _noisy_channel(trace)
        case HanaTrace(candidates) if candidates:
            best = next(iter(candidates.values()))
            parts = {"content": best.draft.content, "fluency": best.score - best.draft.content}
            yield Equation(
                "A sentence’s probability (Barros et al., equation 6)",
                "ln P(sentence) = Σ ln P(word | the two words before)",
                f"ln P = {_number(best.log_probability)}, over {len(best.draft.words)} words",
            )
            yield Equation(
                "Ranking",
                "score = content + fluency weight × ln P per word",
                f"{_sum(parts)} = {_number(best.score)}, the best of {len(candidates):,}",
            )
        case HybridTrace(ranked=[first, *_]):
            parts = {**first.parts, "risk": first.score - sum(first.parts.values())}
            yield Equation(
                "A draft’s score, against the average draft",
                "score = content + fluency + form − caution × risk",
                f"{_sum(parts)} = {_number(first.score)}",
            )
        case WriterTrace(ranked=[best_written, *_]):
            yield Equation(
                "A candidate’s score, mostly from the logs of the judge’s probabilities",
                "score = truth + main point + wording + length + rules",
                f"{_sum(best_written.parts)} = {_number(best_written.score)}",
            )


def recall_equation(headline: str, reference: str) -> Equation:
    shared, total, _ = ngram_counts(duc_tokens(headline), [duc_tokens(reference)], 1)
    return Equation(
        f"ROUGE-1 recall of “{headline}” against “{reference}”",
        "score = 100 × shared words / words in the reference",
        f"100 × {shared} / {total} = {100 * shared / max(total, 1):.1f}",
    )


def _noisy_channel(trace: HmmTrace) -> Iterator[Equation]:
    best = trace.ranked[0].path
    totals = {
        name: sum(word.parts[name] for word in trace.word_scores)
        for name in trace.word_scores[0].parts
    }
    parts = {
        "headline": totals.pop("bigram"),
        "story": sum(word.log_prob for word in trace.story)
        + totals.pop("story")
        + totals.pop("emission"),
        "selected words": totals.pop("bonus"),
        "penalties": sum(totals.values()),
    }
    yield Equation(
        "The likeliest headline H for the story S (Dorr et al., section 3.1)",
        "score(H) = ln P(H) + ln P(S | H) + selected words − penalties",
        f"{_sum(parts)} = {_number(best.score)}",
    )
    adjusted = trace.ranked[0].adjusted
    yield Equation(
        "Viterbi finds the best path of each length; this compares the lengths",
        "adjusted = score + adjustment × words",
        f"{_number(best.score)} + ({_number((adjusted - best.score) / best.length)}) × "
        f"{best.length} = {_number(adjusted)}",
    )


def _sum(parts: Mapping[str, float]) -> str:
    terms = (
        f"{'−' if value < 0 else '+'}\u00a0{abs(value):.2f}\u00a0({name.lower()})"
        for name, value in parts.items()
    )
    return " ".join(terms).removeprefix("+\u00a0")


def _number(value: float) -> str:
    return f"{value:z.2f}".replace("-", "−")
