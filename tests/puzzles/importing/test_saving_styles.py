"""The same list as Windows, Excel or a hurried typist would save it."""

import unicodedata
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from puzzles.importing import Layout, Options, read_list
from puzzles.languages import LANGUAGES

SAMPLES = Path(__file__).parent / "samples"
ENCODINGS = {
    "excel-semicolons.csv": "cp1252",
    "excel-unicode.txt": "utf-16",
    "polish.txt": "cp1250",
    "spanish.csv": "cp1252",
}
LAYOUTS = {"alternating.txt": Layout.ALTERNATING, "column-per-category.csv": Layout.COLUMNS}
NO_TEXT_LISTS = {"expected.json", "cut-short.json", "not-a-list.csv", "vocabulary.xlsx"}
NAMES = sorted({path.name for path in SAMPLES.glob("[a-z]*")} - NO_TEXT_LISTS)
STYLES = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "curly apostrophes": lambda text: text.replace("'", "’").encode(),
    "spaces at line ends": lambda text: text.replace("\n", "  \n").encode(),
    "empty lines at the end": lambda text: f"{text}\n\n\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "lower case": lambda text: text.lower().encode(),
}
PHRASES = {
    "es": "Categoría;Respuesta\nComida;piña y limón\nFrase;hasta mañana",
    "fr": "Catégorie;Réponse\nCuisine;crème brûlée\nLieu;le château de la forêt",
    "de": "Kategorie;Antwort\nEssen;Käse und Brötchen\nOrt;die Küche",
    "it": "Categoria;Risposta\nCibo;il caffè\nLuogo;la città di notte",
    "pt": "Categoria;Resposta\nComida;pão de queijo\nCoisa;coração",
    "pl": "Kategoria;Hasło\nJedzenie;świeży chleb\nRzecz;żółta łódź",
    "ru": "Категория;Ответ\nЕда;борщ со сметаной\nПредмет;новогодняя ёлка",
}


def puzzles(source, **options):
    found = read_list(source, Options(**options)).puzzles
    return [(each.category.upper(), each.answer, each.hint) for each in found]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", NAMES)
def test_a_sample_reads_the_same_however_it_is_saved(name, style):
    text = (SAMPLES / name).read_text(encoding=ENCODINGS.get(name, "utf-8"))
    told = {"layout": LAYOUTS.get(name)}
    assert puzzles(STYLES[style](text), **told) == puzzles((SAMPLES / name).read_bytes(), **told)


@pytest.mark.parametrize("code", PHRASES)
def test_each_language_is_known_by_its_letters_even_in_its_old_code_page(code):
    data = PHRASES[code].encode(LANGUAGES[code].code_page)
    assert read_list(data).language.code == code
    assert puzzles(data) == puzzles(data, language=code) == puzzles(PHRASES[code])
    assert len(puzzles(data)) == 2


def test_one_borrowed_word_does_not_change_the_language():
    assert read_list("JALAPEÑO\nAPPLE PIE\nSOUP OF THE DAY").language.code == "en"


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("jalapeño, café, apple pie, rain forest", "en"),
        ("piñatas, jalapeños, sautéed onions, kite", "en"),
        ("crème brûlée, soufflé, fudge, apple pie", "en"),
        ("café, niño, perro, gato, casa, libro, mesa, silla, agua, luna", "es"),
        ("café con leche, piñata de colores, pan, queso", "es"),
        ("café au lait, crème de marrons, pain, fromage", "fr"),
        ("café, käse, brot, wurst", "de"),
    ],
)
def test_accents_that_english_has_borrowed_count_only_beside_other_signs(words, code):
    assert read_list(words.replace(", ", "\n")).language.code == code


def test_an_encoding_that_is_not_windows_is_recognised_or_can_be_named():
    data = PHRASES["ru"].encode("koi8-r")
    assert puzzles(data) == puzzles(data, encoding="koi8-r") == puzzles(PHRASES["ru"])


def test_accents_that_another_program_garbled_are_mended_and_it_is_said():
    reading = read_list("piña y limón\nel niño".encode().decode("cp1252").encode())
    assert reading.puzzles[0].answer == "PIÑA Y LIMÓN"
    assert any("Mended" in note for note in reading.notes)


def test_each_sheet_of_a_workbook_is_a_category_and_its_notes_are_skipped():
    data = workbook(Toys=[["kite"], ["drum"]], Birds=[["owl"]], Notes=[["Ask before editing"]])
    assert puzzles(data) == [("TOYS", "KITE", ""), ("TOYS", "DRUM", ""), ("BIRDS", "OWL", "")]


def test_a_remark_above_a_sheets_header_is_no_category():
    rows = [["# Source: our class"], ["Term", "Definition"], ["comet", "Has a tail"]]
    assert puzzles(workbook(Words=rows)) == [("", "COMET", "Has a tail")]
