"""A house model: the writer, taught further on one newsroom's headlines, in a folder of its own."""

import json
import os
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from safetensors import SafetensorError

from headgen.core.errors import HeadgenError
from headgen.core.files import replacing
from headgen.models.adapter import read_notes
from headgen.models.catalogue import WRITER, Base

MODEL_VARIABLE = "HEADGEN_WRITER_MODEL"
SHIPPED, HOUSE = "shipped", "house"
MANIFEST, ADAPTER = "house.json", "house.safetensors"
FORMAT_VERSION = 1
_BASE = f"{WRITER.repository}@{WRITER.revision}"


@dataclass(frozen=True)
class House:
    writer: Base
    room: int  # characters, which most of the house's headlines fit in


def has_house_model() -> bool:
    return bool(os.environ.get(MODEL_VARIABLE))


def default_writer() -> str:
    return HOUSE if has_house_model() else SHIPPED


def house_note() -> str:
    """For wherever shipped scores are shown. It is "" unless the host has a house model."""
    note = "The writer's scores here are the shipped writer's, and not your house model's."
    return note * has_house_model()


def house_model() -> House:
    """Only the host names the folder. A process reads it once."""
    if not has_house_model():
        raise HeadgenError(
            "There is no house model. Make one with `headgen train writer`, and set "
            f'{MODEL_VARIABLE} to its folder. Until then, choose the model "{SHIPPED}".'
        )
    return _read(Path(os.environ[MODEL_VARIABLE]).expanduser().absolute())


def write_manifest(folder: Path, room: int) -> None:
    """This makes a model of a folder that has its adapter."""
    with replacing(folder / MANIFEST) as file:
        json.dump({"version": FORMAT_VERSION, "base": _BASE, "room": room}, file, indent=1)


@lru_cache(maxsize=1)
def _read(folder: Path) -> House:
    """Visitors see its errors, so they name the variable and not the path."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["version"] != FORMAT_VERSION or manifest["base"] != _BASE:
            raise HeadgenError(
                f"The model in {MODEL_VARIABLE} was made by another version of headgen. "
                "Use that version, or train it again."
            )
        if not read_notes(folder / ADAPTER).get("words"):
            raise ValueError("its adapter is not a writer's")
        writer = replace(WRITER, name="house model", adapter=folder / ADAPTER)
        return House(writer, int(manifest["room"]))
    except HeadgenError:
        raise
    except OSError as error:
        raise HeadgenError(
            f"{MODEL_VARIABLE} names no folder with a readable {MANIFEST} and {ADAPTER}. Set it to "
            "the --out of a `headgen train writer` that has finished, or unset it."
        ) from error
    except (ValueError, TypeError, KeyError, SafetensorError) as error:
        raise HeadgenError(
            f"The model in {MODEL_VARIABLE} is damaged ({error}). Copy it or train it again."
        ) from error
