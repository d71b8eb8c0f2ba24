import re

from django.conf import settings


def test_the_manuals_example_prints_what_its_comments_say(capsys):
    manual = (settings.ASSETS_DIR / "docs/scripting.md").read_text(encoding="utf-8")
    example = manual.partition("```python\n")[2].partition("```")[0]
    exec(example, {})
    promised = re.findall(r"  # (.+)", example)
    assert len(promised) == 3
    assert capsys.readouterr().out.splitlines() == promised
