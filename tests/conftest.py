"""What every test needs."""

import atexit
import gc
import os
import signal
import tempfile

# A suite started in the background ignores Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# As the command does. The suite keeps many games loaded, and each full collection would go through them all.
gc.set_threshold(100_000, 20, 100)

# The packs that the tests load, in this process and in the commands that they run, stay out of the user's cache.
_CACHE = tempfile.TemporaryDirectory(prefix="rulewright-cache-")
os.environ["RULEWRIGHT_CACHE"] = _CACHE.name
atexit.register(_CACHE.cleanup)
