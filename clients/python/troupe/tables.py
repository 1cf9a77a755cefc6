"""Loads the tables of a batch into pandas, with each column's true type."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from troupe.errors import InvalidArgumentError, NotFoundError

try:
    import pandas
except ModuleNotFoundError as missing:
    missing.add_note("troupe.tables needs pandas: install this package with its extra, [pandas]")
    raise

__all__ = ["Tables", "read_batch"]

_COUNTS = {"run", "runs", "turns", "overrides", "interventions", "rehearsals", "line"}
_CONDITIONS = {"ended", "arc_completed"}
_FIGURES = {"mean", "low", "high"}

_FORMULA_GUARD = re.compile(r"\A'(?='*[=+\-@\t\r])")
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")  # Any of these fits in 64 bits.
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class Tables:
    """The results of a batch."""

    runs: pandas.DataFrame  #: A row for each run.
    summary: pandas.DataFrame  #: A row for each cell and figure.
    coverage: pandas.DataFrame  #: A row for each rule, line and drama state.


def read_batch(folder: str | os.PathLike[str]) -> Tables:
    """Reads the folder that `troupe batch`, `troupe merge` or `run_on_dask` has written."""
    return Tables(*(_read(Path(folder, f"{name}.csv")) for name in ("runs", "summary", "coverage")))


def _read(path: Path) -> pandas.DataFrame:
    try:
        # Left to guess, pandas takes the name NA for a gap, and the hash 12e4... for a number.
        texts = pandas.read_csv(path, dtype=str, na_filter=False)
        return pandas.DataFrame({name: _column(name, list(texts[name])) for name in texts})
    except (FileNotFoundError, NotADirectoryError):
        raise NotFoundError(f"{path.parent} has no {path.name}, so it holds no batch") from None
    except (ValueError, KeyError, TypeError, OverflowError) as failure:
        raise InvalidArgumentError(f"{path} is not the table of a batch: {failure}") from failure


def _column(name: str, cells: list[str]) -> pandas.Series:
    cells = [_FORMULA_GUARD.sub("", cell) for cell in cells]
    dtype = _type_of_setting(set(cells)) if name.startswith("set.") else _type_of(name)
    values = [_value(cell, dtype) if cell else None for cell in cells]
    return pandas.Series(values, dtype=dtype)


def _type_of(name: str) -> str:
    """It does not depend on the cells, so a failed run's gaps change no type."""
    if name == "seed":
        return "uint64"
    if name in _COUNTS:
        return "Int64"
    if name in _CONDITIONS:
        return "boolean"
    return "float64" if name in _FIGURES or name.startswith("measure.") else "string"


def _type_of_setting(values: set[str]) -> str:
    if values <= {"true", "false"}:
        return "boolean"
    if all(map(_WHOLE_NUMBER.fullmatch, values)):
        return "Int64"
    return "float64" if all(map(_NUMBER.fullmatch, values)) else "string"


def _value(cell: str, dtype: str) -> str | float | bool:
    match dtype:
        case "string":
            return cell
        case "boolean":
            return {"true": True, "false": False}[cell]
        case "float64":
            return float(cell)
    return int(cell)
