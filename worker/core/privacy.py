"""Passes every text that is published or stored through a tracker's mask."""

from dataclasses import dataclass

from turnstate.models.interface import Mask
from turnstate.schemas.events import Row
from turnstate.schemas.outputs import Update
from turnstate.worker.core.conversation import Conversation, Snapshot, open_snapshot
from turnstate.worker.core.rules import MAX_KEPT_CHARACTERS


@dataclass(frozen=True)
class Masking:
    """Masks by what one conversation has revealed so far. Its belief must have been filled in."""

    mask: Mask
    conversation: Conversation

    def text(self, text: str) -> str:
        for belief in (self.conversation.belief, self.conversation.retracted):
            if text and belief:
                text = self.mask(text, belief)
        return text

    def rows(self, rows: list[Row]) -> list[Row]:
        cells = {str(cell) for row in rows for cell in row.values()}  # a number may be a phone number
        hidden = {cell: masked for cell in cells if (masked := self.text(cell)) != cell}
        return [{name: hidden.get(str(cell), cell) for name, cell in row.items()} for row in rows]

    def stored(self) -> None:
        """Mask what the conversation holds, since its latest message may have shown an earlier word to be private."""
        conversation, snapshots = self.conversation, map(open_snapshot, self.conversation.undo)
        conversation.system_text = self.text(conversation.system_text)
        conversation.undo = [Snapshot(self.text(one.system_text), one.belief, one.spoken) for one in snapshots]
        conversation.history = [
            (self.text(system), self.text(user)[:MAX_KEPT_CHARACTERS]) for system, user in conversation.history
        ]
        conversation.rows = self.rows(conversation.rows)

    def heard(self, update: Update) -> None:
        """Mask the update of a user message, and all that came before it."""
        update.text = update.text and self.text(update.text)
        update.system_text = update.system_text and self.text(update.system_text)
        self.stored()
        self.conversation.retracted = None
