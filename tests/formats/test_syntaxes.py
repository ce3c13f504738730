import plistlib
import re
from typing import get_args

import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as st

from collectors.formats import Syntax, parse, syntax_of
from collectors.formats.document import Document
from collectors.formats.text import decode
from collectors.formats.values import as_list, as_map, as_text, as_texts, dig

TOML = """top = 1
[mcp_servers."team docs"]  # [not.a.header]
url = "https://docs.example.test/#x"
args = [
  "a]", 'b[',
  ["c"],
]
note = '''
[inside]
'''
[mcp_servers.x]
env = {
  MODE = "dev",
}
a.b = 1.5
a.c = 2
[[hooks.start]]
run = "one"
[[hooks.start]]
run = "two"
[hooks.start.env]
K = "v"
"""
PLIST = {"Name": "A & B", "Args": ["x", 2, 1.5, True, False], "Data": b"\0\1", "Inner": {"": ""}}
FRAGMENTS = [*"{}[]:,\"'\\\n\t #&*!|>-=.<>/\0\ud7ff", "a", "1", "<a>", "</a>", "<dict>", "<key>", "<<", "\n  ", "? "]


def read(text, syntax):
    return parse(text.encode(), syntax)


def test_toml_1_1_and_its_lines():
    document = read(TOML, "toml")
    assert document.problem is None
    assert document.value["mcp_servers"]["x"]["env"] == {"MODE": "dev"}
    assert document.line_of("mcp_servers", "team docs") == 2
    assert document.line_of("mcp_servers", "x", "env", "MODE") == 13


@pytest.mark.parametrize(("extra", "reason"), [("= broken\n", "parse_error"), ("#" + "." * 5000 + "\n", None)])
def test_toml_read_by_statement_equals_toml_read_whole(extra, reason):
    document = read(extra + TOML, "toml")
    assert document.value == tomli.loads(TOML)
    assert (document.problem and document.problem.reason) == reason


@pytest.mark.parametrize(
    ("syntax", "text", "value", "line"),
    [
        ("toml", "[a]\nx = oops\ny = 1\n[b]\nz = 2", {"a": {"y": 1}, "b": {"z": 2}}, 2),
        ("toml", '[a]\nx = ["1",\ny = 1\n[b]', {"a": {"x": ["1"], "y": 1}, "b": {}}, 3),
        ("toml", '[a]\nx = "C:\\Users\\new"', {"a": {"x": "C:\\Users\\new"}}, 2),
        ("toml", "[a]\nx = 1\n[b\nx = 2", {"a": {"x": 1}, "b": {"x": 2}}, 3),
        ("toml", "[a]\nx = 1\n[b c]\nx = 2", {"a": {"x": 1}}, 3),
        ("toml", "[a]\nx = 1\n[a]\ny = 2", {"a": {"x": 1, "y": 2}}, 3),
        ("toml", "x =\xa01", {"x": 1}, 1),
        ("toml", "x = 1\ny = " + "9" * 5000, {"x": 1}, 2),
        ("yaml", "a: 1\nb: Use when: x\nc: 3", {"a": 1, "c": 3}, 2),
        ("yaml", 'a: 1\nb: "open\nc: 3', {"a": 1, "c": 3}, 3),
        ("yaml", "a: [1, 2\nc: 3", {"c": 3}, 2),
        ("yaml", "a:\n\tb: 1\nc: 3", {"a": {"b": 1}, "c": 3}, 2),
        ("yaml", "a: 1\njunk\nc: 3", {"a": 1, "c": 3}, 3),
        ("yaml", "a:\n  - @scope/pkg\n  - b", {"a": ["b"]}, 2),
        ("yaml", "a: x\0\nc: 3", {"a": "x", "c": 3}, 1),
        ("yaml", "a: &a [*a]\nb: *none", {"a": [None], "b": None}, 1),
        ("ini", "[a]\njunk\nx=1", {"a": {"x": "1"}}, 2),
        ("plist", "<plist><dict><key>a</key><string>x</string>\n<key>b", {"a": "x"}, 2),
    ],
)
def test_damage_costs_only_its_place(syntax, text, value, line):
    document = read(text, syntax)
    assert document.value == value
    assert document.problem.reason == "parse_error"
    assert document.problem.detail.startswith(f"line {line}, column ")


def test_yaml_scalars_keep_what_was_written():
    value = read(
        "on: off\n1: [1.10, 007, 2026-01-02, 'true', !!python/name:os.system y]\nn: [~, true, 30, 1.5]", "yaml"
    ).value
    assert value == {"on": "off", "1": ["1.10", "007", "2026-01-02", "true", "y"], "n": [None, True, 30, 1.5]}


