from typing import NamedTuple

Names = tuple[str, ...]


class Reason(NamedTuple):
    kind: str
    text: str


def explain(view, move, forecast=None, names=None):
    return Reason("generic", "")
