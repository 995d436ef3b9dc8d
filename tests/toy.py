"""A corpus from a toy grammar of English, with rules that a test can check."""

import random

THINGS = [
    "boat",
    "gull",
    "clerk",
    "miller",
    "lamp",
    "horse",
    "baker",
    "tide",
    "kettle",
    "bell",
    "cart",
    "owl",
    "pilot",
    "weaver",
]
PLACES = [
    "harbour",
    "market",
    "garden",
    "cellar",
    "bridge",
    "meadow",
    "tower",
    "orchard",
    "kitchen",
    "chapel",
]
KINDS = ["old", "quiet", "grey", "small", "clever", "tired", "bright", "heavy", "narrow", "patient"]
DEEDS = ["follow", "watch", "carry", "find", "pass", "greet", "paint", "mend"]


def toy_sentences(count, seed=1):
    rng = random.Random(seed)

    def phrase(plural):
        words = [
            "the",
            *rng.sample(KINDS, rng.choice((0, 0, 1))),
            rng.choice(THINGS) + "s" * plural,
        ]
        while rng.random() < 0.45:
            place = rng.choice(PLACES) + rng.choice(("", "s"))
            words += [rng.choice(("of", "in", "by")), "the", place]
        return words

    def sentence():
        plural = rng.random() < 0.5
        verb = rng.choice(
            [
                ["are" if plural else "is", rng.choice(KINDS)],
                [rng.choice(("will", "must")), rng.choice(DEEDS), *phrase(rng.random() < 0.5)],
            ]
        )
        return " ".join(phrase(plural) + verb).capitalize() + "."

    return list(dict.fromkeys(sentence() for _ in range(count)))
