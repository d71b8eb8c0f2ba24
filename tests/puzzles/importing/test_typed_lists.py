"""Lists as people type them, or copy them from a worksheet, a web page or a chat."""

import pytest

from puzzles.importing import Ambiguous, Layout, Meaning, Options, Unreadable, read_list

WORDS = ["BECAUSE", "FRIEND", "ENOUGH", "LAUGH"]
FILED = ["Phrase / EASY DOES IT", "Phrase / BREAK A LEG", "Food / APPLE PIE"]
HINTED = ["COMET / it has a long tail", "ORBIT / the way round a star"]
GROUPED = ["Animals / CAT", "Animals / DOG", "Animals / GUINEA PIG"]
GROUPED += ["Fruit / FIG", "Fruit / PEAR", "Fruit / PLUM"]


def read(source, **options):
    reading = read_list(source, Options(**options))
    return [" / ".join(filter(None, (p.category, p.answer, p.hint))) for p in reading.puzzles]


def offered(source):
    """The reading, or else the first two that the question offers."""
    try:
        return [read(source)]
    except Ambiguous as doubt:
        return [read(source, **vars(each.options)) for each in doubt.alternatives[:2]]


@pytest.mark.parametrize(
    "text",
    [
        "because\nfriend\n\nenough\nlaugh",
        "Spelling list\nbecause\nfriend\nenough\nlaugh",
        "Week 12 Spelling Words\n1. because\n2. friend\n3. enough\n4. laugh",
        "Name: ______  Date: ____\n1) because\n2) friend\n3) enough\n4) laugh",
        "1 because\n2 friend\n3 enough\n4 laugh",
        "#1 because\n#2 friend\n#3 enough\n#4 laugh",
        "Round 1: because\nRound 2: friend\nRound 3: enough\nRound 4: laugh",
        "1. because    3. friend\n2. enough    4. laugh",
        "1\tbecause\t3\tfriend\n2\tenough\t4\tlaugh",
        "1. because 2. friend 3. enough 4. laugh",
        "because, friend, enough, laugh",
        "☐ because\n☐ friend\n✓ enough\n🎄 laugh",
        '"because",\n"friend",\n"enough",\n"laugh"',
        "**because**\n**friend**\n**enough**\n**laugh**",
        "['because', 'friend', \"enough\", 'laugh',]",
        "Here it is:\n```\nbecause\nfriend\nenough\nlaugh\n```\nEnjoy!",
    ],
)
def test_a_list_of_words_loses_its_title_numbers_and_bullets(text):
    assert read(text) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "Easy does it (Phrase)\nBreak a leg (Phrase)\nApple pie (Food)",
        "[Phrase] Easy does it\n[Phrase] Break a leg\n[Food] Apple pie",
        "Easy does it - Phrase\nBreak a leg - Phrase\nApple pie - Food",
        "Phrase\nEasy does it\nBreak a leg\n\nFood\nApple pie",
        "I. Phrase\n  a. Easy does it\n  b. Break a leg\nII. Food\n  a. Apple pie",
        "| Category | Answer |\n|---|---|\n| Phrase | Easy does it |\n| Phrase | Break a leg |\n"
        "| Food | Apple pie |",
        "Sure! Here are three puzzles for your party:\n\n1. **Phrase:** Easy does it\n"
        "2. **Phrase:** Break a leg\n3. **Food:** Apple pie\n\nLet me know if you want more!",
        "### Phrase\n1. **Easy does it**\n2. *Break a leg*\n\n### Food\n- Apple pie\n\nHave fun!",
        "Category: Phrase | Puzzle: Easy does it\nCategory: Phrase | Puzzle: Break a leg\n"
        "Category: Food | Puzzle: Apple pie",
        "- category: Phrase\n  answer: Easy does it\n  answer: Break a leg\n"
        "- category: Food\n  answer: Apple pie",
        "Category,Row 1,Row 2,Row 3\nPhrase,,EASY,DOES IT\nPhrase,BREAK,A,LEG\nFood,,APPLE PIE,",
        "Category,Puzzle 1,Puzzle 2\nPhrase,Easy does it,Break a leg\nFood,Apple pie,",
        "Timestamp,Your name,Your puzzle,What category is it?\n2024/01/02,Owls,Easy does it,Phrase"
        "\n2024/01/02,Foxes,Break a leg,Phrase\n2024/01/03,Otters,Apple pie,Food",
        '{"Easy does it": "Phrase", "Break a leg": "Phrase", "Apple pie": "Food"}',
        '[{"clue": "Phrase", "phrase": "Easy does it"}, {"clue": "Phrase", "phrase": "Break a leg"}'
        ', {"clue": "Food", "phrase": "Apple pie"}]',
        "const puzzles = {\n  Phrase: ['Easy does it', 'Break a leg'], // more to come\n"
        "  Food: ['Apple pie'],\n};",
        '```json\n{"Phrase": ["Easy does it", "Break a leg"], "Food": ["Apple pie"]}\n```',
    ],
)
def test_categories_are_found_wherever_they_are_written(text):
    assert read(text) == FILED


