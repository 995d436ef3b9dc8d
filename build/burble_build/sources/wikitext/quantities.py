"""Numbers with units, as `{{convert}}` and its kin write them, less the conversion in brackets."""

import re

from burble_build.sources.wikitext.inline import raise_or_lower

_NUMBER = re.compile(r"([-−+]?)([\d,]*\d)(\.\d+)?|\.\d+")
_RANGES = {
    **dict.fromkeys(("-", "–", "&ndash;"), "–"),
    **dict.fromkeys(("to", "to(-)"), " to "),
    **dict.fromkeys(("and", "and(-)"), " and "),
    **dict.fromkeys(("x", "×", "by"), " by "),
    "or": " or ",
    "+/-": " ± ",
}
# The codes of each unit, and its name. The plural's ending stands after a slash.
_UNIT_NAMES = {
    "nm": "nanometre/s",
    "um μm µm": "micrometre/s",
    "mm": "millimetre/s",
    "cm": "centimetre/s",
    "m metre metres meter meters": "metre/s",
    "km": "kilometre/s",
    "in inch inches": "inch/es",
    "ft foot feet": "foot/s",
    "yd": "yard/s",
    "mi mile miles smi": "mile/s",
    "nmi NM": "nautical mile/s",
    "fathom": "fathom/s",
    "furlong": "furlong/s",
    "AU au": "astronomical unit/s",
    "ly": "light-year/s",
    "pc": "parsec/s",
    "ha": "hectare/s",
    "acre acres": "acre/s",
    "ml mL": "millilitre/s",
    "l L": "litre/s",
    "cc": "cubic centimetre/s",
    "USgal usgal": "US gallon/s",
    "impgal": "imperial gallon/s",
    "oilbbl USbbl": "barrel/s",
    "mg": "milligram/s",
    "g": "gram/s",
    "kg": "kilogram/s",
    "t MT tonne": "tonne/s",
    "LT": "long ton/s",
    "ST": "short ton/s",
    "oz": "ounce/s",
    "ozt": "troy ounce/s",
    "lb lbs": "pound/s",
    "st": "stone/",
    "carat": "carat/s",
    "kn knot knots": "knot/s",
    "mph": "mile/s per hour",
    "kph": "kilometre/s per hour",
    "hp bhp shp ihp PS": "horsepower/",
    "W": "watt/s",
    "kW": "kilowatt/s",
    "MW": "megawatt/s",
    "kN": "kilonewton/s",
    "kPa": "kilopascal/s",
    "psi": "pound/s per square inch",
    "mbar": "millibar/s",
    "K": "kelvin/s",
    "s": "second/s",
    "h": "hour/s",
    "d": "day/s",
    "PD": "inhabitant/s",
}
_UNITS = {code: name for codes, name in _UNIT_NAMES.items() for code in codes.split()}
_SCALES = {"e3": "thousand", "e6": "million", "e9": "billion", "e12": "trillion"}
_SCALES |= {"k": "thousand", "M": "million", "G": "billion", "T": "trillion"}
_TEMPERATURE = re.compile(r"°?([CF])(?:-change)?")
_COMPOUND = re.compile(r"(e\d+|[kMGT](?=oil|cu|US|imp))?(sq|cu)?(.+?)([23²³])?")
_SHAPES = {"sq": "square", "2": "square", "²": "square", "cu": "cubic", "3": "cubic", "³": "cubic"}


def grouped(number: str) -> str:
    """4200.5 as 4,200.5."""
    parts = _NUMBER.fullmatch(number)
    if not parts:
        raise ValueError(f"not a number: {number}")
    sign, whole, decimals = parts.groups("")
    return f"{sign.replace('-', '−')}{int(whole.replace(',', '') or 0):,}{decimals}"


def convert(arguments: dict[str, str]) -> str:
    """`12|km|mi` is "12 kilometres", `5|to|6|m` a range and `6|ft|2|in` a sum."""
    if arguments.get("disp", "").startswith(("out", "num", "unit", "tab", "preunit")):
        raise ValueError("shows only a part of the measure")
    words = [word for name, word in arguments.items() if name.isdigit()]
    amount = "–".join(map(grouped, re.split(r"(?<=\d)[-–]", words.pop(0))))
    while words[0] in _RANGES:
        amount += _RANGES[words.pop(0)] + grouped(words.pop(0))
    adjective = arguments.get("adj", arguments.get("sing")) in ("on", "mid")
    measure = _measure(amount, words[0], adjective)
    if len(words) > 2 and _NUMBER.fullmatch(words[1]) and words[2] in _UNITS:
        measure += " " + _measure(words[1], words[2], adjective)
    if arguments.get("adj") == "mid":
        measure += words[-1] if words[-1].startswith("-") else " " + words[-1]
    if arguments.get("sp") == "us":
        return measure.replace("metre", "meter").replace("litre", "liter")
    return measure


def _measure(amount: str, code: str, adjective: bool) -> str:
    if temperature := _TEMPERATURE.fullmatch(code):
        return f"{amount} °{temperature[1]}"
    unit, _, per = code.partition("/")
    name = _unit_name(unit, plural=amount != "1" and not adjective) if unit else ""
    if per:
        name = f"{name} per {_unit_name(per, plural=False)}".strip()
    return f"{amount}-{name.replace(' ', '-')}" if adjective else f"{amount} {name}"


def _unit_name(code: str, plural: bool) -> str:
    parts = _COMPOUND.fullmatch(code)
    if not parts:
        raise ValueError(f"not a unit: {code}")
    scale, prefix, unit, power = parts.groups()
    name = _UNITS[unit]
    if plural or scale:
        name = name.replace("foot/s", "feet").replace("/", "")
    words = scale and _SCALES[scale], _SHAPES.get(prefix or power), re.sub(r"/\w*", "", name)
    return " ".join(filter(None, words))


def value(arguments: dict[str, str]) -> str:
    """`{{val|1.5|e=6|u=m}}`, less its uncertainty."""
    power = "×10" + raise_or_lower(arguments["e"], "p") if "e" in arguments else ""
    unit, per = (arguments.get(name) or arguments.get(name + "l", "") for name in ("u", "up"))
    return f"{grouped(arguments['1'])}{power} {unit}{per and '/' + per}".strip()


def fraction(arguments: dict[str, str]) -> str:
    """One argument is a denominator, two a fraction, and three a mixed number."""
    parts = [arguments[n] for n in "123" if n in arguments]
    *whole, top, bottom = parts if len(parts) > 1 else ["1", *parts]
    # The space keeps 5{{frac|1|2}} from becoming 51/2.
    return f"{''.join(whole)} {top}/{bottom}"
