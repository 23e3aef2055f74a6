"""The small words that mark the structure of a Hindi sentence. Model-written."""

from itertools import product

from headgen.language.hindi.tokens import keys


def spellings(pattern: str) -> list[str]:
    """The keys of a phrase in which a/b stands for either word."""
    words = product(*(word.split("/") for word in pattern.split()))
    return [" ".join(keys(" ".join(phrase))) for phrase in words]


def key_set(patterns: str) -> frozenset[str]:
    return frozenset(key for pattern in patterns.split() for key in spellings(pattern))


def _table(entries: str) -> dict[str, str]:
    pairs = (entry.split("=") for entry in entries.split(";"))
    return {key: english.strip() for pattern, english in pairs for key in spellings(pattern)}


# Postpositions that tie a phrase to the next noun, and not to the verb.
_TIES = _table(
    """का/की/के=of; से जुड़े/जुड़ी/जुड़ा/संबंधित/संबद्ध=on; संबंधी=on; स्थित=in; में स्थित=in;
    वाला/वाली/वाले=with; पर आधारित=based on; जैसे/जैसी/जैसा=like; के नेतृत्व वाली/वाले=led by;
    की अध्यक्षता/अगुवाई वाली/वाले=led by; मूल्य के/की=of; की लागत वाली/वाले=of; नामक=named;
    से पीड़ित/ग्रस्त/ग्रसित=with"""
)
_CASES = _table(
    """ने=; को=to; में/मे=in; पर=on; से=from; तक=until; द्वारा=by; के द्वारा/हाथों=by; में से=of;
    के लिए/वास्ते=for; हेतु=for; के उद्देश्य/मकसद से=for; के साथ=with; के साथ साथ/मिलकर=with;
    के बाद/पश्चात=after; के बाद से=since; बाद=after; से पहले=before; से पूर्व=before;
    के बीच/मध्य=between; के खिलाफ/विरुद्ध/विरूद्ध=against; के विरोध में=against; के दौरान=during;
    के तहत/अंतर्गत/अधीन=under; के कारण/चलते=due to; की वजह से=due to; के जरिए=through;
    के माध्यम से=through; के रूप में=as; के तौर पर=as; के बारे/संबंध/विषय में=on; के पास=near;
    के निकट/नजदीक/करीब/समीप/आसपास=near; के अनुसार/मुताबिक=according to; के हवाले से=according to;
    के प्रति=towards; के अलावा=besides; की कड़ी में=amid; तक के लिए=until; से/के इतर=on sidelines of;
    बनकर=as;
    की वजह=due to; के सामने/समक्ष=before; के मौके/अवसर पर=on;
    के उपलक्ष्य में=on; के भीतर/अंदर=within; के/से बाहर=outside; के ऊपर=above; के/से नीचे=below;
    के पीछे=behind; के मद्देनजर=in view of; को देखते हुए=in view of; के बावजूद=despite;
    को ध्यान में रखते हुए=in view of; को ध्यान में रखकर=in view of; के आधार पर=based on;
    के मुकाबले=against; की तुलना में=compared to; की ओर/तरफ से=by; की ओर/तरफ=towards;
    को लेकर=over; के मुद्दे/मसले पर=on; के सिलसिले में=over; से लेकर=from; के बिना/बगैर=without;
    को छोड़कर=except; के बजाय/बजाए=instead of; की बजाय/जगह=instead of; सहित/समेत=including;
    के नेतृत्व में=led by; की अध्यक्षता/अगुवाई में=led by; के पक्ष/समर्थन में=in favour of;
    की तरह=like; के बदले=in return for; के पार=past; की दिशा में=towards; भर में/से=across;
    के क्षेत्र में=in; से अधिक/ज्यादा=more than; से कम=less than; के आरोप में=on charge of;
    की बदौलत=thanks to; के दम पर=thanks to; के लिहाज से=in terms of; के नाम पर=in name of;
    की मौजूदगी/उपस्थिति में=in presence of; की तर्ज पर=like; के एवज में=in return for;
    के अनुरूप=in line with; की लागत से=at cost of; के अंतर से=by; की दृष्टि से=in terms of;
    के तत्वावधान में=under; के सहयोग से=with; के स्थान पर=instead of; के परिणामस्वरूप=due to;
    की उम्र/आयु में=at age of;
    की शर्त पर=on condition of; की पूर्व संध्या पर=on eve of; के साथ मिलकर=with; नाम के/की=named"""
)
_LINKS = _table(
    """कि=that; लेकिन/मगर/परंतु/किंतु/बल्कि=but; जबकि/वहीं=while;
    तो वहीं=while; क्योंकि/क्योकि/चूंकि=because; ताकि=so that;
    अगर/यदि/बशर्ते=if; तो/तब=then; हालांकि/यद्यपि=although; जब=when; जब तक=as long as; इसलिए=so;
    जो/जोकि/जिसने=which; जो कि=which; जिन्होंने=who; जिसे/जिसको/जिन्हें/जिनको=which; जहां=where;
    जिसमें/जिनमें/जिसमे/जिनमे=in which; जिनमें/जिनमे से=of which;
    जिससे/जिनसे=so; जिसका/जिसकी/जिसके/जिनका/जिनकी/जिनके=whose;
    जिसके बाद=after which; जिसके कारण/चलते=so; जिसके तहत=under which; जिस/जिन पर=on which"""
)
_TIMES = _table(
    """आज=today; कल=yesterday; अब=now; अभी=now; अब/अभी तक=so far; अबतक=so far;
    देशभर में=nationwide; देश भर में=nationwide; आज से=from today;
    कल से=from tomorrow; आज सुबह/शाम/रात/तड़के=today; कल सुबह/शाम/रात=yesterday;
    सुबह=in the morning; शाम=in the evening;
    देर रात/शाम=late at night; इन दिनो=these days;
    हाल में=recently; हाल ही में=recently; फिलहाल=for now; इस बीच=meanwhile;
    इस साल/वर्ष=this year; पिछले साल/वर्ष=last year; अगले साल/वर्ष=next year; इस/इसी महीने=this month;
    पिछले महीने=last month; अगले महीने=next month; पिछले सप्ताह/हफ्ते=last week; इन दिनों=these days;
    अगले सप्ताह/हफ्ते=next week; इस समय=at present; उधर/इधर=meanwhile; इससे पहले=earlier;
    इसके अलावा=also; साथ ही=also; इसके बाद=then; बाद में=later; इस दौरान=meanwhile; यहां=here;
    इस अवसर/मौके पर=on the occasion; वहां=there; इस बार=this time;
    हर/प्रत्येक साल/वर्ष=every year; एक/दूसरी ओर/तरफ=meanwhile; आजकल=these days;
    इस सप्ताह/हफ्ते=this week; पिछले दिनों=recently; इसी बीच=meanwhile;
    आज दोपहर/सवेरे=today; कल देर रात=yesterday; इसके तहत=under this; इसके लिए=for this;
    इसके साथ=with this; इसमें/इनमें/उसमें/उनमें=in this; इससे/उससे=with this"""
)
_ADVERBS = _table(
    """फिर=again; फिर से=again; एक बार फिर=again; एक बार फिर से=again;
    दोबारा=again; दुनिया/विश्व भर में=worldwide; दुनियाभर में=worldwide; जल्द/जल्दी/शीघ्र=soon; हमेशा=always;
    तुरंत=at once; पूरी तरह=fully; पूरी तरह से=fully; बुरी तरह=badly; तेजी से=fast; कभी=ever;
    पहली बार=for the first time; धीरे धीरे=slowly; सफलतापूर्वक=successfully; पहले से=already;
    कथित तौर पर=allegedly; कथित रूप से=allegedly; शायद/संभवत=perhaps; नहीं/नही/न=not; क्यों=why;
    कैसे=how; क्या=what; कब=when;  यानी/यानि/अर्थात=that is; एक दूसरे के यहां=mutually"""
)
_PRONOUNS = _table(
    """वह=he; वो=he; वे=they; मैं=I; हम=we; आप/तुम=you; उन्होंने/उन्होने/उसने=he; मैंने=I; हमने=we; आपने=you;
    इसने=it; उन्हें/इन्हें/उनको/उनसे=them; उसे/उसको=him; इसे/इसको=it; मुझे=me; हमें=us; आपको=you;
    एक दूसरे=each other"""
)
_DETERMINERS = _table(
    """एक=a; यह/इस/इसी=this; ये/इन/इन्हीं=these; उस/उसी=that; उन=those; कोई/किसी=any; कुछ=some;
    सभी/सब/तमाम/सारे=all; कई/अनेक=many; हर/प्रत्येक=every; दोनों=both; अपना/अपनी/अपने=its;
    उनका/उनकी/उनके=their; उसका/उसकी/उसके=his; इसका/इसकी/इसके=its; इनका/इनकी/इनके=their;
    मेरा/मेरी/मेरे=my; हमारा/हमारी/हमारे=our; आपका/आपकी/आपके=your; ऐसा/ऐसी/ऐसे=such; अधिकांश=most;
    अपने अपने=their; कुछ और=more;
    दुनिया/विश्व भर के/की=global; दुनियाभर के/की=global; आगे की/के=further;
    देश भर के/की=its; देशभर के/की=its; तीनों=three; एक और=another; पहले/पहला/पहली=first; चारों=four"""
)
_BOUNDS = _table(
    """कम से कम=at least; लगभग/करीब/तकरीबन=about; केवल/सिर्फ/मात्र/महज=only; बिना=without;
    अधिक से अधिक=maximum; कथित=alleged; तथाकथित=so-called;
    न/ना तो=neither; न/ना केवल/सिर्फ=not only"""
)
_JOINS = _table("और/औऱ/तथा/एवं/एंव/व=and; या/अथवा=or; बनाम=vs; और न/ना=nor")

