"""Runs a program under printing_tool, and reads what that prints."""

from harness import PROGRAMS, run

TOOL = PROGRAMS / "libprinting_tool.so"


class Events(list):
    """Each is a dictionary, with the first word of its line as "form"."""

    def __init__(self, result):
        super().__init__()
        self.stderr = result.stderr
        for line in result.stdout.splitlines():
            form, *fields = line.split("\t")
            pairs = (field.split("=", 1) for field in fields)
            self.append({"form": form, **{name: int(value) if value.lstrip("-").isdigit() else value
                                          for name, value in pairs}})

    def of(self, *forms, **fields):
        return [e for e in self if e["form"] in forms and fields.items() <= e.items()]

    def one(self, *forms, **fields):
        (event,) = self.of(*forms, **fields)
        return event

    def callbacks(self, **fields):
        return self.of("enter", "exit", "instant", **fields)


def trace(kinds, program, *arguments, runner=run, **variables):
    env = {"LD_PRELOAD": TOOL, "KINDS": kinds, **variables}
    return Events(runner(PROGRAMS / program, *arguments, env=env))


def arguments_of(event):
    return {name[1:]: value for name, value in event.items() if name.startswith(".")}
