import json
from typing import Any

import msgspec

from classroom.management.record_files import RecordFilesCommand
from games.records import Record, replay


class Command(RecordFilesCommand):
    help = "Replay game records, and print one JSON line for each: ranks, scores, mistakes, ranges."

    def handle(self, *args: Any, files: list[str], **options: Any) -> None:
        self.for_each_record(files, self.print_result)

    def print_result(self, record: Record) -> None:
        self.stdout.write(json.dumps(msgspec.to_builtins(replay(record))))
