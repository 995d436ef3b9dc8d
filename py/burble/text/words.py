"""Small classes of words that both the trainer and the writer ask about, without capitals."""

NEGATIVES = frozenset(
    {"not", "no", "never", "neither", "nor", "nothing", "nobody", "none", "cannot"}
)
PAUSES = frozenset({",", "—", "--", "-", "–"})
