"""Jobs that pause go side by side, and each is ended whatever the others do."""

import threading
import time

import pytest

from collectors.lazy import lazy
from collectors.scan import supervisor
from collectors.scan.supervisor import TIMEOUT, Supervisor
from collectors.settings import Limits
from tests.support.host import needs_posix
from tests.support.sandbox import wait_until


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """On a busy machine, any step can take long."""
    monkeypatch.setattr(supervisor, "SHORT_STEP_SECONDS", 60)
    monkeypatch.setattr(supervisor, "QUIET_SECONDS", 60)


def jobs(names, taken, before_step=lambda step: None):
    def job(name):
        def steps(_):
            for number in "123":
                before_step(name + number)
                taken.append(name + number)
                yield

        return steps

    return {name: job(name) for name in names}


def test_only_so_many_are_under_way_at_once():
    taken = []
    assert Supervisor(Limits(), None, side_by_side=2).run(jobs("abc", taken)) == {}
    assert " ".join(taken) == "a1 b1 a2 b2 a3 b3 c1 c2 c3"


def test_a_job_with_a_long_step_goes_on_to_its_end(monkeypatch):
    monkeypatch.setattr(supervisor, "SHORT_STEP_SECONDS", 0.3)
    taken = []
    Supervisor(Limits(), None, side_by_side=2).run(jobs("ab", taken, lambda step: step == "a1" and time.sleep(0.4)))
    assert " ".join(taken) == "a1 a2 a3 b1 b2 b3"


def test_a_step_that_fails_ends_its_own_job_alone():
    taken = []
    failed = Supervisor(Limits(), None, side_by_side=2).run(jobs("ab", taken, lambda step: 1 / (step != "a2")))
    assert ({name: problem.reason for name, problem in failed.items()}, taken) == (
        {"a": "internal_error"},
        ["a1", "b1", "b2", "b3"],
    )


def test_a_job_that_was_given_up_ends_by_itself_and_can_then_run_again():
    taken, released = [], threading.Event()
    runner = Supervisor(Limits(stall_seconds=1), None, side_by_side=2)
    assert runner.run(jobs("ab", taken, lambda step: step == "a2" and released.wait())) == {"a": TIMEOUT}
    assert taken == ["a1", "b1", "b2", "b3"]
    released.set()
    wait_until(lambda: runner.run(jobs("a", [])) == {}, "the job to end")
    assert taken[4:] == ["a2", "a3"]


@needs_posix
def test_many_homes_fit_into_as_few_descriptors_as_macos_allows(host):
    import resource

    for user in range(12):
        host.write_all({f"/home/user{user}/p{project}/CLAUDE.md": "" for project in range(60)})
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        assert host.rows("SELECT count(*) FROM ai_tools") == [("720",)]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def test_a_lazy_attribute_that_hangs_holds_up_no_other_object():
    entered, released = threading.Event(), threading.Event()

    class Reader:
        def __init__(self, read):
            self.read = read

        @lazy
        def content(self):
            return self.read()

    stuck = Reader(lambda: (entered.set(), released.wait(30)))
    threading.Thread(target=lambda: stuck.content, daemon=True).start()
    entered.wait()
    other = Reader(iter("ab").__next__)
    assert (other.content, other.content, "content" in vars(stuck)) == ("a", "a", False)
    released.set()
