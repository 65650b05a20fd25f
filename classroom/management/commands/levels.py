import json
from typing import Any

from classroom.management.record_files import RecordFilesCommand
from games.learner.records import Players

PLACES = 4


class Command(RecordFilesCommand):
    help = (
        "Read game records, oldest first, and print each player's level, and the chance that "
        "the model gave each of their attempts, as JSON."
    )

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        players = Players()
        # This exits if any file is broken: a level from part of the games could mislead.
        self.for_each_record(files, players.add)
        found = {
            name: {
                "level": player.standing.level,
                "chances": [round(chance, PLACES) for chance in player.chances],
            }
            for name, player in players.items()
        }
        self.stdout.write(json.dumps(found))
