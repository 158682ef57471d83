"""What the scripts share: reading a case, asking `diagnose`, and counting results."""

from __future__ import annotations

import gzip
import json
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "conformance"))

Object = dict[str, Any]

DUMP = "dump.yaml.gz"


class Failure(Exception):
    """Says what was expected, and what came instead."""

    def __init__(self, expected: str, got: object) -> None:
        super().__init__(" ".join(f"expected {expected}, got {got}".split()))


def read_answer(case: Path) -> Object:
    return yaml.safe_load((case / "answer.yaml").read_text())


def read_dump(case: Path) -> list[Object]:
    return yaml.load(gzip.decompress((case / DUMP).read_bytes()), yaml.CSafeLoader)["items"]


def title(reference: Object) -> str:
    """Names an object, or a reference to one, as `Kind namespace/name`."""
    names = reference.get("metadata", reference)
    return f"{reference['kind']} " + "/".join(filter(None, [names.get("namespace"), names["name"]]))


def diagnose(cli: str, dump: Path) -> list[Object]:
    try:
        run = subprocess.run([cli, "diagnose", "-f", str(dump), "-o", "json"],
                             capture_output=True, text=True, timeout=60)
    except subprocess.TimeoutExpired:
        raise Failure("an answer within 60 s", "none") from None
    try:
        if run.returncode in (0, 1):
            return json.loads(run.stdout)["problems"]
    except (ValueError, KeyError, TypeError):
        pass
    raise Failure("JSON with problems", f"exit status {run.returncode}: {(run.stderr or run.stdout)[:200]}")


def problem_of(problems: list[Object], workload: Object) -> Object:
    for problem in problems:
        if title(problem["workload"]) == title(workload):
            if not problem["remedies"]:
                raise Failure(f"a remedy for {title(workload)}", "none")
            return problem
    raise Failure(f"a problem for {title(workload)}", [title(problem["workload"]) for problem in problems])


def run_cases(cases: list[Path], test: Callable[[Path], None]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that a control plane is taken down.
    failed = 0
    for case in cases:
        try:
            test(case)
        except Failure as failure:
            failed += 1
            print(f"{case.name}: {failure}", flush=True)
        except (KeyError, TypeError) as error:
            failed += 1
            print(f"{case.name}: expected the fields of docs/commands.md, got {error!r}", flush=True)
    print(f"{len(cases) - failed} passed, {failed} failed")
    sys.exit(1 if failed else 0)
