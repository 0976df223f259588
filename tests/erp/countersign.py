"""Runs the command line on one workspace."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Countersign:
    program: str
    workspace: Path

    def __call__(self, *arguments: str | Path) -> Any:
        done = subprocess.run(
            [self.program, "--workspace", self.workspace, "--json", *arguments],
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode != 0:
            sys.exit(f"FAILED: {arguments[0]} ended with {done.returncode}.\n{done.stdout}{done.stderr}")
        return json.loads(done.stdout)
