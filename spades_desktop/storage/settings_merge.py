"""Joins two versions of the settings that grew from one."""

from dataclasses import fields, replace
from itertools import count
from typing import Any, TypeVar

from spades_desktop.storage.settings import MAX_SET_NAME, Names, RuleSet, Settings, WindowState

_T = TypeVar("_T")
_Sets = tuple[RuleSet, ...]


def merge(base: _T, ours: _T, theirs: _T) -> _T:
    """The changes of both. Where they changed one value differently, ours stands.

    >>> both = merge(Settings(), Settings(muted=True), Settings(text_scale=2))
    >>> both.muted, both.text_scale
    (True, 2)
    """
    if ours == base:
        return theirs
    if theirs == base:
        return ours
    merged: _T = _merge_parts(base, ours, theirs)
    return merged


def _merge_parts(base: Any, ours: Any, theirs: Any) -> Any:
    if isinstance(ours, Settings | Names | WindowState):
        parts = {
            field.name: merge(*(getattr(version, field.name) for version in (base, ours, theirs)))
            for field in fields(ours)
        }
        return type(ours)(**parts)
    if isinstance(ours, frozenset):
        return (theirs - (base - ours)) | (ours - base)
    if isinstance(ours, tuple):
        return _merge_rule_sets(base, ours, theirs)
    return ours


def _merge_rule_sets(base: _Sets, ours: _Sets, theirs: _Sets) -> _Sets:
    """The rule sets of both. Of two different sets with one name, theirs gets a number."""
    kept = [each for each in theirs if each in ours or each not in base]
    added = [each for each in ours if each not in base and each not in theirs]
    taken = {each.name for each in (*kept, *added)}
    for index, each in enumerate(kept):
        if any(each.name == new.name for new in added):
            names = (_numbered(each.name, number) for number in count(2))
            kept[index] = replace(each, name=next(name for name in names if name not in taken))
            taken.add(kept[index].name)
    return (*kept, *added)


def _numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return name[: MAX_SET_NAME - len(ending)] + ending
