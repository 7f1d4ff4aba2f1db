"""What every test needs."""

import gc
import signal

# A suite started in the background ignores Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# As the command does. The suite keeps many games loaded, and each full collection would go through them all.
gc.set_threshold(100_000, 20, 100)
