"""Score files of sentences, one a line, against the corpus that they came from.

Runs in an environment of its own, with torch, transformers and Link Grammar's `link-parser`. The
measures only mean something together: a writer can buy a low perplexity by copying, by repeating
itself or by keeping its sentences short.
"""

import argparse
import json
import math
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

COPIED_RUN = 8  # words in a row
PAIRS_COUNTED = 3000  # the same for every sample, since variety falls as a sample grows
BATCH = 16
PARSER = ["link-parser", "en", "-null=0", "-graphics=0", "-timeout=2", "-panic=0", "-spell=0"]


class Reader:
    """A pretrained language model, which reads each sentence from a blank page."""

    def __init__(self, name):
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.tokenizer.pad_token, self.tokenizer.padding_side = self.tokenizer.eos_token, "right"
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32).eval()

    @torch.no_grad()
    def perplexity(self, sentences):
        texts = [self.tokenizer.eos_token + text for text in sorted(sentences, key=len)]
        losses = []
        for first in range(0, len(texts), BATCH):
            batch = self.tokenizer(texts[first : first + BATCH], return_tensors="pt", padding=True)
            real = batch.attention_mask[:, 1:].bool()
            guesses, actual = self.model(**batch).logits[:, :-1][real], batch.input_ids[:, 1:][real]
            losses += torch.nn.functional.cross_entropy(guesses, actual, reduction="none").tolist()
        return math.exp(sum(losses) / len(losses))


def words_of(sentence):
    return tuple(re.findall(r"[a-z0-9']+", sentence.lower().replace("’", "'")))


def runs_of(words):
    """Every run of eight words or, of a shorter sentence, the whole."""
    return {words[at : at + COPIED_RUN] for at in range(max(len(words) - COPIED_RUN, 0) + 1)}


def parsed(sentences):
    """How many have a complete, valid linkage."""
    lines = "".join(f"{text.lstrip('!%')}\n" for text in sentences)  # those would be commands
    report = subprocess.run(PARSER, input=lines, capture_output=True, text=True, check=True)
    return len(re.findall(r"Found \d+ linkages? \((?!0 )", report.stdout))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the training sentences, one a line")
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--judge", default="openai-community/gpt2")
    arguments = parser.parse_args()

    samples = [path.read_text(encoding="utf-8").splitlines() for path in arguments.samples]
    wanted = {run for sample in samples for text in sample for run in runs_of(words_of(text))}
    with arguments.corpus.open(encoding="utf-8") as corpus:
        copied = {run for line in corpus for run in runs_of(words_of(line)) & wanted}
    reader = Reader(arguments.judge)
    for sample in samples:
        spelt = [words_of(text) for text in sample]
        pairs = [pair for words in spelt for pair in pairwise(words)][:PAIRS_COUNTED]
        scores = {
            "perplexity": reader.perplexity(sample),
            "parses": parsed(sample) / len(sample),
            "copied": sum(bool(runs_of(words) & copied) for words in spelt) / len(sample),
            "distinct bigrams": len(set(pairs)) / len(pairs),
            "mean words": sum(map(len, spelt)) / len(sample),
        }
        print(json.dumps(scores), flush=True)


if __name__ == "__main__":
    main()
