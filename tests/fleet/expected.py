"""Holds a JSON answer against the `expect` of a run.

An object needs only the fields given, and a list must have the same items in any order. `oneOf`
offers choices; `includes` and `excludes` name some items of a list.
"""

from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import Any, Iterator

import yaml


def read_case(folder: Path) -> dict[str, Any]:
    return yaml.safe_load((folder / "case.yaml").read_text())


def pairs_up(want: list[Any], got: list[Any]) -> bool:
    """Whether each wanted item matches an item of its own."""
    return not want or any(
        matches(want[0], item) and pairs_up(want[1:], got[:index] + got[index + 1:])
        for index, item in enumerate(got))


def matches(want: Any, got: Any) -> bool:
    if isinstance(want, list):
        return isinstance(got, list) and len(want) == len(got) and pairs_up(want, got)
    if not isinstance(want, dict):
        return want == got and isinstance(want, bool) == isinstance(got, bool)
    if "oneOf" in want:
        return any(matches(choice, got) for choice in want["oneOf"])
    if want.keys() & {"includes", "excludes"}:
        return isinstance(got, list) and pairs_up(want.get("includes", []), got) and not any(
            matches(unwanted, item) for unwanted in want.get("excludes", []) for item in got)
    return isinstance(got, dict) and all(
        key in got and matches(value, got[key]) for key, value in want.items())


def by_pool(additions: Any) -> Any:
    """A plan may list a pool once for each zone."""
    totals: Counter[str] = Counter()
    try:
        for addition in additions:
            totals[addition["pool"]] += addition["count"]
    except (KeyError, TypeError):
        return additions
    return [{"pool": pool, "count": count} for pool, count in totals.items() if count]


def differences(want: dict[str, Any], answer: dict[str, Any]) -> Iterator[str]:
    for field, value in want.items():
        got = by_pool(answer.get(field)) if field == "add" else answer.get(field)
        if not matches(value, got):
            yield f"{field}: expected {json.dumps(value)}, got {json.dumps(got)[:600]}"
