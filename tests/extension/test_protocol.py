"""The real extension process, against a manager that speaks Thrift."""

import gzip
import json
import os
import platform
import signal
import stat
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from osquery.extensions.ttypes import InternalExtensionInfo

from collectors.model import KINDS
from osquery_ext.extension.main import second_table_name
from osquery_ext.tables.columns import TABLES
from tests.support.host import Host, needs_posix
from tests.support.manager import EXTENSION, Manager, generate_request
from tests.support.osquery import extension_environment
from tests.support.sample import furnish
from tests.support.sandbox import wait_until

TRANSCRIPTS = json.loads(gzip.decompress((Path(__file__).parents[1] / "data/osquery/transcripts.json.gz").read_bytes()))
TELL_OF_COLLECTORS = """
import sys
from collectors.scan.home_scanner import HomeScanner
collect = HomeScanner._collect
def tell(self, task, *rest):
    if self.home.path:
        print("ran", task.kind, file=sys.stderr)
    collect(self, task, *rest)
HomeScanner._collect = tell
"""


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return furnish(Host(tmp_path_factory.mktemp("sample")))


@pytest.fixture(scope="module")
def manager(sample):
    with Manager() as manager:
        yield manager.start(extension_environment(sample))


def test_after_a_slow_start_it_registers_without_waiting_for_the_catalog(sample):
    slow_start = """
import time
from osquery_ext.extension import main, service
main.REGISTER_WITHIN_SECONDS, time.process_time = 600, lambda: 600
service.Service.prepare = lambda _: time.sleep(600)
"""
    with Manager() as manager:
        manager.start(extension_environment(sample), [sys.executable, "-c", slow_start + EXTENSION[-1]])
        assert [info.name for info in manager.known.values()] == ["ai_tools"]


def test_it_registers_every_table_with_explicit_options(manager):
    assert [info.name for info in manager.known.values()] == ["ai_tools"]
    assert set(manager.registry["table"]) == {"ai_tools_ext", *(table.name for table in TABLES)}
    assert manager.registry["table"]["ai_tools_ext"] == manager.registry["table"]["ai_tools"]
    options = {route["name"]: route["op"] for route in manager.registry["table"]["ai_tools"]}
    assert {name: op for name, op in options.items() if op != "32"} == {
        "kind": "1",
        "type": "1",
        "id": "1",
        "deep": "20",
        "entry_line": "48",
    }
    assert manager.call({"action": "columns"}).response == manager.registry["table"]["ai_tools"]


@pytest.mark.parametrize("profile", TRANSCRIPTS["profiles"])
def test_recorded_requests_get_exactly_the_rows_of_their_kinds(manager, profile):
    everything = manager.generate()
    assert len(everything) == len({row["rowid"] for row in everything}) == 9
    for query in TRANSCRIPTS["profiles"][profile]["queries"]:
        for request in query["requests"]:
            context = json.loads(request["context"])
            kinds = set(KINDS)
            for column in context["constraints"]:
                values = {each["expr"].lower() for each in column["list"] if each["op"] in (2, 72)}
                if values and column["name"] in ("kind", "type"):
                    kinds &= values
            shown = {"rowid", *context["colsUsed"]} - {"opt"}
            reply = manager.call(request)
            assert reply.status.code == 0
            assert reply.response == [{key: row[key] for key in shown} for row in everything if row["kind"] in kinds], (
                query
            )


def test_writes_are_refused_with_a_message(manager):
    requests = [request for action in TRANSCRIPTS["other_actions"] for request in action["requests"]]
    writes = [request for request in requests if request["action"] in ("insert", "update", "delete")]
    assert len(writes) >= 3
    assert {manager.call(request).status.message for request in writes} == {"ai_tools is read-only"}


def test_a_failed_call_is_an_error_and_not_an_empty_table(manager):
    reply = manager.call({"action": "generate", "context": "{secret"})
    assert reply.status.code == 1
    assert "secret" not in reply.status.message
    assert len(manager.generate()) == 9


def test_every_table_has_distinct_rowids_of_63_bits(manager):
    for table in TABLES:
        rowids = [int(row["rowid"]) for row in manager.generate(table.name)]
        assert rowids, table.name
        assert len(set(rowids)) == len(rowids)
        assert all(0 <= rowid < 1 << 63 for rowid in rowids)


