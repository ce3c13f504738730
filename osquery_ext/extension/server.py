"""Registers with osquery, serves its calls, and registers again when osquery no longer knows us.

The SDK's own `start_extension` serves one call at a time and never notices that it was deregistered.
"""

import contextlib
import logging
import sys
import threading
import time
from collections.abc import Iterator

from osquery import ExtensionManager
from osquery import __version__ as sdk_version
from osquery.extensions.Extension import Processor
from osquery.extensions.ExtensionManager import Client
from osquery.extensions.ttypes import InternalExtensionInfo
from thrift.protocol.TBinaryProtocol import TBinaryProtocol, TBinaryProtocolFactory
from thrift.server.TServer import TThreadedServer
from thrift.Thrift import TException
from thrift.transport.TTransport import TBufferedTransport, TBufferedTransportFactory

from osquery_ext import __version__
from osquery_ext.extension.starter import Starter
from osquery_ext.tables.columns import LASTING_TOOLS_NAME

if sys.platform == "win32":
    from osquery_ext.extension.named_pipe import connect, listening
else:
    from osquery_ext.extension.unix_socket import connect, listening

EXTENSION_NAME = "ai_tools"
OLDEST_SDK = "1.8.0"
MAX_IDLE_THREADS = 3
RETRY_SECONDS = 0.1
RECONNECT_SECONDS = 0.4
CHECK_SECONDS = 1.0
"""A new worker waits 3 s for us by default, so we must notice it sooner than that."""

log = logging.getLogger(__name__)


class StartError(Exception):
    """Why the extension cannot run, in one line."""


class Handler(ExtensionManager):  # type: ignore[misc]
    stopped = threading.Event()

    def shutdown(self) -> None:
        self.stopped.set()


class _Server(TThreadedServer):  # type: ignore[misc]
    """Its threads take turns to accept, and are kept: a join opens two connections for each row."""

    def __init__(self, *parts: object) -> None:
        super().__init__(*parts)
        self._turn = threading.Lock()
        self._idle: set[threading.Thread] = set()
        self._closed = False

    def add_thread(self) -> None:
        thread = threading.Thread(target=self.serve, name="server", daemon=True)
        self._idle.add(thread)
        thread.start()

    def serve(self) -> None:
        while True:
            with self._turn:
                client = self._accept()
                if self._closed:
                    return
                self._idle.remove(threading.current_thread())
                if not self._idle:
                    self.add_thread()  # so that a ping is answered during a long scan
            self.handle(client)
            if len(self._idle) >= MAX_IDLE_THREADS:
                return
            self._idle.add(threading.current_thread())

    def close(self) -> None:
        """Each thread ends when its call is answered, or when the listener closes."""
        self._closed = True

    def _accept(self) -> object:
        while not self._closed:
            with contextlib.suppress(TException, OSError):
                return self.serverTransport.accept()
            time.sleep(RETRY_SECONDS)
        return None


def serve(
    handler: Handler, socket_path: str, timeout: float, interval: float, starter: Starter | None, second_name: str
) -> None:
    """Serve until osquery is gone. The table `second_name` is left out once another extension has had that name.

    We stay when osquery replaces its worker. Starting afresh would lose our caches and, on a slow or throttled machine,
    take longer than the new worker waits for us.
    """
    tables = dict(handler.registry()["table"])
    while True:
        try:
            with _manager(socket_path, RECONNECT_SECONDS if starter else timeout) as manager:
                _await_own_name(manager, interval + timeout)
                uuid = _register(manager, tables, second_name)
        except (TException, OSError):
            if not (starter and starter.is_running()):
                raise StartError(f"osquery does not answer at {socket_path}") from None
            time.sleep(RETRY_SECONDS)
            continue
        _serve_while_registered(handler, socket_path, uuid, min(interval, CHECK_SECONDS))
        if not (starter and starter.is_running()):
            return


def _await_own_name(manager: Client, seconds: float) -> None:
    """osquery refuses us as a duplicate until its next ping has shown that our last registration is dead."""
    deadline = time.monotonic() + seconds
    while any(info.name == EXTENSION_NAME for info in manager.extensions().values()) and time.monotonic() < deadline:
        time.sleep(RETRY_SECONDS)


def _register(manager: Client, tables: dict[str, object], second_name: str) -> int:
    """One taken name makes osquery refuse every table, so a taken `second_name` is removed from `tables`.

    It stays out: we reach a new worker before the name's owner does, and osquery would then refuse all of its tables.
    """
    info = InternalExtensionInfo(EXTENSION_NAME, __version__, sdk_version, OLDEST_SDK)
    status = manager.registerExtension(info, {"table": tables})
    if status.code and second_name in tables and "conflicts" in status.message:
        others = {name: routes for name, routes in tables.items() if name != second_name}
        status = manager.registerExtension(info, {"table": others})
        if not status.code:
            del tables[second_name]
            log.warning("another table is named %s, so query ours as %s", second_name, LASTING_TOOLS_NAME)
    if status.code:
        raise StartError(f"osquery refused the extension: {status.message.rstrip('.')}")
    return int(status.uuid)


def _serve_while_registered(handler: Handler, socket_path: str, uuid: int, interval: float) -> None:
    path = f"{socket_path}.{uuid}"
    handler.stopped.clear()
    with contextlib.ExitStack() as stack:
        try:
            listener = stack.enter_context(listening(path))
        except OSError as error:
            raise StartError(f"cannot listen at {path}: {error}") from None
        server = _Server(Processor(handler), listener, TBufferedTransportFactory(), TBinaryProtocolFactory())
        server.add_thread()
        stack.callback(server.close)
        while not handler.stopped.wait(interval) and _is_registered(socket_path, uuid):
            pass


def _is_registered(socket_path: str, uuid: int) -> bool:
    """A ping would still succeed after osquery has dropped us."""
    try:
        with _manager(socket_path, RECONNECT_SECONDS) as manager:
            return uuid in manager.extensions()
    except (TException, OSError):
        return False


@contextlib.contextmanager
def _manager(socket_path: str, timeout: float) -> Iterator[Client]:
    with contextlib.closing(connect(socket_path, timeout)) as connection:
        yield Client(TBinaryProtocol(TBufferedTransport(connection)))
