"""An ARPA file, read by the format's own back-off rule, gives the model's probabilities."""

import math

import pytest
from tests.invented import invent, tables_of

from burble.model.vocabulary import END, START


def read_arpa(path):
    header, *sections, end = path.read_text(encoding="utf-8").split("\n\n")
    assert end == "\\end\\\n"
    grams = {}
    for order, section in enumerate(sections, 1):
        title, *lines = section.split("\n")
        assert title == f"\\{order}-grams:"
        assert f"ngram {order}={len(lines)}" in header.split("\n")
        for line in lines:
            chance, words, *backoff = line.split("\t")
            grams[tuple(words.split(" "))] = float(chance), float(backoff[0]) if backoff else 0
    return grams


def log_probability(grams, gram):
    if gram in grams:
        return grams[gram][0]
    return grams.get(gram[:-1], (0, 0))[1] + log_probability(grams, gram[1:])


@pytest.mark.parametrize(("budget", "mean_error"), [(None, 1e-5), (6000, 0.05)])
def test_arpa_agrees_with_the_tables(tmp_path, budget, mean_error):
    path = tmp_path / "model.arpa"
    tables = tables_of(invent(1000, 200), budget=budget, pretokenized=True, arpa=path)
    grams, ngrams, errors = read_arpa(path), tables.ngrams, []
    assert len(grams) == sum(tables.info.ngrams)
    assert all(gram[1:] in grams and gram[:-1] in grams for gram in grams if len(gram) > 1)
    for line in invent(50, 220, seed=1).splitlines():
        ids = [START, *tables.vocabulary.encode(line.split()), END]
        for place in range(1, len(ids)):
            gram = tuple(tables.vocabulary.words[each] for each in ids[: place + 1])
            ours = ngrams.probability(ngrams.context(ids[:place]), ids[place])
            errors.append(abs(math.log10(ours) - log_probability(grams, gram)))
    assert sum(errors) / len(errors) < mean_error


def test_a_word_spelt_like_a_marker_is_renamed(tmp_path):
    tables_of("<unk> <unk>_ <s>", pretokenized=True, arpa=tmp_path / "model.arpa")
    assert ("<s>", "<unk>__", "<unk>_", "<s>_") in read_arpa(tmp_path / "model.arpa")
