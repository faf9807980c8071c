"""The words of the pictures. The code holds the English, and `es.toml` the Spanish of each."""

import functools
import tomllib
from pathlib import Path


@functools.cache
def spanish() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("es.toml").read_text(encoding="utf-8"))


def say(language: str, english: str, **values: object) -> str:
    """Translate a phrase and fill in its {fields}. Any language but "es" gets the English."""
    return (spanish()[english] if language == "es" else english).format(**values)
