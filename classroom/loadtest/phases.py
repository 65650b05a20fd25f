"""The figures of one stretch of play."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Phase:
    seconds: float
    moves: int
    """Those that reached their whole table within the phase."""
    latencies: Sequence[float]
    server_cpu_seconds: float
    client_cpu_seconds: float
    megabytes: Sequence[float]
    """The server's resident memory, sampled evenly."""
    most_threads: int
    update_sizes: Sequence[int]
    """The bytes of each message that changed a dashboard."""

    @property
    def moves_per_second(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms_per_move(self) -> float:
        return 1000 * self.server_cpu_seconds / max(1, self.moves)

    @property
    def server_cpu_share(self) -> float:
        return self.server_cpu_seconds / self.seconds

    @property
    def client_cpu_share(self) -> float:
        return self.client_cpu_seconds / self.seconds

    def latency_ms(self, percent: int) -> float:
        return percentile_ms(self.latencies, percent)


def percentile_ms(seconds: Sequence[float], percent: int) -> float:
    """By nearest rank, and 0 if there is nothing to rank."""
    return 1000 * sorted(seconds)[ceil(len(seconds) * percent / 100) - 1] if seconds else 0
