"""Turn a base and its adapter into the files that `writer.py` and `judge.py` run."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from safetensors import safe_open

from headgen.models import bart, deberta
from headgen.models.adapter import read_adapter
from headgen.models.catalogue import TOKENIZER, WEIGHTS, WRITER, Base
from headgen.models.graph import Graph, StepGraph, Value
from headgen.models.ops import Floats
from headgen.models.running import VECTORS


def export(base: Base, source: Path, out: Path) -> None:
    """`source` is the folder of the base's own files."""
    weight, adapter = partial(_weight, source / WEIGHTS), read_adapter(base.adapter)
    graphs: dict[str, Callable[[Graph], list[Value]]] = {"judge": _judge}
    embeddings = deberta.EMBEDDINGS
    if base.repository == WRITER.repository:
        graphs, embeddings = {"encoder": _encoder, "decoder": _decoder}, bart.EMBEDDINGS
    out.mkdir()
    shutil.copyfile(source / TOKENIZER, out / TOKENIZER)
    np.save(out / VECTORS, weight(embeddings).astype(np.float16))
    for name, outputs_of in graphs.items():
        kind = StepGraph if outputs_of is _decoder else Graph
        graph = kind(out / f"{name}.onnx", weight, adapter)
        graph.save(outputs_of(graph))


def _weight(file: Path, name: str) -> Floats:
    with safe_open(file, "np") as weights:  # opened anew, or all that was read stays mapped
        weight: Floats = weights.get_tensor(name)
    return weight


def _encoder(graph: Graph) -> list[Value]:
    vectors, positions = graph.input("vectors", 3), graph.input("positions", 2, True)
    passage = bart.encode(graph, vectors, positions, graph.input("mask", 4))
    return [value for memory in passage for value in memory]


def _decoder(graph: Graph) -> list[Value]:
    def memories(name: str) -> list[bart.Memory]:
        return [
            (graph.input(f"{name}_keys{n}", 4), graph.input(f"{name}_values{n}", 4))
            for n in range(len(bart.DECODER_LAYERS))
        ]

    states, written = bart.decode(
        graph,
        graph.input("vectors", 3),
        graph.input("positions", 2, True),
        graph.input("room", 3),
        graph.input("mask", 4),
        memories("passage"),
        graph.input("passage_mask", 4),
        memories("earlier"),
    )
    scores = graph.input("choices", 3) @ graph.node("Transpose", states, perm=[0, 2, 1])
    return [scores, *(value for memory in written for value in memory)]


def _judge(graph: Graph) -> list[Value]:
    vectors, mask = graph.input("vectors", 3), graph.input("mask", 4)
    needed, pairs = graph.input("needed", 2, True), graph.input("pairs", 4, True)
    return [deberta.read(graph, vectors, mask, needed, pairs)]
