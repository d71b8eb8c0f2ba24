"""A list as it was read, and the form that corrects the reading: for the admin and for visitors."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.utils.datastructures import MultiValueDict
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from puzzles import limits, workers
from puzzles.importing import (
    Ambiguous,
    Entry,
    Layout,
    Meaning,
    Options,
    Reading,
    Unreadable,
    read_list,
    read_pasted_list,
)
from puzzles.importing.options import ENCODINGS
from puzzles.translation import LANGUAGE_NAMES

Read = Callable[[Options], Reading]

SOURCE_LINES, PROBLEM_LINES = 200, 12  # how much of a list is shown beside each
HAS_HEADER = {"yes": True, "no": False}
_GUESS = ("", gettext_lazy("Work it out"))


class ReaderBusy(Unreadable):
    """Nothing is wrong with the list: it can be sent again."""


class SheetsField(forms.MultipleChoiceField):
    def valid_value(self, value: Any) -> bool:
        """A workbook's sheets are known only once it has been read."""
        return True


class OptionsForm(forms.Form):
    layout = forms.ChoiceField(
        label=gettext_lazy("Layout"),
        choices=lambda: [_GUESS, *((layout.value, capfirst(layout.label)) for layout in Layout)],
        required=False,
    )
    separator = forms.CharField(
        label=gettext_lazy("Separator"),
        help_text=gettext_lazy('What stands between a word and its clue, such as - or : or "tab".'),
        widget=forms.TextInput({"placeholder": _GUESS[1], "autocapitalize": "off"}),
        max_length=limits.MAX_SEPARATOR,
        strip=False,
        required=False,
    )
    header = forms.ChoiceField(
        label=gettext_lazy("First row"),
        choices=[
            _GUESS,
            ("yes", gettext_lazy("Is a title or header")),
            ("no", gettext_lazy("Is a puzzle")),
        ],
        required=False,
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language"), choices=[_GUESS, *LANGUAGE_NAMES], required=False
    )
    encoding = forms.ChoiceField(
        label=gettext_lazy("Encoding"), choices=[_GUESS, *ENCODINGS.items()], required=False
    )
    sheets = SheetsField(
        label=gettext_lazy("Sheets"), widget=forms.CheckboxSelectMultiple, required=False
    )

    def __init__(self, data: MultiValueDict[str, str]) -> None:
        super().__init__(data, label_suffix="")
        for name in self.fields.keys() - {"sheets"}:
            self.fields[name].widget.attrs["class"] = "field"


class Choice(NamedTuple):
    """A likely reading. Posting `value` as the field `reading` selects it."""

    label: str
    puzzles: Sequence[Entry]
    total: int
    value: str


class Preview:
    """What came of reading a list with some options: a reading, or else a problem."""

    def __init__(self, options: Options, found: Reading | Unreadable) -> None:
        self.options, self.basis, self.sheets = options, _basis(options), found.sheets
        self.reading = found if isinstance(found, Reading) else None
        self.problem = found if isinstance(found, Unreadable) else None
        self.is_question = isinstance(found, Ambiguous)
        self.is_busy = isinstance(found, ReaderBusy)
        self.source = found.source[: SOURCE_LINES if self.reading else PROBLEM_LINES]
        self.has_more_source = len(found.source) > len(self.source)
        self.sample, self.choices = None, []
        if isinstance(found, Reading | Ambiguous):
            self.sample = found.sample
            # The answers to the question, or the other likely readings of a list that was read.
            self.choices = [
                Choice(
                    each.label, each.puzzles, each.count, urlencode(fields_of(each.options), True)
                )
                for each in found.alternatives
            ]

    @property
    def form(self) -> OptionsForm:
        ticked = [sheet.name for sheet in self.sheets if sheet.is_read]
        form = OptionsForm(MultiValueDict(fields_of(self.options) | {"sheets": ticked}))
        form.fields["sheets"].widget.choices = [(sheet.name, sheet.name) for sheet in self.sheets]
        if len(self.sheets) < 2:
            del form.fields["sheets"]
        return form

    def columns(self) -> Iterator[tuple[str, str]]:
        """Each column's name, and the HTML to choose what it holds."""
        named = zip(self.sample.header, self.sample.meanings, strict=True) if self.sample else ()
        for index, (name, meaning) in enumerate(named):
            label = gettext("Column {number}").format(number=index + 1)
            attrs = {"id": f"column-{index}", "aria-label": label, "class": "field"}
            select = forms.Select(attrs, Meaning.choices)
            yield name, select.render(f"column-{index}", meaning)

    def guess(self) -> str:
        """The columns as the reader took them, to tell a later choice from one left alone."""
        return ",".join(self.sample.meanings) if self.sample and not self.options.columns else ""


