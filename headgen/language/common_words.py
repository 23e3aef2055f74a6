"""Model-written lists of the words that give a language away.

No list has a word that is usual in English or inside names, such as "die", "de" or "van".
"""

import re

ENGLISH = frozenset(
    """the of and to that for with from by at has have had was were are be been will would it its
    he she they his her their this which who said says not but after on as""".split()
)
_FOREIGN = {
    "French": "les et est une un dans que qui pour sur au aux été ont avec pas sont cette ses à il"
    " elle selon après leur ce qu lundi mardi mercredi jeudi vendredi samedi dimanche",
    "Spanish": "que los las una un por con para su sus se es fue ha han este esta más como pero"
    " en según tras lunes martes miércoles jueves viernes",
    "Portuguese": "que os uma um não com para foi ao na nas nos em pelo pela mais são está seu sua"
    " nesta após feira à é",
    "Italian": "il che per una un con non è sono gli nel nella alla dei delle ha hanno anche più"
    " dopo stato stata sul",
    "German": "und das ist nicht mit ein eine einen einem einer für auf dem sich im wurde wurden"
    " werden wird auch nach bei haben sind dass über aus zum zur",
    "Dutch": "het een niet voor zijn dat op heeft wordt werd naar ook bij aan uit hebben en",
    "Swedish": "och att det som är på för inte av ett har efter",
    "Polish": "się nie że jest na przez oraz został po dla od w z",
    "Turkish": "ve bir bu için ile olarak sonra olan daha çok göre etti",
    "Indonesian": "yang dan dengan untuk dari ini itu pada tidak akan dalam telah",
    "romanised Hindi": "hai hain ki ka ke ko ne se mein aur nahi nahin tha thi kiya gaya gayi liye"
    " kaha bhi yeh ek raha rahe rahi hua hui diya karne",
}
FOREIGN = {language: frozenset(words.split()) for language, words in _FOREIGN.items()}

HINDI = frozenset(
    """है हैं में ने की के से और था थे थी नहीं लिए कि पर किया गया गई कहा भी यह इस रहा रहे
    हुआ हुई को का""".split()
)
# Other languages in Devanagari: whole words, then endings.
NOT_HINDI = {
    "Marathi": re.compile(
        "आहे|आहेत|आणि|यांनी|नाही|होणार|झाल[ाीे]|केल[ीें]|असून|मात्र|आल[ीे]"
        "|.+(?:च्या|मध्ये|साठी|ण्यात|ांना|ांनी|ल्या|ळे|णार|ांच[ाी]|..ाचे)"
    ),
    "Nepali": re.compile(
        "छ|छन्|छैन|र|पनि|थियो|भने|गर्न|गर्ने|लागि|भयो|यो"
        "|.+(?:हरू|हरु|हरूले|लाई|बाट|[ेए]क[ोा]|नुभयो|न्छ|नेछ|सँग|रले)"
    ),
}
