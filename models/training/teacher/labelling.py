"""Has the teacher label dialogues, a few turns to a request, and keeps only the values that pass their checks."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from turnstate.models.training.teacher import prompt
from turnstate.models.training.teacher.checks import ValueCheck
from turnstate.models.training.teacher.client import Client, NoAnswerError, TooLongError
from turnstate.models.training.teacher.disguise import Disguise
from turnstate.models.training.teacher.redaction import redacted, restored
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn
from turnstate.schemas.slots import Slots

WINDOW_TURNS = 12
_EARLIER_TURNS = 2  # shown again before a later window
_HOPELESS = 20  # dialogues that fail before any succeeds
State = dict[str, str]


class Teacher:
    def __init__(self, client: Client, slots: Slots) -> None:
        self._client, self._slots, self._instructions = client, slots, prompt.instructions(slots)
        self._checks = {slot.name: ValueCheck(slot, slots) for slot in slots.slots}
        self.failures = Counter[str]()  # dialogues that were not labelled to their end, by cause
        self.values_given = self.values_dropped = self._answered = 0

    def label(self, dialogues: Sequence[Dialogue], finished: Callable[[int], None]) -> list[list[State]]:
        """For each dialogue, the states after its turns, as far as the teacher answered."""

        async def label_one(dialogue: Dialogue) -> list[State]:
            states: list[State] = []
            try:
                await self._label(dialogue.turns, states)
            except NoAnswerError as error:
                self.failures[str(error)] += 1
            if not self._answered and self.failures.total() >= min(_HOPELESS, len(dialogues)):
                raise TurnstateError(f"The teacher gave no label: a request was {self.failures.most_common(1)[0][0]}.")
            finished(1)
            return states

        return self._client.map(label_one, dialogues)

    async def _label(self, turns: Sequence[LabelledTurn], states: list[State]) -> None:
        disguise = Disguise()
        shown = [LabelledTurn(system=disguise.hide(t.system), user=disguise.hide(t.user), state=None) for t in turns]
        state: State = {}
        as_given: State = {}  # the state in the teacher's own words, which hold nothing that it has not seen
        size = WINDOW_TURNS
        while (first := len(states)) < len(turns):
            window, earlier = shown[first : first + size], shown[max(0, first - _EARLIER_TURNS) : first]
            question, schema = prompt.question(earlier, as_given, window), prompt.schema(self._slots, len(window))
            try:
                parse, redact = (
                    partial(prompt.parse, len(window)),
                    partial(redacted, self._slots, question, len(window)),
                )
                answer = await self._client.ask(self._instructions, question, schema, parse, redact)
            except TooLongError:
                if len(window) == 1:
                    raise
                size = (len(window) + 1) // 2
                continue
            self._answered += 1
            for number, changes in enumerate(answer, first + 1):
                for change in changes:
                    if not (given := restored(change.given, question)):
                        state.pop(change.slot, None)
                        as_given.pop(change.slot, None)
                    elif value := self._checked(change.slot, disguise.reveal(given), turns[:number]):
                        state[change.slot], as_given[change.slot] = value, given
                states.append(dict(state))

    def _checked(self, slot: str, given: str, heard: Sequence[LabelledTurn]) -> str | None:
        value = self._checks[slot].published(given, heard) if slot in self._checks else None
        self.values_given += 1
        self.values_dropped += value is None
        return value