@pytest.mark.parametrize(
    "text",
    [
        "comet - it has a long tail\norbit - the way round a star",
        "comet: it has a long tail\norbit: the way round a star",
        "comet (it has a long tail)\norbit (the way round a star)",
        "comet (n.) it has a long tail\norbit (n.) the way round a star",
        "Q: it has a long tail\nA: comet\nQ: the way round a star\nA: orbit",
        "it has a long tail\tcomet\nthe way round a star\torbit",
        "1. comet\n   a. it has a long tail\n2. orbit\n   a. the way round a star",
        "- comet\n  - Meaning: it has a long tail\n- orbit\n  - Meaning: the way round a star",
        "comet: it has a long tail\nWe saw a comet.\norbit: the way round a star\nIt went round.",
        "comet [ˈkɒmɪt] - it has a long tail\norbit [ˈɔːbɪt] - the way round a star",
        "comet /ˈkɒmɪt/ it has a long tail\norbit /ˈɔːbɪt/ the way round a star",
        "comet (KOM-it): it has a long tail\norbit (OR-bit): the way round a star",
        "comet (KOM-it) n. it has a long tail\norbit (OR-bit) n. the way round a star",
        "Sky (pages 4-6)\ncomet = it has a long tail\norbit = the way round a star",
        "comet - it has a long tail\nWe saw a comet\norbit - the way round a star\nIt is in orbit",
        'comet, "it has a long tail"\norbit, "the way round a star"',
        "Pregunta;Respuesta 2;Respuesta 1;Respuesta correcta\nit has a long tail;moon;comet;1\n"
        "the way round a star;orbit;ray;2",
        "**comet** it has a long tail\n**orbit** the way round a star",
        "comet :: it has a long tail\norbit :: the way round a star",
        "comet ..... it has a long tail\norbit .. the way round a star",
        "comet - n. - it has a long tail\norbit - n. - the way round a star",
        "~~~ Sky ~~~ page 4\ncomet@it has a long tail\norbit@the way round a star",
        "Question,A,B,Answer\nit has a long tail,moon,comet,B\nthe way round a star,orbit,ray,A",
        ",Quiz template,,,\n,Fill in each row.,,,\n,Question - max 120 characters,Answer 1 - max 75"
        ",Answer 2 - max 75,Correct answer(s) - choose at least one\n"
        '1,it has a long tail,moon,comet,2\n2,the way round a star,orbit,ray,"1,2"\n3,,,,',
        "Unit 4\n\nWord\tClass\tDefinition\ncomet\tn\tit has a long tail\n"
        "orbit\tn\tthe way round a star",
    ],
)
def test_a_definition_becomes_the_hint(text):
    assert read(text) == HINTED


@pytest.mark.parametrize(
    "text",
    [
        "Animals: cat, dog, guinea pig\nFruit: fig, pear, plum.",
        "Animals - cat, dog, guinea pig\nFruit - fig, pear, plum",
        "Animals\ncat, dog, guinea pig\n\nFruit\nfig, pear, plum",
        "Animals,cat,dog,guinea pig\nFruit,fig,pear,plum",
    ],
)
def test_a_line_may_hold_a_whole_category(text):
    assert GROUPED in offered(text)
    assert read(text, layout=Layout.ROWS) == GROUPED


@pytest.mark.parametrize(
    "lines",
    [
        ["STAR MAPS: A NEW HOPE", "MISSION: POSSIBLE", "TOY BOX", "SPIDER WEB"],
        ["7 DWARFS", "3 BLIND MICE", "101 SPOTS", "#1 FAN"],
        ["READY, SET, GO", "STOP, DROP, ROLL", "EASY DOES IT", "APPLE PIE"],
        ["(DON'T) STOP", "TEA (FOR TWO)", "APPLE PIE"],
        ["CAT", "DOG", "HORSE", "COW"],
    ],
)
def test_punctuation_and_numbers_that_belong_to_answers_are_kept(lines):
    assert read("\n".join(lines)) == lines


