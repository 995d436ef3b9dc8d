"""Which words take a period of their own, and which words usually open a sentence."""

import re


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Something always follows these, so their period never ends a sentence.
LEADING = word_set(
    """Mr Mrs Ms Mx Messrs Mme Mmes Mlle MM Prof Rev Revd Hon Rt Fr Msgr Pres Gov Sen Rep Gen Lt
    Lieut Col Maj Capt Cpt Sgt Cpl Pvt Adm Cmdr Cdr Brig Supt Insp Mt Mts Ste mr mrs Wm Geo Chas
    Thos Jas e.g i.e E.g I.e eg ie cf Cf viz vs Vs v approx esp incl excl lit transl abbr pron
    subsp var syn fl ca a.k.a MR MRS DR Drs P.S P.P.S
    Bvt Gens Sens Reps Profs Atty Amb Asst Det"""
)

# These may stand before a name or at the end of a sentence: the next word tells which.
AMBIGUOUS = word_set(
    """Dr St Ft Jr Sr Esq Inc Ltd Co Corp Bros Assn Dept Univ Ave Blvd Rd Hwy Sq Pty Mfg dr st jr
    sr inc ltd co corp dept govt ave al eds Ph.D Jan Feb Apr Aug Sep Sept Oct Nov Dec Tues Thurs
    Fri Calif Fla Conn Okla Tenn Mich Minn Ariz"""
)

# These follow what they qualify, so any capital after them opens a sentence.
TRAILING = word_set("etc &c ft lb lbs oz sq yd yds hr hrs mins yrs tbsp tsp sp spp ibid misc")

# Before a number these are abbreviations; elsewhere they are words ("no", "art", "fig").
NUMBERING = word_set(
    """No Nos no nos Nr pp Pp Vol Vols vol vols Fig Figs fig figs Art art Ch Chap ch chap Sec
    Sect sec Op op Pt pt Eq eq Ex para pg ext Ext Tel tel est Est ed Ed Mar Jun Jul Mon Tue Wed Thu
    Sat Sun Rs Ps Matt Rom Cor Isa Stat pop min max"""
)

STARTERS = word_set(
    """A About According Additionally After Afterwards Again Against All Along Already Also Although
    Among An And Another Any Are Around As At Based Because Before Being Besides Between Both But By
    Can Consequently Could Currently Despite Did Do Does Due During Each Earlier Even Eventually
    Every Few Finally Following For From Further Furthermore Generally Given Had Has Have Having He
    Hence Her Here His Historically How However I If In Indeed Initially Instead Is It Its Just
    Later Let Like Likewise Many Maybe Meanwhile More Moreover Most Much My Neither Nevertheless No
    Nonetheless Nor Not Nothing Now Of Often Oh On Once One Only Originally Other Others Otherwise
    Our Over Perhaps Please Prior Rather Recently Several She Should Similarly Since So Some
    Sometimes Soon Still Subsequently Such Thank Thanks That The Their Then There Therefore These
    They This Those Though Through Throughout Thus To Today Together Two Typically Under
    Unfortunately Unlike Until Upon Usually Was We Were What When Whenever Where Whereas Whether
    Which While Who Why With Within Without Would Yes Yet You Your"""
)

_ALWAYS = LEADING | AMBIGUOUS | TRAILING
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.-?){1,8}[^\W\d_]|[A-Z]\.[A-Z][a-z]{1,3}")


def is_abbreviation(word: str) -> bool:
    """Whether `word`, given without its last period, has one wherever it stands: U.S, etc, Jr."""
    if word in _ALWAYS:
        return True
    last = word.rpartition("-")[2]  # "ex-Gov", "non-U.S"
    return last in LEADING or ("." in last and _DOTTED.fullmatch(last) is not None)


def is_initial(word: str) -> bool:
    return len(word) == 1 and word.isalpha()
