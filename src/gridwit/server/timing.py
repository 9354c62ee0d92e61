"""How long the server waits, and how much it takes. Tests bring their own."""

from typing import NamedTuple


class Timing(NamedTuple):
    countdown_ms: int = 3000
    bot_speed: float = 1
    bot_offer_s: float = 6
    """How long someone waits for a quick match before bots are offered."""
    gathering_s: float = 4
    """How long a quick match, or a rematch, waits after someone has come or gone."""
    seat_hold_s: float = 15
    """How long someone who has lost their connection keeps their seat, and is waited for."""
    desertion_s: float = 120
    """How long a match goes on with none of its people connected."""
    clock_s: float = 2
    """How often the clocks of matches are stored."""
    census_s: float = 1
    watch_s: float = 2
    """How often a node looks for matches that nobody runs."""
    silence_s: float = 3.5
    """How long a node may miss its reports before its rooms are taken over."""
    reaction_s: float = 1.5
    commits_per_s: float = 40
    """Of all matches' moves together."""
    messages_per_s: float = 30
    message_burst: int = 90
    longest_queue: int = 128
    """How many messages a client may fall behind. It starts afresh when it connects again."""
    most_rooms: int = 6000
    most_visitors_per_room: int = 64
    most_commands_per_seat: int = 10_000
