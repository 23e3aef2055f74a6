"""The default realizer: a language model writes in the article's words, and a judge chooses."""

from headgen.realizers.writer.algorithm import WriterTrace, realize
from headgen.realizers.writer.params import WriterParams

__all__ = ["WriterParams", "WriterTrace", "realize"]
