"""For the statements that every move, or every guest of a room, causes.

The ORM takes about ten times as long to build one of them as the database takes to run it.
"""

from typing import Any

from django.db import connection, connections
from django.db.models import Model

Columns = dict[str, Any]


def rows(statement: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())


def insert(model: type[Model], **columns: Any) -> None:
    """Unlike `create`, it fills in no defaults."""
    names, blanks = '", "'.join(columns), ", ".join(["%s"] * len(columns))
    statement = f'INSERT INTO {model._meta.db_table} ("{names}") VALUES ({blanks}) RETURNING 1'
    rows(statement, *_stored(model, columns))


def update(model: type[Model], columns: Columns, **where: Any) -> bool:
    """Whether any row was changed."""
    if not columns:
        return False
    changes = ", ".join(f'"{name}" = %s' for name in columns)
    conditions = " AND ".join(f'"{name}" = %s' for name in where)
    statement = f"UPDATE {model._meta.db_table} SET {changes} WHERE {conditions} RETURNING 1"
    return bool(rows(statement, *_stored(model, columns), *where.values()))


def _stored(model: type[Model], columns: Columns) -> list[Any]:
    database, field = connections["default"], model._meta.get_field
    return [field(name).get_db_prep_save(value, database) for name, value in columns.items()]  # type: ignore[union-attr]
