"""The score sheet of a game that is played in rounds."""

from msgspec import Struct

from games.options import Options


class Rounds(Struct, frozen=True):
    starter: int
    """Who started the current round."""
    totals: tuple[int, ...]
    played: int = 0
    latest: tuple[int, ...] | None = None
    """The points of the round that ended last."""

    def add(self, points: tuple[int, ...], starter: int) -> "Rounds":
        totals = tuple(total + more for total, more in zip(self.totals, points, strict=True))
        return Rounds(starter, totals, self.played + 1, points)

    def progress(self, options: Options) -> float:
        """Reaches 1 when the target or the number of rounds ends the game."""
        by_score = max(self.totals) / options.target if options.target else 0
        by_rounds = self.played / options.rounds if options.rounds else 0
        return min(1, max(by_score, by_rounds))

    def are_over(self, options: Options) -> bool:
        reached = options.target is not None and max(self.totals) >= options.target
        return reached or self.played == options.rounds
