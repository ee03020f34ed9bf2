"""Classes that serve both in a `with` statement and as decorators."""

from contextlib import ContextDecorator
from typing import Optional, Union

from . import libpyroctx

__all__ = ["RoctxProfiler", "RoctxRange"]


class RoctxRange(ContextDecorator):
    """A pushed range round a block or each call of a function; or nothing, if `msg` is None."""

    def __init__(self, msg: Optional[libpyroctx.Text] = None) -> None:
        self.msg = msg

    def __enter__(self) -> Union[int, "RoctxRange"]:
        return self if self.msg is None else libpyroctx.roctxRangePush(self.msg)

    def __exit__(self, *exception: object) -> None:
        if self.msg is not None:
            libpyroctx.roctxRangePop()


class RoctxProfiler(ContextDecorator):
    """Resumes recording as a block or call begins, and pauses it as that ends."""

    def __init__(self, tid: int = 0) -> None:
        self.tid = tid

    def __enter__(self) -> int:
        return libpyroctx.roctxProfilerResume(self.tid)

    def __exit__(self, *exception: object) -> None:
        libpyroctx.roctxProfilerPause(self.tid)
