"""A presenter's prepared articles with their settings, and the file that holds them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from headgen.article import Article
from headgen.article.reading import decode
from headgen.core.errors import HeadgenError
from headgen.core.limit import MAX_CHARS
from headgen.core.params import Value
from headgen.ui.choices import all_specs

MAX_ARTICLES = 30
MAX_MEGABYTES = 5
MAX_NAME = 80
_VERSION = 1
_UNNAMED = {"selector": "salience", "realizer": "hybrid"}  # in version 1, whatever the defaults are


class Prepared(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    text: str
    reference: Annotated[str, Field(max_length=int(MAX_CHARS.high))] = ""
    # Named as in a link. A limit or a parameter that is left out has its default.
    settings: dict[str, Value] = Field({}, validate_default=True)

    @field_validator("settings")
    @classmethod
    def _name_both_methods(cls, settings: dict[str, Value]) -> dict[str, Value]:
        return {**_UNNAMED, **settings}


class _Header(BaseModel):
    model_config = ConfigDict(strict=True)

    format: Literal["headgen-tour"]
    version: int


class _File(_Header):
    articles: Annotated[list[Prepared], Field(max_length=MAX_ARTICLES)]


def to_bytes(articles: Sequence[Prepared]) -> bytes:
    """Refuses what `from_bytes` would not open."""
    if len(articles) > MAX_ARTICLES:
        raise HeadgenError(f"A tour holds at most {MAX_ARTICLES} articles. Remove some first.")
    file = _File(format="headgen-tour", version=_VERSION, articles=list(articles))
    data = file.model_dump_json(indent=2).encode()
    _check_size(data)
    return data


def from_bytes(data: bytes) -> list[Prepared]:
    _check_size(data)
    text = decode(data, "The file")[0]
    try:
        if (version := _Header.model_validate_json(text).version) != _VERSION:
            raise HeadgenError(
                f"This tour file has version {version}, and headgen reads version {_VERSION}. "
                "Open it with the headgen that saved it."
            )
        articles = _File.model_validate_json(text).articles
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise HeadgenError(
            f"This is not a tour file ({where}: {first['msg']}). Choose one that the Tour saved."
        ) from None
    return list(map(_checked, articles))


def _checked(article: Prepared) -> Prepared:
    known = {spec.name: spec for spec in all_specs()}
    try:
        Article(article.text)
        if unknown := article.settings.keys() - known.keys():
            raise HeadgenError(f"There is no setting {min(unknown)!r}.")
        settings = {name: known[name].check(value) for name, value in article.settings.items()}
    except HeadgenError as error:
        raise HeadgenError(f"Cannot open “{article.name}”. {error}") from None
    return article.model_copy(update={"settings": settings})


def _check_size(data: bytes) -> None:
    if len(data) > MAX_MEGABYTES * 2**20:
        raise HeadgenError(f"A tour file holds at most {MAX_MEGABYTES} MB. Use fewer articles.")
