"""Damages a JSON document at random: its values, its shape or its bytes."""

import json

_NUMBERS = [0, 1, -1, 2, 4, 5, 13, 14, 999, 1000, 10**5, -(10**5), 10**9, -(10**9), 2**63, 10**400]
_ODD = [None, True, False, 0.5, 2.0, 1e308, float("nan"), float("-inf"), [], {}, [[]], {"": {}}]
_WORDS = [
    *("", " ", "250", "500", "N", "S", "AS", "10h", "2C", "sum", "total", "jokers", "null", "1e3"),
    *("S look", "S bid 0", "N bid 13", "E bid nil", "W bid blind", "S pass", "N pass AS KS"),
    *("S play AS", "S bid ²", "S bid ٣", "a\nb", "\0", "\ud800", "\u2028", "İß", "../x", "<b>"),
]
_BYTES = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\xff\xfe", b"\\", b'"', b",", b"\r\n", b"-", b"e999"]
_NEARLY_THE_LIMIT = 1_000_000


def mutated(document, rng):
    value = json.loads(json.dumps(document))
    if rng.random() < 0.01:
        return _enormous(value, rng)
    if rng.random() < 0.25:
        return _scrambled(json.dumps(value).encode(), rng)
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        if value:
            _change(*_somewhere(value, rng), rng)
    return json.dumps(value).encode()


def _somewhere(holder, rng):
    """A list or an object, and one of its keys."""
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        inner = holder[key]
        if not (inner and isinstance(inner, dict | list)) or rng.random() < 0.15:
            return holder, key
        holder = inner


def _change(holder, key, rng):
    old, kind = holder[key], rng.randrange(8)
    if kind == 0:
        del holder[key]
    elif kind == 1 and isinstance(holder, list):
        holder.insert(key, _copy(rng.choice(holder)))
    elif kind == 2 and isinstance(holder, list):
        other = rng.randrange(len(holder))
        holder[key], holder[other] = holder[other], old
    elif kind == 3:
        holder[key] = _copy(rng.choice(rng.choice((_ODD, _NUMBERS, _WORDS))))
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, str) and old and kind > 5:
        at = rng.randrange(len(old))
        holder[key] = old[:at] + rng.choice("AKQJT98765432SHDCNEW") + old[at + 1 :]
    else:
        holder[key] = rng.choice(_WORDS if isinstance(old, str) else _NUMBERS)


def _copy(value):
    return json.loads(json.dumps(value))


def _scrambled(data, rng):
    start = rng.randrange(len(data))
    end = rng.choice((start, start + 1, start + rng.randrange(40), len(data)))
    return data[:start] + rng.choice([b"", rng.randbytes(3), *_BYTES]) + data[end:]


def _enormous(value, rng):
    """One place holds as much as the size limit allows, or more."""
    holder, key = _somewhere(value, rng)
    old, holder[key] = json.dumps(holder[key]), "@"
    size = rng.choice((_NEARLY_THE_LIMIT - len(json.dumps(value)), 20 * _NEARLY_THE_LIMIT))
    depth = rng.choice((900, size // 2))
    filling = rng.choice(
        [
            lambda: "[" * depth + "]" * depth,
            lambda: "9" * size,
            lambda: '"S pass' + " AS" * (size // 3) + '"',
            lambda: '"' + "x" * size + '"',
            lambda: f"{old}," * (size // (len(old) + 1)) + old,
            lambda: "{" + '"k":[],' * (size // 7) + '"k":[]}',
        ]
    )()
    return json.dumps(value).replace('"@"', filling).encode()
