"""What a client case expects of Schedlab, and confirms of the real binaries."""

from __future__ import annotations

import json
import subprocess
from typing import Any

Result = subprocess.CompletedProcess[str]


class Failed(Exception):
    """Schedlab did not do what the case expects."""


class BadCase(Exception):
    """The real binaries did not do what the case expects, so it says nothing about Schedlab."""


def expect(what: str, want: object, got: object) -> None:
    if want != got:
        raise Failed(f"{what}: expected {want!r}, got {got!r}")


def expect_at_most(what: str, most: float, got: float) -> None:
    if got > most:
        raise Failed(f"{what}: expected at most {most}, got {got}")


def last_words(result: Result) -> str:
    return " | ".join(result.stderr.strip().splitlines()[-2:])[:300]


def expect_status(want: int, result: Result) -> None:
    if result.returncode != want:
        raise Failed(f"expected exit {want}, got {result.returncode}: {last_words(result)}")


def confirm(what: str, want: object, got: object) -> None:
    if want != got:
        raise BadCase(f"{what}: expected {want!r}, got {got!r}")


def answer(result: Result) -> dict[str, Any]:
    expect_status(0, result)
    try:
        return json.loads(result.stdout)
    except ValueError:
        raise Failed(f"expected JSON, got {result.stdout[:100]!r}") from None


def warnings(result: Result, *words: str) -> list[str]:
    return [line for line in result.stderr.splitlines() if all(word in line for word in ("warning", *words))]


def expect_warning(result: Result, *words: str) -> None:
    if not warnings(result, *words):
        raise Failed(f"expected a warning with {list(words)}, got {last_words(result)!r}")
