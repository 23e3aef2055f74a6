import pytest

from headgen import Article, HeadgenError
from headgen.samples import load_samples

LEAD = "नगर परिषद ने सोमवार को देवगढ़ में नदी पर एक नए पुल के निर्माण को मंजूरी दी।"


@pytest.mark.parametrize(
    "text",
    [
        "Ferry",
        "FERRY SINKS OFF EASTMERE, SIX MISSING",
        "Ursula von der Leyen, Oscar de la Hoya, Juan Martin del Potro, Luiz Inácio da Silva",
        "paneer, biryani, samosa, dosa, idli, vada, chutney, pakora, korma, raita, lassi, kulfi, "
        "jalebi, paratha",
        "Dynamo Kyiv 2 Olympique de Marseille 1\nBayern München 0 Atlético Madrid 0",
        "UN EN ROUTE TO LA",
        "Malaysia's Tenaga unit posts first net profit rise",
        "Six die in Los Angeles con",
        'Crowds chanted "भारत माता की जय" as the team came home on Monday.',
        "जय हिंद\n\nThe captain ended her speech with those words, and the crowd rose.",
        'The singer, who turned 60 on Monday, thanked fans in a short note. "Dil se shukriya, aap '
        'hain to main hoon, yeh pyaar hi meri daulat hai aur kuch bhi nahi hai," she wrote.',
        "The sign said Добро пожаловать and 欢迎 in large red letters.",
        "Physicists measured α, β and γ decay.",
    ],
)
def test_odd_english_is_english(text):
    assert Article(text).language == "en"


@pytest.mark.parametrize(
    "text",
    [
        LEAD,
        "पुल बंद",
        "ISRO ने PSLV रॉकेट से नया satellite लॉन्च किया।",
        f"{LEAD}\n\nWe are very glad that the bridge will be built at last, and we thank all those "
        "who have waited for it so long.",
        *(sample.text for sample in load_samples("hi").values()),
    ],
)
def test_hindi_is_recognised(text):
    assert Article(text).language == "hi"


@pytest.mark.parametrize(
    ("named", "text"),
    [
        ("French", "Le conseil municipal a approuvé lundi un nouveau pont sur la rivière."),
        ("French", "LE MAIRE A DIT QUE LES TRAVAUX SONT FINIS DANS LA VILLE."),
        ("Spanish", "El ayuntamiento aprobó el lunes un nuevo puente sobre el río."),
        ("German", "Der Stadtrat hat am Montag eine neue Brücke über den Fluss genehmigt."),
        ("Italian", "Il consiglio comunale ha approvato un nuovo ponte sul fiume."),
        ("romanised Hindi", "Nagar parishad ne somvar ko naye pul ko manzoori di hai."),
        ("Russian", "Городской совет в понедельник одобрил новый мост."),
        ("Chinese", "市议会周一批准在河上修建一座新桥。"),
        ("Japanese", "市議会は月曜日に新しい橋を承認した。"),
        ("Arabic", "وافق مجلس المدينة يوم الاثنين على بناء جسر جديد."),
        ("Bengali", "পৌরসভা সোমবার নদীর উপর নতুন সেতুর অনুমোদন দিয়েছে।"),
        ("Marathi", "नगर परिषदेने सोमवारी नदीवरील नव्या पुलाच्या कामाला मंजुरी दिली आहे."),
        ("Marathi", "मुख्यमंत्र्यांनी आज नवीन रुग्णालयाचे उद्घाटन केले."),
        ("Nepali", "नगरपालिकाले सोमबार नदीमा नयाँ पुल बनाउने निर्णय गरेको छ।"),
        ("Finnish", "Kaupunginvaltuusto hyväksyi maanantaina uuden sillan rakentamisen."),
        ("Swahili", "Baraza la jiji limeidhinisha ujenzi wa daraja jipya siku ya Jumatatu."),
        ("Greek", "Το δημοτικό συμβούλιο \x9d ενέκρινε τη νέα γέφυρα\uffff τη Δευτέρα."),
    ],
)
def test_other_languages_are_refused_by_name(named, text):
    with pytest.raises(HeadgenError, match=f"{named}.*English and Hindi only"):
        Article(text)


@pytest.mark.parametrize(
    "front", ["नई दिल्ली, 5 जनवरी (भाषा) ", "देवगढ़: ", "नई दिल्ली। ", "नए पुल को मंजूरी\n\n"]
)
def test_a_hindi_dateline_or_heading_is_set_aside(front):
    article = Article(f"{front}{LEAD} काम मई में शुरू होगा।")
    assert [s.text for s in article.sentences] == [LEAD, "काम मई में शुरू होगा।"]
    assert [aside.text for aside in article.set_aside] == [front.strip()]


@pytest.mark.parametrize("opening", ["बारिश हुई। ", "पुल गिरा। ", "पुलिस बोली: "])
def test_a_short_opening_clause_is_no_dateline(opening):
    assert Article(opening + LEAD).text == opening + LEAD


def test_hindi_wrapped_to_a_width_is_joined():
    from textwrap import fill

    assert Article(fill(f"{LEAD} {LEAD}", 40)).sentences[0].text == LEAD