@pytest.mark.parametrize("word", ["cat", "kind", "Theme", "solution", "Category"])
@pytest.mark.parametrize("glue", [" - ", ": ", "\t"])
def test_a_first_word_that_could_name_a_column_keeps_its_definition(word, glue):
    text = f"{word}=the first of our words\ncomet=it has a long tail\norbit=the way round a star"
    assert read(text.replace("=", glue)) == [f"{word.upper()} / the first of our words", *HINTED]


@pytest.mark.parametrize(
    "text", ["cat, dog, horse, cow", "brave, kind, fair, calm", "question, answer, pen, desk, map"]
)
def test_words_on_one_line_are_no_header_though_some_could_name_a_column(text):
    assert read(text) == text.upper().split(", ")


def test_the_names_of_word_classes_can_be_the_words():
    text = "noun - a person, place, or thing\nverb - an action, or a state\nadverb"
    assert offered(text)[0][1:3] == ["VERB / an action, or a state", "ADVERB"]


def test_a_header_with_nothing_under_it_is_an_empty_list():
    with pytest.raises(Unreadable, match="empty"):
        read("category,answer,hint,notes")


@pytest.mark.parametrize(
    "text",
    [
        "cat,ans\nAnimals,cat\nAnimals,dog\nAnimals,guinea pig\nFruit,fig\nFruit,pear\nFruit,plum",
        "Topic,Ours\nAnimals,cat\n,dog\n,guinea pig\nFruit,fig\n,pear\n,plum",
    ],
)
def test_an_everyday_word_is_a_header_where_categories_stand_under_it(text):
    assert read(text) == GROUPED


def test_commas_on_every_line_are_asked_about_and_either_reply_is_followed():
    text = "Paris, France\nRome, Italy\nLima, Peru"
    with pytest.raises(Ambiguous) as doubt:
        read(text)
    assert {Layout.LIST, Layout.CLUES} <= {each.options.layout for each in doubt.value.alternatives}
    assert read(text, layout=Layout.LIST) == ["PARIS, FRANCE", "ROME, ITALY", "LIMA, PERU"]
    assert read(text, layout=Layout.CELLS) == ["PARIS", "FRANCE", "ROME", "ITALY", "LIMA", "PERU"]


def test_words_with_only_spaces_between_them_are_split_on_request():
    assert read("because friend\nenough laugh", layout=Layout.CELLS) == WORDS


def test_blocks_under_unknown_headings_are_asked_about():
    text = "Grandma\nApple pie\nKnitting\n\nOur trip\nLake house\nCanoe"
    with pytest.raises(Ambiguous) as doubt:
        read(text)
    assert doubt.value.alternatives[1].options.layout is Layout.HEADINGS
    assert read(text, layout=Layout.HEADINGS)[-1] == "Our trip / CANOE"


def test_the_lines_of_an_alternating_list_can_be_given_other_meanings():
    text = "READY, SET, GO\nPhrase\nEASY DOES IT\nPhrase\nBREAK A LEG\nPhrase"
    assert read(text, columns=(Meaning.ANSWER, Meaning.HINT))[0] == "READY, SET, GO / Phrase"


def test_a_row_split_at_its_own_comma_is_mended_and_a_stray_quote_costs_one_row():
    reading = read_list('category,answer\nPhrase,READY, SET, GO\nThing,"OPEN\nThing,KITE')
    assert [puzzle.answer for puzzle in reading.puzzles] == ["READY, SET, GO", "KITE"]
    assert [(row.line, "quote" in row.reason) for row in reading.left_out] == [(3, True)]


def test_a_row_broken_over_two_lines_is_joined():
    text = "answer,category,aired\nKITE,Thing,1/2/21\nEASY DOES\nIT,Phrase,1/3/21\nOWL,Bird,1/4/21"
    assert read(text) == ["Thing / KITE", "Phrase / EASY DOES IT", "Bird / OWL"]


def test_a_category_named_once_holds_for_the_rows_below_as_merged_cells_do():
    text = "Kategorie;Lösung\nAnimals;cat\n;dog\n;guinea pig\nFruit;fig\n;pear\n;plum"
    assert read(text) == GROUPED


