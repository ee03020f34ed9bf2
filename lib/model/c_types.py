"""Reads the shapes of the types that preprocessed C declares. Sizes are left to the compiler."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

QUALIFIERS = {"const", "volatile", "restrict", "__restrict", "__extension__", "typedef", "extern",
              "static", "inline", "__inline", "__inline__"}
ANNOTATIONS = {"__attribute__", "__asm__", "_Alignas", "_Static_assert"}
NUMBER_WORDS = {"signed", "__signed__", "unsigned", "char", "short", "int", "long", "float",
                "double", "_Bool"}
CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass(eq=False)
class Type:
    form: str  # as in values.h, without the prefix
    target: Type | None = None
    members: dict[str, Type] = field(default_factory=dict)
    overlapping: set[str] = field(default_factory=set)  # the members that lie in a union
    enumerators: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # that spell a number's type


@dataclass
class Group:
    """What lies between a pair of brackets."""

    opener: str
    items: list[str | Group] = field(default_factory=list)


def nest(text: str) -> Group:
    """The tokens, grouped by their brackets, without annotations."""
    open_groups = [Group("")]
    text = re.sub(r"^#.*", "", text, flags=re.M)
    for token in re.findall(r'''"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S''', text):
        items = open_groups[-1].items
        if token in CLOSERS:
            open_groups.append(Group(token))
            if items and isinstance(items[-1], str) and items[-1] in ANNOTATIONS:
                items.pop()
            else:
                items.append(open_groups[-1])
        elif token in CLOSERS.values():
            open_groups.pop()
        else:
            items.append(token)
    return open_groups[0]


def is_group(item: str | Group, opener: str) -> bool:
    return isinstance(item, Group) and item.opener == opener


def split(items: list[str | Group], separator: str) -> list[list[str | Group]]:
    """The parts between separators. A function's body ends its part too."""
    parts: list[list[str | Group]] = [[]]
    for item in items:
        if item == separator or (is_group(item, "{") and parts[-1] and
                                 is_group(parts[-1][-1], "(")):
            parts.append([])
        else:
            parts[-1].append(item)
    return [part for part in parts if part]


def number_form(words: list[str]) -> str:
    if "float" in words or "double" in words:
        return "REAL"
    if words == ["char"]:
        return "CHARACTER"
    return "UNSIGNED" if "unsigned" in words or "_Bool" in words else "SIGNED"


def apply_declarator(base: Type, items: list[str | Group]) -> tuple[str, Type]:
    """The name that a declarator gives, and its type."""
    while items and items[0] == "*":
        base, items = Type("POINTER", base), items[1:]
    if not items:
        return "", base
    for suffix in reversed(items[1:]):
        is_sized = isinstance(suffix, Group) and suffix.opener == "[" and suffix.items
        base = Type("ARRAY", base) if is_sized else Type("OPAQUE")
    if isinstance(items[0], Group):
        return apply_declarator(base, without_qualifiers(items[0].items))
    return items[0], base


def without_qualifiers(items: list[str | Group]) -> list[str | Group]:
    return [item for item in items if isinstance(item, Group) or item not in QUALIFIERS]


class Declarations:
    def __init__(self, text: str) -> None:
        self.typedefs: dict[str, Type] = {}
        self.tagged: dict[str, Type] = {}
        self.numbers: dict[str, Type] = {}
        # For each enumerator: the last expression that its list has given, and what to add to it.
        self.values: dict[str, tuple[list[str | Group], int]] = {}
        for statement in split(nest(text).items, ";"):
            declared = self.read(statement)
            if "typedef" in statement:
                self.typedefs.update(declared)

    def read(self, statement: list[str | Group],
             whole: Type | None = None) -> list[tuple[str, Type]]:
        """What one statement declares. An anonymous struct gives its members; a bit-field, none."""
        items = without_qualifiers(statement)
        if not items:
            return []
        is_anonymous = len(items) == 2 and is_group(items[1], "{")
        base = self.take_specifier(items)
        if is_anonymous:
            if whole:
                whole.overlapping |= base.overlapping
            return list(base.members.items())
        return [apply_declarator(base, part) for part in split(items, ",") if ":" not in part]

    def take_specifier(self, items: list[str | Group]) -> Type:
        words = []
        while items and isinstance(items[0], str) and items[0] in NUMBER_WORDS:
            words.append(str(items.pop(0)))
        if words:
            return self.numbers.setdefault(" ".join(words), Type(number_form(words), words=words))
        keyword = items.pop(0)
        if keyword not in ("struct", "union", "enum"):
            return self.typedefs.setdefault(str(keyword), Type("OPAQUE"))
        found = Type("OPAQUE")
        if isinstance(items[0], str):
            found = self.tagged.setdefault(str(items.pop(0)), found)
        if items and isinstance(body := items[0], Group) and body.opener == "{":
            items.pop(0)
            if keyword == "enum":
                found.form = "ENUMERATION"
                found.enumerators = self.read_enumerators(body)
            else:
                found.form = "STRUCT"
                for statement in split(body.items, ";"):
                    found.members.update(self.read(statement, found))
                if keyword == "union":
                    found.overlapping = set(found.members)
        return found

    def read_enumerators(self, body: Group) -> list[str]:
        names = []
        expression: list[str | Group] = ["0"]
        distance = -1
        for name, *given in split(body.items, ","):
            expression, distance = (given[1:], 0) if given else (expression, distance + 1)
            self.values[str(name)] = expression, distance
            names.append(str(name))
        return names
