"""Moving a word within its tree."""

from headgen.article.words import Word


def attach(word: Word, head: Word | None, dep: str) -> None:
    if word.head is not None:
        word.head.children.remove(word)
    word.head, word.dep = head, dep
    if head is not None:
        head.children.append(word)
        head.children.sort(key=lambda child: child.index)
