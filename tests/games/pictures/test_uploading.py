from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.test import Client
from PIL import Image, ImageCms

from games.lists import pictures
from games.visitors.throttle import Limit
from puzzles.pictures.addresses import Shown
from puzzles.pictures.models import Picture
from tests.games.lists.teacher import Teacher
from tests.games.pictures.photos import GREEN, RED, fetched, image_bytes, is_near, photo
from tests.puzzles.pages import soup, words

pytestmark = pytest.mark.django_db

ORIENTATION, MAKER = 0x0112, 0x010F


@pytest.fixture
def teacher():
    return Teacher("rain forest\npolar bear\ncomet")


def upload(teacher, *files, **fields):
    address = f"/lists/edit/{teacher.edit_key}/pictures/"
    return teacher.client.post(address, {"file": files, **fields})


def with_pictures(teacher):
    return [row["answer"] for row in teacher.saved.rows if row.get("picture")]


def picture_of(teacher, answer, size="large"):
    puzzle = next(each for each in teacher.puzzles if each.answer == answer)
    return fetched(teacher.client, getattr(Shown(puzzle.picture), size))


def started_from(*files):
    teacher = Teacher()
    teacher.page = teacher.client.post("/lists/new/", {"file": files}, follow=True)
    teacher.edit_key = teacher.page.request["PATH_INFO"].split("/")[3]
    return teacher


def test_each_picture_goes_to_the_row_that_its_name_matches_or_makes_one(teacher):
    reply = upload(teacher, photo("Polar-Bear.JPG"), photo("Co\u0301met.jpg"), photo("ice_cream.x"))
    assert reply.url == f"/lists/edit/{teacher.edit_key}/"
    assert teacher.answers == ["RAIN FOREST", "POLAR BEAR", "COMET", "ICE CREAM"]
    assert [bool(puzzle.picture) for puzzle in teacher.puzzles] == [False, True, True, True]
    assert teacher.saved.puzzle_count == 4


def test_an_accent_tells_two_rows_apart():
    teacher = Teacher("schon\nschön\nStraße\nMädchen")
    upload(teacher, photo("schön.jpg"))
    assert [puzzle.answer for puzzle in teacher.puzzles if puzzle.picture] == ["SCHÖN"]


def test_a_picture_sent_to_a_row_ignores_its_name_and_outlasts_typing(teacher):
    upload(teacher, photo("comet.jpg"), row=teacher.saved.rows[0]["id"])
    teacher.open().press(typed={"Answer 1": "jungle"})
    assert with_pictures(teacher) == ["jungle"]


def test_a_cameras_name_is_no_answer_for_the_empty_row_that_it_is_sent_to(teacher):
    upload(teacher, photo("IMG_2041.jpg"), row="new1")
    assert with_pictures(teacher) == [""]


CAMERAS_NAMES = [
    "IMG_2041.jpg",
    "IMG_E2041 (1).HEIC",
    "DSC_0042.JPG",
    "DSCN0042.JPG",
    "P1010042.JPG",
    "PXL_20260314_101500123.MP.jpg",
    "Screenshot (12).png",
    "Screen Shot 2026-03-14 at 10.15.00.png",
    "Bildschirmfoto 2026-03-14 um 10.15.00.png",
    "7C9E6679-742A-40DE-944B-E07FC1F90AE7.jpeg",
    "image.png",
]


def test_each_photo_with_a_cameras_name_gets_a_row_that_asks_for_its_answer():
    teacher = started_from(*map(photo, CAMERAS_NAMES))
    assert (with_pictures(teacher), teacher.answers) == ([""] * len(CAMERAS_NAMES), [])
    assert words(teacher.page, "#left-out") == "11 rows cannot be played"
    assert words(teacher.page, "#rows li:first-child .fault") == "It has no answer."
    [puzzle] = teacher.press(typed={"Answer 1": "otter"}).puzzles
    assert (puzzle.answer, bool(puzzle.picture)) == ("OTTER", True)


def test_a_name_with_a_number_is_an_answer_and_a_cameras_name_still_finds_its_row(teacher):
    names = ["Euro 2024", "Apollo 11", "photosynthesis", "screenshot"]
    teacher.press(typed={"Answer 3": "IMG 2041"})
    upload(teacher, *(photo(f"{name}.jpg") for name in ["IMG_2041", *names]))
    assert with_pictures(teacher) == ["IMG 2041", *names]


def test_pictures_alone_start_a_list_in_the_language_of_their_names():
    teacher = started_from(photo("γάτα.jpg"), photo("σκύλος.png", kind="PNG"))
    assert (teacher.saved.language.code, teacher.answers) == ("el", ["ΓΑΤΑ", "ΣΚΥΛΟΣ"])


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({"kind": "PNG"}, RED),
        ({"kind": "WEBP"}, RED),
        ({"kind": "GIF"}, RED),
        ({"kind": "PNG", "mode": "RGBA", "colour": (0, 0, 0, 0)}, (255, 255, 255)),
        ({"kind": "PNG", "mode": "I;16", "colour": 0x8000}, (128, 128, 128)),
        ({"mode": "CMYK", "colour": (35, 225, 225, 0)}, RED),
        ({"icc_profile": b"not a profile"}, RED),
    ],
)
def test_each_format_keeps_its_colour(teacher, options, shown):
    upload(teacher, photo("comet.jpg", **options))
    assert is_near(picture_of(teacher, "COMET").getpixel((9, 9)), shown)