def test_yaml_aliases_merges_and_lines():
    document = read("base: &b {x: 1, y: 2}\nlist:\n  - name: a\n  - <<: *b\n    y: 3\n---\nother: 1", "yaml")
    assert (document.value["list"][1], document.problem) == ({"x": 1, "y": 3}, None)
    assert [document.line_of("list", 0), document.line_of("list", 1, "y"), document.line_of("no")] == [3, 5, 0]


def test_xml_loses_namespaces_and_ignores_its_declared_encoding():
    text = '<?xml version="1.0" encoding="utf-16"?><p xmlns="urn:x" xmlns:u="urn:u"><u:id v="\u00e9">t</u:id></p>'
    for encoding in ("utf-8", "utf-16"):
        root = parse(text.encode(encoding), "xml").value
        assert (root.find("id").get("v"), root.findtext("{*}id")) == ("\u00e9", "t")


def test_damaged_xml_keeps_what_it_can():
    document = read('\n<?xml version="1.0"?><a><b url="x?a=1&b=2&amp;c"/><c>', "xml")
    assert [child.tag for child in document.value] == ["b", "c"]
    assert document.value[0].get("url") == "x?a=1&b=2&c"
    assert document.problem.detail == "line 2, column 1"


@pytest.mark.parametrize("form", [plistlib.FMT_XML, plistlib.FMT_BINARY])
def test_property_lists(form):
    document = parse(plistlib.dumps(PLIST, fmt=form), "plist")
    assert (document.value, document.problem) == (PLIST, None)


def test_units_and_desktop_entries():
    text = (
        "top=1\r\n[Service]\r\n# x=1\r\n"
        "ExecStart=old\nExecStart=/bin/x \\\n  serve %u\nName[de] = N\nPath=C:\\x\\\nNext=2\n"
    )
    service = {
        "ExecStart": "/bin/x serve %u",
        "Name[de]": "N",
        "Path": "C:\\x\\",
        "Next": "2",
    }
    document = read(text, "ini")
    assert (document.value, document.problem) == ({"": {"top": "1"}, "Service": service}, None)


def test_dotenv():
    document = read('# N=0\r\nexport A=1 # why\r\nB="x # \\"y\\"\nz"\nC=\'${D}\'\nE=\nif true; then\nF=a#b', "dotenv")
    assert document.value == {"A": "1", "B": 'x # "y"\nz', "C": "${D}", "E": "", "F": "a#b"}
    assert document.line_of("C") == 5


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
@pytest.mark.parametrize("syntax", ["toml", "ini", "dotenv"])
def test_line_endings(syntax, ending):
    assert read(f"a = 1{ending}b = 2{ending}", syntax).value == read("a = 1\nb = 2\n", syntax).value


def test_syntax_by_name():
    names = ["a/config.TOML", "C:\\a.b\\mcp", "x.yml", ".env", "p/.env.local", "a.desktop", "Info.plist", "a.jsonc"]
    assert [syntax_of(name) for name in names] == ["toml", "json", "yaml", "dotenv", "dotenv", "ini", "plist", "json"]


def test_a_stray_nul_or_bad_byte_leaves_utf_8_readable():
    assert decode(b"some\0 plain text \xff") == "some\0 plain text \ufffd"


def test_accessors_take_any_shape():
    value = {"a": [{"b": 1}, "x", None, True, [2]]}
    assert [dig(value, "a", 0, "b"), dig(value, "a", 9), dig(value, "a", "b"), dig(1, "a")] == [1, None, None, None]
    assert (as_map([1]), as_list({"a": 1}), as_text([1]), as_text(1 << 20000)) == ({}, [], "", "")
    assert (as_texts(value["a"]), as_texts("x"), as_texts(None)) == (["x", "true"], ["x"], [])


def test_a_document_from_elsewhere_finds_lines_by_searching():
    assert Document({}, "a:\n  b: 1\n").line_of("a", "b") == 2


@pytest.mark.parametrize("syntax", get_args(Syntax))
@given(pieces=st.lists(st.sampled_from([*FRAGMENTS, "hunter2"]), max_size=30))
def test_nothing_raises_and_no_problem_quotes_the_file(syntax, pieces):
    document = read("".join(pieces), syntax)
    assert document.problem is None or re.fullmatch(r"line \d+, column \d+", document.problem.detail)
    assert document.line_of("a", 0, "a") >= 0


@given(st.data())
def test_a_corrupted_binary_list_never_raises(data):
    content = bytearray(plistlib.dumps(PLIST, fmt=plistlib.FMT_BINARY))
    for _ in range(3):
        content[data.draw(st.integers(8, len(content) - 1))] = data.draw(st.integers(0, 255))
    document = parse(bytes(content), "plist")
    assert document.problem is None or document.value is None
