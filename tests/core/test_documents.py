import pytest
import yaml

from game import BadInput
from game.core import documents
from game.core.documents import MOST_BYTES, read_document

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.fixture(autouse=True, params=["as installed", "pure Python"])
def loader(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(documents, "LOADER", yaml.SafeLoader)


def read(tmp_path, content, name="a.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_document(tmp_path / name)


def test_scalars_are_read_as_people_mean_them(tmp_path):
    value = read(tmp_path, "[no, 010, '7', 1:30, 1.5, 2026-01-01, True, ~, -3, 0x10]").value
    assert value == ["no", 10, "7", "1:30", "1.5", "2026-01-01", True, None, -3, "0x10"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize(("text", "name"), [("a: ż\r\n\r\n", "a.yaml"), ('{"a": "ż"}', "a.json"), ("{a: ż}", "a.txt")])
def test_encodings_and_line_endings(text, name, encoding, tmp_path):
    assert read(tmp_path, text.encode(encoding), name).value == {"a": "ż"}


def test_an_alias_repeats_its_value(tmp_path):
    assert read(tmp_path, "a: &x [1]\nb: *x").value == {"a": [1], "b": [1]}


def test_an_error_about_the_content_gets_the_nearest_line(tmp_path):
    document = read(tmp_path, "# Note\na:\n  - 1\n  - {b: 2}\n")
    with pytest.raises(BadInput) as caught, document.locating_errors():
        raise BadInput("bad.inconsistent", "a", 1, "absent")
    assert str(caught.value).startswith(f"{tmp_path / 'a.yaml'}, line 4, a[1].absent: ")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "", "The file is empty"),
        ("a.yaml", "# Only a comment\n", "The file is empty"),
        ("a.yaml", "a: 1\nb: 2\na: 3", "line 3: The key 'a' appears twice"),
        ("a.yaml", "a:\n\tb: 1", "line 2: This line is indented with a tab"),
        ("a.yaml", "a:\n  b:\xa01\n  c: 2", "line 2: Column 5 holds a no-break space"),
        ("a.yaml", "a: [1\nb: 2", "line 2: The file is not well formed"),
        ("a.yaml", "a: 1\n---\nb: 2", "line 3: A second document"),
        ("a.yaml", "[1]: 2", "A key must be a plain name"),
        ("a.yaml", "a: *x", "The alias 'x' refers to nothing"),
        ("a.yaml", "a: &x [*x]", "The alias 'x' refers to nothing"),
        ("a.yaml", ALIAS_BOMB, "Aliases repeat more than"),
        ("a.yaml", "[" * 200 + "]" * 200, "nested more than 32 deep"),
        (
            "a.yaml",
            "a: 1\r\n# Dad’s rules\r\n".encode("cp1252"),
            "line 2: This line has a character in an older encoding",
        ),
        ("a.yaml", "a: 1\rb: 2\rname: Жора".encode("cp1251"), "line 3: This line has a character in an older encoding"),
        ("a.yaml", b"\xef\xbb\xbfa: 1\n\n\xe9", "line 3: This line has a character in an older encoding"),
        ("a.yaml", "a: 1\nb: 2".encode("utf-16")[:-1], "line 2: This line has a character in an older encoding"),
        ("a.yaml", b"\x89PNG\r\n\x1a\n\0\0", "or is not text. Open the file in a text editor and save it as UTF-8."),
        ("a.yaml", "name: ż\n# ż\x0cb", "line 2: Column 4 holds an invisible control character, U+000C."),
        ("a.yaml", "```yaml\na: 1\n```", "line 1: The ``` on this line came along"),
        ("a.json", '{\n"name": "a\x01b"}', "line 2: Column 11 holds an invisible control character, U+0001."),
        ("a.json", '{"a": 1, "a": 2}', "The key 'a' appears twice"),
        ("a.json", '{"a": 1,\n"b": ', "line 2: The file is not well formed"),
        ("a.json", '// Note\n{"a": 1}', "line 1: The file is not well formed"),
        ("a.json", '{"a":' * 40 + "1" + "}" * 40, "nested more than 32 deep"),
        ("a.json", "[" * 100_000, "nested more than 32 deep"),
        ("a.json", b" " * (MOST_BYTES + 1), "larger than 5 MB"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(name, content, message, tmp_path):
    with pytest.raises(BadInput) as caught:
        read(tmp_path, content, name)
    assert str(caught.value).startswith(str(tmp_path / name))
    assert message in str(caught.value)


@pytest.mark.parametrize("name", ["missing.yaml", "", "nul\0"])
def test_a_file_that_cannot_be_read(name, tmp_path):
    with pytest.raises(BadInput, match="The file cannot be read"):
        read_document(tmp_path / name)
