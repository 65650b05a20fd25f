"""Install Hundredfold into .venv if need be, then serve it: python scripts/run.py --help"""

# Any Python, however old, must be able to read this file as far as the check.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Hundredfold needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import environment

if __name__ == "__main__":
    environment.prepare("requirements.txt")
    environment.become(str(environment.ROOT / "manage.py"), "serve", *sys.argv[1:])