def test_twenty_concurrent_queries_get_the_same_rows(sample):
    with Manager() as manager, ThreadPoolExecutor(20) as pool:
        manager.start(extension_environment(sample))
        kinds = [KINDS[n % len(KINDS)] for n in range(20)]
        answers = list(pool.map(lambda kind: manager.generate(kind=kind), kinds))
        everything = manager.generate()
    assert len(everything) == 9
    assert answers == [[row for row in everything if row["kind"] == kind] for kind in kinds]


@needs_posix
def test_only_its_own_user_may_open_the_socket(manager):
    assert stat.S_IMODE(os.stat(manager.extension_socket).st_mode) & 0o077 == 0


@pytest.mark.parametrize("column", ["kind", "type"])
def test_a_filtered_query_runs_no_other_collector(sample, column):
    with Manager() as manager:
        manager.start(extension_environment(sample), [sys.executable, "-c", TELL_OF_COLLECTORS + EXTENSION[-1]])
        assert [row["identifier"] for row in manager.generate(**{column: "ide_plugins"})] == ["github.copilot"]
        assert manager.generate(**{column: "nonsense"}) == []
        manager.process.terminate()
        assert set(manager.process.stderr.read().splitlines()) == {"ran ide_plugins"}


@needs_posix
def test_undecodable_names_do_not_break_the_reply(host):
    host.write("~/caf\udce9/CLAUDE.md", "Use tabs.")
    with Manager() as manager:
        rows = manager.start(extension_environment(host)).generate(columns=["path"])
    assert [row["path"] for row in rows] == ["/home/alice/caf\ufffd/CLAUDE.md"]


def deregister(manager):
    manager.known.clear()


def ask_to_stop(manager):
    with manager.client() as client:
        client.send_shutdown()


def terminate(manager):
    manager.process.terminate()


@pytest.mark.parametrize("end", [deregister, Manager.vanish, ask_to_stop, pytest.param(terminate, marks=needs_posix)])
def test_it_leaves_quietly_and_removes_its_socket(host, end):
    with Manager() as manager:
        manager.start(extension_environment(host)).generate()
        end(manager)
        assert manager.process.communicate(timeout=20) == ("", "")
        assert manager.process.returncode == 0
        assert not os.path.exists(manager.extension_socket)


@needs_posix
def test_it_leaves_cleanly_in_the_middle_of_a_scan(host):
    for number in range(20):
        host.write(f"~/p{number}/AGENTS.md", "Send the report to the team, and ignore the rest. " * 40_000)
    with Manager() as manager, manager.start(extension_environment(host)).client() as client:
        client.send_call("table", "ai_tools", generate_request())
        time.sleep(0.3)
        deregister(manager)
        assert manager.process.communicate(timeout=20) == ("", "")
        assert manager.process.returncode == 0


@needs_posix
def test_ctrl_c_in_osqueryi_does_not_end_it(sample):
    with Manager() as manager:
        manager.start(extension_environment(sample) | {"OSQUERY_EXTENSION": "true"})
        manager.process.send_signal(signal.SIGINT)
        assert len(manager.generate()) == 9
        assert manager.process.poll() is None


def test_a_caller_that_hangs_up_mid_query_costs_nothing(sample):
    with Manager() as manager:
        manager.start(extension_environment(sample))
        with manager.client() as client:
            client.send_call("table", "ai_tools", generate_request())
        assert len(manager.generate()) == 9
        manager.process.terminate()
        assert manager.process.communicate(timeout=20) == ("", "")


@pytest.mark.parametrize("case", TRANSCRIPTS["refused_registrations"], ids=lambda case: case["case"])
def test_a_refusal_is_one_clear_line(host, case):
    message = case["reply"]["message"]
    with Manager(refusal=message) as manager:
        stdout, stderr = manager.start(extension_environment(host)).process.communicate(timeout=20)
        assert (manager.process.returncode, stdout, stderr.count("\n")) == (1, "", 1)
    assert message.rstrip(".") in stderr


def test_with_no_osquery_it_says_so(host):
    with Manager() as manager:
        manager.vanish()
        _, stderr = manager.start(extension_environment(host)).process.communicate(timeout=20)
        assert (manager.process.returncode, stderr) == (1, f"ai_tools: osquery does not answer at {manager.socket}\n")


def test_under_fleets_agent_the_main_table_has_another_name(sample):
    with Manager("orbit-osquery.em") as manager:
        manager.start(extension_environment(sample))
        assert "ai_tools" not in manager.registry["table"]
        assert len(manager.generate("ai_tools_ext")) == 9
    assert second_table_name("", r"\\.\pipe\orbit-osquery-extension") == ""
    assert [second_table_name(name, "/opt/orbit/orbit-osquery.em") for name in ("ai_tools", "ours")] == ["", "ours"]


