"""Generates `troupe.v1` before any test imports it."""

import subprocess
import sys
from pathlib import Path


def pytest_configure():
    generator = Path(__file__).parents[1] / "building" / "generate.py"
    subprocess.run([sys.executable, "-B", generator], check=True)
