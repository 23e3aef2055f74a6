"""Words whose sense depends on what else the sentence speaks of. Model-written."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from headgen.hindi.translation.english import inflect, is_plural
from headgen.hindi.translation.grammar import key_set, spellings
from headgen.hindi.translation.result import Choice
from headgen.hindi.translation.terms import Term
from headgen.language.hindi.stems import stem

_SPORT = "मैच टीम खिलाड़ी टूर्नामेंट पदक ओलंपिक क्रिकेट हॉकी चैंपियनशिप फाइनल सीरीज कप बल्लेबाज विकेट"
_ECONOMY = """निजी सार्वजनिक कृषि ऊर्जा बैंकिंग उद्योग निवेश कोयला विनिर्माण दूरसंचार बिजली शिक्षा पर्यटन
    अर्थव्यवस्था विमानन ढांचा वित्तीय"""
# A word, a sense, and the words that call for it. The first that applies is taken.
_SENSES = (
    ("किराया", "rent", "मकान घर दुकान किराएदार फ्लैट भवन आवास"),
    ("प्रदर्शन", "performance", f"{_SPORT} शानदार बेहतर अच्छा बेहतरीन उत्कृष्ट खराब अर्थव्यवस्था"),
    ("प्रदर्शन", "display", "झांकी परेड करतब फिल्म"),
    ("क्षेत्र", "constituency", "निर्वाचन संसदीय"),
    ("क्षेत्र", "sector", _ECONOMY),
    ("दल", "team", f"{_SPORT} डॉक्टर वैज्ञानिक विशेषज्ञ अधिकारी राहत बचाव सदस्यीय पर्वतारोही"),
    ("अध्यक्ष", "chairman", "बोर्ड आयोग समिति कंपनी बैंक इसरो प्राधिकरण निगम"),
    ("दौर", "phase", "संकट मुश्किल महामारी बदलाव"),
    ("यात्रा", "travel", "रेल हवाई प्रतिबंध टिकट परामर्श"),
    ("यात्रा", "pilgrimage", "अमरनाथ तीर्थ हज श्रद्धालु मानसरोवर"),
    ("मुकाबला", "fight", "आतंकवाद कोरोना महामारी"),
    ("मुकाबला", "contest", "चुनाव उम्मीदवार सीट"),
    ("अभियान", "operation", "तलाशी सेना आतंकवादी आतंकी नक्सली बचाव सैन्य मुठभेड़"),
    ("विभाग", "portfolio", "बंटवारा आवंटन"),
    ("पत्र", "paper", "परीक्षा नामांकन"),
    ("कर्ज", "debt", "बोझ डूबे संकट"),
    ("वसूली", "collection", "राजस्व जीएसटी टैक्स टोल"),
    ("चीनी", "sugar", "गन्ना मिल टन क्विंटल"),
    ("सीमा", "limit", "आयु लाख उम्र अधिकतम निकासी छूट निवेश ऋण खर्च आय"),
    ("प्रस्ताव", "resolution", "पारित विधानसभा सुरक्षा सीनेट"),
    ("कमी", "decline", "प्रतिशत फीसदी दर्ज मामले दर"),
    ("फैसला", "verdict", "न्यायालय कोर्ट अदालत"),
    ("भेंट", "gift", "उपहार"),
    ("मत", "vote", "चुनाव मतदान सीट"),
    ("अंक", "point", "सेंसेक्स निफ्टी सूचकांक तालिका"),
    ("कड़ी", "episode", "बात आकाशवाणी"),
    ("दर्शन", "philosophy", "जीवन विचार"),
    ("समारोह", "celebrations", "गणतंत्र स्वतंत्रता जयंती शताब्दी"),
    ("प्रतिबंध", "sanctions", "अमरीका अमेरिका ईरान रूस आर्थिक कोरिया"),
    ("बढ़त", "gain", "सेंसेक्स निफ्टी सूचकांक शेयर"),
    ("अभ्यास", "exercise", "सेना नौसेना सैन्य नौसैनिक संयुक्त वायुसेना"),
    ("निर्माण", "production", "फिल्म टीका खिलौना दवा"),
    ("तेज", "heavy", "वर्षा बारिश बर्फबारी"),
    ("लोगो", "logo", "अनावरण"),
    ("कोटा", "quota", "ओलंपिक ओलिंपिक आरक्षण"),
    ("आवास", "housing", "योजना शहरी किफायती ग्रामीण क्षेत्र ऋण परियोजना"),
    ("टेस्ट", "test", "कोरोना कोविड वायरस लैब पॉजिटिव डोप"),
    ("जांच", "test", "कोरोना कोविड नमूनों प्रयोगशाला वायरस"),
    ("मामला", "affair", "मंत्रिमंडलीय आंतरिक अंदरूनी"),
)
_VERB_SENSES = (
    ("बढ़ाना", "extend", "लॉकडाउन अवधि तिथि तारीख समय समयसीमा हिरासत कार्यकाल रोक वैधता"),
    ("बढ़ना", "be extended", "लॉकडाउन अवधि तिथि तारीख हिरासत कार्यकाल"),
    ("रोक लगाना", "stay", "न्यायालय कोर्ट अदालत"),
    ("स्थगित करना/होना", "adjourn", "कार्यवाही सदन लोकसभा राज्यसभा सुनवाई"),
    ("चलना", "run", "रेलगाड़ी रेलगाड़ियां ट्रेन ट्रेनें बस बसें मेट्रो"),
    ("बनाना", "build", "पुल सड़क मकान घर अस्पताल भवन मंदिर शौचालय संयंत्र स्मारक"),
    ("बनना", "be built", "पुल सड़क मकान शौचालय संयंत्र स्मारक"),
    ("शुरू करना", "start", "काम कामकाज जांच उत्पादन प्रक्रिया तैयारी"),
    ("मनाना", "observe", "पुण्यतिथि शहीदी शोक बरसी कैंसर एड्स"),
    ("मार गिराना", "shoot down", "विमान ड्रोन हेलीकॉप्टर मिसाइल"),
    ("जांच करना/होना", "test", "नमूने सैंपल"),
    ("छोड़ना", "release", "पानी कैदी मछुआरों"),
    ("लगाना", "install", "कैमरे संयंत्र मशीन पंप प्रतिमा"),
    ("भेंट करना", "present", "उपहार प्रति पुस्तक"),
)


def choose_senses(terms: Sequence[Term]) -> None:
    """Changes the terms in place."""
    stems = {stem(word) for term in terms for word in term.key.split()}
    core = {  # a verb goes only by the nouns that could be its subject or object
        stem(word)
        for term, after in pairwise(terms)
        if after.kind not in ("case", "tie") or after.key in ("ने", "को", "की")
        for word in term.key.split()
    }
    for term in terms:
        near = core if term.frame else stems
        senses = _table(term.frame is not None).get(stem(term.key), ())
        english = next((english for english, cues in senses if cues & near), None)
        if not english or term.kind not in ("noun", "adjective", "verb", "name"):
            continue
        if term.frame:
            term.frame = replace(term.frame, english=english)
        else:
            is_many = is_plural(term.english) and not is_plural(english)
            english = inflect(english, "NNS") if is_many else english
            term.kind = term.kind if english == "heavy" else "noun"
        others = (Choice(c.english, c.score / 2) for c in term.choices if c.english != english)
        term.english, term.choices = english, (Choice(english, 0.5), *others)


@cache
def _table(of_verbs: bool) -> dict[str, list[tuple[str, frozenset[str]]]]:
    table: dict[str, list[tuple[str, frozenset[str]]]] = {}
    for word, english, cues in _VERB_SENSES if of_verbs else _SENSES:
        for key in spellings(word):
            table.setdefault(stem(key), []).append((english, frozenset(map(stem, key_set(cues)))))
    return table
