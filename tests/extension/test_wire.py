"""Our encoding of rows is byte for byte the SDK's."""

from hypothesis import example, given
from hypothesis import strategies as st
from osquery.extensions.ttypes import ExtensionResponse, ExtensionStatus
from thrift.protocol.TBinaryProtocol import TBinaryProtocol
from thrift.transport.TTransport import TMemoryBuffer

from osquery_ext.extension.wire import RowsResponse, row_encoder

NAMES = ("rowid", "name", "path")


def written(response):
    buffer = TMemoryBuffer()
    response.write(TBinaryProtocol(buffer))
    return buffer.getvalue()


@given(st.lists(st.fixed_dictionaries(dict.fromkeys(NAMES, st.text()))), st.sampled_from([1, 2, 3]))
@example([dict.fromkeys(NAMES, "a" * length) for length in (*range(120, 260), 70_000)], 3)
def test_any_rows_with_any_columns(rows, width):
    ours = RowsResponse([row_encoder(frozenset(NAMES[1:width]))(rows)])
    asked = [{name: row[name] for name in NAMES[:width]} for row in rows]
    assert written(ours) == written(ExtensionResponse(ExtensionStatus(code=0, message="OK"), asked))
