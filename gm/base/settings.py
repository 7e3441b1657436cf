"""The user's settings.toml."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gm.base.datafiles import Data, Text, load, read_text
from gm.base.home import settings_folder, write_private
from gm.base.language import Language, _

DEFAULT_CONTEXT = 4096  # tokens
DEFAULT_PATIENCE = 20  # seconds


class ModelSettings(Data):
    name: Text
    base_url: Text | None = None  # with none, `name` is a GGUF file to run
    context: int = Field(DEFAULT_CONTEXT, ge=2048)
    patience: float = Field(DEFAULT_PATIENCE, ge=0.1, le=600)
    narration: Literal["short", "long"] | None = None
    request: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _runs_somewhere(self) -> Self:
        if not self.base_url and not self.name.lower().endswith(".gguf"):
            raise ValueError(_("expected a base_url, or a name that ends in .gguf"))
        return self


class Settings(Data):
    lang: Annotated[Language, BeforeValidator(lambda name: str(name).strip().lower())] | None = None
    plain: bool = False
    avoid: tuple[Text, ...] = ()
    model: ModelSettings | None = None


def settings_file() -> Path:
    return settings_folder() / "settings.toml"


def load_settings() -> Settings:
    return load(settings_file(), Settings) if settings_file().exists() else Settings.model_construct()


def save_model(name: str, base_url: str | None) -> None:
    """Change the chosen model, and keep the rest of the file as its owner wrote it."""
    import tomlkit

    document = tomlkit.parse(read_text(settings_file()) if settings_file().exists() else "")
    model = document.setdefault("model", tomlkit.table())
    model["name"] = name
    if base_url:
        model["base_url"] = base_url
    else:
        model.pop("base_url", None)
    write_private(settings_file(), tomlkit.dumps(document))
