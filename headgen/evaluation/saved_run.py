"""An experiment as a file of JSON Lines that only grows, so that an interruption loses one row.

After the header, each line has one key: "row" for an article, "outputs" for what the systems wrote
on the next article, or "other" for another system's headlines.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Any, TypeVar

from headgen import __version__
from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.corpus import Row
from headgen.corpus.records import MAX_BYTES, check_count
from headgen.evaluation.checking import Check
from headgen.evaluation.experiment import Absent, Experiment, Sweep, arguments
from headgen.evaluation.output import Output
from headgen.evaluation.runs import run_rows, worker_count
from headgen.plugins.loading import BUILT_IN
from headgen.settings import Settings

Kind = TypeVar("Kind")

FORMAT = "headgen run"
VERSION = 3
_READABLE = (2, VERSION)  # version 2 has no checks
_MOST_BYTES = 5 * MAX_BYTES  # a corpus at the limit, with room for its headlines


def save(experiment: Experiment, path: Path) -> None:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "headgen": __version__,
        "corpus": experiment.corpus,
        "systems": {name: arguments(settings) for name, settings in experiment.systems.items()},
        "sweep": experiment.sweep and experiment.sweep.parameter,
    }
    with replacing(path) as file:
        file.write(_line(header))
        file.writelines(
            _line({"row": [r.id, r.text, r.references, r.error]}) for r in experiment.rows
        )
        file.writelines(_line({"other": other}) for other in experiment.others.items())
        file.writelines(map(_outputs_line, experiment.outputs))


def is_saved_run(path: Path) -> bool:
    with path.open("rb") as file:
        return f'"format": "{FORMAT}"'.encode() in file.read(40)


def load(path: Path) -> Experiment:
    """Only data is read. A last line that was cut short is left out."""
    try:
        if not is_saved_run(path):
            raise HeadgenError(f"{path.name} is not a saved run. Save one on the Experiments page.")
        if path.stat().st_size > _MOST_BYTES:
            raise HeadgenError(f"{path.name} is over 1 GB. Run the corpus in parts.")
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            experiment = _read(_whole_lines(iter(file)))
    except OSError as error:
        raise HeadgenError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except (ValueError, TypeError, KeyError, StopIteration, RecursionError) as error:
        raise HeadgenError(f"{path.name} is damaged ({error!r}). Save the run again.") from error
    check_count(path.name, experiment.rows)
    return experiment


def resume(
    experiment: Experiment,
    path: Path,
    jobs: int | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[int]:
    """Save to `path`, then run the rows that are left, adding each. Yields the count done."""
    rows = experiment.rows[len(experiment.outputs) :]
    if rows and experiment.why_not_runnable:
        raise HeadgenError(experiment.why_not_runnable)
    save(experiment, path)
    systems = [system for system in experiment.systems.values() if isinstance(system, Settings)]
    workers = worker_count(len(rows), jobs)
    with path.open("a", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        for outputs in run_rows(rows, systems, workers, cancelled, checked=True):
            print(_outputs_line(outputs), end="", file=file, flush=True)
            experiment.outputs.append(outputs)
            yield len(experiment.outputs)


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"


def _outputs_line(outputs: tuple[Output, ...]) -> str:
    return _line({"outputs": [astuple(output) for output in outputs]})


def _whole_lines(lines: Iterator[str]) -> Iterator[dict[str, Any]]:
    for line in filter(str.strip, lines):
        try:
            yield _a(dict, json.loads(line))
        except ValueError:
            if line.endswith("\n"):
                raise


def _read(lines: Iterator[dict[str, Any]]) -> Experiment:
    header = next(lines)
    if header["version"] not in _READABLE:
        raise HeadgenError(f"This run was saved by headgen {header['headgen']}. Use that version.")
    systems = {name: _settings(**given) for name, given in _a(dict, header["systems"]).items()}
    swept = header["sweep"]
    sweep = Sweep(swept, tuple(arguments(s)[swept] for s in systems.values())) if swept else None
    run = Experiment(_a(str, header["corpus"]), [], systems, sweep)
    for line in lines:
        if "row" in line:
            row_id, text, references, error = line["row"]
            run.rows.append(Row(row_id, _a(str, text), tuple(_texts(references)), _a(str, error)))
        elif "other" in line:
            name, headlines = line["other"]
            run.add(_a(str, name), _texts(headlines))
        else:
            run.outputs.append(tuple(_output(*fields) for fields in line["outputs"]))
    if (
        not (run.names and run.rows)
        or len(run.outputs) > len(run.rows)
        or any(len(outputs) != len(systems) for outputs in run.outputs)
        or any(len(headlines) != len(run.rows) for headlines in run.others.values())
    ):
        raise ValueError("its articles, systems and headlines do not agree in number")
    return run


def _settings(selector: str, realizer: str, **rest: Any) -> Settings | Absent:
    """A run names its methods, since the defaults change between versions."""
    try:
        return Settings.of(selector, realizer, **rest)
    except HeadgenError as refusal:
        if {_a(str, selector), _a(str, realizer)} <= BUILT_IN:
            raise
        return Absent(selector, realizer, rest, str(refusal))


def _output(
    headline: object, seconds: float, columns: object, error: object, check: Any = None
) -> Output:
    measured = {name: float(value) for name, value in _a(dict, columns).items()}
    held = Check(*(tuple(_texts(texts)) for texts in check)) if check else None
    return Output(_a(str, headline), float(seconds), measured, _a(str, error), held)


def _texts(values: object) -> list[str]:
    return [_a(str, value) for value in _a(list, values)]


def _a(kind: type[Kind], value: object) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{kind.__name__} expected")
    return value
