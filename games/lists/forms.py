"""The text or the file that a visitor brings."""

from collections.abc import Sequence

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.lists.pictures import of_a_zip
from puzzles import limits
from puzzles.pictures.archive import unpack
from puzzles.pictures.resaving import ENDINGS, NotTaken
from puzzles.pictures.services import Incoming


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

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if file and text.strip():
            raise forms.ValidationError(_("Paste a list or choose a file, but not both."))
        if file and file.name.lower().endswith(ENDINGS):
            self.pictures = [Incoming.from_upload(each) for each in self.files.getlist("file")]
            return
        if len(self.files.getlist("file")) > 1:
            raise forms.ValidationError(_("Choose one list, or pictures alone."))
        try:
            source, pictures = unpack(file, limits.PASTE) if file else (text, [])
        except NotTaken as error:
            raise forms.ValidationError(str(error)) from None
        if len(source) > limits.PASTE.size:
            raise forms.ValidationError(
                _("That is larger than %(size)d MB. A pasted list may have %(most)d puzzles."),
                params={"size": limits.PASTE.megabytes, "most": limits.MAX_PASTED_PUZZLES},
            )
        if not (source.strip() or self.errors):
            raise forms.ValidationError(_("Paste a list first, or choose a file."), "empty")
        self.source, self.pictures = source, of_a_zip(pictures)
