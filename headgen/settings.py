"""A checked choice of selector, realizer, limit and parameters."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from headgen.core.errors import HeadgenError
from headgen.core.limit import Limit
from headgen.core.params import Params, Spec, specs
from headgen.models.house import HOUSE
from headgen.plugins.loading import method_named
from headgen.realizers import DEFAULT_REALIZER, REALIZERS, STAND_IN
from headgen.realizers.writer import WriterParams
from headgen.selectors import DEFAULT_SELECTOR

DEFAULT_TRANSLATOR = "statistical"
TRANSLATOR = Spec(
    "translator",
    DEFAULT_TRANSLATOR,
    "Translator",
    "What puts a Hindi story into English before it is shortened.",
    choices=(DEFAULT_TRANSLATOR, "neural"),
)


@dataclass(frozen=True)
class Settings:
    selector: str
    realizer: str
    limit: Limit
    selector_params: Params
    realizer_params: Params
    translator: str = DEFAULT_TRANSLATOR

    @classmethod
    def of(
        cls,
        selector: str = DEFAULT_SELECTOR,
        realizer: str = DEFAULT_REALIZER,
        max_chars: object = None,
        max_words: object = None,
        preset: str | None = None,
        translator: object = DEFAULT_TRANSLATOR,
        **params: object,
    ) -> "Settings":
        """Check the arguments of `headgen.generate`. `params` override the realizer's preset."""
        selector_class = method_named("selector", selector).params
        realizer_class = method_named("realizer", realizer).params
        known = [spec.name for spec in specs(selector_class) + specs(realizer_class)]
        for name in params:
            if name not in known:
                raise HeadgenError(
                    f"{selector} and {realizer} have no parameter {name!r}. "
                    f"Theirs are: {', '.join(known) or 'none'}."
                )
        if preset is not None:
            if preset not in realizer_class.PRESETS:
                raise HeadgenError(
                    f"{realizer} has no preset {preset!r}. "
                    f"Its presets are: {', '.join(realizer_class.PRESETS) or 'none'}."
                )
            params = {**realizer_class.PRESETS[preset], **params}
        limit = Limit.of(max_chars, max_words)
        filled = _fill(selector_class, params), _fill(realizer_class, params)
        return cls(selector, realizer, limit, *filled, str(TRANSLATOR.check(translator)))

    @property
    def methods(self) -> tuple[str, str]:
        return self.selector, self.realizer

    @property
    def uses_house_model(self) -> bool:
        return isinstance(params := self.realizer_params, WriterParams) and params.model == HOUSE

    def without_writer(self) -> "Settings":
        """With `hybrid` in the writer's place, and the parameters that they share."""
        if self.realizer != DEFAULT_REALIZER:
            return self
        params = _fill(REALIZERS[STAND_IN].params, asdict(self.realizer_params))
        return replace(self, realizer=STAND_IN, realizer_params=params)


def _fill(params: type[Params], values: Mapping[str, object]) -> Params:
    return params(**{spec.name: values[spec.name] for spec in specs(params) if spec.name in values})
