import json
from collections import defaultdict
from typing import Any

from classroom.management.record_files import RecordFilesCommand
from games.patterns import Summary, answers_by_seat, named, summarise
from games.records import Record
from games.tasks import Answer


class Command(RecordFilesCommand):
    help = "Read game records, oldest first, and print the patterns named for each player, as JSON."

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        histories: defaultdict[str, list[Summary]] = defaultdict(list)

        def add_game(record: Record) -> None:
            # A name is all that a record knows of a child, so two seats with one name are one.
            by_name: defaultdict[str, list[Answer]] = defaultdict(list)
            for name, answers in zip(record.players, answers_by_seat(record), strict=True):
                by_name[name] += answers
            for name, answers in by_name.items():
                histories[name].append(summarise(answers))

        # This exits if any file is broken: a diagnosis from part of the games could mislead.
        self.for_each_record(files, add_game)
        self.stdout.write(json.dumps({name: named(games) for name, games in histories.items()}))