def test_a_phones_heic_is_turned_upright(teacher):
    heic = Path(__file__).with_name("on_its_side.heic").read_bytes()
    upload(teacher, photo("comet.heic", heic))
    image = picture_of(teacher, "COMET")
    assert image.size == (64, 128)
    assert is_near(image.getpixel((32, 9)), RED)
    assert is_near(image.getpixel((32, 119)), GREEN)


def test_a_photo_is_turned_and_shrunk_and_keeps_nothing_but_its_pixels(teacher):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKER: "secret"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    marks = {"exif": exif, "comment": "secret", "xmp": b"secret", "icc_profile": profile}
    upload(teacher, photo("comet.jpg", size=(2400, 1200), **marks))
    for name, size in [("large", (800, 1600)), ("small", (360, 720))]:
        image = picture_of(teacher, "COMET", name)
        assert image.size == size
        assert [marker for marker, _ in image.applist] == ["APP0"]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a JPEG, PNG"),
        (lambda: image_bytes(kind="TIFF"), "not a JPEG, PNG"),
        (lambda: image_bytes(size=(900, 900))[:2000], "damaged"),
        (lambda: image_bytes(0, (8000, 7000), "PNG", "1"), "more than 50 megapixels"),
        (lambda: image_bytes().ljust(20 * 2**20 + 1), "larger than 20 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_the_others_are_kept(teacher, make, reason):
    page = upload(teacher, photo("<i>bad.png", make()), photo("comet.jpg"))
    assert page.status_code == 422
    assert "“<i>bad.png” was not added." in words(page)
    assert reason in words(page)
    assert (with_pictures(teacher), len(teacher.saved.rows)) == (["comet"], 3)


@pytest.mark.parametrize(
    ("name", "limit", "reason"),
    [
        ("MOST_IN_A_LIST", 1, "A list may have 1 pictures"),
        ("MEGABYTES_IN_A_LIST", 0.003, "A list may have 500 pictures"),
        ("FROM_AN_ADDRESS", Limit("test", 1, pictures.FROM_AN_ADDRESS.window), "One address"),
    ],
)
def test_a_picture_past_a_limit_is_not_stored(teacher, monkeypatch, name, limit, reason):
    monkeypatch.setattr(pictures, name, limit)
    assert reason in words(upload(teacher, photo("comet.jpg"), photo("owl.jpg")))
    assert (with_pictures(teacher), Picture.objects.count()) == (["comet"], 1)


def test_a_full_site_takes_no_picture(teacher, settings):
    settings.WOF_PICTURE_MEGABYTES = 0
    assert "no room for more pictures" in words(upload(teacher, photo()))


def test_undo_brings_back_a_picture_that_was_replaced_or_removed(teacher):
    upload(teacher, photo("comet.jpg"), photo("comet.jpg", colour=GREEN))
    assert is_near(picture_of(teacher, "COMET").getpixel((9, 9)), GREEN)
    teacher.open().press("Undo").press("Remove the picture")
    assert with_pictures(teacher) == []
    teacher.press("Undo")
    assert is_near(picture_of(teacher, "COMET").getpixel((9, 9)), RED)


def test_a_download_with_pictures_is_a_zip_that_the_upload_takes_back(teacher):
    assert teacher.get("download/")["Content-Type"] == "application/json"
    upload(teacher, photo("comet.jpg"))
    teacher.open().press("Uncover as tiles turn", title="Space")
    upload(teacher, photo("polar bear.jpg", colour=GREEN))
    download = teacher.get("download/")
    assert download["Content-Disposition"].endswith('"space.zip"')

    other = Teacher(download.content)
    assert (other.saved.title, other.answers) == ("Space", teacher.answers)
    assert [puzzle.covered for puzzle in other.puzzles] == [False, False, True]
    assert is_near(picture_of(other, "POLAR BEAR").getpixel((9, 9)), GREEN)
    assert is_near(picture_of(other, "COMET").getpixel((9, 9)), RED)


@pytest.mark.parametrize(
    ("index", "said"),
    [
        ("[{", "“pictures.json” is missing or damaged"),
        ('[{"answer": "owl", "file": "gone", "covered": false}]', "“gone” is missing or damaged"),
        (" " * 2**21, "“pictures.json” is larger than 1 MB"),
    ],
    ids=["not JSON", "a missing picture", "too large"],
)
def test_a_damaged_zip_says_what_is_wrong(index, said):
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("puzzles.json", '["owl", "fox", "otter"]')
        archive.writestr("pictures.json", index)
    page = Client().post("/lists/new/", {"file": photo("list.zip", file.getvalue())})
    assert (page.status_code, said in words(page)) == (422, True)


def test_suggestions_fill_only_the_rows_with_no_clue_and_can_be_undone():
    teacher = Teacher("answer,hint\napple,\nthe cat,\ndog,It barks\ncool,\nowl,\ngrammar,")
    upload(teacher, photo("owl.jpg"))
    teacher.open().press("Suggest pictures")
    assert [puzzle.hint for puzzle in teacher.puzzles] == ["🍎", "🐈", "It barks", "", "", ""]
    assert "2 rows have an emoji" in words(teacher.page)
    assert [puzzle.hint for puzzle in teacher.press("Undo").puzzles if puzzle.hint] == ["It barks"]


def test_suggestions_are_in_the_lists_language_and_absent_where_emoji_have_no_names():
    teacher = Teacher("el gato\nmanzana\ncaballo").press(language="es").press("Suggest pictures")
    assert [puzzle.hint for puzzle in teacher.puzzles] == ["🐈", "🍎", "🐎"]
    assert not soup(teacher.press(language="pl").page).select("#suggest")
