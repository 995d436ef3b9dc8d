"""The fluent style: a sentence is a phrase with holes, and each hole is filled with another.

search       drafts sentences until one meets the constraints
drafting     one draft: a draw for each hole
gathering    scores the candidates for a hole
candidates   the phrases that may fill a hole, backing off as the text gets thin
scoring      how well each fits
copying      whether it would make a quotation of the corpus
variety      whether other seeds would write it too
steering     toward required words, and a paragraph's topic
articles     changes a noun's article to suit its place
phrase, tree a phrase from the tables, and a sentence made of them
frames       the outermost holes: a whole sentence, or what a start still needs
grammar      reads a start to find that out, by `rules` and `tagging`
swapping     fills one hole of a finished sentence again
stand_ins    puts a required word in the place of one like it
chain        the plain n-gram writer, for text with no usable trees
"""

from random import Random

from burble.generate.fluent import chain
from burble.generate.fluent.search import best_tree
from burble.generate.fluent.swapping import swap
from burble.generate.fluent.tree import Tree
from burble.generate.request import Request, Written

__all__ = ["swap", "write"]


def write(request: Request, rng: Random) -> Written:
    limits = request.constraints
    if limits.verse and not limits.verse.allows(limits.opening, 1):
        raise limits.refusal("the start does not scan, or has a word whose sound is not known")
    has_trees = all(voice.tables.phrases for voice in request.voices if voice.share)
    if has_trees and (tree := _best(request, rng)):
        return Written(tree.steps(), tree)
    return Written(chain.write(request, rng))


def _best(request: Request, rng: Random) -> Tree | None:
    if verse := request.constraints.verse:
        from burble.generate.verse.search import best_poem

        return best_poem(request, verse, rng)
    return best_tree(request, rng)
