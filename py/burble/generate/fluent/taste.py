"""Score the tokens that could come next on a path, for one request.

Luck is fixed for the sentence: a pair of words that is unlucky once is unlucky wherever it comes.
Otherwise the beam would try a stock phrase until it got through.
"""

from collections.abc import Iterable
from random import Random

from burble.generate.chance import BIT, log
from burble.generate.fluent import weights
from burble.generate.fluent.path import Move, Path
from burble.generate.request import Request, Tokens
from burble.model.grammar import Role

_COLDEST, _HOTTEST = BIT // 4, 3 * BIT  # beyond these, scores are all likelihood or all luck
_STRAY_VERBS = dict.fromkeys(map(int, (Role.MODAL, Role.IS, Role.HAS)), weights.STRAY_VERB)
_COMMA = int(Role.COMMA)
_WELL_INFORMED = 50  # sentences
_SPREADER, _PRIME = 40_503, 65_521  # a square modulo a prime is a fair, cheap hash


class Taste:
    def __init__(self, request: Request, rng: Random) -> None:
        self.heat = min(max(round(request.temperature * BIT), _COLDEST), _HOTTEST)
        self._caution = (BIT * BIT // self.heat - BIT) * 2 // 3  # for a bit of likelihood
        self._salt = rng.getrandbits(30)
        self._said = request.echoes.said
        self._luck = weights.LUCK * self.heat
        # Luck only guesses which phrases the reader has met. A long batch knows.
        self._stock_luck = (
            self.heat * max(_WELL_INFORMED - len(request.echoes), 0) // _WELL_INFORMED
        )

    def moves(self, path: Path, words: Iterable[int], plan: Tokens, met: int) -> list[Move]:
        """This is the inner loop of the search."""
        reading = path.reading
        critic, context, ids = reading.critic, reading.context, reading.ids
        menu, names, commonest = critic.menu(context), critic.names, critic.commonest
        by_classes, by_clause, by_roles, by_shape, by_opening = critic.preferences(reading.history)
        # The word just before is the n-grams' business, not the triggers'.
        company = reading.company[1:] if ids[-1] >= commonest else reading.company
        across = company[0] if company and ids[-1] < commonest else frozenset()
        said = self._said.get(names[reading.spoken[-1]] if reading.spoken else "")
        unwelcome = dict(_STRAY_VERBS) if reading.takes_no_verb else {}
        unwelcome[_COMMA] = weights.COMMA_AGAIN * ids.count(critic.comma)
        caution, luck, stock_luck = self._caution, self._luck, self._stock_luck
        salt = self._salt + (ids[-1] + 1) * 7919

        moves = []
        for word in words:
            offer = menu.get(word) or menu.setdefault(word, critic.appraise(context, word))
            score, likelihood, stock, kind, role, _ = offer
            fit = by_classes[kind] + by_clause[kind] + by_roles[role] + by_shape[role]
            fit += by_opening[role]
            score += fit if fit >= 0 else fit * weights.MISFIT >> 6
            if role in unwelcome:
                score += unwelcome[role]
            mixed = word * _SPREADER + salt
            score -= mixed * mixed % _PRIME % 64 * (luck + stock * stock_luck) >> 11
            score += likelihood * caution >> 6
            if word >= commonest:
                for triggered in company:
                    if word in triggered:
                        score += weights.TRIGGERED + weights.TRIGGERED_ACROSS * (word in across)
                        break
                if word in ids:
                    score += weights.WORD_AGAIN
            if said and (uses := said.get(names[word])):
                score += critic.said_before * log(uses + 1) >> 6
            moves.append((path.score + score, path, word, plan, met))
        return moves
