"""Reading a page, and sending its form back as a browser would."""

from functools import lru_cache

from bs4 import BeautifulSoup


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


@lru_cache(maxsize=4)
def parsed(content):
    """For reading only: a test often reads one page many times. To change a page, use `soup`."""
    return BeautifulSoup(content, "html.parser")


def words(response, selector="body"):
    parts = parsed(response.content).select(selector)
    return " ".join(" ".join(part.get_text() for part in parts).split())


def resend(client, response, selector, **changes):
    """Fields with a hyphen are named with an underscore: `column_0`."""
    form = parsed(response.content).select_one(selector)
    fields = {}
    for field in form.select("input[name]:not([type=submit], [type=file], [type=checkbox])"):
        fields.setdefault(field["name"], []).append(field.get("value", ""))
    for field in form.select("textarea"):
        fields[field["name"]] = field.string.removeprefix("\n")
    for field in form.select("select"):
        fields[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    fields |= {name.replace("_", "-"): value for name, value in changes.items()}
    url = form.get("action") or response.wsgi_request.get_full_path()
    return client.post(url, fields, follow=True)
