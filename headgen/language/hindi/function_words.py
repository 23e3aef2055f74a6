"""Hindi's grammatical words, by key. The lists are model-written."""

POSTPOSITIONS = frozenset("का की के को ने में से पर तक लिए द्वारा वाला वाले वाली".split())
COPULAS = frozenset("है हैं था थी थे थीं हूं".split())
CONJUNCTIONS = frozenset("और तथा एवं व या लेकिन मगर कि तो जबकि क्योंकि बल्कि अगर यदि जब".split())
PRONOUNS = frozenset(
    """मैं मुझे मेरा मेरी मेरे हम हमें हमने हमारा हमारी हमारे तुम तू तेरा तेरी तेरे आप वह वो वे यह ये
    इस उस इन उन इसे उसे इसका इसकी इसके उसका उसकी उसके इनका इनकी इनके उनका उनकी उनके उसने उन्होंने
    उन्हें इन्हें इसमें इससे उसमें उससे उनसे अपना अपनी अपने जो जिस जिन जिसे जिसका जिसकी जिसके जिसमें
    जिससे जिनमें जिनके जिन्हें कोई किसी कुछ क्या कौन""".split()
)
PARTICLES = frozenset("भी ही नहीं न ना एक".split())
FUNCTION_WORDS = POSTPOSITIONS | COPULAS | CONJUNCTIONS | PRONOUNS | PARTICLES
# Those that the gloss only spells in Latin letters. No headline may copy them.
UNTRANSLATED = frozenset("ne ko se ki kal ing wal".split())

# Verbs that make one verb with the noun or adjective before them.
LIGHT_VERBS = frozenset(
    """करना होना देना लेना लगाना लगना रखना कराना करवाना बनाना जताना उठाना डालना मिलना आना
    पहुंचाना दिलाना मारना पडना""".split()
)

AUXILIARIES = frozenset("रहना सकना चुकना चाहना".split())

_AFTER_FINITE_VERB = (
    COPULAS
    | CONJUNCTIONS
    | frozenset(
        """गई गईं गए जा जाए जाएं जाएगी जाएंगी जाएंगे जाती जाते जाने जानी होगी हो हुई जो जिसमें जिसके
        जिससे जिसे जिसका जिसकी जिस जिनमें जहां ताकि""".split()
    )
)


def can_be_verb(key: str, following: str) -> bool:
    """False for copulas, की as "of" and लिए as "for". At a clause's end `following` is empty."""
    if key in ("की", "लिए"):
        return not following or following in _AFTER_FINITE_VERB
    return key not in COPULAS
