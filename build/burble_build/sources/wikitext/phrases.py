"""What the inline templates of English Wikipedia say, as far as a sentence needs it.

A renderer may fail with LookupError or ValueError, and the template then counts as unknown.
"""

import re
from collections.abc import Callable

from burble_build.sources.wikitext.inline import raise_or_lower
from burble_build.sources.wikitext.quantities import convert, fraction, grouped, value

Arguments = dict[str, str]
Renderer = Callable[[Arguments], str]

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_ACCIDENTALS = {"flat": "♭", "b": "♭", "sharp": "♯", "#": "♯", "natural": "♮"}

# What is shown, with {1} for the first argument, and the names that show it.
_WORDINGS = {
    " ": "nbsp|nbs|sp|space|spaces|thinsp|hsp",
    "–": "ndash|en dash|endash|--",
    "—": "mdash|em dash|emdash|mdashb",
    " – ": "snd|snds|spnd|sndash|spaced ndash|spaced en dash|dash",
    "-": "nbhyph|hyphen",
    "&#39;": "'|`",
    "&#39;s": "'s",
    '&#39;"': "' \"|'\"",
    '"&#39;': "\" '|\"'",
    '"': '-"',
    "{1}": "nowrap|nobr|nobreak|avoid wrap|small|smaller|big|large|larger|em|strong|var|mvar|nobold"
    "|noitalic|abbr|abbrlink|tooltip|smallcaps|small caps|not a typo|notatypo|proper name"
    "|as written|vanchor|visible anchor|citation needed span|cn span|cns|clarify span"
    "|rws|stn|stnlnk|mlby|nfly|nts|flag|flagcountry|flagu|date|taxlink|vern|text",
    "{2}": "lang|langx|rtl-lang|wikt-lang|script|color|colour",
    "{1} {2}": "sortname|mp|mpl|oldstyledate|oldstyledatedy",
    "{1}-class {2}": "sclass|sclass2|sclass-",
    "${1}": "us$|usd|us dollar",
    "£{1}": "gbp|£",
    "€{1}": "eur|euro|€",
    "¥{1}": "jpy|¥|yen",
    "₹{1}": "inr|₹",
    "A${1}": "aud|a$",
    "C${1}": "cad|c$",
    "ʻ": "okina",
    "“{1}”": "gloss|gls",
    "CO₂": "co2",
    "H₂O": "h2o",
}


def _as_of(arguments: Arguments) -> str:
    if "alt" in arguments:
        return arguments["alt"]
    lead = "Since" if "since" in arguments else "As of"
    lead = "" if "bare" in arguments else lead.lower() if "lc" in arguments else lead
    words = lead, arguments.get("pre"), _date(arguments)
    return " ".join(filter(None, words)) + arguments.get("post", "")


def _date(arguments: Arguments) -> str:
    year, month, day = arguments["1"], arguments.get("2", ""), arguments.get("3", "").lstrip("0")
    if month.isdigit():
        month = _MONTHS[int(month) - 1]
    if day and (arguments.get("df", "").lower() == "us" or "mf" in arguments):
        return f"{month} {day}, {year}"
    return f"{day} {month} {year}".strip()


def _labelled(label: str) -> Renderer:
    """`c. 1900`, `c. 1900–1910`, or the label alone."""
    return lambda given: f"{label} {'–'.join(given[n] for n in '12' if n in given)}".strip()


def _ship(prefix: str) -> Renderer:
    """The third argument picks what is shown: 2 is the name alone, and 3 the name and number."""
    return lambda given: given["1"] if given.get("3") in ("2", "3") else f"{prefix} {given['1']}"


def _foreign_link(arguments: Arguments) -> str:
    """In older dumps the language's code comes before the title."""
    code_first = re.fullmatch("[a-z]{2}", arguments["1"])
    return arguments.get("lt") or arguments["2" if code_first else "1"]


def _formula(arguments: Arguments) -> str:
    """`{{chem|H|2|O}}`: symbols and subscripts alternate."""
    parts = [part for name, part in arguments.items() if name.isdigit()]
    if any(sign in part for part in parts for sign in "+-−") or parts[0].isdigit():
        raise ValueError("a charge or an isotope")
    return "".join(part if part.isalpha() else raise_or_lower(part, "b") for part in parts)


def _authors(form: str) -> Renderer:
    """A citation that is a sentence's subject: `Moss (2001)`."""

    def render(arguments: Arguments) -> str:
        *names, year = (part for name, part in arguments.items() if name.isdigit())
        return form.format(f"{names[0]} et al." if len(names) > 2 else " and ".join(names), year)

    return render


def _worded(wording: str) -> Renderer:
    return lambda arguments: re.sub(r"\{(\d)\}", lambda slot: arguments[slot[1]], wording)


_BY_NAMES: dict[str, Renderer] = {
    "convert|cvt": convert,
    "val": value,
    "frac|sfrac|fraction": fraction,
    "formatnum": lambda given: grouped(given["1"]),
    "as of|asof": _as_of,
    "birth date|death date|start date|end date|birth date and age|death date and age|dts": _date,
    "circa|c.|ca": _labelled("c."),
    "fl|fl.|floruit": _labelled("fl."),
    "reign|r.": _labelled("r."),
    "née|nee": _labelled("née"),
    "ill|interlanguage link|interlanguage link multi": _foreign_link,
    "transl|translit|transliteration|tlit": lambda given: given.get("3") or given["2"],
    "nihongo|nihongo4|nihongo foot": lambda given: given.get("1") or given["3"],
    "nihongo3": lambda given: given.get("3") or given["1"],
    "w": lambda given: given.get("2") or given["1"],
    "sc|sc1|sc2": lambda given: given["1"].upper(),
    "sic": lambda given: (given.get("1", "") + given.get("2", "")).strip("?"),
    "music": lambda given: _ACCIDENTALS[given["1"]],
    "sup": lambda given: raise_or_lower(given["1"], "p"),
    "sub": lambda given: raise_or_lower(given["1"], "b"),
    "e": lambda given: "×10" + raise_or_lower(given["1"], "p"),
    "chem": _formula,
    "harvtxt": _authors("{} ({})"),
    "ship": lambda given: f"{given.get('1', '')} {given['2']}".strip(),
    **{kind.lower(): _ship(kind) for kind in ("USS", "HMS", "HMAS", "RMS", "SMS", "SS", "MV")},
    **{names: _worded(wording) for wording, names in _WORDINGS.items()},
}
RENDERERS = {name: render for names, render in _BY_NAMES.items() for name in names.split("|")}


def find_renderer(name: str) -> Renderer | None:
    return RENDERERS.get("nowrap" if name.startswith("lang-") else name)
