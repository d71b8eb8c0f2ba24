"""The words by which headers and categories are known, in all our languages."""

import re
import unicodedata
from functools import lru_cache

from puzzles.importing.options import Meaning


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """Lower-case words with no accents, brackets or plural s: "Categorías (2)" is "categoria"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\([^()]*+\)", " ", text)
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    return tuple(word.removesuffix("s") for word in re.findall(r"[^\W_]+|#", plain))


# Where several columns could be the answer, the earliest name here wins.
_ANSWERS = _words("""
    answer solution respuesta solución réponse antwort antworten lösung lösungen lösungswort
    risposta risposte soluzione resposta solução odpowiedź odpowiedzi rozwiązanie hasło hasła
    ответ ответы решение отгадка puzzle rätsel énigme enigma acertijo zagadka word term
    vocabulary vocab palabra término mot terme wort wörter begriff begriffe parola parole
    termine palavra termo słowo słowa wyraz слово слова термин
""")
# These head an answer column too, but are also ordinary categories.
_PERHAPS_ANSWERS = _words("""
    phrase frase frasi fraza фраза expression expresión saying sentence satz ausdruck выражение
    text texto texte testo tekst текст entry item value content title name front
""")
_CATEGORY_NAMES = _words("""
    category categories categoría catégorie kategorie kategorien kategoria категория категории
""")
_PERHAPS_CATEGORY_NAMES = _words("""
    cat topic theme subject tema thème thema temat тема rubrik rubrique рубрика sujet assunto
    argomento genre group type kind tipo typ тип section
""")
# Column names that may as well be the first word of a class's list.
_EVERYDAY_WORDS = {*_PERHAPS_CATEGORY_NAMES, *_words("solution solución soluzione solução lösung")}
_HEADERS = {
    Meaning.ANSWER: _ANSWERS + _PERHAPS_ANSWERS,
    Meaning.CATEGORY: _CATEGORY_NAMES + _PERHAPS_CATEGORY_NAMES,
    Meaning.HINT: _words("""
        hint clue pista indice hinweis hinweise tipp indizio suggerimento dica podpowiedź
        wskazówka подсказка definition definición definizione definição definicja определение
        meaning significado bedeutung znaczenie значение question pregunta frage domanda pergunta
        pytanie вопрос description descripción beschreibung descrizione descrição opis описание
        prompt translation explanation back
    """),
    Meaning.SWITCH: _words("switched"),
    Meaning.SKIP: _words("""
        # id no nr num number index date aired round episode season difficulty level note comment
        source author used length count flag tag point fecha datum data дата número nummer номер
    """),
}
_MEANINGS = {word: meaning for meaning, words in _HEADERS.items() for word in words}
_RANKS = {word: rank for rank, word in enumerate(_MEANINGS)}
_FILLERS = set(
    _words("""
        the a my our your or and on of de la el to guess correct right secret hidden full main
        spelling key list optional required correcta correcte richtige правильный
    """)
)
_CATEGORIES = set(
    _words("""
        phrase thing place person people event food drink animal title movie film song book tv
        occupation job landmark quotation quote proverb saying idiom character sport game nature
        science music history geography travel country countries city cities fruit vegetable
        color colour holiday living fictional before after fun around house kitchen map on in the
        and what are you doing wearing same name rhyme time show biz lyric proper star role
        headline slogan family classic famous weather plant school body clothes clothing space
        frase cosa lugar comida bebida animales película refrán deporte persona profesión y
        expression chose lieu nourriture animaux métier proverbe cuisine et redewendung sprichwort
        ding ort essen trinken tier tiere beruf und cibo luogo animale animali proverbio coisa
        animais przysłowie rzecz miejsce jedzenie zwierzę zwierzęta powiedzenie фраза предмет
        место еда животное животные пословица профессия
    """)
)
_JOINING_WORDS = set(_words("on in the and what are you y et und same before after around"))
_TITLE_WORDS = set(
    _words("""
        list puzzle word vocabulary vocab spelling week unit lesson chapter export exported
        generated created updated report lista liste palabra mot wörter список слова
    """)
)
_TITLE_FILLERS = {"", *_words("my our this the for of de la")}
_FLAGS = set(_words("yes no y n x true false easy medium hard ja nein oui non sí tak nie да нет"))
_LONGEST_LABEL = 40


def _label_words(text: str) -> tuple[str, ...]:
    text = text.strip()
    return _words(text) if len(text) <= _LONGEST_LABEL else ()


def _header_word(text: str) -> str | None:
    """The word that says what a header means: "category" of "Puzzle category name"."""
    words = [word for word in _label_words(text) if word not in _FILLERS]
    if not words or len(words) > 3 or not all(word in _MEANINGS for word in words):
        return None
    for meaning in (Meaning.SKIP, Meaning.HINT, Meaning.CATEGORY):
        if telling := [word for word in words if _MEANINGS[word] is meaning]:
            return telling[0]
    return min(words, key=_RANKS.__getitem__)


def header_meaning(text: str) -> Meaning | None:
    word = _header_word(text)
    return _MEANINGS[word] if word else None


def header_rank(text: str) -> int:
    """Lower for the likelier of two headers with the same meaning."""
    return _RANKS.get(_header_word(text) or "", len(_RANKS))


def names_answers(text: str) -> bool:
    """Whether `text` can only be the header of an answer column."""
    return _header_word(text) in _ANSWERS


def is_everyday_word(text: str) -> bool:
    words = _label_words(text)
    return len(words) == 1 and words[0] in _EVERYDAY_WORDS


def is_usual_category(text: str) -> bool:
    words = set(_label_words(text))
    return words <= _CATEGORIES and (bool(words - _JOINING_WORDS) or len(words) > 1)


def sounds_like_a_title(text: str) -> bool:
    return not _TITLE_WORDS.isdisjoint(_words(text[:200]))


def is_plainly_a_title(text: str) -> bool:
    """Whether `text` is such as "Spelling list, week 3", and could hardly be a puzzle."""
    words = [word for word in _label_words(text) if word not in _TITLE_FILLERS]
    return (
        len(words) > 1
        and not words[0].isdigit()
        and all(word in _TITLE_WORDS or word.isdigit() for word in words)
    )


def is_flag(text: str) -> bool:
    words = _label_words(text)
    return len(words) == 1 and words[0] in _FLAGS
