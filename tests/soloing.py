"""Someone at a solo or shared game, who may ask any node."""

import secrets

from brawling import COMMAND_IDS, Client
from gridwit.play.records import GradedPuzzle
from gridwit.server.clock import now_ms
from gridwit.store.games import Games
from gridwit.store.players import Players

DEAL = GradedPuzzle("slitherlink", "3.2/1..", "3x2", "unique", "xxx/..x", "easy", {})


class Soloist:
    def __init__(self, site, game=None):
        self.secret = secrets.token_urlsafe(32)
        player_id = Players(site.database).admit(self.secret, now_ms())
        self.game = game or Games(site.database).start(player_id, DEAL, [], 0).id

    def ask(self, site, method, path="", **options):
        return site.ask(method, f"/page/games/{self.game}{path}", self.secret, **options)

    def mark(self, site, place=0, mask=0b10, order_id=None):
        command = {"kind": "edit", "node": "", "marks": {place: mask}}
        order = {"id": order_id or next(COMMAND_IDS), "command": command}
        return self.ask(site, "POST", "/commands", json=order)

    def view(self, site):
        return self.ask(site, "GET").json()["view"]

    def listen(self, site):
        client = Client(site, f"/games/{self.game}/socket", self.secret)
        client.next("partners")
        return client
