"""The real settings, on a data folder of their own."""

import atexit
import os
import shutil
import tempfile

os.environ["HUNDREDFOLD_DATA"] = tempfile.mkdtemp(prefix="hundredfold-test-")
atexit.register(shutil.rmtree, os.environ["HUNDREDFOLD_DATA"], ignore_errors=True)

from classroom.settings import *  # noqa: F403
from classroom.settings import DATABASES

# A file, not memory, so that a real server started on this folder shares the tests' database.
DATABASES["default"]["TEST"] = {"NAME": str(DATABASES["default"]["NAME"])}
