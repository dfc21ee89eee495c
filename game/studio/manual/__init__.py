"""The reference page and the JSON Schemas, made from the declarations of the language's words."""

from game.studio.manual.reference import reference_page
from game.studio.manual.schema import examples_schema, lessons_schema, rules_schema

__all__ = ["examples_schema", "generated_files", "lessons_schema", "reference_page", "rules_schema"]


def generated_files() -> dict[str, str]:
    """Each file's name with its text."""
    return {
        "reference.md": reference_page(),
        "rules.schema.json": rules_schema(),
        "examples.schema.json": examples_schema(),
        "lessons.schema.json": lessons_schema(),
    }
