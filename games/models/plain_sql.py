"""For the statements that every guest of a room causes.

The ORM takes about ten times as long to build one of them as the database takes to run it.
"""

from typing import Any

from django.db import connection


def rows(statement: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())
