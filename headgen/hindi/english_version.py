"""A Hindi article's opening, translated, so that any selector or realizer can read it."""

from headgen.article import Article
from headgen.article.versions import EnglishVersion, kept_version
from headgen.settings import DEFAULT_TRANSLATOR


def english_version(article: Article, translator: str = DEFAULT_TRANSLATOR) -> EnglishVersion:
    """Made once for each article and translator."""
    from headgen.hindi.neural_translation import translate_neural
    from headgen.hindi.translation import translate

    translators = {DEFAULT_TRANSLATOR: translate, "neural": translate_neural}
    return kept_version(article, translator, translators[translator])
