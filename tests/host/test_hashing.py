"""A hash stands only for a file that kept its size while it was read."""

import hashlib
import os

import pytest

from collectors.host.hashing import hash_small


@pytest.mark.parametrize(("size", "digest"), [(3, ""), (4, hashlib.sha256(b"four").hexdigest()), (5, "")])
def test_a_small_file(tmp_path, size, digest):
    (tmp_path / "file").write_bytes(b"four")
    assert hash_small(os.open(tmp_path / "file", os.O_RDONLY), size) == digest
