"""The languages a bank can be in: one small record each."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from puzzles.reasons import gettext_noop

A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Unicode does not decompose a stroke, so these need their plain letters spelled out.
_STROKED = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H"}
_LATIN_AND_CYRILLIC = (*range(0x41, 0x250), *range(0x400, 0x500), *range(0x1E00, 0x1F00))


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: str
    vowels: str
    bonus_letters: str
    word_for_and: str
    code_page: str
    # These two only help to tell which language a list is in.
    marked_letters: str = ""
    common_words: str = ""
    # How letters are written on a keyboard that lacks them.
    respellings: tuple[tuple[str, str], ...] = ()

    @cached_property
    def consonants(self) -> str:
        return "".join(letter for letter in self.alphabet if letter not in self.vowels)

    def key_for(self, char: str) -> str | None:
        """The letter of the alphabet that shows `char`, or None if no letter does."""
        return self._keys.get(char)

    @cached_property
    def _keys(self) -> dict[str, str]:
        keys = {}
        for char in map(chr, _LATIN_AND_CYRILLIC):
            capital = char.upper()
            if len(capital) != 1:
                continue
            plain = unicodedata.normalize("NFD", capital)[0]
            key = capital if capital in self.alphabet else _STROKED.get(plain, plain)
            if key in self.alphabet:
                keys[char] = key
        return keys


_RECORDS = (
    Language(
        code="en",
        name=gettext_noop("English"),
        alphabet=A_TO_Z,
        vowels="AEIOU",
        bonus_letters="RSTLNE",
        word_for_and="AND",
        code_page="cp1252",
        common_words="THE AND OF TO IS IT YOU MY YOUR WITH FOR ON AT",
    ),
    Language(
        code="es",
        name=gettext_noop("Spanish"),
        alphabet=A_TO_Z.replace("N", "NÑ"),
        vowels="AEIOU",
        bonus_letters="RSDLNE",
        word_for_and="Y",
        code_page="cp1252",
        marked_letters="ÁÉÍÑÓÚÜ¿¡",
        common_words="EL LA LOS LAS DE DEL UN UNA Y ES EN CON QUE POR",
    ),
    Language(
        code="fr",
        name=gettext_noop("French"),
        alphabet=A_TO_Z,
        vowels="AEIOUY",
        bonus_letters="RSTLNE",
        word_for_and="ET",
        code_page="cp1252",
        marked_letters="ÀÂÇÉÈÊËÎÏÔÙÛŒ",
        common_words="LE LA LES DE DU DES UN UNE ET AU AUX EST EN L D",
    ),
    Language(
        code="de",
        name=gettext_noop("German"),
        alphabet=A_TO_Z + "ÄÖÜ",
        vowels="AEIOUÄÖÜ",
        bonus_letters="RSTLNE",
        word_for_and="UND",
        code_page="cp1252",
        marked_letters="ÄÖÜ",
        common_words="DER DIE DAS DEN DEM EIN EINE UND IST MIT IM AUF",
        respellings=(("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")),
    ),
    Language(
        code="it",
        name=gettext_noop("Italian"),
        alphabet=A_TO_Z,
        vowels="AEIOU",
        bonus_letters="RSTLNE",
        word_for_and="E",
        code_page="cp1252",
        marked_letters="ÀÈÉÌÒÙ",
        common_words="IL LO LA GLI LE DI DELLA UN UNA E CHE CON AL NON",
    ),
    Language(
        code="pt",
        name=gettext_noop("Portuguese"),
        alphabet=A_TO_Z,
        vowels="AEIOU",
        bonus_letters="RSDMNA",
        word_for_and="E",
        code_page="cp1252",
        marked_letters="ÁÀÂÃÇÉÊÍÓÔÕÚ",
        common_words="O OS DE DA DOS UM UMA E EM COM QUE NA",
    ),
    Language(
        code="pl",
        name=gettext_noop("Polish"),
        alphabet="AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        vowels="AĄEĘIOÓUY",
        bonus_letters="RSWZNA",
        word_for_and="I",
        code_page="cp1250",
        marked_letters="ĄĆĘŁŃÓŚŹŻ",
        common_words="W Z NA NIE JEST JAK OD PO ZA",
    ),
    Language(
        code="ru",
        name=gettext_noop("Russian"),
        alphabet="АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        vowels="АЕИОУЫЭЮЯ",
        bonus_letters="РСТЛНО",
        word_for_and="И",
        code_page="cp1251",
        marked_letters="Ё",
        common_words="И В НА НЕ С",
    ),
)
LANGUAGES = {language.code: language for language in _RECORDS}
LANGUAGE_CHOICES = [(language.code, language.name) for language in _RECORDS]