def test_a_web_pages_escapes_are_undone():
    assert read("category,answer,hint\nB &amp; B,SALT &amp; PEPPER,") == ["B & B / SALT & PEPPER"]


def test_blocks_whose_first_lines_differ_in_case_have_headings_and_doubtful_ones_are_asked_about():
    text = "Bedtime\npillow fight\n\nToy box\nteddy bear\n\nAnimal\nsly fox\nowl"
    assert read(text)[:3] == ["Bedtime / PILLOW FIGHT", "Toy box / TEDDY BEAR", "Animal / SLY FOX"]
    with pytest.raises(Ambiguous):
        read("Bedtime\nPillow Fight\nPyjamas\n\nToy Box\nKite\n\nAnimal\nSly Fox")


def test_a_heading_may_be_a_question_or_have_one_answer_under_it():
    assert read("## What Are You Doing?\n- a\n- b\n## Food\n- c")[0] == "What Are You Doing? / A"
    assert read("Place:\nZOO\nFood:\nFIG\nEvent:\nBALL")[0] == "Place / ZOO"


def test_where_every_comma_has_a_space_no_answer_is_cut_short_at_its_own():
    text = "City, VIENNA, AUSTRIA\nCity, VENICE, ITALY\nPlace, ZOO\nPlace, PARK\nCity, OSLO"
    assert "City / VIENNA, AUSTRIA" in [reading[0] for reading in offered(text)]


def test_one_word_typed_twice_in_a_short_list_is_only_a_duplicate():
    assert read("because\nfriend\nenough\nlaugh\nbecause") == WORDS


def test_flags_and_comments_around_the_columns_are_passed_over():
    text = "# bits\n\n011|Phrase|EASY DOES IT\n001|Phrase|BREAK A LEG\n\n111|Food|APPLE PIE"
    assert read(text) == FILED


def test_line_numbers_survive_the_trimming_of_remarks():
    reading = read_list("Some words for you:\n```\nKITE\n1984\nOWL\n```")
    assert [row.where for row in reading.left_out] == ["Line 4"]


def test_ankis_clozes_are_the_answers_and_a_subdeck_is_the_category():
    text = "#separator:tab\n#deck column:1\nMaps::Asia\t{{c1::Tokyo::city}} is in {{c2::Japan}}"
    assert read(text) == ["Asia / TOKYO / ___ is in Japan", "Asia / JAPAN / Tokyo is in ___"]


def test_a_long_hint_is_shortened_and_its_end_is_listed():
    reading = read_list(f"weir - {'a low dam ' * 31}in a river\nford - a shallow place")
    assert [len(puzzle.hint) for puzzle in reading.puzzles] == [300 - 4, 15]
    assert [(e.source, "shortened" in e.fault) for e in reading.unused] == [
        ("dam a low dam in a river", True)
    ]


def test_a_country_is_not_taken_for_a_language():
    assert read("France\tParis\nPeru\tLima\nKenya\tNairobi")[0] == "FRANCE / Paris"


@pytest.mark.parametrize(
    "shape", ["### {0}\n{1}\n", "{0}\n{1}\nWe saw the {0} today.\n", "{0}\n: {1}\n"]
)
def test_a_clue_may_stand_beneath_its_word(shape):
    clues = {"comet": "it has a long tail", "orbit": "the way round a star", "sun": "it is hot"}
    text = "\n".join(shape.format(*pair) for pair in clues.items())
    assert read(text) == [*HINTED, "SUN / it is hot"]


def test_a_spreadsheets_row_of_sums_is_listed_as_not_used_and_the_word_total_is_played():
    reading = read_list("Word,Definition,Level\ntotal,the whole amount,1\nhalf,1/2,2\nTotal,,3")
    assert [puzzle[:3] for puzzle in reading.puzzles] == [
        ("TOTAL", "", "the whole amount"),
        ("HALF", "", "1/2"),
    ]
    assert [entry.line for entry in reading.unused] == [1, 4]


def test_a_glossary_in_json_may_have_words_that_could_name_a_column():
    text = (
        '{"word": "part of a sentence", "idiom": "a saying", "damp": "a bit wet", "keen": "eager"}'
    )
    assert read(text)[::3] == ["WORD / part of a sentence", "KEEN / eager"]


def test_phrase_is_a_category_even_where_most_lines_have_it():
    text = "Phrase: Easy does it\nPhrase: Break a leg\nFood: Apple pie"
    assert read(text) == FILED
