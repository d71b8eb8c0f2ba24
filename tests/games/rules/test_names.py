import pytest

from games.rules.names import folded


@pytest.mark.parametrize(
    "alike",
    [
        ("D'Arcy", "D’Arcy", "DʼArcy", "D`Arcy", "D´Arcy", "d＇arcy"),
        ("Anne-Marie", "Anne–Marie", "Anne‑Marie", "ANNE−MARIE"),
        ('"Al"', "“Al”", "''Al''"),
        ("Alex", "AIex", "Аlех", "Αlex", "Al\u200dex", "Ａｌｅｘ", "Alex\ufe0f"),
        ("Will", "WiII"),
        ("BOB", "B0B", "ВОВ"),
        ("McIntosh", "mcintosh"),
        ("Zoë", "Zoe\u0308", "Zoё"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Işık", "IŞIK", "ışık"),
        ("İpek", "ipek"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_names_that_look_alike_are_one_name(alike):
    assert len(set(map(folded, alike))) == 1


def test_names_that_look_different_are_different():
    names = ["Ian", "Lan", "Ali", "All", "José", "Jose", "Pena", "Peña", "Вера", "Vera", "Май"]
    names += ["Маи", "Player 1", "Player 10", "D'Arcy", "Darcy", "Henry II", "Henry III"]
    assert len(set(map(folded, names))) == len(names)
