"""Compiling the translation catalogs when Django first looks for them."""

import atexit
import hashlib
import os
import shutil
import tempfile
from functools import cached_property
from pathlib import Path

import platformdirs
from django.apps import apps


class CompiledCatalogs(os.PathLike[str]):
    """An entry for LOCALE_PATHS: the folder of .mo files made from the .po files in `source`.

    Django reads .mo files only. They are kept in the user's cache, because `source` may be
    read-only, and are made late, so that a command that translates nothing pays nothing.
    """

    def __init__(self, source: Path) -> None:
        self.source = source

    def __fspath__(self) -> str:
        # Django loads English, which needs no catalog of ours, while it imports the models.
        if not apps.ready:
            return str(self.source)
        # Asked every time, since a cache may be emptied under a running server.
        if not self._folder.is_dir():
            try:
                self._compile()
            except OSError:
                # A service account may have no home folder to write in.
                spare = tempfile.mkdtemp(prefix="hundredfold-")
                atexit.register(shutil.rmtree, spare, ignore_errors=True)
                self._folder = Path(spare, "catalogs")
                self._compile()
        return str(self._folder)

    @cached_property
    def _files(self) -> list[Path]:
        return sorted(self.source.glob("*/LC_MESSAGES/*.po"))

    @cached_property
    def _folder(self) -> Path:
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in self._files))
        cache = platformdirs.user_cache_path("Hundredfold", appauthor=False)
        return cache / f"catalogs-{digest.hexdigest()[:16]}"

    def _compile(self) -> None:
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        self._folder.parent.mkdir(parents=True, exist_ok=True)
        # Written aside and then renamed, so that no other process reads half a catalog.
        with tempfile.TemporaryDirectory(dir=self._folder.parent) as aside:
            draft = Path(aside, "catalogs")
            draft.mkdir()
            for file in self._files:
                compiled = draft / file.relative_to(self.source).with_suffix(".mo")
                compiled.parent.mkdir(parents=True, exist_ok=True)
                with file.open("rb") as text, compiled.open("wb") as binary:
                    write_mo(binary, read_po(text))
            try:
                draft.rename(self._folder)
            except OSError:
                if not self._folder.is_dir():  # Otherwise another process was quicker.
                    raise
