"""The functions of librocprofiler-sdk-roctx, through ctypes."""

import ctypes
import os
from typing import Any, Callable, Union

Text = Union[str, bytes]

_NAME = "librocprofiler-sdk-roctx.so.1"


def _load() -> ctypes.PyDLL:
    """The copy that the process has, else the one installed with this module, else any.

    A PyDLL keeps the interpreter's lock. To let it go at each marker would hand the processor to
    another thread for milliseconds.
    """
    package = os.path.dirname(os.path.realpath(__file__))
    beside = os.path.normpath(os.path.join(package, "..", "..", "..", _NAME))
    problem = None
    for name, mode in (_NAME, os.RTLD_NOLOAD), (beside, os.RTLD_LOCAL), (_NAME, os.RTLD_LOCAL):
        try:
            return ctypes.PyDLL(name, mode)
        except OSError as error:
            problem = error
    raise ImportError(f"roctx needs {_NAME}: put its directory on LD_LIBRARY_PATH") from problem


_library = _load()


def _declare(name: str, result: Any, *arguments: Any) -> Callable[..., int]:
    function = _library[name]
    function.restype, function.argtypes = result, arguments
    return function


_mark = _declare("roctxMarkA", None, ctypes.c_char_p)
_push = _declare("roctxRangePushA", ctypes.c_int, ctypes.c_char_p)
_pop = _declare("roctxRangePop", ctypes.c_int)
_start = _declare("roctxRangeStartA", ctypes.c_uint64, ctypes.c_char_p)
_stop = _declare("roctxRangeStop", None, ctypes.c_uint64)
_pause = _declare("roctxProfilerPause", ctypes.c_int, ctypes.c_uint64)
_resume = _declare("roctxProfilerResume", ctypes.c_int, ctypes.c_uint64)
_get_thread_id = _declare("roctxGetThreadId", ctypes.c_int, ctypes.POINTER(ctypes.c_uint64))
_name_thread = _declare("roctxNameOsThread", ctypes.c_int, ctypes.c_char_p)
_name_device = _declare("roctxNameHipDevice", ctypes.c_int, ctypes.c_char_p, ctypes.c_int)


def _encode(text: Text) -> bytes:
    if isinstance(text, str):
        return text.encode("utf-8", "backslashreplace")
    if isinstance(text, bytes):
        return text
    raise TypeError(f"a marker's text must be str or bytes, not {type(text).__name__}")


def roctxMark(msg: Text) -> None:
    _mark(_encode(msg))


def roctxRangePush(msg: Text) -> int:
    return _push(_encode(msg))


def roctxRangePop() -> int:
    return _pop()


def roctxRangeStart(msg: Text) -> int:
    return _start(_encode(msg))


def roctxRangeStop(id: int) -> None:
    _stop(id)


def roctxProfilerPause(tid: int) -> int:
    return _pause(tid)


def roctxProfilerResume(tid: int) -> int:
    return _resume(tid)


def roctxGetThreadId() -> int:
    tid = ctypes.c_uint64()
    _get_thread_id(ctypes.byref(tid))
    return tid.value


def roctxNameOsThread(name: Text) -> int:
    return _name_thread(_encode(name))


def roctxNameHipDevice(name: Text, device_id: int) -> int:
    return _name_device(_encode(name), device_id)
