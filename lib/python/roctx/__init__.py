"""Marks and ranges for rocprofv3, and for any other tool. With no tool they do nothing."""

from typing import Optional

from . import context_decorators, libpyroctx
from .libpyroctx import Text
from .version import version_info

__all__ = ["context_decorators", "getThreadId", "mark", "nameHipDevice", "nameOsThread",
           "profilerPause", "profilerResume", "rangePop", "rangePush", "rangeStart", "rangeStop",
           "version_info"]


def mark(msg: Optional[Text]) -> None:
    """Marks an instant, unless `msg` is None."""
    if msg is not None:
        libpyroctx.roctxMark(msg)


def rangePush(msg: Text) -> int:
    """Opens a range inside the thread's others, and returns how many those are."""
    return libpyroctx.roctxRangePush(msg)


def rangePop() -> int:
    """Closes the thread's innermost range. Returns how many are left, or -1 if none was open."""
    return libpyroctx.roctxRangePop()


def rangeStart(msg: Optional[Text]) -> Optional[int]:
    """Opens a range that may overlap others, unless `msg` is None. Returns its id."""
    return None if msg is None else libpyroctx.roctxRangeStart(msg)


def rangeStop(id: Optional[int] = 0) -> None:
    """Closes, on any thread, the range that rangeStart opened."""
    if id is not None:
        libpyroctx.roctxRangeStop(id)


def profilerPause(tid: int = 0) -> int:
    """Asks tools to stop recording. rocprofv3 does so for all threads, whatever `tid` is."""
    return libpyroctx.roctxProfilerPause(tid)


def profilerResume(tid: int = 0) -> int:
    """Asks tools to record."""
    return libpyroctx.roctxProfilerResume(tid)


def getThreadId() -> int:
    """The calling thread's id, as records have it."""
    return libpyroctx.roctxGetThreadId()


def nameOsThread(name: Text) -> int:
    """Labels the calling thread."""
    return libpyroctx.roctxNameOsThread(name)


def nameHipDevice(name: Text, device_id: int = 0) -> int:
    """Labels a HIP device."""
    return libpyroctx.roctxNameHipDevice(name, device_id)
