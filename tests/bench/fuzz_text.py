"""Fuzz the splitter, the tokeniser or the readers: `python -m tests.bench.fuzz_text NAME SECONDS`.

Inputs are random strings of the pieces that these parsers act on. Now and then one is repeated to
two lengths, to see that the time grows in step.
"""

import random
import sys
import time

from burble.reading import HOLE, Tally, clean, paragraphs
from burble.reading.formats.prose import FORMATS
from burble.text import PAIRS, SENTENCE_BREAK, chunks, join, split_chunk, split_sentences, tokenize

PIECES = [
    *".?!…,;:\"'“”‘’«»`()[]{}<>-—–_*#&@$/\\|=~\n\r\t\0\1\x1b\x85\xa0\u0301\u2028\ud800",
    *[" "] * 20,
    *[
        ". ",
        '." ',
        "...",
        " . ",
        "--",
        "\n\n",
        "1. ",
        "2. ",
        "a) ",
        "• ",
        "- ",
        " :)",
        "_" * 12,
        HOLE,
    ],
    *["The", "I", "A", "dogs", "said", "tis", "goin", "U.S", "Mr", "etc", "no", "é", "ß", "²", "٣"],
    *["7", "1990", "&amp;", "&#10;", "<p>", "</p>", "<br>", "<pre>", "<![", "<!--", "---\n", "```"],
    "\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n",
    "\n*END*THE SMALL PRINT\n",
]


def splitter(text: str) -> None:
    sentences = split_sentences(text)
    assert "".join("".join(sentences).split()) == "".join(text.split())
    assert all(sentence and sentence == sentence.strip() for sentence in sentences)


def tokeniser(text: str) -> None:
    for tokens in tokenize(text), tokenize(text, finished=False):
        assert all(token.split() == [token] and "\1" not in token for token in tokens)
        assert SENTENCE_BREAK not in tokens
        assert _letters(join(tokens)) == _letters(text)


def readers(text: str) -> None:
    for format in (None, *FORMATS):
        sentences = list(clean(paragraphs(text, format), Tally()))
        expected = []
        for sentence in sentences:
            assert sentence.encode()
            assert sentence == " ".join(sentence.split()), sentence
            assert min(sentence) >= " "
            assert HOLE not in sentence
            tokens = tokenize(sentence)
            assert _is_nested(tokens), tokens
            expected += [*tokens, SENTENCE_BREAK]
        batch = chunks("\n".join(sentences))
        assert [token for chunk in batch for token in split_chunk(chunk)] == expected


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def _is_nested(tokens: list[str]) -> bool:
    awaited = []
    for token in tokens:
        if token in PAIRS:
            awaited.append(PAIRS[token])
        elif token in PAIRS.values() and (not awaited or awaited.pop() != token):
            return False
    return not awaited


def _seconds(check, text: str) -> float:
    began = time.process_time()
    check(text)
    return time.process_time() - began


def fuzz(check, seconds: float) -> int:
    """Print each input that fails `check`, and return how many did."""
    chance = random.Random()
    deadline = time.process_time() + seconds
    runs = failures = 0
    while time.process_time() < deadline and failures < 20:
        runs += 1
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 30)))
        try:
            check(text)
            if runs % 500 == 0:
                unit = text[: chance.randint(1, 6)]
                short, long = _seconds(check, unit * 1000), _seconds(check, unit * 8000)
                assert long < 24 * short + 0.05, f"slow on {unit!r} repeated"
        except Exception as error:
            failures += 1
            print(ascii(text), ascii(error), flush=True)
    print(f"{runs:,} inputs, {failures} failures")
    return failures


if __name__ == "__main__":
    checks = {check.__name__: check for check in (splitter, tokeniser, readers)}
    sys.exit(fuzz(checks[sys.argv[1]], float(sys.argv[2])))
