"""The one purchase, which opens every level of quick match."""

from gridwit.store.database import Database


class Purchases:
    def __init__(self, database: Database) -> None:
        self.database = database

    def has_bought(self, player_id: str) -> bool:
        return False
