"""How much each kind of evidence counts toward a token's score, in sixty-fourths of a bit.

A weight "for a bit" multiplies a base-2 logarithm. All were set on one corpus, by regression and
trial against the judges of the quality benchmark, and are the same for every model.
"""

# The n-gram that vouches for the token.
BY_REACH = (-400, -170, -45, 0)  # its context has no token, one, two, or three and more
COUNT = 10  # for a bit of its count
CONTEXT_COUNT = -19  # for a bit of its context's: a crowded context says little of what follows
BIGRAM = 6  # for a bit of its frequency after the last token alone
SEEN_ONCE = -15
BACKED_OFF = -10  # for each token of context that was on hand and never saw this one
CONSPICUOUSLY_ABSENT = -25  # for a bit of the count that the longer context should have had

# The token itself.
FREQUENCY = 9  # for a bit
RARE = 20  # a rare word that its context does vouch for is well placed
NUMBER = -45
COMMA = -55
OPENER = -100
OTHER_MARK = -120

# A thin corpus says little that is sure about its rare words, and has fewer ways to say a thing.
# These are added to their namesakes for each bit by which it falls short of `AMPLE_CORPUS`.
AMPLE_CORPUS, THINNEST_CORPUS = 2_000_000, 60_000  # tokens
THIN_FREQUENCY, THIN_CONTEXT_COUNT, THIN_SAID_BEFORE = 3, 2, 4

# The sentence so far. Preferences are weighed for each level of each chain of the grammar.
PREFERENCES = ((3, 2, 4, 4), (0, 4, 2), (0, 4, 3, 4, 4, 4, 4), (0, 7, 6, 4, 4, 5, 5), (2, 4))
MISFIT = 115  # sixty-fourths: one misfit spoils a sentence more than a good fit mends it
STRAY_VERB = -200  # an auxiliary after a comma, or after a noun when no clause waits for one
TRIGGERED = 10  # by one of the last content words
TRIGGERED_ACROSS = 90  # besides, by the very last, across function words
WORD_AGAIN = -10
PAIR_AGAIN = -200
COMMA_AGAIN = -50  # for each comma before it: lists would never end
COPIED = -500  # on the way to a goal; elsewhere no run of the corpus may be copied

# Variety.
LUCK = 10  # the most that chance takes from any token, at temperature 1
LUCK_OF_STOCK = 20  # more, for a bit of its bigram's frequency
SAID_BEFORE = -55  # for a bit of how often the batch has used this pair of words

# The end.
NO_VERB_YET = -45  # for each token near the end, and each clause that still waits
LAST_MARK = 3  # times the weight of any other token: a bad ending is the worst fault
FORCED_CLOSER = -400
TOO_SHORT = -4  # for each word, from the mean score
OUT_OF_TURN = -200  # for each token that a voice of a blend keeps on
