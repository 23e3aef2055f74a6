"""Discover topics in Hindi articles."""

import sys
from collections.abc import Iterable
from pathlib import Path

from headgen.corpus import read_corpus
from headgen.hindi.routes.topics import MODEL_FILE, terms
from headgen.language.hindi.tokens import tokenize
from headgen.topics import TopicModel, discover, write_model

# Model-written: function words, light verbs, and the dates, titles and amounts of any story.
_STOP_WORDS = """
    का की के को ने से में पर तक और या एवं तथा व कि भी ही तो न नहीं ना लिए लिये द्वारा बाद पहले बीच
    साथ तहत दौरान अनुसार मुताबिक खिलाफ बारे ओर तरफ तरह रूप कारण वजह अलावा बिना प्रति पास ऊपर नीचे
    आगे पीछे अंदर बाहर सामने जरिए माध्यम लेकर चलते बावजूद सहित समेत अंतर्गत हेतु बजाय तौर
    मैं मुझे मेरा मेरी मेरे हम हमें हमारा हमारी हमारे आप आपके आपको आपकी वह वे वो यह ये इस उस इन उन इसे उसे
    इसका इसकी इसके इसमें इससे इसने उसका उसकी उसके उसमें उससे उसने इनका इनकी इनके इनमें इन्हें उनका उनकी उनके
    उनमें उनसे उन्हें उन्होंने जो जिस जिन जिसे जिसका जिसकी जिसके जिसमें जिससे जिनका जिनकी जिनके जिनमें
    जिन्हें जिन्होंने अपना अपनी अपने कोई किसी कुछ कई सभी सब हर अन्य क्या क्यों कैसे कौन कब कहां इसी
    यहां वहां जहां वहीं अब जब तब अभी फिर लेकिन मगर जबकि अगर यदि क्योंकि इसलिए ताकि हालांकि बल्कि
    ऐसा ऐसी ऐसे जैसा जैसी जैसे वाला वाली वाले वालों बहुत अधिक ज्यादा कम केवल सिर्फ लगभग करीब सबसे काफी
    है हैं हूं हो था थी थे थीं होगा होगी होंगे होता होती होते होना होने हुआ हुई हुए हुईं रहा रही रहे रहेगा
    कर करना करने करता करती करते करें करेगा करेगी करेंगे किया किए करके गया गई गए गईं जा जाना जाने जाता
    जाती जाते जाए जाएगा जाएगी जाएंगे दिया दी दिए दे देना देने देते लिया ली ले लेना लेने सकता सकती सकते सके
    चुका चुकी चुके चाहिए आया आई आए आने लगा लगी लगे बना बनी बने बनाने मिला मिली मिले
    कहा कहना बताया बोले बात जानकारी गौरतलब श्री श्रीमती सुश्री डॉ जी लोग लोगों
    आज कल दिन सप्ताह हफ्ते महीने साल वर्ष समय बार बजे सुबह शाम पिछले अगले
    सोमवार मंगलवार बुधवार गुरुवार बृहस्पतिवार शुक्रवार शनिवार रविवार
    जनवरी फरवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर अक्तूबर नवंबर दिसंबर
    एक दो तीन चार पांच छह सात आठ नौ दस सौ हजार लाख करोड़ मिलियन प्रतिशत फीसदी रुपये रुपए
    पहला पहली दूसरा दूसरी दूसरे तीसरे दोनों वें वीं वां
"""


def build(data: Path, out: Path) -> None:
    rows = read_corpus(data / "hi" / "corpus_ddnews.jsonl.xz")
    write_model(train_hindi(row.text for row in rows), out / MODEL_FILE)


def train_hindi(texts: Iterable[str]) -> TopicModel:
    """A text that is repeated counts once."""
    documents = (list(map(sys.intern, terms(tokenize(text)))) for text in dict.fromkeys(texts))
    return discover(documents, terms(tokenize(_STOP_WORDS)))
