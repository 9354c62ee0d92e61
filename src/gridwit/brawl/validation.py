"""Untrusted JSON as dataclasses. pydantic checks it, and is imported only on first use."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, TypeAdapter

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Validated:
    """Every subclass is a frozen dataclass. Calling its constructor checks nothing."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"strict": True}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Constraints:
    """Takes the place of `pydantic.Field`, with the same arguments, inside `Annotated`."""

    def __init__(self, **arguments: int | float | str) -> None:
        self._arguments: Any = arguments

    def __get_pydantic_core_schema__(self, kind: type, handler: "GetCoreSchemaHandler") -> object:
        from pydantic import Field

        return handler.generate_schema(Annotated[kind, Field(**self._arguments)])


class InvalidJsonError(ValueError):
    def __init__(self, problem: str, path: tuple[int | str, ...]) -> None:
        super().__init__(problem)
        self.path = path


class JsonCodec(Generic[T]):
    def __init__(self, kind: object) -> None:
        self._kind: Any = kind
        self._adapter: TypeAdapter[T] | None = None

    def _load(self) -> "TypeAdapter[T]":
        from pydantic import TypeAdapter

        self._adapter = TypeAdapter(self._kind)
        return self._adapter

    def read(self, text: str | bytes) -> T:
        try:
            return (self._adapter or self._load()).validate_json(text)
        except ValueError as error:  # It is pydantic's `ValidationError`.
            first = error.errors()[0]  # type: ignore[attr-defined]
            raise InvalidJsonError(first["msg"], first["loc"]) from None

    def write(self, value: T) -> str:
        return (self._adapter or self._load()).dump_json(value).decode()
