"""The default realizer: a language model writes in the article's words, and a judge chooses."""

from headgen.realizers.writer.algorithm import WriterTrace
from headgen.realizers.writer.params import WriterParams
from headgen.realizers.writer.second_opinion import realize

__all__ = ["WriterParams", "WriterTrace", "realize"]
