"""Recognise what a published model must not repeat: addresses, personal numbers and secrets.

A number is private by its shape, by its checksum, or by a cue such as "call" before it. Each slow
pattern stands behind a quick look that few texts pass, and none backtracks without a bound.
"""

import re
from collections.abc import Iterator

from burble.text.lexicon import guessed_tags, listed_tags

_TOP_DOMAINS = "com|org|net|edu|gov|mil|info|biz|io|dev|app|xyz|co|uk|de|fr|ca|au|nl|ru|eu|me|ly|tv"
_TOP_DOMAINS += "|COM|ORG|EDU|GOV"  # but not ASP.NET

# A pattern that starts with a fixed character, and looks behind it, is skipped to at C speed.
_WEB_ADDRESS = re.compile(
    rf"""\. (?=\w) (?: (?<=[Ww]{{3}}\.)
                     | (?<=\w\.) (?: (?:{_TOP_DOMAINS})(?![\w-]) | [a-z]{{2,12}}/\w ) )""",
    re.VERBOSE,
)
_MARKED = [
    (mark, re.compile(pattern))
    for mark, pattern in {
        "@": r"@(?:(?<=\S@)[\w-]|(?<=\w @) [\w-]++\.\w)",
        "/": r"://(?<=\w://)",
        "(": r"\((?i:at|dot)\)",
        "[": r"\[(?i:at|dot)\]",
        "-": r"-(?:----BEGIN|(?<=sk-)(?<!\wsk-)[\w-]{16}|(?<=xox[abprs]-)\w)",
        "_": r"_(?:(?<=gh[opsu]_)|(?<=_pat_)|(?<=k_live_)|(?<=k_test_))\w{8}",
        " dot ": r" dot (?:com|org|net|edu)\b",
    }.items()
]

# What stands between the name of a secret and its value: " for the wifi is now ", ": ".
_PURPOSE = r"(?:\ (?:for|to|on|of|at) (?:\ [\w'-]{1,20}){1,4}?)??"
_IS = r"""(?: (?:'s|\ is|\ was|\ will\ be|\ has\ been)
              (?:\ (?:now|still|just|always|simply))? (?:\ (?:set|reset|changed)\ to)?
            | (?:\ (?:set|reset|changed))? \ to (?=\ \S{0,20}[\d"']) )"""