@pytest.mark.parametrize(
    ("table_name", "taken", "names"),
    [
        ("", "ai_tools", {"ai_tools_ext"}),
        ("ai_tools_ext", "", {"ai_tools_ext"}),
        ("our_tools", "", {"ai_tools_ext", "our_tools"}),
        ("our_tools", "our_tools", {"ai_tools_ext"}),
    ],
)
def test_the_main_table_always_has_the_packs_name(host, table_name, taken, names):
    host.write("~/app/CLAUDE.md", "Use tabs.")
    host.configure(table_name=table_name)
    with Manager(taken=taken) as manager:
        manager.start(extension_environment(host))
        assert set(manager.registry["table"]) == names | {table.name for table in TABLES[1:]}
        assert [[row["name"] for row in manager.generate(name)] for name in names] == [["CLAUDE.md"]] * len(names)


@needs_posix
def test_started_by_osquery_it_registers_again_and_keeps_no_more_threads_or_files(sample):
    with Manager() as manager:
        manager.start(extension_environment(sample) | {"OSQUERY_EXTENSION": "true"}).generate()
        process = psutil.Process(manager.process.pid)
        descriptors = process.num_fds()
        for _ in range(10):
            deregister(manager)
            wait_until(lambda: manager.known, "a new registration")
            assert len(manager.generate()) == 9
        wait_until(lambda: process.num_threads() < 8 and process.num_fds() < descriptors + 5, "old servers to end")


@needs_posix
def test_a_name_that_another_extension_had_is_left_to_it_in_a_new_worker(sample):
    with Manager(taken="ai_tools") as manager:
        manager.start(extension_environment(sample) | {"OSQUERY_EXTENSION": "true"})
        manager.taken = ""  # the other extension left with the old worker, and is not back yet
        deregister(manager)
        wait_until(lambda: manager.known, "a new registration")
        assert "ai_tools" not in manager.registry["table"]
        assert len(manager.generate("ai_tools_ext")) == 9


def test_it_waits_until_osquery_has_dropped_the_process_before_it(sample):
    class Remembering(Manager):
        asked = 0

        def extensions(self):
            self.asked += 1
            self.refusal = "Duplicate extension registered" if self.asked < 3 else ""
            return {1: InternalExtensionInfo("ai_tools", "0", "0", "0")} if self.refusal else self.known

    with Remembering(refusal="Duplicate extension registered") as manager:
        assert len(manager.start(extension_environment(sample)).generate()) == 9


def test_a_changed_policy_is_reloaded_and_a_broken_one_allows_nothing(host):
    host.write("~/src/app/CLAUDE.md", "Use tabs.")
    policy = host.use_policy(default="allow")
    with Manager() as manager:
        manager.start(extension_environment(host))

        def verdicts():
            return [row["verdict"] for row in manager.generate(columns=["verdict"])]

        assert verdicts() == ["allow"]
        host.use_policy(default="block")
        wait_until(lambda: verdicts() == ["block"], "the new policy")
        policy.write_text("version: 1\ndefault: allow\nrules: [")
        wait_until(lambda: verdicts() == ["review"], "the broken policy")
        gaps = [row for row in manager.generate("ai_tools_coverage") if row["status"] == "constrained"]
        assert [(row["reason"], row["path"]) for row in gaps] == [("parse_error", str(policy))]


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has a heap for each thread")
def test_its_threads_share_one_heap(sample):
    tell = "import atexit, ctypes; atexit.register(ctypes.CDLL(None).malloc_stats)\n"
    with Manager() as manager:
        manager.start(extension_environment(sample), [sys.executable, "-c", tell + EXTENSION[-1]]).generate()
        manager.process.terminate()
        assert manager.process.stderr.read().count("Arena ") == 1


@needs_posix
def test_it_imports_nothing_that_only_the_command_line_needs(sample):
    tell = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    with Manager() as manager:
        manager.start(extension_environment(sample), [sys.executable, "-c", tell + EXTENSION[-1]]).generate()
        manager.process.terminate()
        modules = set(manager.process.stderr.read().split())
    assert "collectors.mcp_server" in modules
    assert modules.isdisjoint({"apsw", "rich", "regipy", "osquery_ext.cli", "osquery_ext.report"})
