"""Journals of imagined programs, told step by step; and what rocprofv3 finds in them."""

import re

from journals import HIP, KINDS, Journal

US, MS, S = 10**3, 10**6, 10**9
MORE_CALLS = ["hipDeviceSynchronize", "hipStreamSynchronize", "hipMalloc", "hipFree",
              "hipHostRegister", "hipModuleLoad", "hipMemcpy2D"]


class Story(Journal):
    SOLVE, FILL, COLLECTIVE = 1, 2, 3  # kernels

    def __init__(self, pid=100, *, kinds=KINDS, began=S, **options):
        """What is not of the `kinds` is not recorded."""
        super().__init__(pid, kinds=kinds, began=began, arguments=True, more_calls=MORE_CALLS,
                         **options)
        self.kinds, self.now = kinds, began
        self.kernel(self.SOLVE, "_Z5solvePf.kd")
        self.kernel(self.FILL, "__amd_rocclr_fillBufferAligned.kd")
        self.kernel(self.COLLECTIVE, "_Z21ncclDevKernel_GenericPv.kd")

    def entry(self, kind, *fields, **options):
        if kind in self.kinds:
            super().entry(kind, *fields, **options)

    @staticmethod
    def operation(name):
        return [*KINDS[HIP][1], *MORE_CALLS].index(name)

    def call(self, name, duration, size=1 << 30):
        self.entry(HIP, self.now, self.now + duration, 0, self.operation(name),
                   arguments=(0, 0, size, 1, 0) if name == "hipMemcpy" else None)
        self.now += duration

    def run(self, duration, **options):
        self.dispatch(self.now, self.now + duration, 0, **options)
        self.now += duration


def prose(text):
    return " ".join(text.split())


def findings_in(messages):
    """Maps each finding's id to its text, in their order."""
    return {kind: prose(text) for kind, text in
            re.findall(r"^    \d\. .* \[([a-z-]+)\]\n((?: {7}.*\n)+)", messages, re.M)}
