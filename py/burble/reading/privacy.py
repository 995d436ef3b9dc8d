"""Recognise what a published model must not repeat: addresses, phone numbers and secrets."""

import re

_TOP_DOMAINS = "com|org|net|edu|gov|mil|info|biz|io|dev|app|xyz|co|uk|de|fr|ca|au|nl|ru|eu|me|ly|tv"
_TOP_DOMAINS += "|COM|ORG|EDU|GOV"  # but not ASP.NET

# Every branch starts with a rare character and looks behind it, so the scan skips at C speed.
_ADDRESS = re.compile(
    rf"""@ (?<=\S@) [\w-]
      | @ (?<=\w\ @) \ [\w-]++\.\w
      | : (?<=\w:) //
      | \. (?<=[Ww]{{3}}\.) \w
      | \. (?<=\w\.) (?: (?:{_TOP_DOMAINS})(?![\w-]) | [a-z]{{2,12}}/\w )
      | \( (?i:at|dot) \) | \[ (?i:at|dot) \]
      | - (?:----BEGIN|(?<=sk-)(?<!\wsk-)[\w-]{{16}}|(?<=xox[abprs]-)\w)
      | _ (?:(?<=gh[opsu]_)|(?<=_pat_)|(?<=k_live_)|(?<=k_test_)) \w{{8}}
    """,
    re.VERBOSE,
)
# Few texts pass this first look for seven digits in a row, or for digits mixed with letters.
_DIGITS = re.compile(
    r"""[0-9] (?: (?<![0-9].) (?![0-9]{3}[–-][12][0-9]{3}(?![ –-]?[0-9])) (?:[ ().–-]{0,2}[0-9]){6}
                | [0-9]{0,2}(?:\.[0-9]{1,3}){3}
                | (?<=[A-Za-z].)[0-9]{0,12}[A-Za-z] | (?<=[A-Za-z]{10}.) | [A-Za-z]{1,12}[0-9] )""",
    re.VERBOSE,
)
_NUMBER = re.compile(
    r"""(?<![\w$£€/-]) (?<!\d[.,]) (?:
          \+ \d (?:[ ().-]{0,2}\d){7,14}                        # +44 20 7946 0958
        | (?:1[ .-])? (?:\(\d{3}\)\ ?|\d{3}[ .–-]) \d{3}[ .–-]\d{4}  # (202) 555-0143
        | \(?0\d{1,4}\)? (?:[ .-]?\d){7,9}                      # 020 7946 0958
        | [2-9]\d\d - (?:0\d{3}|[2-9]\d{3}|1[1-9]\d\d)          # 555-0143, but not 962-1056
        | \d{3}-\d\d-\d{4}                                      # a social security number
        | \d{4} (?:[ -]\d{4}){3}                                # a card
        | \d{1,3} (?:\.\d{1,3}){3}                              # a host on a network
        | \d{10,19}
    ) (?:x\d++)? (?![\w-]|[.,]\d)""",
    re.VERBOSE,
)
_LONG_RUN = re.compile(r"(?<![\w+/=-])[\w+/=-]{16,}+", re.ASCII)
_KIND_OF_CHARACTER = re.compile(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+")
_SPELLED_OUT = re.compile(r" dot (?:com|org|net|edu)\b")
_PASSWORD = re.compile(r"assword(?: is|:| =) [\"']?\S{0,40}?[A-Za-z][\d@#$%&*!]\w?")


def is_private(text: str) -> bool:
    """Whether `text` holds an e-mail or web address, a phone or card number, or a key."""
    if _ADDRESS.search(text) or _SPELLED_OUT.search(text) or _PASSWORD.search(text):
        return True
    if not _DIGITS.search(text):
        return False
    return bool(_NUMBER.search(text)) or any(map(_is_key, _LONG_RUN.findall(text)))


def _is_key(run: str) -> bool:
    """Words and numbers are a few long stretches of one kind of character; a key is many short."""
    for part in [run] if run.count("-") < 2 or _looks_hexadecimal(run) else run.split("-"):
        stretches = _KIND_OF_CHARACTER.findall(part)
        digits = sum(stretch.isdigit() for stretch in stretches)
        if len(part) >= 16 and digits and (len(stretches) >= 6 or not re.search("[a-z]{3}", part)):
            return True
    return False


def _looks_hexadecimal(run: str) -> bool:
    return len(run) >= 32 and not run.lower().strip("0123456789abcdef-")
