"""The Kids bank of release 1.1.0 had no hints."""

import sqlite3
from contextlib import closing

from tests.durability.stored import FOLDER, unpack


def test_a_stored_kids_bank_gets_its_hints_and_keeps_an_admins_edits(new_server):
    server = new_server(database_url="")
    unpack(FOLDER / "1.1.0.sql", server)
    stored = {"TEDDY BEAR": "", "MAGIC WAND": "Our own", "OUR WORD": ""}
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3", isolation_level=None)) as db:
        (bank,) = db.execute("SELECT min(bank_id) FROM puzzles_puzzle").fetchone()
        version = (
            "INSERT INTO puzzles_shipment (slug, digest, answers, bank_id) VALUES (?, ?, ?, ?)"
        )
        db.execute(version, ["kids", "old", "[]", bank])
        rows = db.execute("SELECT id FROM puzzles_puzzle WHERE bank_id = ?", [bank]).fetchall()
        for (row,), puzzle in zip(rows, stored.items(), strict=False):
            db.execute(
                "UPDATE puzzles_puzzle SET answer = ?, hint = ? WHERE id = ?", [*puzzle, row]
            )
        server.wof("migrate")
        hints = dict(
            db.execute("SELECT answer, hint FROM puzzles_puzzle WHERE bank_id = ?", [bank])
        )
    assert [hints[answer] for answer in stored] == [
        "A soft, furry friend to cuddle in bed.",
        "Our own",
        "",
    ]
