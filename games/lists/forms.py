"""The text or the file that a visitor brings."""

from collections.abc import Sequence

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.lists.pictures import Incoming, from_archive, from_files
from puzzles import limits
from puzzles.pictures.archive import Archive
from puzzles.pictures.resaving import ENDINGS, NotTaken


class PasteForm(forms.Form):
    text = forms.CharField(
        required=False,
        strip=False,
        error_messages={
            "null_characters_not_allowed": gettext_lazy("That is not text. Send it as a file.")
        },
    )
    file = forms.FileField(required=False)

    source: bytes | str = ""
    pictures: Sequence[Incoming] = ()

    @property
    def problem(self) -> str:
        return str(next(iter(self.errors.values()))[0])

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if file and text.strip():
            raise forms.ValidationError(_("Paste a list or choose a file, but not both."))
        if file and (file.name.lower().endswith(ENDINGS)):
            self.pictures = from_files(self.files.getlist("file"))
            return
        if len(self.files.getlist("file")) > 1:
            raise forms.ValidationError(_("Choose one list, or pictures alone."))
        try:
            archive = file and Archive.of(file, limits.PASTE)
        except NotTaken as error:
            raise forms.ValidationError(str(error)) from None
        if archive:
            source, self.pictures = archive.puzzles, from_archive(archive)
        else:
            source = file.read(limits.PASTE.size + 1) if file else text
        if len(source) > limits.PASTE.size:
            raise forms.ValidationError(
                _("That is larger than %(size)d MB. A pasted list may have %(most)d puzzles."),
                params={"size": limits.PASTE.megabytes, "most": limits.MAX_PASTED_PUZZLES},
            )
        if not (source.strip() or self.errors):
            raise forms.ValidationError(_("Paste a list first, or choose a file."), "empty")
        self.source = source


def style_fields(form: forms.Form) -> None:
    """Give the reader's options the site's look. The admin shows them with its own."""
    for field in form.fields.values():
        if not field.widget.use_fieldset:
            field.widget.attrs["class"] = "field"