_PASSWORD_CUE = re.compile(r"pass ?(?:word|code|phrase|wd)")
_PASSWORD = re.compile(
    rf"""(?<![a-z]) (?:pass\ ?(?:word|code|phrase)|passwd|pwd?) \b {_PURPOSE}
         (?: (?P<label> (?:{_IS})? ["']? \ ?[:=]\ ? ) | (?P<verb> {_IS}\ ) )
         (?= (?P<value>\S{{1,64}}) )""",
    re.VERBOSE | re.IGNORECASE,
)
_WHOSE = "(?:my|the|your|our|his|her|their)"
_ODD_WORD = r"(?=\S{0,40}?(?:[a-z][\d@#$%&*]|\d{4}))[^\s(]{6,40}"
_PASSWORD_BESIDE = re.compile(
    rf"""\b pass(?:word|code|phrase) (?:\ ?[,–—-])?\ ? (?<!\w) (?: {_ODD_WORD} | \d{{4}}\b )
       | (?<!\S) {_ODD_WORD} \ (?:is|was|as)\ {_WHOSE}\ (?:[\w-]{{1,12}}\ )?
         pass(?:word|code|phrase)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_UNLIKE_A_WORD = re.compile(r"""^["'“‘]\S|[A-Za-z]\d|\d[A-Za-z]{3}|\d{4}|[a-z][A-Z]|\w[@#$%&*_]""")
_PIN_CUE = re.compile(r"pin(?<![a-z]pin)(?:\b|code|number)")
_PIN = re.compile(
    rf"""\b (?: (?: pin (?:\ ?(?:number|code))? | otp | (?:my|our|your)\ code
                  | (?:security|access|door|gate|alarm|entry|lock|safe|verification|login)\ code )
                (?: {_PURPOSE} {_IS} )? (?:\ ?[:=#-])? \ ?["']? \d (?:[ -]?\d){{3,7}}
              | (?:cv[vc]2?|security\ code) (?:{_IS})? :? \ ? \d{{3}} )
         (?!\w|[.,]\d|\ [cm]?m\b)
       | \b \d{{4,8}} \ (?:is|was|as)\ {_WHOSE}\ pin\b""",
    re.VERBOSE,
)

# The quick looks read an outline of the text: small letters, 0 for a digit, ? for all but ASCII.
_OUTLINE = bytes.maketrans(b"123456789", b"000000000")
# Six digits in a row that are not two years around a dash, or digits mixed with letters.
_DIGITS = re.compile(
    r"""0 (?: (?<!00) (?!000\?0000(?![ ?-]?0)) (?:[ )./?-]{0,3}+0){5}
            | 0{0,2}(?:\.0{1,3}){3}
            | (?<=[a-z]0)0{0,12}[a-z] | (?<=[a-z]{10}0) | [a-z]{1,12}0 )""",
    re.VERBOSE,
)
_CONTEXT = 70  # characters on either side of such digits, in which a cue may stand
_LAST_DIGIT = re.compile(rf"[0-9][^0-9]{{{_CONTEXT}}}")
_YEAR, _DAY = r"(?:1\d|20)\d\d", r"(?:[0-2]?\d|3[01])"
_MANY_DIGITS = re.compile(
    rf"""[0-9] (?: (?<![0-9].) (?!(?<=[12])\d{{3}}\ ?[/–-]\ ?(?:{_YEAR}|\d\d)(?![ ./–-]?\d))
                   (?:[ )./–-]{{0,3}}+[0-9]){{5}}
                 | [0-9]{{3}}[A-Z] | \.\d{{1,3}}\.\d{{1,3}}\.\d )""",
    re.VERBOSE,
)
# Numbers that are taken out before any is read as a phone number.
_HARMLESS = re.compile(
    rf"""\b (?: (?: pp?\. | pages? | is[bs]n(?:-1[03])? | (?:catalog(?:ue)?|cat\.|patent|serial)
                    (?:\ (?:number|no\.?))? ) (?:\ is|\ was|:)? \ ? (?:[a-z]{{1,5}}[ -])?
                \d (?:[ ./–-]?\d){{0,16}}+
              | (?<![\d+)][ ./-]) (?<!\+)
                (?: {_DAY} (?P<a>[./-]) {_DAY} (?P=a) (?:{_YEAR}|\d\d) (?!(?P=a)\d)
                    (?:\ ?[–-]\ ?{_DAY} (?P=a) {_DAY} (?P=a) \d{{2,4}})?
                  | {_YEAR} (?P<b>[./-]) {_DAY} (?P=b) {_DAY} (?!(?P=b)\d)
                  | {_DAY}\ {_DAY}\ {_YEAR} (?!\ \d)
                  | (?:19|20)\d\d [01]\d [0-3]\d (?:[0-2]\d[0-5]\d(?:[0-5]\d)?)?
                  | (?:[01]\d\.?[0-5]\d|[02]\d?\.?[03]0) \ ?[–-]\ ? [0-2]\d\.?[0-5][05] (?![.-]\d)
                  | (?:[01]\d/)? {_YEAR} (?:\ ?[ /–-]\ ? (?:[01]\d/)? {_YEAR})++ (?![ -]\d{{3}})
                ) \b )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(
    r"""(?<![\w$£€¥₹/-]) (?<!\d[.,]) (?:
          \+ (?!\d{1,3}\.\d{1,7}(?![.\d]) | \d{1,3}(?:[ .]\d{3})?(?:[ .]000){1,4}(?![ .]?\d))
          \ ?\d (?:[ ()./–-]{0,3}+\d){7,14}                      # +44 20 7946 0958, but no sum
        | (?:1[ .-])? (?:\(\d{3}\)[ -]?|\d{3}(?:[ ./–-]|\ [/–-]\ ))
          \d{3} (?:[ .–-]|\ -\ )? (?!\d000)\d{4}                 # (202) 555-0143, 202/5550143
          (?<!\d\.\d{7}) (?<!\d[–-]\d{7})
        | (?!(?<=\d\ )0\d\d?\ \d{2,3}\b)                         # not the tail of a longer number
          \(?0\d{1,4} (?:\)\ ?|\ ?[/–-]\ ?)? (?:[ .-]?\d){7,11}  # 020 7946 0958
        | (?<!\d\ ) 0\d{2,4} (?:\)\ ?|[ /-]) \d (?:\ ?\d){5}      # 0664/12 34 56
        | (?: \(\d{2,3}\)\ ? | \d{2,3}[ -] ) (?!\d{2}00)
          (?: 9?\d{4}[ -]\d{4} | \d{3}-\d\d-\d\d | \d{3}\ \d\d\ \d\d )  # (11) 91234-5678
        | \(\d\d\)\ ?\d{3}[ -]\d{4} | \d\d-\d{3}-\d{4}
        | \d{3} (?:\ \d\d){3} | \d{3}(?:-\d{3}){2} (?<!0-\d\d0)  # 612 34 56 78, 612-345-678
        | (?<!\d\ ) [6-9]\d{4}\ (?!\d\d000)\d{5} (?!\ \d{5})     # 98765 43210
        | 1[38]00 (?:[ -]\d{3}){2} (?<!00)                       # 1800 160 401
        | [2-9]\d\d (?: [ -]0\d{3} | -(?!\d\d00|20)[2-9]\d{3} )  # 555-0143, but not 711-1492
        | (?:(?<=\ at\ )|(?<=\ on\ )|(?<=[Tt]ry\ )) [2-9]\d\d-(?!10|\d\d00)\d{4}
        | \d{3}-\d\d-\d{4} | \d{3}\.\d{3}\.\d{3}-\d\d            # national identity numbers
        | (?!\d\d00) \d{4} (?:[ -]\d{4}){2,3}                    # the same, or a mistyped card
        | \d{1,3} (?:\.\d{1,3}){3} (?<!\.0\d\d)                  # a host on a network
        | \d{10,19} (?<!00000)
    ) (?:\ ?(?:x|ext\.?)\ ?\d++)? (?![\w°%-]|[.,:]\d)""",
    re.VERBOSE,
)
_LINK = r"(?:\ (?:is|was|are|reads))? [ .:=#(–—-]{0,4}"
_AFTER_PHONE_CUE = re.compile(
    rf"""\b (?: (?: call(?:ed|ing|s)? | ring | rang | dial(?:l?ed|l?ing)? | text(?:ed)? | sms | fax
                  | (?:tele|cell)?phoned? | tel | ph | mob(?:ile)? | cell | (?:hot|help|land)line
                  | whatsapp | contact(?:ed)? | reach(?:ed)?(?=\ [a-z]) | telefon | tél | teléfono
                  | number (?=\ is|\ was|:|\ for|\ to) | (?:my|our|your|his|her|their)\ number )
                (?: \ (?:number|no|me|us|him|her|them) | (?:\ [a-z'.]{{1,15}}){{0,4}}?\ (?:on|at)
                  | \ (?:for|to) (?:\ [a-z']{{1,15}}){{1,3}}?(?=\ is) )?
              | account | acct | a/c | passport )
         {_LINK} (?P<number> (?-i:[A-Z]{{0,2}}) \d (?:[ ()./–-]{{0,3}}+\d){{5,16}}+ ) (?![,:]\d|%)
       | (?<![\d.,]) (?P<early> \d (?:[ ./-]?\d){{6,11}}+ ) ,?
         \ (?: ext\b | extension\ \d | x\d
             | is\ (?:my|our|his|her)\ (?:\w{{1,9}}\ )?(?:number|phone|mobile))
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Nine digits in threes are as often a phone number, unless they are round.
_QUANTITY = re.compile(
    r"""\d{1,3} (?:[ .]\d{3})*? [ .]\d00 | \d{1,2} (?:[ .]\d{3})+ | \d{3}\ \d{3} | \d+000
      | \d{1,2}\.\d+ | \d+\.\d{1,2} | \d+0\ ?[–-]\ ?\d+00 | \d{1,3}–\d{1,4}
      | \d{1,4} \ \( .* | (?:1\d|20)\d\d[/–-]\d\d""",
    re.VERBOSE,
)
_IDENTITY = re.compile(
    rf"""\b (?: (?: account | acct\.? | a/c | bank | routing | transit | card | passport | nhs
                  | insurance | identity | identification | id | tax(?:\ file|payer)? | ni
                  | licen[cs]e | medicare | personal | policy | member(?:ship)? )
                \ ?(?:number|no\b|\#|id\b)
              | (?: social\ (?:security|insurance) | national\ (?:id|insurance)
                  | (?:id|identity)\ card | driv(?:er'?s|ing)\ licen[cs]e | sort[ -]?code
                  | (?:my|his|her|your)\ id | ssn | nino | iban | bsb | aadhaa?r | pesel
                  | personnummer | steuer-id
                  | (?-i:SIN|TIN|ITIN|EIN|TFN|DNI|NIE|NIF|CPF|BSN|PPS|NRIC|PAN|CURP) )
                (?:\ (?:number|no\b))? )
         (?: {_PURPOSE} (?=\ is|\ was|:) )? {_LINK} (?!{_YEAR}[–/-]{_YEAR}\b)
         (?-i: (?:[A-Z]{{1,2}}[ -]?)? \d (?:[ ./-]?\d){{5}} | [A-Z]{{3,6}}\d{{4}} )""",
    re.VERBOSE | re.IGNORECASE,
)
_GROUPED_DIGITS = re.compile(r"(?<![\w$£€])(?<!\d[.,])[0-9](?:[ .–-]{0,3}+[0-9]){12,}+")
_GROUP = re.compile(r"[0-9]+")
_DECIMALS = re.compile(r"(?:\d++\.\d++(?:[ –-]++|\Z))++")
_CARD = re.compile(r"[2-6]\d{15}(?:\d{3})?|3\d{13,14}|4\d{12}")
_IBAN = re.compile(r"\b(?=([A-Za-z]{2}[0-9]{2}(?:[ -]?[A-Za-z0-9]){11,30}))")
_LONG_RUN = re.compile(r"(?<![\w+/=-])[\w+/=-]{16,}+", re.ASCII)
_KIND_OF_CHARACTER = re.compile(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+")


def is_private(text: str) -> bool:
    """Whether `text` holds an address, a phone, bank or identity number, a password or a key."""
    if _WEB_ADDRESS.search(text):
        return True
    for mark, pattern in _MARKED:
        if mark in text and pattern.search(text):
            return True
    outline = text.encode("ascii", "replace").lower().translate(_OUTLINE).decode()
    if ("pw" in outline or _PASSWORD_CUE.search(outline)) and _holds_password(text):
        return True
    place = outline.find("0")
    if place < 0:
        return False
    if _mentions_pin(outline) and _PIN.search(text.lower()):
        return True
    while found := _DIGITS.search(outline, place):
        gap = _LAST_DIGIT.search(text, found.start())
        place = gap.end() if gap else len(text)
        passage = text[max(found.start() - _CONTEXT, 0) : place]
        if any(map(_is_key, _LONG_RUN.findall(passage))) or _holds_number(passage):
            return True
    return False


def _mentions_pin(outline: str) -> bool:
    return (
        "code" in outline or "cv" in outline or "otp" in outline or bool(_PIN_CUE.search(outline))
    )


def _holds_password(text: str) -> bool:
    return _PASSWORD_BESIDE.search(text) is not None or any(
        match["label"] or _is_password(match["value"]) for match in _PASSWORD.finditer(text)
    )


def _is_password(value: str) -> bool:
    """After "the password is", a bare noun is the password; "wrong" or "stored" is about it."""
    if _UNLIKE_A_WORD.search(value):
        return True
    word = value.rstrip(".,;:!?)\"'")
    if not word.isalpha() or word.startswith(("in", "un")):  # "invalid" is guessed to be a noun
        return False
    if tags := listed_tags(word):
        return tags[0].startswith("NN")
    # A guess is less sure, so any noun will do where the clause ends on it.
    return any(tag.startswith("NN") for tag in guessed_tags(word)[: 1 if word == value else 2])


def _holds_number(text: str) -> bool:
    if not _MANY_DIGITS.search(text):
        return False
    if _IDENTITY.search(text) or any(map(_is_iban, _IBAN.findall(text))):
        return True
    text = _HARMLESS.sub("~", text)
    cued = (match["number"] or match["early"] for match in _AFTER_PHONE_CUE.finditer(text))
    return (
        _NUMBER.search(text) is not None
        or not all(map(_QUANTITY.fullmatch, cued))
        or any(map(_passes_luhn, _possible_cards(text)))
    )


def _possible_cards(text: str) -> Iterator[str]:
    """Groups of digits that add up to a card's length. An expiry date or a code may follow them."""
    for run in _GROUPED_DIGITS.findall(text):
        groups = _GROUP.findall(run)
        if _QUANTITY.fullmatch(run) or _DECIMALS.fullmatch(run):
            continue
        for stop in range(len(groups), max(len(groups) - 3, 0), -1):
            digits = "".join(groups[:stop])
            # One list of scores in ten would pass the checksum, so small groups must be even.
            is_whole = stop == len(groups) and len(digits) == 16 and len({*map(len, groups)}) == 1
            if _CARD.fullmatch(digits) and (len(groups[0]) >= 3 or is_whole):
                yield digits


def _passes_luhn(digits: str) -> bool:
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(doubled) + sum(map(int, digits[::-2]))) % 10 == 0


def _is_iban(run: str) -> bool:
    """Whether `run`, less any words at its end, leaves the remainder that ISO 13616 asks for."""
    iban = ""
    for group in run.replace("-", " ").split():
        iban += group
        if len(iban) >= 15 and sum(map(str.isdigit, iban)) >= 10:
            number = "".join(str(int(character, 36)) for character in iban[4:] + iban[:4])
            if int(number) % 97 == 1:
                return True
    return False


def _is_key(run: str) -> bool:
    """Words and numbers are a few long stretches of one kind of character; a key is many short."""
    for part in [run] if run.count("-") < 2 or _looks_hexadecimal(run) else run.split("-"):
        stretches = _KIND_OF_CHARACTER.findall(part)
        is_mixed = len({stretch.isdigit() for stretch in stretches}) == 2
        if (
            len(part) >= 16
            and is_mixed
            and (len(stretches) >= 6 or not re.search("[a-z]{3}", part))
        ):
            return True
    return False


def _looks_hexadecimal(run: str) -> bool:
    return len(run) >= 32 and not run.lower().strip("0123456789abcdef-")
