"""Write sentences from a model's tables. A request goes one way:

options → batch (a seed each) → compose (constraints for each sentence) → a writer → draft (text)

The writers are `greedy` and `classic`, the article's two, on `walk`; `fluent`; and `verbatim`, for
names and code. `explanation` and `derivation` say afterwards how a sentence came to be.
"""