# key -> (kind of term, English)
SMALL_WORDS = {
    key: (kind, english)
    for kind, table in (
        ("tie", _TIES), ("case", _CASES), ("link", _LINKS), ("time", _TIMES), ("adverb", _ADVERBS),
        ("pronoun", _PRONOUNS), ("determiner", _DETERMINERS), ("bound", _BOUNDS), ("join", _JOINS),
    )
    for key, english in table.items()
}  # fmt: skip
NEGATIONS = key_set("नहीं नही न ना मत")
PARTICLES = key_set("भी ही")
AGENT_PRONOUNS = key_set("उन्होंने उन्होने उसने मैंने हमने आपने इसने")
OBJECT_PRONOUNS = key_set("उन्हें इन्हें उनको उनसे उसे उसको इसे इसको मुझे हमें आपको")
HONORIFICS = _table("श्री/मि=Mr; श्रीमती=Mrs; सुश्री=Ms; डॉ/डा=Dr; प्रो=Prof")
# English verbs
MOTION = ("go", "reach", "come", "return", "leave")
DELIVERY = ("send", "deliver", "bring", "carry")
NAMING = ("appoint", "declare", "call", "make", "elect", "choose", "consider", "nominate")
CHANGES = ("increase", "cut", "change", "double", "reduce", "rise", "fall", "improve", "extend")
WEEKDAYS = frozenset("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split())
MONTHS = frozenset(
    "January February March April May June July August September October November December".split()
)
