"""Keeps private links and answers out of the logs.

A path holds a game's id or a key, and an exception's message may quote an answer or the SQL
that held one. So a request is logged by its route, and an exception by its kind and its place.
"""

import copy
import errno
import logging
import traceback

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.template import TemplateDoesNotExist

ADDRESS_ADVICE = (
    "Behind a tunnel or a proxy, give the address that browsers use: "
    "--public-url https://wheel.example.org, or WOF_PUBLIC_URL."
)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        safe = copy.copy(record)
        safe.args = safe.exc_info = safe.exc_text = None
        request = getattr(record, "request", None)
        if isinstance(error, DisallowedHost):
            safe.msg = f"{str(error).partition(' You may need')[0]} {ADDRESS_ADVICE}"
        elif isinstance(request, HttpRequest):
            safe.msg = f"{getattr(record, 'status_code', '')} {request.method} {_route(request)}"
        elif error:
            # Its arguments, and asyncio's further lines, would quote the exception again.
            safe.msg = str(record.msg).partition("\n")[0]
        else:
            safe.msg = record.getMessage()
        if error and not record.name.startswith("django.security"):
            safe.exc_text = _trace(error)
        return super().format(safe)


def error_name(error: BaseException) -> str:
    """The exception's class, and the code that the database or the system gave it."""
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    if isinstance(error, OSError) and error.errno:
        code = errno.errorcode.get(error.errno)
    elif isinstance(error, ImportError | TemplateDoesNotExist):  # These name only our own files.
        code = str(error)
    name = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    return f"{name} ({code})" if code else name


def _route(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


def _trace(error: BaseException) -> str:
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return "\nwhich led to:\n".join(
        "".join(traceback.format_tb(link.__traceback__)) + error_name(link)
        for link in reversed(chain)
    )
