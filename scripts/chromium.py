"""Finding a browser for the tests."""

import os
import shutil

PLACES = (
    # The same engine without the windows round it, on a third of the processor time.
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium() -> "str | None":
    chosen = os.environ.get("HUNDREDFOLD_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else PLACES)), None)
