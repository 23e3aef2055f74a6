"""From a file's bytes to a cleaned article, and to a refusal, in CPU time with libraries loaded."""

import io
from collections.abc import Callable, Iterator, Sequence

from benchmarks import documents
from benchmarks.inputs import LONG, USUAL, Inputs
from benchmarks.meters import median, milliseconds
from benchmarks.table import Figure
from headgen import Article, HeadgenError
from headgen.article.formats.pdf import MAX_PAGES
from headgen.article.reading import MAX_FILE_BYTES, read_article

FORMATS: dict[str, Callable[[Sequence[str]], bytes]] = {
    "a saved page": documents.page_of,
    "Word": documents.word_of,
    "PDF": lambda paragraphs: documents.pdf_of(documents.typeset(paragraphs)),
    "e-mail": documents.mail_of,
    "subtitles": documents.subtitles_of,
}


def read(data: bytes) -> None:
    Article(read_article(io.BytesIO(data), "story"))


def refusal(data: bytes) -> float:
    def refuse() -> None:
        try:
            read(data)
        except HeadgenError:
            return
        raise AssertionError("The file was read.")

    return milliseconds(refuse)


def measure(inputs: Inputs) -> Iterator[Figure]:
    texts = inputs.texts(USUAL, 8)
    plain = median(read, [text.encode() for text in texts])
    yield Figure(f"text, {USUAL} words", [plain], "ms CPU", most=10)
    for name, write in FORMATS.items():
        files = [write(text.split("\n\n")) for text in texts]
        yield Figure(f"{name}, {USUAL} words", [median(read, files)], "ms CPU")
    pages = documents.typeset(inputs.texts(LONG, 1)[0].split("\n\n") * 3)
    yield Figure(
        "PDF, 20 pages", [median(read, [documents.pdf_of(pages[:20])] * 3)], "ms CPU", 3000
    )
    past_limits = [
        b"%PDF-1.4\n" + bytes(MAX_FILE_BYTES),
        documents.pdf_of(pages[:1] * (MAX_PAGES + 1)),
        documents.pdf_of([[(72, 700 - 7 * n, 6, f"{n} word" * 15) for n in range(80)]] * MAX_PAGES),
    ]
    what = "refusing a PDF for its size / pages / characters"
    yield Figure(what, list(map(refusal, past_limits)), "ms CPU", most=1000)
