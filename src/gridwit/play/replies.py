"""Shortens a reply to what has changed since the view that its page holds."""

from secrets import token_hex
from typing import cast

from gridwit.model.differences import Differ
from gridwit.play.messages import CommandReply, GameView, Remarks, ShortReply


class SentViews:
    """The last for each seat. Another tab, or another node, has a tag that is not known here."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[str, GameView]] = {}

    def shortened(self, reply: CommandReply, seat: int, held_tag: str) -> CommandReply | ShortReply:
        (last_tag, last), tag = self._last.get(seat, ("", None)), token_hex(6)
        self._last[seat] = tag, reply["view"]
        if not last or held_tag != last_tag:
            return reply | {"tag": tag}
        remarks = cast(Remarks, {field: text for field, text in reply.items() if field != "view"})
        return {**remarks, "tag": tag, "change": Differ().difference(last, reply["view"])}
