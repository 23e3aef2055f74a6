"""A method's parameters, declared once for widgets, options, validation and the reference."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, ClassVar

from headgen.core.errors import HeadgenError

Value = bool | int | float | str

_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


@dataclass(frozen=True)
class Spec:
    """One parameter. Its type is the type of its default."""

    name: str
    default: Value
    label: str
    help: str
    low: float = 0
    high: float = 0
    step: float = 1
    choices: tuple[str, ...] = ()

    @property
    def accepts(self) -> str:
        """The allowed values, in words."""
        if isinstance(self.default, bool):
            return "true or false"
        if isinstance(self.default, str):
            return "one of " + ", ".join(self.choices) if self.choices else "text"
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{kind} from {self.low:g} to {self.high:g}"

    def described(self, value: Value) -> str:
        """The label and `value`, as a page shows them."""
        if isinstance(value, bool):
            value = "on" if value else "off"
        return f"{self.label}: {value}"

    def check(self, value: object) -> Value:
        """Return `value`, which may be given as text, in this parameter's type."""
        try:
            return self._convert(value)
        except (KeyError, ValueError):
            raise HeadgenError(f"{self.name} must be {self.accepts}, not {value!r}.") from None

    def _convert(self, value: object) -> Value:
        if isinstance(self.default, bool):
            return _SWITCH_WORDS[str(value).lower()]
        if isinstance(self.default, str):
            if not isinstance(value, str) or (self.choices and value not in self.choices):
                raise ValueError
            return value
        number = float(str(value))
        whole = isinstance(self.default, int)
        if not self.low <= number <= self.high or (whole and not number.is_integer()):
            raise ValueError
        return int(number) if whole else number


def param(default: Value | Callable[[], Value], label: str, help: str, **allowed: Any) -> Any:
    """Declare a field of a `Params` class, with `low`, `high` and `step`, or with `choices`.

    A default that depends on the machine is given as a function.
    """
    if callable(default):
        spec = Spec("", default(), label, help, **allowed)
        return field(default_factory=default, metadata={"spec": spec})
    return field(default=default, metadata={"spec": Spec("", default, label, help, **allowed)})


@dataclass(frozen=True)
class Params:
    """Base of every method's parameters. An instance holds only allowed values."""

    PRESETS: ClassVar[Mapping[str, Mapping[str, Value]]] = {}

    def __post_init__(self) -> None:
        for spec in specs(type(self)):
            object.__setattr__(self, spec.name, spec.check(getattr(self, spec.name)))


def specs(params: type[Params]) -> tuple[Spec, ...]:
    """The parameters that a class declares, its own before those that it inherits."""
    own_first = sorted(fields(params), key=lambda f: f.name not in params.__annotations__)
    return tuple(replace(f.metadata["spec"], name=f.name, default=_default(f)) for f in own_first)


def _default(declared: Field[Value]) -> object:
    return declared.default_factory() if callable(declared.default_factory) else declared.default
