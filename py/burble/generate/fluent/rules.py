"""The grammar by which a start is read.

A rule's first choice is also how it is finished, unless the tables supply it (`PHRASES`). A choice
may open with its cost, which is otherwise 0. Other symbols in capitals are tags, and those without
are words, with "/" for "or". `VB>object` is a verb that usually takes an object, and `-` nothing.
`#` stands for each number in turn: 1 for "I", 3 for the singular, and 4 for the plural.
"""

from burble.generate.fluent.articles import TYPED

START, PREPOSITION = "ROOT", "PREPOSITION"

_TEXT = """
ROOT     = CLAUSE MORE ./! | 1 COMMAND MORE ./! | QUESTION MORE ? | 1 INTRO ROOT
INTRO    = CC | UH COMMA | UH NAME COMMA | 1 RB MAYBE_COMMA | 1 PP PPS COMMA | SUB CLAUSE COMMA
         | dear NAME COMMA | 5 NAME , | yesterday/today/tomorrow/tonight MAYBE_COMMA
         | every/last/next/this/that/one/good/each TIME MAYBE_COMMA
         | 2 INFINITIVE COMMA | 4 GERUND , | 5 PASSIVE , | if SUBJECT1 were PREDICATE COMMA
TIME     = day/night/morning/evening/afternoon/week/month/year/summer/winter/time
NAME     = NNP NAMES | 1 NOUN3 | 1 NOUN4
NAMES    = - | NNP NAMES
COMMA    = , | 1 -
MAYBE_COMMA = - | ,
SUB      = if/when/because/although/though/while/unless/whenever/after/before/since/until/as/once
MORE     = - | 2 MAYBE_COMMA CC CLAUSE MORE | 2 MAYBE_COMMA SUB CLAUSE MORE
         | 2 ;/:/—/-- CLAUSE MORE | 4 , GERUND MORE | 6 , CLAUSE MORE

CLAUSE   = SUBJECT# ADVERBS VERB# | there THERE | there's/here's OBJECT3 | PRPV ADVERBS PREDICATE
         | i'll/you'll/he'll/she'll/we'll/they'll/it'll ADVERBS BASE
         | i'd/you'd/he'd/she'd/we'd/they'd/let's ADVERBS BASE
         | i've/you've/we've/they've ADVERBS PERFECT
THERE    = is/was OBJECT3 | are/were OBJECT4 | 1 MD ADVERBS be OBJECT3 | has/had been OBJECT3
SUBJECT1 = i
SUBJECT3 = NP3 | he/she/it/nobody/everyone/someone/nothing/everything | 2 this/that | 3 GERUND
SUBJECT4 = NP4 | we/they/you | 2 these/those | 2 NP3 and OBJECT
ADVERBS  = - | RB ADVERBS | 2 all/both
VERB#    = BE# ADVERBS PREDICATE VERBS# | MODAL ADVERBS BASE | DO# ADVERBS BASE
         | HAVE# ADVERBS PERFECT VERBS# | 1 VBD>* VERBS# | 1 PRESENT#>* VERBS#
VERBS#   = - | 3 MAYBE_COMMA CC ADVERBS VERB#
BE1      = am/was/wasn't
BE3      = is/was/isn't/wasn't
BE4      = are/were/aren't/weren't
DO1      = do/did/don't/didn't
DO3      = does/did/doesn't/didn't
DO4      = DO1
HAVE1    = have/had/haven't/hadn't
HAVE3    = has/had/hasn't/hadn't
HAVE4    = HAVE1
MODAL    = MD | cannot/can't/won't | ought to

COMMAND  = BASE | please/never/always/just/don't ADVERBS BASE | 1 do ADVERBS BASE | let OBJECT BASE
BASE     = VB>* BASES | be ADVERBS PREDICATE | 4 be | have PERFECT
BASES    = - | 3 CC ADVERBS BASE
INFINITIVE = to ADVERBS BASE INFINITIVES
INFINITIVES = - | 1 CC ADVERBS INFINITIVE
GERUND   = VBG>* | being PREDICATE
PERFECT  = VBN>* | been ADVERBS PREDICATE
PASSIVE  = VBN PP PPS | 1 VBN INFINITIVE | 2 VBN PPS
PREDICATE = COMPLEMENT | ADJECTIVE | PASSIVE | GERUND | 1 PP PPS | going INFINITIVE
         | 2 INFINITIVE | 2 that CLAUSE
COMPLEMENT = OBJECT3 PPS | OBJECT4 PPS
ADJECTIVE = ADVERBS QUALITY PPS | 2 QUALITY INFINITIVE | 2 QUALITY that CLAUSE
         | 2 QUALITY CC ADJECTIVE
QUALITY  = JJ | JJR

OBJECT   = OBJECT3 | OBJECT4 | me/you/him/her/it/us/them/this/that/these/those | 1 PRP | 1 CD
         | 4 NP3 MAYBE_COMMA CC OBJECT | 4 NP4 MAYBE_COMMA CC OBJECT
OBJECT3  = NP3
OBJECT4  = NP4
NP3      = ARTICLE3 NOUN3 AFTER3 | NNP NAMES AFTER3 | 1 NOUN3 AFTER3 | 1 OWNER NOUN3 AFTER3
         | 1 one/each/some/much/all/most/none of OBJECT
NP4      = ARTICLE4 NOUN4 AFTER4 | NOUN4 AFTER4 | 1 OWNER NOUN4 AFTER4
         | 1 some/many/all/most/both/few of OBJECT
ARTICLE3 = the/a/an/this/that/no/every/each/any/another/one | PRP$ | POS
         | 1 some/such/all | such a/an
ARTICLE4 = the/these/those/no/some/any/all/both/many/such | PRP$ | POS | CD | all the
OWNER    = ARTICLE3 MODIFIERS POS
NOUN3    = NN | NNP | MODIFIER NOUN3
NOUN4    = NNS | NNPS | MODIFIER NOUN4
MODIFIERS = - | MODIFIER MODIFIERS
MODIFIER = JJ | JJS | JJR | 1 JJ and/, JJ | 3 NN | 1 NNP | 2 CD | 3 VBN | 3 VBG
         | 2 RB JJ | 2 JJ and/,
AFTER#   = - | 1 PP AFTER# | 2 MAYBE_COMMA who/which/that ADVERBS VERB# | 4 VBN PP | 4 GERUND
         | 4 INFINITIVE | 5 , OBJECT ,
PP       = PREPOSITION OBJECT | 2 IN GERUND | 2 IN IN OBJECT
PREPOSITION = IN
PPS      = - | 1 PP PPS | 1 RB PPS | 1 RP PPS | 3 INFINITIVE | 4 , PP PPS

QUESTION = INVERTED | why/how/when/where INVERTED | where/what/who/how/when BE# SUBJECT#
         | 1 who/what ADVERBS VERB3 | what DO# SUBJECT# ABOUT | what MODAL SUBJECT# ABOUT
         | 1 which/what/whose NOUN3 VERB3 | how many NOUN4 VERB4 | how much NOUN3 VERB3
         | what's/who's/where's/how's OBJECT3 | what/how about OBJECT | what if CLAUSE
         | 2 why not BASE | 1 how QUALITY BE# SUBJECT# | 1 how long/often/far INVERTED
INVERTED = DO# SUBJECT# ADVERBS BASE | MODAL SUBJECT# ADVERBS BASE | BE# SUBJECT# ADVERBS ASKED
         | HAVE# SUBJECT# ADVERBS PERFECT | is/was there OBJECT3 | are/were there OBJECT4
ASKED    = ADJECTIVE | 1 PREDICATE
ABOUT    = say/know about OBJECT | 1 VB PP
"""

