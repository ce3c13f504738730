"""The packages that Go and cargo-auditable build into a program."""

import io
import json
import random
import struct
import zlib

import pytest

from collectors.formats.build_info import built_in_packages
from tests.support.packages import add_server, use_advisories

GO_TEXT = (
    b"path\texample.test/notes/cmd\nmod\texample.test/notes\tv1.2.0\th1:a=\n"
    b"dep\texample.test/colour\tv0.4.2\th1:b=\ndep\texample.test/old\tv1.0.0\n=>\texample.test/fork\tv1.0.1\th1:c=\n"
    b"build\t-ldflags=-X main.key=hunter2\n"
)
CRATES = [
    {"name": "cc", "version": "1.0.0", "source": "crates.io", "kind": "build"},
    {"name": "colour", "version": "0.4.2", "source": "crates.io", "dependencies": [0]},
    {"name": "notes", "version": "1.2.0", "source": "local", "dependencies": [1], "root": True},
]


def go_section():
    text = b"0" * 16 + GO_TEXT + b"1" * 16
    length = bytes((len(text) & 0x7F | 0x80, len(text) >> 7))
    return b"\xff Go buildinf:\x08\x02".ljust(32, b"\0") + b"\x08go1.26.0" + length + text


def elf(name, data):
    names = b"\0" + name + b"\0"
    header = b"\x7fELF\x02\x01".ljust(40, b"\0") + struct.pack("<Q10xHHH", 64, 64, 2, 0)
    table = struct.pack("<I20xQQ24xI20xQQ24x", 0, 192, len(names), 1, 192 + len(names), len(data))
    return header + table + names + data


def mach_o(name, data):
    segment = struct.pack("<II64x16s24xQI28x", 0x19, 152, name, len(data), 184)
    return struct.pack("<4s12xII8x", b"\xcf\xfa\xed\xfe", 1, 152) + segment + data


def universal(name, data):
    return struct.pack(">4sI8xI", b"\xca\xfe\xba\xbe", 1, 64).ljust(64, b"\0") + mach_o(name, data)


def universal_64(name, data):
    return struct.pack(">4sI8xQ", b"\xca\xfe\xba\xbf", 1, 64).ljust(64, b"\0") + mach_o(name, data)


def pe(name, data):
    header = struct.pack("<2s58xI4s2xH12xH2x", b"MZ", 64, b"PE\0\0", 1, 0)
    return header + struct.pack("<8s8xII16x", name, len(data), 128) + data


def rows_for(host, program):
    host.program("~/bin/notes", program)
    add_server(host, "/home/alice/bin/notes")
    return host.rows("SELECT purl, direct, advisories FROM ai_tools_packages")


@pytest.mark.parametrize(
    ("form", "name"),
    [
        (elf, b".go.buildinfo"),
        (mach_o, b"__go_buildinfo"),
        (universal, b"__go_buildinfo"),
        (universal_64, b"__go_buildinfo"),
        (pe, b".data"),
    ],
)
def test_go(host, form, name):
    use_advisories(host, GO1=("vulnerable", "golang:example.test/colour", "<0.5.0"))
    assert rows_for(host, form(name, go_section())) == [
        ("pkg:golang/example.test/colour@v0.4.2", "0", "GO1"),
        ("pkg:golang/example.test/fork@v1.0.1", "0", ""),
        ("pkg:golang/example.test/notes@v1.2.0", "1", ""),
    ]


@pytest.mark.parametrize("form", [elf, mach_o, pe])
def test_rust(host, form):
    use_advisories(host, MAL1=("malicious", "cargo:colour", "0.4.2"))
    program = form(b".dep-v0", zlib.compress(json.dumps({"packages": CRATES}).encode()))
    assert rows_for(host, program) == [("pkg:cargo/colour@0.4.2", "0", "MAL1"), ("pkg:cargo/notes@1.2.0", "1", "")]
    assert "notes > colour" in host.rows("SELECT evidence FROM ai_tools_findings")[0][0]


def test_a_program_without_a_list_is_not_taken_for_clean(host):
    assert rows_for(host, elf(b".text", b"code")) == []
    assert host.rows("SELECT detail ->> 'packages_unknown' FROM ai_tools") == [("bundled",)]


@pytest.mark.parametrize(("form", "name"), [(elf, b".go.buildinfo"), (universal, b"__go_buildinfo"), (pe, b".data")])
def test_a_damaged_program_gives_no_more_than_it_holds(form, name):
    chance, whole = random.Random(1), form(name, go_section())
    for _ in range(500):
        damaged = bytearray(whole[: chance.choice([len(whole), chance.randrange(1, len(whole))])])
        damaged[chance.randrange(len(damaged))] = chance.choice([0, 0x7F, 0xFF])
        assert len(built_in_packages(io.BytesIO(damaged))) <= 3
