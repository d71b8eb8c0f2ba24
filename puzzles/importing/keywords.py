"""The words by which headers, titles, categories and clues are known, in all our languages."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from puzzles.importing.options import Meaning


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """Lower-case words with no accents, brackets or plural s: "Categorías (2)" is "categoria"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\([^()]*+\)|<[^<>]*+>", " ", text)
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
    idiom keyword concept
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
        prompt translation explanation back def synonym antonym traducción traduction übersetzung
        traduzione tradução tłumaczenie перевод
    """),
    Meaning.SWITCH: _words("switched"),
    Meaning.SKIP: _words("""
        # id no nr num number index date aired round episode season difficulty level note comment
        score pos example
        source author used length count flag tag point fecha datum data дата número nummer номер
    """),
}
_MEANINGS = {word: meaning for meaning, words in _HEADERS.items() for word in words}
_RANKS = {word: rank for rank, word in enumerate(_MEANINGS)}
_FILLERS = set(
    _words("""
        the a my our your or and on of de la el to guess correct right secret hidden full main
        spelling key list new optional required correcta correcte richtige правильный
    """)
)
_CATEGORIES = set(
    _words("""
        phrase thing place person people event food drink animal title movie film song book tv
        occupation job landmark quotation quote proverb saying idiom character sport game nature
        science music history geography travel country countries city cities fruit vegetable
        dessert vehicle instrument hobby flower bird insect toy tool brand actor celebrity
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
# A name for a whole list, as in "Science Vocabulary".
_LIST_NAMES = set(
    _words("""
        words vocabulary vocab terms glossary definitions spellings puzzles flashcards worksheet
        vocabulario vocabulaire vokabeln wortschatz vocabolario vocabulário słownictwo словарь
    """)
)
_TITLE_WORDS = _LIST_NAMES | set(
    _words("""
        list week unit lesson chapter module grade year page quiz test homework review export
        exported generated created updated report lista liste palabra mot wörter список слова
        semana semaine woche unidad unité lección leçon lektion capítulo chapitre kapitel
    """)
)
_FORM_LABELS = set(_words("name date class teacher title author instructions directions nombre"))
_TITLE_FILLERS = {"", *_words("my our this the for of and key new weekly de la")}
_WORD_CLASSES = set(
    _words("""
        n v vb adj adv prep conj pron noun verb adjective adverb preposition conjunction pronoun
        m f nm nf pl vt vi phr
    """)
)
# How a definition or a question begins.
_CLUE_OPENERS = set(
    _words("""
        a an the to it its is means this these they you he she not very someone something somebody
        one what who where when which how why used having being able made in of
        un una une el la le il lo um uma o ein eine der die das que qui es se
    """)
)
_LANGUAGE_NAMES = {
    name: code
    for code, names in {
        "en": "english inglés anglais englisch inglese inglês angielski английский",
        "es": "spanish español espagnol spanisch spagnolo espanhol hiszpański испанский",
        "fr": "french francés français französisch francese francuski французский",
        "de": "german alemán allemand deutsch tedesco alemão niemiecki немецкий",
        "it": "italian italiano italien italienisch włoski итальянский",
        "pt": "portuguese portugués portugais portugiesisch portoghese portugalski",
        "pl": "polish polaco polonais polnisch polacco polski польский",
        "ru": "russian ruso russe russisch russo rosyjski русский",
        "other": "latin dutch greek swedish turkish czech ukrainian chinese japanese arabic welsh",
    }.items()
    for name in _words(names)
}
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


def labels_a_heading(label: str, value: str) -> bool:
    """Whether "label: value" is such as "Topic: Food", and not a word with its clue."""
    if header_meaning(label) is not Meaning.CATEGORY or not value or ":" in value:
        return False
    is_a_name = value[0].isupper() and len(value.split()) <= 4 and not opens_a_clue(value)
    is_topic = _header_word(label) not in _words("cat kind type")
    return not is_everyday_word(label) or is_usual_category(value) or (is_a_name and is_topic)


def title_strength(text: str) -> int:
    """3 for "Week 12" or "Spelling list", 2 for "Science Vocabulary", 1 for "Bucket List"."""
    words = [word for word in _words(text[:200]) if word not in _TITLE_FILLERS]
    is_numbered = any(word in _TITLE_WORDS and after.isdigit() for word, after in pairwise(words))
    if is_numbered or (len(words) > 1 and _TITLE_WORDS.issuperset(words)):
        return 3
    if words and words[-1] in _LIST_NAMES and not text.lower().endswith(("word", "term", "puzzle")):
        return 2
    return int(not _TITLE_WORDS.isdisjoint(words))


def labels_a_form(text: str) -> bool:
    return " ".join(_label_words(text)) in _FORM_LABELS


def language_named(text: str) -> str | None:
    words = [word for word in _label_words(text) if word not in _MEANINGS and word != "in"]
    return _LANGUAGE_NAMES.get(words[0]) if len(words) == 1 else None


def is_word_class(text: str) -> bool:
    words = _label_words(text.strip("() "))
    return bool(words) and _WORD_CLASSES.issuperset(words)


def opens_a_clue(text: str) -> bool:
    words = _words(text[:20])
    return (len(words) > 1 and words[0] in _CLUE_OPENERS) or text.endswith("?")


def is_sentence(text: str) -> bool:
    return len(text.split()) > 4 and opens_a_clue(text) and not (is_name(text) or text.isupper())


def is_name(text: str) -> bool:
    """Whether it is Written Like a Title, in more than one word."""
    words = [word for word in text.split()[:12] if word[0].isalpha()]
    capitals = sum(word[0].isupper() for word in words)
    is_small = all(word[0].isupper() or len(word) <= 3 for word in words)
    return capitals > 1 and is_small and not text.isupper()


def is_flag(text: str) -> bool:
    words = _label_words(text)
    return len(words) == 1 and words[0] in _FLAGS
