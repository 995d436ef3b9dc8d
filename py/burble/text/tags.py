"""Parts of speech: the Penn Treebank's, for Burble's tokens.

Three are new. CS is a subordinating conjunction, which the Penn tags count as IN. POS is a whole
possessive noun ("Ahab's"), and PRPV a subject with its verb ("we're", "there's").
"""

# fmt: off
TAGS = (
    "X", ".", ",", "PUNCT", "SYM", "CC", "CD", "CS", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD",
    "NN", "NNS", "NNP", "NNPS", "PDT", "POS", "PRP", "PRP$", "PRPV", "RB", "RBR", "RBS", "RP", "TO",
    "UH", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB",
)
# fmt: on
