"""`Ops` that record an ONNX graph, with the adapter merged and each linear layer made int8."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from headgen.models.ops import HEAD_SIZE, Floats

_RUNTIME = "com.microsoft"  # ONNX Runtime's own operators
_LARGEST_INLINE = 4096  # bytes; larger weights go to a file that the runtime maps into memory
_PAGE = 65536
_BLOCK = 256


@dataclass(frozen=True)
class Value:
    graph: "Graph"
    name: str

    def __add__(self, other: "Value") -> "Value":
        return self.graph.node("Add", self, other)

    def __mul__(self, factor: float) -> "Value":
        return self.graph.node("Mul", self, self.graph.constant(np.array(factor, np.float32)))

    def __matmul__(self, other: "Value") -> "Value":
        return self.graph.node("MatMul", self, other)


class Graph:
    """Weights are written out as they are met, so that a whole model is never in memory."""

    def __init__(
        self, path: Path, base: Callable[[str], Floats], adapter: Mapping[str, Floats]
    ) -> None:
        self._path, self._base, self._adapter = path, base, adapter
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, axes: int, whole_numbers: bool = False) -> Value:
        kind = onnx.TensorProto.INT64 if whole_numbers else onnx.TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, [None] * axes))
        return Value(self, name)

    def node(self, operator: str, *inputs: Value | None, **attributes: Any) -> Value:
        name = f"value{len(self._nodes)}"
        names = [value.name if value else "" for value in inputs]
        self._nodes.append(helper.make_node(operator, names, [name], **attributes))
        return Value(self, name)

    def constant(self, array: np.ndarray[Any, Any]) -> Value:
        tensor = numpy_helper.from_array(array, f"constant{len(self._constants)}")
        if array.nbytes > _LARGEST_INLINE:
            with self._path.with_suffix(".weights").open("ab") as file:
                file.write(bytes(-file.tell() % _PAGE))
                place = Path(file.name).name, file.tell(), array.nbytes
                file.write(tensor.raw_data)
            onnx.external_data_helper.set_external_data(tensor, *place)
            tensor.ClearField("raw_data")
            tensor = onnx.TensorProto.FromString(tensor.SerializeToString())  # frees the bytes
        self._constants.append(tensor)
        return Value(self, tensor.name)

    def save(self, outputs: Sequence[Value]) -> None:
        kind = onnx.TensorProto.FLOAT
        results = [helper.make_tensor_value_info(value.name, kind, None) for value in outputs]
        graph = helper.make_graph(self._nodes, "headgen", self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        self._path.write_bytes(model.SerializeToString())

    def weight(self, name: str) -> Value:
        return self.constant(self._adapter[name] if name in self._adapter else self._base(name))

    def linear(self, name: str, x: Value) -> Value:
        """Each token is scaled by itself: a few have values a thousand times the others'."""
        rounded, scales = _int8(self._merged(name))
        weight, weight_scales = self.constant(rounded.T), self.constant(scales)
        largest = self.node("ReduceMax", self.node("Abs", x), self.constant(np.array([-1])))
        scaled = self.node("Div", x, largest)
        product = self.node("DynamicQuantizeMatMul", scaled, weight, weight_scales, domain=_RUNTIME)
        return self.node("Mul", product, largest) + self.weight(f"{name}.bias")

    def fixed_linear(self, name: str, x: Value) -> Value:
        """In plain operators, which the runtime folds into a constant as it loads them."""
        return x @ self.constant(self._merged(name).T) + self.weight(f"{name}.bias")

    def norm(self, name: str, x: Value, epsilon: float) -> Value:
        gain, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("LayerNormalization", x, gain, bias, epsilon=epsilon)

    def gelu(self, x: Value) -> Value:
        return self.node("Gelu", x, domain=_RUNTIME)

    def softmax(self, x: Value) -> Value:
        return self.node("Softmax", x)

    def split_heads(self, x: Value) -> Value:
        return self.node("Transpose", self._reshaped(x, 0, 0, -1, HEAD_SIZE), perm=[0, 2, 1, 3])

    def join_heads(self, x: Value) -> Value:
        return self._reshaped(self.node("Transpose", x, perm=[0, 2, 1, 3]), 0, 0, -1)

    def transposed(self, x: Value) -> Value:
        return self.node("Transpose", x, perm=[0, 1, 3, 2])

    def appended(self, earlier: Value, x: Value) -> Value:
        return self.node("Concat", earlier, x, axis=2)

    def rows(self, table: Value, indices: Value) -> Value:
        return self.node("Gather", table, indices)

    def picked(self, x: Value, indices: Value, axis: int) -> Value:
        return self.node("GatherElements", x, indices, axis=axis)

    def _reshaped(self, x: Value, *shape: int) -> Value:
        return self.node("Reshape", x, self.constant(np.array(shape, np.int64)))

    def _merged(self, name: str) -> Floats:
        weight = self._base(f"{name}.weight")
        if f"{name}.up" not in self._adapter:
            return weight
        return weight + self._adapter[f"{name}.up"] @ self._adapter[f"{name}.down"]


class StepGraph(Graph):
    """For a few tokens at a time, where scaling by blocks is quicker and more exact."""

    def linear(self, name: str, x: Value) -> Value:
        weight = self._merged(name)
        outputs, inputs = weight.shape
        rounded, scales = _int8(weight.reshape(outputs, -1, _BLOCK))
        blocks = self.constant((rounded.astype(np.int16) + 128).astype(np.uint8))
        given = (x, blocks, self.constant(scales), None, None, self.weight(f"{name}.bias"))
        layout = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
        return self.node("MatMulNBits", *given, domain=_RUNTIME, accuracy_level=4, **layout)


def _int8(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Whole numbers, and the scale of each run of them along the last axis."""
    scales = np.maximum(abs(weight).max(axis=-1), 1e-12) / np.float32(127)
    return np.rint(weight / scales[..., None]).astype(np.int8), scales
