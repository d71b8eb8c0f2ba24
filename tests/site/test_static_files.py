import re

import pytest
from django.core.management import call_command
from django.templatetags.static import static

from wof_site.static_files import Storage, collect_if_changed


@pytest.fixture
def sources(settings, tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    return folder


def collected(name):
    storage = Storage()
    return storage.base_location / storage.stored_name(name)


@pytest.mark.parametrize(
    "line",
    [
        'import { spin } from "./wheel.js";',
        'import {\n  spin,\n} from "./wheel.js";',
        'import "./wheel.js";',
        'export * from "./wheel.js";',
        'await import("./wheel.js");',
    ],
)
def test_modules_name_each_other_by_hash(sources, line):
    (sources / "stage.js").write_text(line)
    (sources / "wheel.js").write_text("export const spin = 1;")
    collect_if_changed()
    stage, wheel = collected("stage.js"), collected("wheel.js")
    assert f'"./{wheel.name}"' in stage.read_text()
    assert wheel.name != "wheel.js"


def test_every_import_in_our_own_modules_names_a_collected_file(settings, tmp_path):
    """Django's patterns miss some forms, such as an import with no semicolon."""
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STORAGES = settings.REAL_STORAGES
    call_command("collectstatic", interactive=False, verbosity=0)
    imports = [
        module.parent / name
        for module in map(collected, Storage().hashed_files)
        if module.suffix == ".js" and module.is_relative_to(settings.STATIC_ROOT / "js")
        for name in re.findall(r"""["'`](\.\.?/[^"'`]+\.js)["'`]""", module.read_text("utf-8"))
    ]
    assert len(imports) > 50
    assert [path.name for path in imports if not path.exists()] == []


def test_files_are_collected_again_only_when_one_has_changed(sources):
    (sources / "stage.js").write_text('import "./wheel.js";')
    (sources / "wheel.js").write_text("export const wedges = 24;")
    collect_if_changed()
    first = collected("stage.js")
    first.write_text("untouched")

    collect_if_changed()
    assert collected("stage.js").read_text() == "untouched"

    (sources / "wheel.js").write_text("export const wedges = 12;")
    collect_if_changed()
    assert collected("stage.js") != first
    assert first.exists(), "A page that is open during an upgrade may still ask for it."


def test_a_style_sheet_holds_what_it_imports_and_changes_with_it(sources):
    (sources / "stage.css").write_text('@import "wheel.css";\nb { top: 0 }')
    for colour in ("red", "tan"):
        (sources / "wheel.css").write_text(f"i {{ color: {colour} }}")
        collect_if_changed()
        assert collected("stage.css").read_text() == f"i{{color:{colour}}}b{{top:0}}"


def test_a_style_sheet_is_sent_without_its_comments(sources):
    (sources / "site.css").write_text("/* Why. */\nb { top: 0 } /* And\nwhy. */i { top: 0 }")
    collect_if_changed()
    assert collected("site.css").read_text() == "b,i{top:0}"


def test_a_collection_that_was_cut_short_is_made_afresh(sources, settings):
    (sources / "logo.svg").write_text("<svg/>")
    collect_if_changed()
    collected("logo.svg").write_text("<sv")
    (settings.STATIC_ROOT / "edition").unlink()
    collect_if_changed()
    assert collected("logo.svg").read_text() == "<svg/>"


@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_a_file_is_sent_compressed_and_cached_for_good(http, encoding):
    reply = http.get(static("django_htmx/htmx-2.min.js"), headers={"Accept-Encoding": encoding})
    assert reply.headers["Content-Encoding"] == encoding
    assert "immutable" in reply.headers["Cache-Control"]
    assert "htmx" in reply.text
