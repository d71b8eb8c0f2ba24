"""The admin's forms, which say what is wrong and what would be right."""

from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles import limits
from puzzles.answers import Unplayable, check_answer, is_letter, tidy
from puzzles.formats import grouped
from puzzles.languages import LANGUAGES
from puzzles.models import UNPUBLISHED, Bank, Puzzle
from puzzles.pictures.archive import unpack
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import NotTaken
from puzzles.pictures.services import Incoming
from puzzles.text import visible_line


class LabelField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return visible_line(super().to_python(value) or "")


class AnswerField(forms.CharField):
    language = LANGUAGES["en"]

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "", self.language)


class BankForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Bank
        fields = ("name", "language", "is_active", "open_to_hosts", "position")
        field_classes = {"name": LabelField}

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if twin := Bank.objects.named(name).exclude(pk=self.instance.pk).first():
            message = _('There is a bank called "{bank}" already. Choose another name.')
            if twin.edition == UNPUBLISHED:
                message = _(
                    'An import into a new bank called "{bank}" is running, or was cut off. '
                    "Import that list again, or choose another name."
                )
            raise ValidationError(message.format(bank=twin))
        return name

    def clean_language(self) -> str:
        language = LANGUAGES[self.cleaned_data["language"]]
        if self.instance.pk and language.code != self.instance.language:
            answers = self.instance.puzzles.values_list("answer", flat=True)
            for char in sorted(set("".join(answers))):
                if is_letter(char) and not language.key_for(char):
                    message = _(
                        '"{answer}" has the letter {letter}, which is not in the {language} '
                        "alphabet. Move or delete such puzzles first."
                    )
                    answer = answers.filter(answer__contains=char).first()
                    raise ValidationError(
                        message.format(answer=answer, letter=char, language=_(language.name))
                    )
        return language.code


class PictureField(forms.Field):
    """The view calls `prepare` on the file, before it makes the form."""

    widget = forms.FileInput({"accept": "image/*,.heic"})

    @staticmethod
    def prepare(file: Any) -> None:
        incoming = Incoming.from_upload(file)
        try:
            file.prepared = incoming.picture()
        except NotTaken as error:
            file.prepared = incoming.refusal(error)

    def to_python(self, value: Any) -> Picture | None:
        prepared: Picture | str | None = value and value.prepared
        if isinstance(prepared, str):
            raise ValidationError(prepared)
        return prepared


class PuzzleForm(forms.ModelForm):  # type: ignore[type-arg]
    new_picture = PictureField(
        label=gettext_lazy("New picture"),
        required=False,
        help_text=gettext_lazy("JPEG, PNG, WebP, GIF or HEIC, of up to 20 MB and 50 megapixels."),
    )
    no_picture = forms.BooleanField(label=gettext_lazy("Remove the picture"), required=False)

    class Meta:
        model = Puzzle
        fields = ("bank", "category", "answer", "hint", "covered", "is_active")
        field_classes = {"category": LabelField, "answer": AnswerField, "hint": LabelField}
        help_texts = {
            "category": gettext_lazy("Shown above the board, such as Phrase or Food & Drink."),
            "answer": gettext_lazy(
                "Digits and punctuation show from the start. Capitals do not matter."
            ),
            "hint": gettext_lazy("If there is one, it is shown with the category."),
        }

    def clean_bank(self) -> Bank:
        """The answer is cleaned next, and its capitals follow this bank's language."""
        bank: Bank = self.cleaned_data["bank"]
        cast(AnswerField, self.fields["answer"]).language = LANGUAGES[bank.language]
        return bank

    def clean(self) -> None:
        bank, answer = self.cleaned_data.get("bank"), self.cleaned_data.get("answer")
        if not (bank and answer):
            return
        try:
            check_answer(answer, LANGUAGES[bank.language])
        except Unplayable as error:
            problem = _("This cannot be played.")
            raise ValidationError({"answer": f"{problem} {error}"}) from None
        if twin := bank.puzzles.filter(answer=answer).exclude(pk=self.instance.pk).first():
            url = reverse("admin:puzzles_puzzle_change", args=[twin.pk])
            message = _('"{bank}" has <a href="{url}">this answer</a> already, under {category}.')
            message = format_html(message, bank=bank, url=url, category=twin.category)
            raise ValidationError({"answer": message})


class TargetForm(forms.Form):
    """A bank to put puzzles in: one that exists, or a new one."""

    bank = forms.ModelChoiceField(
        Bank.objects.published(),
        label=gettext_lazy("Add to"),
        empty_label=gettext_lazy("A new bank"),
        required=False,
    )
    name = LabelField(
        label=gettext_lazy("New bank's name"),
        max_length=limits.MAX_NAME,
        required=False,
        help_text=gettext_lazy("If a bank has this name already, the puzzles are added to it."),
    )

    def clean(self) -> None:
        bank, name = self.cleaned_data.get("bank"), self.cleaned_data.get("name")
        if not (bank or name or self.errors):
            raise ValidationError({"name": _("Name the new bank, or choose one above.")})
        if bank and name and name != bank.name and "from_page" in self.data:
            raise ValidationError({"name": _('Choose "A new bank" above, or clear this name.')})
        if bank is None and name:
            bank = self.cleaned_data["bank"] = Bank.objects.published().named(name).first()
        if bank:
            self.cleaned_data["name"] = bank.name


class UploadForm(TargetForm):
    file = forms.FileField(
        label=gettext_lazy("File"),
        required=False,
        help_text=format_lazy(
            gettext_lazy(
                "CSV, text, xlsx, ods, docx or JSON, of up to {megabytes} MB and {rows} rows."
            ),
            megabytes=limits.FILE.megabytes,
            rows=lazy(grouped, str)(limits.FILE.rows),
        ),
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 12, "spellcheck": "false"}),
        help_text=gettext_lazy(
            "One answer on each line is enough. Categories, hints and tables work too."
        ),
    )

    field_order = ("file", "text", "bank", "name")
    is_named_after_file = False
    source: bytes

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if not (file or text.strip() or "file" in self.errors):
            raise ValidationError({"file": _("Choose a file, or paste a list below.")})
        if file and text.strip():
            raise ValidationError({"file": _("Choose a file or paste a list, but not both.")})
        try:
            self.source, self.pictures = unpack(file, limits.FILE) if file else (text.encode(), [])
        except NotTaken as error:
            raise ValidationError({"file": str(error)}) from None
        if file and len(self.source) > limits.FILE.size:
            message = _("It is larger than {megabytes} MB. Split it into parts.")
            raise ValidationError({"file": message.format(megabytes=limits.FILE.megabytes)})
        if file and not (self.cleaned_data.get("name") or self.cleaned_data.get("bank")):
            self.is_named_after_file = True
            stem = file.name.rpartition(".")[0] or file.name
            self.cleaned_data["name"] = visible_line(stem)[: limits.MAX_NAME]
        super().clean()
