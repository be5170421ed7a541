"""What each slot could do with a passage, and the cues by which the reranker weighs it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turnstate.models.interface import Turn
from turnstate.models.text import words
from turnstate.models.trackers.described.askers import Asker, Span, overlap
from turnstate.models.trackers.described.cues import Cues, form_cues, message_cues, span_cues
from turnstate.models.trackers.described.decoder import Answer, Mention
from turnstate.models.trackers.described.pairs import Passage
from turnstate.models.trackers.described.settings import ACCEPT, CLEAR, DONTCARE

_TINY = 1e-4
_LEAST_MOVE = 0.001
_MOVE_NAMES = {ACCEPT: "accept", DONTCARE: "dontcare", CLEAR: "clear"}


class Claim(NamedTuple):
    """One slot's answer to a passage, and how the slot stood before it. "" is no value."""

    name: str
    asker: Asker
    answer: Answer
    may_withdraw: bool
    held: str
    held_belief: float
    on_offer: str
    offer_belief: float


class Option(NamedTuple):
    value: str  # that the slot then has, or has on offer
    odds: float  # against leaving things as they are
    cues: Cues


class Options(NamedTuple):
    moves: dict[int, Option]  # those that could change the slot
    takes: list[Option]
    offers: list[Option]


class Context:
    """The claims on one passage of a turn, and the state before it."""

    def __init__(self, turn: Turn, passage: Passage, claims: Sequence[Claim], state: dict[str, str]) -> None:
        self.turn, self.claims, self._passage, self._state = turn, claims, passage, state
        self._system, self._user = passage.text.lower().split("\0")
        self._clears = {claim.name: claim.answer.moves[CLEAR] for claim in claims if claim.held and claim.may_withdraw}
        self._named = {claim.name for claim in claims if claim.asker.is_named_in(self._user)}
        self._cues = message_cues(passage) | {
            "always": 1.0,
            "nothing is set": not state,
            "mean clear": sum(self._clears.values()) / max(len(state), 1),
            "a held value is named": any(value.lower() in self._user for value in state.values()),
        }

    def options(self, claim: Claim) -> Options:
        answer, held = claim.answer, claim.held.lower()
        shared = self._cues | {
            claim.asker.kind: 1.0,
            "alone of its type": claim.asker.is_alone,
            "is set": bool(held),
            "held belief": claim.held_belief,
            "user names the held value": bool(held) and held in self._user,
            "system names the held value": bool(held) and held in self._system,
            "user names the slot": claim.name in self._named,
            "user names only another held slot": claim.name not in self._named
            and not self._named.isdisjoint(self._state),
            "system names the slot": claim.asker.is_named_in(self._system),
        }
        results = {ACCEPT: claim.on_offer} if claim.on_offer else {}
        if claim.may_withdraw:
            results |= {DONTCARE: words.DONTCARE} | ({CLEAR: ""} if held else {})
        keep = max(1 - sum(answer.moves[move] for move in results) - _total(answer.takes), _TINY)
        moves = {
            move: self._option(claim, value, answer.moves[move] / keep, shared | {_MOVE_NAMES[move]: 1.0})
            for move, value in results.items()
            if answer.moves[move] > _LEAST_MOVE or (move == CLEAR and "takes back" in shared)
        }
        if ACCEPT in moves:
            moves[ACCEPT].cues["offer belief"] = claim.offer_belief
        if CLEAR in moves:
            moves[CLEAR].cues["another's clear"] = max((self._clears | {claim.name: 0.0}).values())
        takes = self._mentions(claim, "takes", keep, shared)
        offers = self._mentions(claim, "offers", max(1 - _total(answer.offers), _TINY), shared)
        return Options(moves, list(takes), list(offers))

    def _mentions(self, claim: Claim, kind: str, rest: float, shared: Cues) -> Iterator[Option]:
        text, own = self._passage.text, getattr(claim.answer, kind)
        placed = [m._replace(span=m.span or max(claim.asker.places(text, m.value), default=None)) for m in own]
        total = _total(own)
        for weight, span, value in placed:
            cues = shared | {kind: 1.0, "share of the slot": weight / total, "the slot's total": total}
            if span:
                cues |= span_cues(self._passage, span) | self._rivalry(claim, kind, weight, span)
                cues |= form_cues(text[slice(*span)]) if claim.asker.kind == "text" else {}
                cues |= self._types(claim, span)
                earlier, later = self._other_values(placed, span, value)
                cues |= {"an earlier value": earlier, "repairs one": earlier * cues.get("follows a repair", 0)}
                cues |= {"a later value": later, "is repaired": later * cues.get("precedes a repair", 0)}
            yield self._option(claim, value, weight / rest, cues)

    def _types(self, claim: Claim, span: Span) -> Cues:
        """Whether the user's words are surely of this slot's type, or of another's. BERT only guesses that."""
        start, cues = self._passage.user_start, Cues()
        message, span = self._passage.text[start:], (span[0] - start, span[1] - start)
        for each in self.claims:
            if any(overlap(span, place) for place in each.asker.marked(message)):
                cues["of its type" if each is claim else "of another's type"] = 1.0
        return cues | {"of its type alone": cues.get("of its type", 0) * claim.asker.is_alone}

    def _other_values(self, mentions: Sequence[Mention], span: Span, value: str) -> tuple[float, float]:
        """How likely the user's words before and after `span` are for the same slot. A root lifts faint ones."""
        weights = [0.0, 0.0]
        for weight, place, other in mentions:
            if place and place[0] >= self._passage.user_start and other != value and not overlap(place, span):
                weights[place > span] += weight
        return weights[0] ** 0.25, weights[1] ** 0.25

    def _rivalry(self, claim: Claim, kind: str, own_weight: float, span: Span) -> Cues:
        """How strongly other slots want these words, some of them, or others."""
        cues, best = Cues(), 0.0
        for rival in (other for other in self.claims if other is not claim):
            for weight, place, value in getattr(rival.answer, kind):
                if (shared := overlap(span, place) if place else 0) > 0.5:
                    name = (
                        "a rival holds it" if rival.held == value else "a set rival" if rival.held else "an unset rival"
                    )
                    best = max(best, weight)
                else:
                    name = "a rival for a part" if shared else "other slots move"
                cues[name] = max(cues.get(name, 0.0), weight)
        if not best:
            return cues | {"has no rival": 1.0}
        lead = math.tanh((_log_odds(own_weight) - _log_odds(best)) / 2)
        return cues | {"leads" if lead > 0 else "trails": abs(lead)}

    def _option(self, claim: Claim, value: str, odds: float, cues: Cues) -> Option:
        odds = max(odds, _TINY)
        others = [held for slot, held in self._state.items() if slot != claim.name and held != words.DONTCARE]
        cues["log odds"], cues["chance"] = math.log(odds) / 4, odds / (1 + odds)
        if value:
            cues["is held"], cues["is on offer"] = value == claim.held, value == claim.on_offer
            cues["part of the held value"] = value != claim.held and _nested(value, claim.held)
            cues["another slot holds it"] = value in others
            cues["another slot holds a part"] = any(_nested(value, held) for held in others)
        return Option(value, odds, cues)


def _log_odds(chance: float) -> float:
    return math.log((chance + _TINY) / (1 + _TINY - chance))


def _nested(one: str, other: str) -> bool:
    return bool(other) and (f" {one} " in f" {other} " or f" {other} " in f" {one} ")


def _total(mentions: Sequence[Mention]) -> float:
    return sum(mention.weight for mention in mentions)