def preview(read: Read, fields: Mapping[str, Any], language: str | None = None) -> Preview:
    """Read a list as the form's `fields` say. An existing bank's `language` overrules them."""
    options = options_of(fields)
    options = replace(options, language=language or options.language)
    try:
        return Preview(options, _sure_of_language(read(options)))
    except Unreadable as problem:
        return Preview(options, problem)


def _sure_of_language(reading: Reading) -> Reading:
    """A page asks. A script gets the likeliest language, and a note that names the others."""
    if not (likely := reading.likely_languages):
        return reading
    doubt = gettext("Which language are the answers in? It decides the letters on the keys.")
    question = Ambiguous(doubt, likely, reading.sample, "language")
    question.sheets, question.source = reading.sheets, reading.source
    raise question


def read_as_visitor(source: bytes | str) -> Read:
    return partial(_read_in_worker, read_pasted_list, source, limits.PASTE.seconds)


def read_as_admin(source: bytes | str) -> Read:
    return partial(_read_in_worker, read_list, source, limits.FILE.seconds)


def _read_in_worker(
    read: Callable[..., Reading], source: bytes | str, seconds: int, options: Options
) -> Reading:
    try:
        return workers.run(read, source, options, seconds=seconds)
    except workers.Busy:
        busy = gettext("Other lists are being read just now. Try again in a few seconds.")
        raise ReaderBusy(busy) from None
    except workers.TooSlow:
        slow = gettext("The list could not be read in {seconds} seconds. Split it into parts.")
        raise Unreadable(slow.format(seconds=seconds)) from None


def options_of(fields: Mapping[str, Any]) -> Options:
    """From a request's fields, or from a dict of texts or of lists of texts."""
    pairs = fields.lists() if isinstance(fields, MultiValueDict) else fields.items()
    data = MultiValueDict({name: [v] if isinstance(v, str) else list(v) for name, v in pairs})
    if pressed := data.get("reading"):
        data = MultiValueDict()
        for name, value in parse_qsl(pressed[: limits.MEGABYTE // 100]):
            data.appendlist(name, value)
    form = OptionsForm(data)
    form.is_valid()  # A value that is not on offer counts as no choice.
    chosen = {name: value for name, value in form.cleaned_data.items() if value}
    options = Options(
        language=chosen.get("language"),
        encoding=chosen.get("encoding"),
        layout=Layout(chosen["layout"]) if "layout" in chosen else None,
        has_header=HAS_HEADER.get(chosen.get("header", "")),
        separator=chosen.get("separator"),
        sheets=tuple(filter(None, chosen.get("sheets", ()))),
    )
    words = [word for index in range(limits.MAX_COLUMNS) if (word := data.get(f"column-{index}"))]
    is_changed = ",".join(words) != data.get("guess") and set(words) <= set(Meaning)
    if is_changed and data.get("basis") == _basis(options):
        return replace(options, columns=tuple(map(Meaning, words)))
    return options


def fields_of(options: Options) -> dict[str, list[str]]:
    """The fields from which `options_of` makes these options again."""
    texts = {
        "language": options.language,
        "encoding": options.encoding,
        "layout": options.layout,
        "header": {True: "yes", False: "no", None: None}[options.has_header],
        "separator": options.separator,
        "basis": _basis(options),
        **{f"column-{index}": meaning for index, meaning in enumerate(options.columns)},
    }
    fields = {name: [str(text)] for name, text in texts.items() if text}
    return fields | ({"sheets": list(options.sheets)} if options.sheets else {})


def _basis(options: Options) -> str:
    """What the columns were chosen for: under another layout they would mean nothing."""
    return f"{options.layout or 'guessed'}{options.separator or ''}"
