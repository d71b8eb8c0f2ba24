"""Writes seeded lists as teachers type them, each with the puzzles that it means."""

from random import Random

GLOSSARY = dict(
    line.split(" = ", 1)
    for line in """\
habitat = the place where an animal lives
predator = an animal that hunts, and eats, others
comet = it has a long, bright tail
x-ray = a picture of your bones
food chain = who eats whom in the wild
cautious = avoiding risks; careful
term = a part of the school year
word = what a sentence is made of
cat = a pet that purrs
noon = 12:00, the middle of the day
ratio = a comparison, such as 3:1
tornado = a storm - a very fast one - that spins
mammal = warm-blooded, with fur or hair
idiom = "break a leg" is one
equator = the line (imaginary) round the Earth
half = 1/2, or 50%
sum = what 2 + 2 = 4 shows
primary colours = these three: red, yellow and blue
mother-in-law = your wife's or husband's mother
o'clock = said after the hour
kilometre = 1,000 metres
plant = a living thing with leaves
answer = what a question asks for
volcano = a mountain that erupts. Keep away!
evaporate = to turn into a gas
unit = a standard amount
solar system = the Sun and its planets
pronoun = he/she/it, for example
glacier = slow river of ice
photosynthesis = how do plants make their food?
vertebrate = has a backbone
carbon dioxide = a gas that we breathe out
orbit = the ___ of a planet round a star
brave = not afraid
abundant = plentiful
feeble = weak
damp = a bit wet
rain forest = hot, wet and full of trees
city = a large town
theme = the main idea of a story
fortnight = 14 days
self-control = keeping calm -- even when cross""".splitlines()
)
SEPARATORS = [" - "] * 5 + [": "] * 3 + ["\t"] * 3 + [" – ", " — ", "—", " = ", "=", " -- ", "- "]
SEPARATORS += [" : ", ", ", "; ", " | ", " -> ", " → ", ":\t", " ~ ", "\t\t", " / ", "    ", "()"]
SLIPS = {"-": [" - ", "- ", " -", " – ", "  -  ", "-", ": "], ":": [": ", ":", " : ", ":  ", " - "]}
BULLETS = [""] * 6 + ["{n}. ", "{n}) ", "{n}.\t", "{n}.", "({n}) ", "{n} ", "{n}\t", "{n} - "]
BULLETS += ["- ", "* ", "• ", "•\t", "{a}) ", "{A}. ", "#{n} ", "\uf0b7\t"]
TITLES = [
    "Vocabulary: Week 3",
    "Unit 4 - Living Things",
    "Spelling list",
    "Science Vocabulary",
    "Year 5 words, autumn term",
    "Name: __________  Date: ________",
    "Chapter 7 Key Terms\nLearn these for Friday's test.",
    "# Our words",
    "WEEK 12",
    "Words to learn:",
]
CASES = [str] * 3 + [str.capitalize] * 2 + [str.upper]


def teachers_list(seed):
    """The text, and its (answer, hint) pairs."""
    luck = Random(seed)
    words = luck.sample(sorted(GLOSSARY), luck.randint(4, 20))
    words.sort(key="answer".__eq__)  # Alone on the first line, it is the name of a column.
    separator, bullet, case = luck.choice(SEPARATORS), luck.choice(BULLETS), luck.choice(CASES)
    slips = SLIPS.get(separator.strip(), []) if luck.random() < 0.3 else []
    has_clues, in_sentences = luck.random() < 0.88, luck.random() < 0.3
    lines, puzzles = [], []
    for number, word in enumerate(words, 1):
        clue = GLOSSARY[word] if has_clues and (number < 3 or luck.random() < 0.98) else ""
        clue = clue[:1].upper() + clue[1:] if in_sentences else clue
        between = luck.choice(slips) if slips and luck.random() < 0.3 else separator
        rest = f" ({clue})" if between == "()" else between + clue
        mark = bullet.format(n=number, a=chr(96 + number), A=chr(64 + number))
        lines.append(mark + case(word) + (rest if clue else "") + " " * (luck.random() < 0.1))
        puzzles.append((word.upper(), clue))
    text = ("\n\n" if luck.random() < 0.1 else "\n").join(lines)
    if luck.random() < 0.4:
        text = luck.choice(TITLES) + luck.choice(["\n", "\n\n"]) + text
    return text.replace("\n", luck.choice(["\n", "\r\n"])), puzzles
