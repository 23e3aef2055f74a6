"""One sentence for each kind of fault that the default Hindi headline has had."""

import pytest

from headgen import generate
from headgen.core.limit import Limit
from headgen.hindi.headline import hindi_headline

NAMES_AND_OFFICES = {
    "युवा एवं खेल मंत्री रमेश वर्मा ने स्टेडियम का उद्घाटन किया।": (
        "Youth Minister Ramesh Verma inaugurates stadium"
    ),
    "सड़क परिवहन और राजमार्ग मंत्री रमेश वर्मा कल असम जाएंगे।": (
        "Road Transport Minister Ramesh Verma to go to Assam tomorrow"
    ),
    "विज्ञान एवं प्रौद्योगिकी मंत्रालय ने नया पोर्टल शुरू किया।": ("Science Ministry launches new portal"),
    "श्रीमती कविता ने नए स्कूल का उद्घाटन किया।": "Kavita inaugurates new school",
    "बैंक के निदेशक रमेश मिस्त्री ने इस्तीफा दिया।": "Bank director Ramesh Mistri resigns",
    "मि. वर्मा ने चुनाव जीता।": "Verma wins election",
    "डॉ0 रमेश वर्मा ने इस्तीफा दिया।": "Ramesh Verma resigns",
    "राष्ट्रपति रमेश वर्मा और नेपाल के प्रधानमंत्री सुरेश थापा ने समझौते पर हस्ताक्षर किए।": (
        "President Ramesh Verma and Nepal PM Suresh Thapa sign agreement"
    ),
}
SUBJECTS_AND_OBJECTS = {
    "बैठक में पड़ोसी देशों के नेता शामिल होंगे।": ("Leaders of neighbouring countries to attend meeting"),
    "राज्यसभा की कार्यवाही विपक्ष के हंगामे के कारण स्थगित कर दी गई।": (
        "Rajya Sabha's proceedings adjourned due to Opposition uproar"
    ),
    "जयपुर में बाढ़ की स्थिति गंभीर बनी हुई है।": "Flood situation remains serious in Jaipur",
    "चुनाव समिति की आज पटना में बैठक होगी।": ("Election Committee's meeting to be held in Patna today"),
    "अनीता वर्मा संघ की नई अध्यक्ष चुनी गईं।": "Anita Verma elected new president of union",
    "आज विश्व जल दिवस है।": "World Water Day today",
    "देश में दवाओं की कोई कमी नहीं है।": "No drug shortage in country",
    "रेलवे ने की हमले की निंदा, दो यात्री घायल": "Railways condemn attack",
}
ATTACHMENT = {
    "मछुआरों के कल स्वदेश लौटने की संभावना है।": "Fishermen expected to return home",
    "टीम 2 जून से 5 जून तक असम का दौरा करेगी।": "Team to visit Assam from June 2 to June 5",
    "पुलिस ने सरकार के खिलाफ प्रदर्शन करने वाले छात्रों को रिहा किया।": (
        "Police free students staging protest against Govt"
    ),
    "एक व्यापारी को पुलिस पर हमला करने के आरोप में गिरफ्तार किया गया।": (
        "Trader arrested on charge of attacking police"
    ),
    "अदालत ने राज्यों को मजदूरों को भोजन देने का निर्देश दिया।": (
        "Court directs states to give food to workers"
    ),
    "पार्टी ने नियम तोड़ने और झूठ फैलाने पर दो विधायकों को निष्कासित किया।": (
        "Party expels two MLAs for breaking rule and spreading lie"
    ),
    "कारखाने में आग लगने से तीन मजदूरों की मौत हो गई।": ("Three workers die after factory catches fire"),
}
REPORTS = {
    "राज्यपाल ने कहा कि पानी बचाने की जरूरत है।": "Governor stresses need to save water",
    "लेखक रमेश वर्मा की जयंती पर राज्यपाल ने उन्हें श्रद्धांजलि दी।": (
        "Governor pays tribute to author Ramesh Verma on birth anniversary"
    ),
    "जापान के विदेश मंत्री ने कहा कि उनका देश वार्ता के लिए तैयार है।": (
        "Japan ready for talks, says Japan's Foreign Minister"
    ),
    "रिजर्व बैंक ने बैंकों से कहा है कि वे ब्याज दरें घटाएं।": ("RBI asks banks to cut interest rates"),
    "कंपनी ने कहा कि वह शांति के लिए प्रतिबद्ध है।": "Company says it is committed to peace",
    "प्रधानमंत्री ने कहा कि यह जल संरक्षण का ऐसा अवसर है जो फिर नहीं आएगा।": (
        "PM speaks on water conservation"
    ),
    "सरकार ने उन खबरों का खंडन किया है जिनमें कहा गया था कि बैंक बंद होंगे।": (
        "Govt denies reports that banks will close"
    ),
    "राष्ट्रपति ने पानी बचाने की अपील की।": "President calls for saving water",
}
SET_PHRASES_AND_SENSES = {
    "बाढ़ से कम से कम नौ लोगों की मौत हो गई।": "At least 9 people die in flood",
    "ब्याज दर बढ़कर छह दशमलव दो-पांच प्रतिशत हो गई।": "Interest rate rises to 6.25%",
    "भू-स्खलन में दो लोगों की मौत हो गई वहीं एक दर्जन से अधिक घायल हुए।": (
        "Two people die in landslide; over 12 injured"
    ),
    "चयनकर्ताओं ने कप्तान को टीम से बाहर किया।": "Selectors drop captain from team",
    "लोगों ने आजादी के लिए मत दिया।": "People vote for freedom",
    "भारत ने जापान को 9-4 से हराया।": "India beats Japan 9-4",
    "पुलिस ने तीन और तस्करों को गिरफ्तार किया।": "Police arrest three more smugglers",
    "सरकार सुरक्षा को और मजबूत करेगी।": "Govt to strengthen security",
    "परीक्षा 15 तारीख को होगी।": "Exam to be held on 15th",
    "सेना प्रमुख कल सेवा मुक्त होंगे।": "Army chief to retire tomorrow",
    "मरने वालों की संख्या बढ़कर 40 हो गई है।": "Death toll rises to 40",
    "रेलवे ने किराया बढ़ाया।": "Railways increase fare",
    "सरकार ने मकानों का किराया घटाया।": "Govt cuts rent of houses",
    "कोच ने टीम के प्रदर्शन की सराहना की।": "Coach praises team performance",
    "सरकार ने लॉकडाउन 31 मई तक बढ़ाया।": "Govt extends lockdown until May 31",
    "सरकार ने प्याज की कीमतों की समीक्षा की।": "Govt reviews onion prices",
    "राज्यपाल ने सूखाग्रस्त गांवों का दौरा किया।": "Governor visits drought-hit villages",
}
KINDS = NAMES_AND_OFFICES | SUBJECTS_AND_OBJECTS | ATTACHMENT | REPORTS | SET_PHRASES_AND_SENSES
STORY = "सरकार ने किसानों के लिए बैंकों के जरिए नई योजना शुरू की। किसानों ने योजना का स्वागत किया।"


@pytest.mark.parametrize(("hindi", "english"), KINDS.items(), ids=KINDS.values())
def test_the_headline_says_what_the_sentence_does(hindi, english):
    assert hindi_headline(hindi, Limit()).text == english


def test_a_doubtful_lead_gives_way_to_a_clean_sentence():
    story = "उसने इसे झुमरू किया। पुलिस ने दो चोरों को गिरफ्तार किया।"
    assert hindi_headline(story, Limit()).text == "Police arrest two thieves"


def test_kept_words_outlast_others():
    assert "farmers" not in generate(STORY, max_chars=38, keep="bank").text
    headline = generate(STORY, max_chars=38, keep="farmer")
    assert "farmers" in headline.text and not headline.warnings
    assert "moon" in generate(STORY, keep="moon").warnings[0]


def test_banned_words_are_in_no_version():
    headline = generate(STORY, ban="farmer")
    assert not headline.warnings
    assert all("farmer" not in text.lower() for text in (headline.text, *headline.alternatives))
    assert generate(STORY, ban="launch").text == "Farmers welcome scheme"


def test_title_case():
    assert generate(STORY, ban="bank", case="title").text == "Govt Launches New Scheme for Farmers"
