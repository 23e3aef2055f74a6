"""The words with which a headline may put the article's meaning in its own way. All are lemmas."""

from headgen.language.english import lexicon
from headgen.language.english.lexicon import MODALS, NEGATORS, words


def _groups(text: str) -> tuple[frozenset[str], ...]:
    return tuple(map(words, text.split(",")))


FUNCTION_WORDS = words(
    """a an the of in on at to for from by with as and or but that which who whom whose is are was
    were be been being has have had do does did will it its he she his her him they their them this
    these those 's ' into over after before amid up out off about than i we you our my your there"""
)
# Verbs whose complement did not happen.
PREVENTING = lexicon.NEGATIVE_HEADS | words(
    """decline avoid avert foil thwart escape dismiss dispute refute debunk acquit unable forget
    neglect scrap drop postpone delay veto doubt false untrue wrong myth hoax pretend lack absence
    failure refusal denial pose disguise impersonate"""
)
NEGATIVE = (NEGATORS | PREVENTING | lexicon.DISCREDITING_ADVERBS) | words(
    """without against clear out off miss lose little few nix snub defy resist balk rebuff stall
    spare innocent unhurt unharmed unlikely unchanged yet still shun
    contradict condemn skip boycott withhold quit"""
)
INTENDING = words(
    "plan intend expect set due schedule prepare vow promise pledge poise slate anticipate"
)
# Verbs after which what follows is so, or is as good as settled.
ENTAILING = words(
    """begin start continue resume keep manage help force make let get have be do agree decide vote
    come become remain use happen know realize prove see hear mean leave cause lead regret order
    allow go prompt"""
)
SAYING = (lexicon.REPORTING_VERBS | lexicon.CLAIMING_VERBS | lexicon.HEARSAY_ADVERBS) | words(
    """accuse blame according see call urge vow deny per study poll survey cite slam criticize
    alleged accusation allegation lawsuit suit promise pledge hail defend condemn"""
)
_UNSETTLED = MODALS | lexicon.UNASSERTING_NOUNS | lexicon.CLAIMING_VERBS | lexicon.HEARSAY_ADVERBS
DOUBTING = _UNSETTLED | words(
    """? possibly probably possible probable likely unlikely perhaps
    potential consider mull weigh eye ponder seek try want aim urge ask propose threaten accuse face
    seem appear nearly almost narrowly probe investigate hint loom push offer study bill
    link sue trial indict question debate discuss poise recommend request plead appeal"""
)
SYNONYMS = _groups(
    """former ex retired onetime, vice deputy vp, kill die dead death slay toll deadly fatal,
    injure hurt wound injury, arrest hold detain nab custody capture, resign quit step resignation,
    jail prison sentence imprison, buy acquire purchase takeover acquisition, probe investigate
    investigation inquiry, cut slash reduce axe trim lower, approve ok back pass adopt endorse,
    rise climb jump surge soar gain increase grow, fall drop slide plunge tumble decline slump sink,
    ban bar prohibit outlaw forbid, attack raid strike assault hit, blast explosion bomb explode,
    steal theft rob, convict guilty conviction, win beat defeat victory, close shut, sack fire
    dismiss oust, charge indict accuse, north n northern, south s southern, acting interim"""
)
# Each pair of groups is a pair of opposites.
OPPOSITES = tuple(
    _groups(pair)
    for pair in """rise climb jump surge soar gain increase raise grow boost, fall drop slide plunge
    tumble slump cut lower reduce shrink decrease; win, lose; profit, loss; open reopen, close shut;
    approve accept pass uphold back support, reject overturn oppose veto block; convict, acquit
    clear; buy, sell; confirm admit, deny; north, south; east, west; import, export; hire, sack;
    before, after; begin start, end; survive, die""".split(";")
)
# Too grave to be taken for a paraphrase.
GRAVE = words(
    """kill die dead murder rape torture kidnap steal bribe fraud arrest convict guilty jail resign
    bankrupt bankruptcy terrorist drunk sack"""
)
