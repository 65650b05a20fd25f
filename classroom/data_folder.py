"""The folder that holds the database and the secret key."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs


def find() -> Path:
    chosen = os.environ.get("HUNDREDFOLD_DATA")
    if chosen:
        return Path(chosen).expanduser().resolve()
    return platformdirs.user_data_path("Hundredfold", appauthor=False)


def secret_key(folder: Path) -> str:
    """Read the folder's key, making both on first use."""
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Written aside and then renamed, so that a crash cannot leave an empty key behind.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()
