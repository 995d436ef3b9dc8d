"""A beam search, a token a step. Its work is bounded by the steps, the beam and the draws."""

from bisect import bisect_right
from itertools import accumulate
from operator import itemgetter
from random import Random

from burble.errors import ConstraintError
from burble.generate.chance import BIT, log
from burble.generate.draft import unclosed
from burble.generate.fluent.critic import W, Critic, Offer, critic_for
from burble.generate.fluent.goals import read_goals
from burble.generate.fluent.path import Path, Reading
from burble.generate.request import Request, Step, Tokens
from burble.model.grammar import STATE
from burble.model.guides import COPIED_RUN
from burble.model.vocabulary import END, START, UNKNOWN
from burble.text import PAIRS, TERMINALS, is_word

Move = tuple[int, Path, int, Tokens, int]  # score, from, word, plan (with this word first), met

_CLOSERS = frozenset(PAIRS.values())
_QUOTES = ("”", "’")
_TIGHT = frozenset({*",;:", *_CLOSERS})
_SCORE = itemgetter(0)


class Search:
    def __init__(self, request: Request, rng: Random) -> None:
        self.request, self.rng = request, rng
        self.voices = request.voices
        self.critics = [critic_for(voice.tables) for voice in request.voices]
        wanted = read_goals(request)
        self.goals, self.last_mark = wanted.goals, wanted.last_mark
        self.all_met = (1 << len(self.goals)) - 1
        self.ending_bit = 1 << len(self.goals) - 1 if self.goals and self.goals[-1].is_ending else 0
        unmet = [
            [goal for bit, goal in enumerate(self.goals) if not met >> bit & 1]
            for met in range(self.all_met + 1)
        ]
        self.needs = [(sum(g.words for g in goals), sum(g.chars for g in goals)) for goals in unmet]
        self.reserved = {token for goal in self.goals for token in goal.tokens}
        given = self.given = sum(map(is_word, request.opening))
        need = self.needs[0][0]
        usual = sum(
            v.share * v.tables.info.tokens // v.tables.info.sentences for v in self.voices
        ) // sum(v.share for v in self.voices)
        aim = W["lo"] + (rng.getrandbits(16) * (W["hi"] - W["lo"] + 1) >> 16)
        aim = aim * min(usual, 18) // 18
        aim = max(aim, given + need + 3 * len(self.goals) + 2 + rng.getrandbits(2) * bool(given))
        self.room = request.room if request.room is not None else 1 << 30
        self.most = request.max_words or 1 << 30
        self.fewest = min(max(request.min_words or 1, given + 1), self.most)
        if given and self.room < 12:
            self.fewest = request.min_words or 1
        aim = min(aim, self.most - 1, given + self.room // 6)
        self.aim = max(aim, self.fewest)
        self.most = min(self.most, self.aim + 30)
        self.pace = max(
            2, min(4, (self.room - self.needs[0][1]) // max(self.fewest - given - need, 1))
        )
        self.salt = rng.getrandbits(30) * 2 + 1
        heat = max(round(request.temperature * BIT), 8)
        self.heat = min(heat, 3 * BIT)
        self.caution = min(BIT * BIT // heat - BIT, 3 * BIT) * 2 // 3
        self.schedule = self._schedule()
        self.width = W["B"] if not self.goals else W["B"] // 2
        self.counted = request.min_words is not None or request.max_words is not None

    def _schedule(self) -> list[int]:
        bounds = list(accumulate(voice.share for voice in self.voices))
        phase, schedule = self.rng.getrandbits(16), []
        while len(schedule) < 2 * (self.most - self.given) + 10:
            schedule += [bisect_right(bounds, phase * bounds[-1] >> 16)] * (
                4 + self.rng.getrandbits(2)
            )
            phase = (phase + 40503) & 0xFFFF
        return schedule

    def read(self, voice: int, tokens: Tokens) -> Reading:
        critic = self.critics[voice]
        reading = Reading.blank(critic)
        for token, word in zip(tokens, critic.vocabulary.encode(tokens), strict=True):
            reading = reading.after(critic, word, is_word(token))
        return reading

    def best(self) -> list[Step]:
        opening, voice = self.request.opening, self.schedule[0]
        beam = [
            Path(
                0,
                None,
                opening[-1] if opening else "",
                voice,
                self.read(voice, opening),
                self.given,
                0 if opening else -1,
                unclosed(opening),
                0,
                (),
            )
        ]
        best, overtime = None, 0
        for step, voice in enumerate(self.schedule):
            for path in beam:
                if (
                    path.met == self.all_met
                    and not path.plan
                    and path.words >= self.fewest
                    and (path.words >= self.aim - 5 or best is None or len(beam) < 4)
                ):
                    ending = self.finish(path, step)
                    if ending and (best is None or ending[0] > best[0]):
                        best = ending
            if best and max(path.words for path in beam) >= self.aim + W["over"]:
                overtime += 1
                if best[3] or overtime > 5:
                    break
            beam = [self.in_voice(path, voice, step) for path in beam]
            grown = self.select(
                [move for path in beam for move in self.moves(path, step, False)], step
            )
            if not grown and (best is None or not best[3]):
                grown = self.select(
                    [move for path in beam for move in self.moves(path, step, True)], step
                )
            beam = grown
            if not beam:
                break
            if (
                step < W["lock"]
                and not opening
                and not self.goals
                and self.room > 80
                and self.most > 6
            ):
                beam = [
                    beam[self.rng.getrandbits(16) * len(beam) * min(self.heat, BIT) // BIT >> 16]
                ]
        if best is None:
            raise ConstraintError("Cannot meet it.")
        _, path, marks, _ = best
        return path.steps() + [Step(mark, path.voice) for mark in marks]

    def in_voice(self, path: Path, voice: int, step: int) -> Path:
        if path.voice == voice or path.plan:
            return path
        overdue = self.schedule[max(step - 3, 0)] == voice
        if not overdue and self.critics[voice].vocabulary.id(path.token) == UNKNOWN:
            path.score += W["late"]
            return path
        tokens = (*self.request.opening, *(step.word for step in path.steps()))
        return Turned(path, voice, self.read(voice, tokens))

    def finish(self, path: Path, step: int):
        if not (is_word(path.token) or path.token in _CLOSERS) and path.parent is not None:
            return None
        critic, reading = self.critics[path.voice], path.reading
        marks = [critic.vocabulary.id(self.last_mark)] if self.last_mark else critic.terminals
        if path.token in TERMINALS:
            return path.score, path, path.owed[::-1], True
        scored = self.scored(path, [*marks, END], ((), 0))
        score, _, word, _, _ = max(scored, key=_SCORE)
        mark = self.last_mark or ("." if word == END else critic.names[word])
        closers = path.owed[::-1]
        quoted = next((i for i, closer in enumerate(closers) if closer in _QUOTES), len(closers))
        sound = critic.offer(reading.context, word).score > W["d0"] // 2
        grammar, copies = critic.guides.grammar, critic.guides.copies
        if grammar and grammar.waiting[reading.history[STATE]]:
            score += W["endwait"]
            sound = False
        score += W["d0"] * (len(closers) - (quoted < len(closers)))
        if copies and len(reading.spoken) < COPIED_RUN and reading.spoken in copies:
            score += W["copy"]
        rank = score // (step + 1) + W["short"] * max(self.aim - path.words, 0)
        return rank, path, (*closers[:quoted], mark, *closers[quoted:]), sound

    def moves(self, path: Path, step: int, desperate: bool) -> list[Move]:
        critic, rng = self.critics[path.voice], self.rng
        if path.plan:
            return self.scored(path, [critic.vocabulary.id(path.plan[0])], (path.plan, path.met))
        if path.met & self.ending_bit:
            return []
        context = path.reading.context
        words = list(critic.draw(context, W["K"] if step > W["lock"] else W["B"], rng))
        if context.length > 1:
            words += critic.draw(context.shorter, W["K2"], rng)
        if desperate:
            words += critic.draw(critic.ngrams.context(path.reading.ids[-1:]), 20, rng)
            words += critic.draw(critic.ngrams.root, 30, rng)
            words += range(min(len(critic.names), 30))
        if path.owed:
            words.append(critic.vocabulary.id(path.owed[-1]))
        banned = self.voices[path.voice].banned
        moves = self.scored(
            path, [w for w in dict.fromkeys(words) if w not in banned], ((), path.met)
        )
        for bit, goal in enumerate(self.goals):
            met = path.met | 1 << bit
            if met == path.met or (goal.is_ending and met != self.all_met):
                continue
            ways = goal.ways(self.voices[path.voice]).get(path.reading.ids[-1], [])
            for way in ways if goal.tokens in ways else (*ways, goal.tokens):
                if not goal.is_ending or path.words + sum(map(is_word, way)) >= self.fewest:
                    moves += self.scored(path, [critic.vocabulary.id(way[0])], (way, met))
        return moves

    def scored(self, path: Path, words: list[int], aim: tuple[Tokens, int]) -> list[Move]:
        critic, reading = self.critics[path.voice], path.reading
        context, ids, commonest = reading.context, reading.ids, critic.commonest
        by_classes, by_clause, by_roles, by_shape, by_opening = critic.preferences(reading.history)
        company = reading.company[1:] if ids[-1] >= commonest else reading.company
        nearest = company[0] if company and ids[-1] < commonest else ()
        stale = self.request.said.get(critic.names[reading.spoken[-1]] if reading.spoken else "")
        salt, heat, caution, offer = (
            self.salt + ids[-1] * 7919,
            self.heat,
            self.caution,
            critic.offer,
        )
        plan, met = aim
        base = path.score
        harsh, trig1, trigany, rep = W["harsh"], W["trig1"], W["trigany"], W["rep"]
        moves = []
        for word in words:
            _, score, likelihood, spread, kind, role = offer(context, word)
            fit = (
                by_classes[kind]
                + by_clause[kind]
                + by_roles[role]
                + by_shape[role]
                + by_opening[role]
            )
            score += fit + (fit * harsh >> 6 if fit < 0 else 0) + (likelihood * caution >> 6)
            luck = (word * 40503 + salt) ** 2 % 65521 & 63
            score -= luck * spread * heat >> 11
            if word >= commonest:
                if word in nearest:
                    score += trig1
                for triggered in company:
                    if word in triggered:
                        score += trigany
                        break
                if word in ids:
                    score += rep
            if stale and (uses := stale.get(critic.names[word])):
                score += W["stale"] * log(uses + 1) >> 6
            moves.append((base + score, path, word, plan, met))
        return moves

    def select(self, moves: list[Move], step: int) -> list[Path]:
        moves.sort(key=_SCORE, reverse=True)
        beam, taken, seen, copied = [], {}, set(), []
        width = self.width
        for move in moves:
            _, path, word, plan, met = move
            bucket = met.bit_count() * 2 + (len(plan) > 1)
            if taken.get(bucket, 0) >= width:
                if not self.goals:
                    break
                continue
            key = (path.reading.ids[-2:], word, met, plan)
            if key not in seen and (child := self.extend(move)):
                seen.add(key)
                if child.score < move[0] - 100:
                    copied.append(child)
                    continue
                beam.append(child)
                taken[bucket] = taken.get(bucket, 0) + 1
        return beam + copied[: max(width - len(beam), 0)]

    def extend(self, move: Move) -> Path | None:
        score, path, word, plan, met = move
        critic = self.critics[path.voice]
        token = plan[0] if plan else critic.names[word]
        spoken, owed = is_word(token), path.owed
        if not spoken:
            owed = path.owed_after(token)
            if owed is None or token in TERMINALS:
                return None
            if not plan:
                if not path.words and token not in PAIRS:
                    return None
                if (
                    not is_word(path.token)
                    and path.token not in _CLOSERS
                    and token not in PAIRS
                    and token not in _QUOTES
                ):
                    return None
                if self.counted and token not in _TIGHT and token not in PAIRS:
                    return None
        words = path.words + spoken
        chars = path.chars + len(token) + (token not in _TIGHT)
        need_words, need_chars = self.needs[met]
        for planned in plan[1:]:
            need_words += is_word(planned)
            need_chars += len(planned) + 1
        if not spoken and token not in _CLOSERS and not need_words:
            need_words, need_chars = 1, 4
        lacking = max(self.fewest - words - need_words, 0)
        if (
            words + need_words > self.most
            or chars + need_chars + lacking * self.pace + len(owed) + 1 > self.room
        ):
            return None
        if not plan:
            echo = path.reading.echo(word)
            if (
                echo > 2
                or word == path.reading.ids[-1]
                or (token in self.reserved and word >= critic.commonest > 0)
            ):
                return None
            if echo == 2:
                score += W["pairrep"]
        reading = path.reading.after(critic, word, spoken)
        copies, grammar = critic.guides.copies, critic.guides.grammar
        if spoken and copies and len(reading.spoken) == COPIED_RUN and reading.spoken in copies:
            score += W["copy"]
        if grammar and words >= self.aim - 3:
            score += W["waitlate"] * grammar.waiting[reading.history[STATE]]
        return Path(score, path, token, path.voice, reading, words, chars, owed, met, plan[1:])


def Turned(path, voice, reading):
    return Path(
        path.score,
        path.parent,
        path.token,
        voice,
        reading,
        path.words,
        path.chars,
        path.owed,
        path.met,
        (),
    )
