"""The languages a bank can be in: one small record each."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from puzzles.reasons import gettext_noop

A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Unicode does not decompose a stroke, so these need their plain letters spelled out.
_STROKED = {"Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H"}
_LATIN_GREEK_AND_CYRILLIC = (*range(0x41, 0x250), *range(0x386, 0x500), *range(0x1E00, 0x2000))


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    word_for_and: str
    alphabet: str = A_TO_Z
    vowels: str = "AEIOU"
    bonus_letters: str = "RSTLNE"
    code_page: str = "cp1252"
    # Letters that it writes, whether or not they have keys. They help to recognise a list.
    marked_letters: str = ""
    articles: str = ""
    # Those of several letters that word lists put after a slash, as in "acteur/trice".
    endings: str = ""
    # How letters are written on a keyboard that lacks them.
    respellings: tuple[tuple[str, str], ...] = ()
    # A letter and then its capital, where that is not the one that Unicode gives.
    own_capitals: tuple[str, ...] = ()

    @cached_property
    def consonants(self) -> str:
        return "".join(letter for letter in self.alphabet if letter not in self.vowels)

    @cached_property
    def extra_letters(self) -> str:
        """Those beyond A to Z, which a foreign keyboard lacks."""
        return "".join(letter for letter in self.alphabet if letter not in A_TO_Z)

    def capitals(self, text: str) -> str:
        """`text` must be composed (NFC)."""
        for pair in self.own_capitals:
            text = text.replace(pair[0], pair[1])
        return text.upper()

    def small_letters(self, text: str) -> str:
        if "iİ" in self.own_capitals:
            text = text.replace("I", "ı").replace("İ", "i")
        return text.lower()

    def key_for(self, char: str) -> str | None:
        """The letter of the alphabet that shows `char`, or None if no letter does."""
        return self._keys.get(char)

    @cached_property
    def _keys(self) -> dict[str, str]:
        keys = {}
        for char in map(chr, _LATIN_GREEK_AND_CYRILLIC):
            capital = self.capitals(char)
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
        word_for_and="AND",
        articles="THE A AN",
        endings="ES IES ED ING",
    ),
    Language(
        code="es",
        name=gettext_noop("Spanish"),
        alphabet=A_TO_Z.replace("N", "NÑ"),
        bonus_letters="RSDLNE",
        word_for_and="Y",
        articles="EL LA LOS LAS UN UNA UNOS UNAS",
        endings="AS OS ES NA RA SA ANA ESA INA ONA ORA TRIZ",
        marked_letters="ÁÉÍÑÓÚÜ¿¡",
    ),
    Language(
        code="fr",
        name=gettext_noop("French"),
        vowels="AEIOUY",
        word_for_and="ET",
        articles="LE LA LES L UN UNE DES",
        endings="ES NE SE TE VE AUX ÈRE IVE LLE NNE TTE ENNE EUSE IÈRE RICE IENNE TRICE",
        marked_letters="ÀÂÇÉÈÊËÎÏÔÙÛŒ",
    ),
    Language(
        code="de",
        name=gettext_noop("German"),
        alphabet=A_TO_Z + "ÄÖÜ",
        vowels="AEIOUÄÖÜ",
        word_for_and="UND",
        articles="DER DIE DAS DEN DEM DES EIN EINE EINEN",
        endings="EN ER ES IN NEN INNEN",
        marked_letters="ÄÖÜ",
        respellings=(("Ä", "AE"), ("Ö", "OE"), ("Ü", "UE")),
    ),
    Language(
        code="it",
        name=gettext_noop("Italian"),
        word_for_and="E",
        articles="IL LO LA L I GLI LE UN UNO UNA",
        endings="HE HI ESSA RICE TRICE",
        marked_letters="ÀÈÉÌÒÙ",
    ),
    Language(
        code="pt",
        name=gettext_noop("Portuguese"),
        bonus_letters="RSDMNA",
        word_for_and="E",
        articles="O A OS AS UM UMA UNS UMAS",
        endings="AS OS ES ESA ORA",
        marked_letters="ÁÀÂÃÇÉÊÍÓÔÕÚ",
    ),
    Language(
        code="pl",
        name=gettext_noop("Polish"),
        alphabet="AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        vowels="AĄEĘIOÓUY",
        bonus_letters="RSWZNA",
        word_for_and="I",
        code_page="cp1250",
        endings="KA",
        marked_letters="ĄĆĘŁŃÓŚŹŻ",
    ),
    Language(
        code="ru",
        name=gettext_noop("Russian"),
        alphabet="АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        vowels="АЕИОУЫЭЮЯ",
        bonus_letters="РСТЛНО",
        word_for_and="И",
        code_page="cp1251",
        endings="АЯ ЯЯ ОЕ ЕЕ ЫЕ ИЕ КА",
        marked_letters="Ё",
    ),
    Language(
        code="tr",
        name=gettext_noop("Turkish"),
        alphabet="ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ",
        vowels="AEIİOÖUÜ",
        bonus_letters="RLNKDA",
        word_for_and="VE",
        code_page="cp1254",
        marked_letters="ÂÛ",
        own_capitals=("iİ", "îİ", "Îİ"),
    ),
    Language(
        code="el",
        name=gettext_noop("Greek"),
        alphabet="ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        vowels="ΑΕΗΙΟΥΩ",
        bonus_letters="ΣΤΝΡΚΑ",
        word_for_and="ΚΑΙ",
        code_page="cp1253",
        articles="Ο Η ΤΟ ΟΙ ΤΑ ΕΝΑΣ ΜΙΑ ΕΝΑ",
        endings="ΙΑ ΕΣ ΟΙ",
        marked_letters="ΪΫ",
        # Greek capitals drop their accents.
        own_capitals=(
            *("άΑ", "έΕ", "ήΗ", "ίΙ", "όΟ", "ύΥ", "ώΩ", "ΐΪ", "ΰΫ"),
            *("ΆΑ", "ΈΕ", "ΉΗ", "ΊΙ", "ΌΟ", "ΎΥ", "ΏΩ"),
        ),
    ),
    Language(
        code="uk",
        name=gettext_noop("Ukrainian"),
        alphabet="АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        vowels="АЕЄИІЇОУЮЯ",
        bonus_letters="РСТВНО",
        word_for_and="І",
        code_page="cp1251",
        endings="КА",
    ),
    Language(
        code="sv",
        name=gettext_noop("Swedish"),
        alphabet=A_TO_Z + "ÅÄÖ",
        vowels="AEIOUYÅÄÖ",
        word_for_and="OCH",
        articles="EN ETT",
        marked_letters="É",
    ),
    Language(
        code="da",
        name=gettext_noop("Danish"),
        alphabet=A_TO_Z + "ÆØÅ",
        vowels="AEIOUYÆØÅ",
        bonus_letters="RSTDNE",
        word_for_and="OG",
        articles="EN ET",
        marked_letters="É",
        respellings=(("Æ", "AE"), ("Ø", "OE"), ("Å", "AA")),
    ),
    Language(
        code="cs",
        name=gettext_noop("Czech"),
        alphabet="AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ",
        vowels="AÁEÉĚIÍOÓUÚŮYÝ",
        bonus_letters="NTVSLO",
        word_for_and="A",
        code_page="cp1250",
        endings="KA",
    ),
    Language(
        code="hu",
        name=gettext_noop("Hungarian"),
        alphabet="AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",
        vowels="AÁEÉIÍOÓÖŐUÚÜŰ",
        bonus_letters="TLNSKE",
        word_for_and="ÉS",
        code_page="cp1250",
        articles="A AZ EGY",
    ),
    Language(
        code="ro",
        name=gettext_noop("Romanian"),
        alphabet="AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
        vowels="AĂÂEIÎOU",
        word_for_and="ȘI",
        code_page="cp1250",
        articles="UN O",
        # Older keyboards, and the code page, have a cedilla in place of the comma.
        own_capitals=("şȘ", "ŞȘ", "ţȚ", "ŢȚ"),
    ),
)
LANGUAGES = {language.code: language for language in _RECORDS}
