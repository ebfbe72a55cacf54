"""Asking the laptop not to sleep. Where it cannot or will not oblige, nothing happens."""

import ctypes
import subprocess
import sys
from contextlib import suppress

# Each holds for as long as `cat` runs, and `cat` ends when this process does, however it goes.
HOLDERS = {
    "darwin": ["caffeinate", "-di", "cat"],
    "linux": [
        *("systemd-inhibit", "--what=idle:sleep", "--who=Whistdrive"),
        *("--why=A whist drive is being played", "cat"),
    ],
}
CONTINUOUS, SYSTEM_AND_DISPLAY = 0x80000000, 0x3  # Windows's ES_ flags


class Wakefulness:
    """Use it from one lasting thread, since Windows holds the request by thread."""

    def __init__(self, platform: str = sys.platform) -> None:
        self._platform = platform
        self._is_wanted = False
        self._holder: subprocess.Popen[bytes] | None = None

    def want(self, is_wanted: bool) -> None:
        if is_wanted == self._is_wanted:
            return
        self._is_wanted = is_wanted
        if self._platform == "win32":
            flags = CONTINUOUS | (SYSTEM_AND_DISPLAY if is_wanted else 0)
            vars(ctypes)["windll"].kernel32.SetThreadExecutionState(ctypes.c_uint32(flags))
        elif self._holder:
            holder, self._holder = self._holder, None
            try:
                holder.communicate(timeout=1)  # which closes its input
            except subprocess.TimeoutExpired:
                holder.kill()
                holder.wait()
        elif is_wanted and self._platform in HOLDERS:
            with suppress(OSError):
                self._holder = subprocess.Popen(
                    HOLDERS[self._platform],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