# What a verb takes, by what usually follows it.
COMPLEMENTS = {
    "object": ["OBJECT PPS", "3 OBJECT OBJECT PPS", "3 OBJECT ADJECTIVE", "3 RP OBJECT PPS"],
    "that": ["that CLAUSE", "CLAUSE"],
    "infinitive": ["INFINITIVE"],
    "adjective": ["ADJECTIVE"],
    "preposition": ["PP PPS", "3 PPS"],
}
_PRESENT = {"4": "VBP", "3": "VBZ", "1": "VBP"}

# The kind and the role of each symbol that the tables supply.
PHRASES = {
    "CLAUSE": ("clause TENSE", "that"),
    "VERB1": ("verb finite TENSE any|plural|am|was", "predicate"),
    "VERB3": ("verb finite TENSE any|singular|was", "predicate"),
    "VERB4": ("verb finite TENSE any|plural|are|were", "predicate"),
    "BASE": ("verb base active", "predicate"),
    "PERFECT": ("verb perfect", "predicate"),
    "GERUND": ("verb gerund active", "predicate"),
    "SUBJECT3": ("noun singular definite|named", "subject"),
    "SUBJECT4": ("noun plural definite", "subject"),
    "OBJECT": ("noun singular|plural definite|indefinite", "object"),
    "OBJECT3": ("noun singular indefinite", "object"),
    "OBJECT4": ("noun plural bare", "object"),
    "COMPLEMENT": ("noun singular definite|indefinite", "complement"),
    "ADJECTIVE": ("adjective", "complement"),
    "NOUN3": ("noun singular indefinite", TYPED),
    "NOUN4": ("noun plural definite", TYPED),
}


def _choices(text: str) -> list[str]:
    """With each verb written out for all that it may take."""
    choices = []
    for choice in map(str.strip, text.split("|")):
        if ">*" not in choice:
            choices.append(choice)
            continue
        cost, symbols = _priced(choice)
        for usual, tails in COMPLEMENTS.items():
            for price, tail in map(_priced, tails):
                rule = " ".join(symbols).replace(">*", f">{usual} {' '.join(tail)}")
                choices.append(f"{cost + price} {rule}")
    return choices


def _priced(choice: str) -> tuple[int, tuple[str, ...]]:
    symbols = tuple(symbol for symbol in choice.split() if symbol != "-")
    return (int(symbols[0]), symbols[1:]) if choice[0].isdigit() else (0, symbols)


def _read(text: str) -> dict[str, list[tuple[int, tuple[str, ...]]]]:
    rules: dict[str, list[tuple[int, tuple[str, ...]]]] = {}
    for line in filter(None, text.replace("\n ", " ").splitlines()):
        for number, present in _PRESENT.items():
            name, _, choices = (
                line.replace("PRESENT#", present).replace("#", number).partition(" = ")
            )
            known = rules.setdefault(name.strip(), [])
            known += [rule for rule in map(_priced, _choices(choices)) if rule not in known]
    return rules


RULES = _read(_TEXT)
