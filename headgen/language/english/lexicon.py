"""Word classes that bear on truth. Entries are lemmas unless a comment says otherwise."""

import re

from headgen.language.english.numbers import SCALES


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATORS = words("no not n't never neither nor none nobody nothing nowhere cannot")
MODALS = words("may might could would should must can ought")
HEARSAY_ADVERBS = words("allegedly reportedly supposedly purportedly apparently")
HEDGING_ADVERBS = HEARSAY_ADVERBS | words(
    """seemingly ostensibly presumably
    possibly probably perhaps maybe potentially likely unlikely nearly almost hardly barely scarcely
    rarely seldom partly partially tentatively provisionally conditionally temporarily briefly
    initially formerly previously once virtually mostly largely sometimes occasionally indirectly
    falsely wrongly wrongfully mistakenly erroneously incorrectly inaccurately baselessly
    accidentally inadvertently unintentionally unknowingly unwittingly unsuccessfully jokingly
    posthumously symbolically theoretically hypothetically illegally unlawfully improperly
    unconstitutionally unofficially little less least too"""
)
DISCREDITING_ADVERBS = words(
    """falsely wrongly mistakenly erroneously incorrectly inaccurately baselessly jokingly initially
    previously once originally misleadingly"""
)
# Modifiers, as written, that cast doubt on their noun.
HEDGING_MODIFIERS = words(
    """alleged suspected accused purported supposed presumed apparent reputed reported rumored
    rumoured so-called self-styled self-proclaimed self-described would-be possible potential
    probable likely unlikely proposed planned expected projected predicted estimated attempted
    threatened failed foiled aborted botched abandoned cancelled canceled near fake false bogus
    phony forged counterfeit mock simulated fictional fictitious imaginary hypothetical virtual
    replica toy dummy hoax satirical unproven unconfirmed unverified unfounded baseless debunked
    unsubstantiated discredited tentative provisional preliminary draft partial conditional
    suspended nonbinding non-binding symbolic wrongful unsuccessful perceived prospective
    insufficient inadequate scant little few fewer less lower higher involuntary temporary
    minimal"""
)
# Modifiers, as written, that change who or what is meant.
IDENTIFYING_MODIFIERS = words(
    """former ex onetime one-time then late retired ousted deposed sacked fired vice deputy acting
    interim assistant associate junior shadow lieutenant lt. under honorary future incoming elect
    designate aspiring rebel opposition separatist breakaway dissident rival other another
    north south east west civilian"""
)
PARTIAL_QUANTIFIERS = words("some many most few fewer several certain half")
BOUNDS = words(
    """about around approximately roughly nearly almost over under more less fewer least most up
    than as many much some only just estimated below above"""
)
UNITS = frozenset(SCALES) | words(
    """percent % cent point dollar euro pound yen yuan rupee peso franc second minute hour day week
    month year decade century mile kilometer kilometre km meter metre foot feet inch yard acre
    hectare ton tonne kilogram kg gram ounce liter litre gallon barrel degree megawatt time mph
    kph"""
)
CONDITIONS = words("if unless provided providing assuming pending barring until except whether")

# A noun that only counts or portions what follows "of".
PORTIONS = words(
    """number lot majority minority part portion share percent half third quarter dozen hundred
    thousand million billion score series string wave group pair couple handful kind sort type
    amount range variety rest bulk bit piece set round one"""
)
# A noun that leaves open whether what it is about is so.
UNASSERTING_NOUNS = words(
    """allegation claim report rumor rumour suspicion charge accusation fear possibility prospect
    risk threat chance hope plan proposal attempt bid effort call demand lack absence failure
    refusal denial evidence sign idea suggestion speculation theory belief tip"""
)
KIN = words(
    """brother sister son daughter father mother wife husband widow widower cousin nephew niece
    uncle aunt grandson granddaughter parent child relative family friend girlfriend boyfriend
    partner aide ally associate adviser advisor lawyer attorney bodyguard driver spokesman
    spokeswoman spokesperson supporter"""
)

REPORTING_VERBS = words(
    """say tell announce report state confirm show find reveal disclose indicate conclude rule
    add note write explain acknowledge admit concede learn discover determine understand"""
)
CLAIMING_VERBS = words(
    """claim allege assert insist argue contend maintain charge complain testify declare believe
    think suspect fear warn predict forecast estimate expect suggest boast"""
)
# Verbs, as written, that close a sentence with its source: ", police said".
SAID = words(
    """said say says told reported warned claimed claims alleged announced added insisted declared
    confirmed revealed showed"""
)
TAKE_CLAUSE = (REPORTING_VERBS | CLAIMING_VERBS) | words(
    """deny vow promise hope agree know pledge doubt mean signal prove feel decide demand ask urge
    recommend propose ensure stress emphasize realize assume imply threaten wonder question see"""
)
# Sources whose plain statements of fact news prints as fact.
ROUTINE_SOURCES = words(
    """official police authority report media newspaper paper daily agency radio television ministry
    department office bureau service guard data figure statistic statement organizer organiser
    firefighter rescuer hospital county city spokesman spokeswoman spokesperson press source result
    government reuters xinhua france-presse afp"""
)
OFFICE_HOLDERS = words("executive officer director doctor investigator inspector diplomat company")
EXPERT_SOURCES = words("analyst expert economist forecaster scientist researcher meteorologist")
NEUTRAL_SOURCES = OFFICE_HOLDERS | words(
    """witness review audit inquiry coroner navy palace survey record document engineer list ranking
    scientist researcher astronomer archaeologist meteorologist"""
)
PARTISANS = words(
    """rebel opposition militant insurgent separatist guerrilla militia activist campaign party
    union defense defence military army state-run unconfirmed unnamed anonymous tabloid social"""
)
WRONGDOING = words(
    """kill murder massacre execute shoot stab beat torture rape assault abuse attack bomb shell
    kidnap abduct poison steal rob loot embezzle defraud bribe launder smuggle cheat lie mislead
    hide conceal falsify forge rig hack spy plot conspire violate breach harass threaten blame fraud
    corruption cover-up illegal illegally guilty responsible drunk negligent fail down invade"""
)
# Doers of harm that nobody is accused by naming.
UNNAMED_CAUSES = words(
    """bomb blast explosion fire blaze storm flood flooding quake earthquake hurricane typhoon
    cyclone tornado landslide mudslide avalanche lightning crash accident collision collapse virus
    disease outbreak heat cold wave rain gunman bomber attacker assailant thief robber attack
    dog bear shark crocodile elephant tiger lion"""
)
# It shows that a neighbouring sentence is disputed.
DISPUTE = re.compile(
    r"\b(?:den(?:y|ies|ied|ying)|disput(?:es?|ed)|reject(?:s|ed)?|dismiss(?:es|ed)?|contradict\w*) "
    r"(?:it|that|this|any|responsibility|involvement|wrongdoing|\w+ing|(?:the|these|those|all) "
    r"(?:\S+ )?(?:report|account|claim|allegation|accusation|charge|figure|toll|stor[yi]e?)s?)\b"
    r"|fabricat|untrue|baseless|unfounded|unverified|unconfirmed|independently|propaganda"
    r"|(?:is|was|are|were) (?:false|not true|a lie)"
)
# Below one of these, a lost modifier widens the claim.
NEGATIVE_HEADS = words(
    """deny refuse fail reject ban bar prohibit forbid outlaw prevent stop block oppose lack halt
    end abolish cancel"""
)
