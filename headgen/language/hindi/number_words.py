"""The Hindi words that numbers are made of. Keys are folded by `fold`."""

from decimal import Decimal

from headgen.language.hindi.script import fold


def _table(spellings: dict[str, str]) -> dict[str, str]:
    return {fold(word): meaning for meaning, words in spellings.items() for word in words.split()}


_ZERO_TO_99 = """
शून्य एक दो तीन चार पांच/पाच छह/छः/छै सात आठ नौ
दस ग्यारह बारह तेरह चौदह पंद्रह/पन्द्रह सोलह सत्रह/सतरह अठारह/अट्ठारह उन्नीस
बीस इक्कीस बाईस/बाइस तेईस/तेइस चौबीस पच्चीस/पचीस छब्बीस सत्ताईस/सत्ताइस अट्ठाईस/अट्ठाइस/अठाईस
उनतीस/उन्तीस/उनत्तीस
तीस इकतीस/इकत्तीस बत्तीस तैंतीस/तेंतीस चौंतीस/चौतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस/उन्तालीस
चालीस इकतालीस बयालीस/बियालीस तैंतालीस/तिरालीस चौवालीस/चवालीस/चौंवालीस पैंतालीस छियालीस/छयालीस
सैंतालीस अड़तालीस उनचास/उन्चास
पचास इक्यावन बावन तिरपन/तिरेपन चौवन/चौअन पचपन छप्पन सत्तावन अट्ठावन/अठावन उनसठ
साठ इकसठ बासठ तिरसठ/तिरेसठ चौंसठ/चौसठ पैंसठ छियासठ सड़सठ/सरसठ अड़सठ उनहत्तर
सत्तर इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर/पिचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी/उनासी
अस्सी इक्यासी बयासी तिरासी चौरासी पचासी/पिचासी छियासी सत्तासी/सतासी अट्ठासी/अठासी नवासी
नब्बे इक्यानवे/इक्यानबे बानवे/बानबे तिरानवे/तिरानबे चौरानवे/चौरानबे पचानवे/पंचानवे/पचानबे/पंचानबे
छियानवे/छियानबे सत्तानवे/सत्तानबे अट्ठानवे/अट्ठानबे/अठानवे निन्यानवे/निन्यानबे
"""
CARDINALS = {
    fold(word): Decimal(value)
    for value, spellings in enumerate(_ZERO_TO_99.split())
    for word in spellings.split("/")
}
FRACTIONS = {fold("डेढ़"): Decimal("1.5"), "ढाई": Decimal("2.5"), fold("अढ़ाई"): Decimal("2.5")}
# These adjust the number after them; before a bare scale they adjust one: सवा लाख is 125,000.
ADJUSTMENTS = {"सवा": Decimal("0.25"), fold("साढ़े"): Decimal("0.5"), "पौने": Decimal("-0.25")}
SCALES = {
    fold(word): 10**power
    for power, words in {
        2: "सौ",
        3: "हज़ार",
        5: "लाख",
        6: "मिलियन",
        7: "करोड़",
        9: "अरब बिलियन",
        11: "खरब",
        12: "ट्रिलियन",
    }.items()
    for word in words.split()
}
UNITS = _table(
    {
        "percent": "% प्रतिशत फ़ीसदी फ़ीसद परसेंट पर्सेंट",
        "rupees": "₹ रुपये रुपए रुपया रुपयों रूपये रूपए रूपया रुपय रु रु. रू rs rs.",
        "dollars": "$ डॉलर डालर",
    }
)
_MONTHS = "जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर अक्तूबर नवंबर दिसंबर"
MONTHS = frozenset(map(fold, _MONTHS.split()))
