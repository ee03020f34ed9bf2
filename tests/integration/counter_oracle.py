"""An evaluator of counter expressions that shares nothing with the SDK's: Python parses them, and
a value is a dictionary from positions to numbers."""

import ast
import itertools
import operator
import re

from harness import SOURCE

DATA = SOURCE / "lib" / "sdk" / "counter_model" / "data"
DIMENSIONS = ["XCC", "AID", "SHADER_ENGINE", "AGENT", "SHADER_ARRAY", "WGP", "INSTANCE"]
ORIGIN = (0,) * len(DIMENSIONS)
BLOCK_NUMBERS = {"CPC": 0, "CPF": 1, "GRBM": 3, "SPI": 5, "SQ": 6, "TA": 10, "TCA": 11, "TCC": 12,
                 "TCP": 13, "TD": 14, "GL2C": 29}
ACCUMULATIONS = {"NONE": 0, "LOW_RES": 1, "HIGH_RES": 2}
REDUCTIONS = {"sum": sum, "min": min, "max": max, "avr": lambda values: sum(values) / len(values)}
OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
             ast.Div: lambda left, right: left / right if right else 0.0}


def table(name):
    return [line.split(None, 2) for line in (DATA / name).read_text().splitlines()
            if not line.startswith("#")]


FAMILIES = {name: " ".join(members).split() for name, *members in table("families.txt")}


def definitions(file, architecture):
    return {name: rest for name, where, rest in table(file)
            if any(architecture in FAMILIES.get(word, [word]) for word in where.split(","))}


def positions(sizes):
    """All the positions in these dimensions, in the documented order."""
    return list(itertools.product(*(range(sizes.get(name, 1)) for name in DIMENSIONS)))


def instance_id(counter, position):
    return counter << 48 | sum(index << 6 * place for place, index in enumerate(position))


def moved(position, axis, index):
    return position[:axis] + (index,) + position[axis + 1:]


def axis_of(node):
    return DIMENSIONS.index(node.id[len("DIMENSION_"):])


class Oracle:
    """`read(block, event, accumulation)` gives a hardware counter's value."""

    def __init__(self, architecture, constants, read):
        self.hardware = definitions("hardware.txt", architecture)
        self.derived = definitions("derived.txt", architecture)
        self.constants, self.read = constants, read

    def counter(self, name, accumulation="NONE"):
        if name in self.hardware:
            block, event = self.hardware[name].split()
            return self.read(block, int(event), ACCUMULATIONS[accumulation])
        if name in self.derived:
            return self.evaluate(self.derived[name])
        return {ORIGIN: float(self.constants.get(name, 0))}

    def evaluate(self, text):
        return self.value(ast.parse(re.sub(r"=\s*\[", "==[", text), mode="eval").body)

    def value(self, node):
        if isinstance(node, ast.Constant):
            return {ORIGIN: float(node.value)}
        if isinstance(node, ast.Name):
            return self.counter(node.id)
        if isinstance(node, ast.UnaryOp):
            return {position: -number for position, number in self.value(node.operand).items()}
        if isinstance(node, ast.BinOp):
            left, right = self.value(node.left), self.value(node.right)
            assert 1 in (len(left), len(right)) or left.keys() == right.keys()
            return {position: OPERATORS[type(node.op)](left.get(position, left[ORIGIN]),
                                                       right.get(position, right[ORIGIN]))
                    for position in max(left, right, key=len)}
        return getattr(self, node.func.id)(*node.args)

    def accumulate(self, name, mode):
        return self.counter(name.id, mode.id)

    def reduce(self, operand, how, dimensions=None):
        kept = [dimensions is not None and axis not in map(axis_of, dimensions.elts)
                for axis in range(len(DIMENSIONS))]
        groups = {}
        for position, number in self.value(operand).items():
            groups.setdefault(tuple(map(operator.mul, position, kept)), []).append(number)
        return {position: REDUCTIONS[how.id](group) for position, group in groups.items()}

    def select(self, operand, choices):
        value = self.value(operand)
        for choice in choices.elts:
            axis, wanted = axis_of(choice.left), sorted(ast.literal_eval(choice.comparators[0]))
            value = {moved(position, axis, wanted.index(position[axis])): number
                     for position, number in value.items() if position[axis] in wanted}
        return value
