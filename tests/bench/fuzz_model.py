"""Fuzz the model loader: `python -m tests.bench.fuzz_model SECONDS`.

A sound file is spoilt, as JSON values or as bytes. It must be refused with a ModelError of one
line, or else work: sound distributions, and sentences or a clear error in every style.
"""

import copy
import json
import random
import sys
import time
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import burble
from burble.model.checksum import checksum
from burble.model.fields import UNPRINTABLE
from burble.model.file import repack
from burble.model.ngrams import ONE
from burble.model.tables import VERSION
from tests.invented import every_context

SOUND = Path(__file__).parents[1] / "fixtures" / f"version-{VERSION}.json.br"
CHARACTERS = "#$%&'()*+,9Az~ \"\\\0\x1bé\u202e\ud7ff\ud800\ue000\U0010ffff"
VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    255,
    10**6,
    2**53,
    10**400,
    0.5,
    float("nan"),
    "",
    "#",
    [],
    [[]],
    [0],
    {},
]
SLOWEST_SECONDS = 5


@cache
def _document():
    return json.loads(repack(SOUND.read_bytes(), plain=True))


def spoil(chance: random.Random) -> bytes:
    if chance.random() < 0.15:
        data = bytearray(repack(SOUND.read_bytes(), plain=chance.random() < 0.5))
        start = chance.randrange(len(data))
        data[start : start + chance.choice([0, 1, 1, 9, len(data)])] = chance.randbytes(
            chance.randint(0, 2)
        )
        return bytes(data)
    document = copy.deepcopy(_document())
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        holder, key = chance.choice(list(_places(document)))
        holder[key] = _spoil_value(holder[key], chance)
    return sealed(document)


def sealed(document) -> bytes:
    """With a checksum to match, as a faulty or hostile writer would make it."""
    return json.dumps({**document, "checksum": checksum(document)}).encode()


def _places(holder):
    """Every value but the numbers in lists, which are spoilt with their list."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(holder, dict) or isinstance(value, dict):
            yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)


def _spoil_value(value, chance):
    if not isinstance(value, str | list) or not value or chance.random() < 0.15:
        return copy.deepcopy(chance.choice(VALUES))
    items, strays = list(value), CHARACTERS if isinstance(value, str) else VALUES
    first, second = (chance.randrange(min(len(items), chance.choice([5, 10**9]))) for _ in "12")
    match chance.randrange(7):
        case 0:
            items[first] = copy.deepcopy(chance.choice(strays))
        case 1:
            items[first], items[second] = items[second], items[first]
        case 2:
            items[first] = items[second]
        case 3:
            chance.shuffle(items)
        case 4:
            items = [copy.deepcopy(chance.choice([items[first], chance.choice(strays)]))] * len(
                items
            )
        case 5:
            del items[first : first + chance.choice([1, len(items)])]
        case 6:
            items.insert(first, items[second])
    return "".join(items) if isinstance(value, str) else items


def check(data: bytes) -> bool:
    """Whether the file was accepted. Any other outcome than the two allowed is raised."""
    try:
        _use(burble.loads(data, "fuzzed"))
    except burble.ModelError as error:
        message = str(error)
    else:
        return True
    assert message.startswith("fuzzed ")
    assert message.isprintable()
    return False


def _use(model: burble.Model) -> None:
    ngrams, words = model.tables.ngrams, model.tables.vocabulary.words
    requests = [
        {"style": "greedy"},
        {"style": "classic"},
        {"sentences": 2},
        {"start": "Why do", "swap": 0},
        {"contain": [words[-1]]},
    ]
    for options in requests:
        with suppress(burble.ConstraintError, burble.OptionError):
            sentence = model.generate(seed=1, **options)
            assert not UNPRINTABLE.search(sentence)
            json.dumps(sentence.to_dict(), allow_nan=False)
    model.predict("The lantern w")
    model.predict("Wall Street ")
    for _, context in islice(every_context(ngrams), 300):
        assert min(context.weights) >= 0 <= context.backoff == ONE - sum(context.weights)
        assert context.words == sorted(set(context.words))
        assert context.words[-1] < len(words)


def fuzz(seconds: float) -> int:
    """Print the seed of each file that fails, and return how many did."""
    deadline, first = time.process_time() + seconds, random.getrandbits(32)
    runs = accepted = failures = 0
    while (began := time.process_time()) < deadline and failures < 20:
        runs += 1
        try:
            accepted += check(spoil(random.Random(first + runs)))
            assert time.process_time() - began < SLOWEST_SECONDS, "slow"
        except Exception as error:
            failures += 1
            print(first + runs, ascii(error), flush=True)
    print(f"{runs:,} files, {accepted:,} accepted, {failures} failures")
    return failures


if __name__ == "__main__":
    sys.exit(fuzz(float(sys.argv[1])))
