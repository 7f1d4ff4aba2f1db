"""A real Dask scheduler and two worker processes, all on loopback."""

import json
import subprocess
import sys
import time

import pytest
from benchmarks.calibration import ORCHARD, at_random

from rulewright import lab
from rulewright.packs.finder import find_sources
from running import run

pytestmark = pytest.mark.slow
distributed = pytest.importorskip("distributed")


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers. They run in a folder from which the pack cannot be reached."""
    processes, contact = [], tmp_path / "scheduler.json"

    def start(*arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, *local, "--scheduler-file", contact]
        processes.append(subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path)
        while not (contact.exists() and contact.read_text().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.1)
        address = json.loads(contact.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_worker_that_is_lost_midway_changes_no_result(cluster, tmp_path, monkeypatch):
    address, workers = cluster
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")
    (pack := tmp_path / "mine" / "orchard.yaml").write_text(ORCHARD.read_text())
    base, changed, games = find_sources(pack), find_sources(pack, (), {"wasted_draws": 1}), 3000
    pack.unlink()
    stopped_at = []

    def stop_one(progress):
        if progress.games > games // 5 and not stopped_at:
            stopped_at.append((progress.games, progress.workers))
            workers[0].kill()

    shared = lab.compare(base, changed, at_random(games, cluster=address), lab.Controls(stop_one))
    assert not shared.worker_error, str(shared.worker_error)
    alone = lab.compare(base, changed, at_random(games))
    assert stopped_at[0][0] < games * 0.8
    assert (stopped_at[0][1], workers[0].wait() != 0, shared.games) == (2, True, games)
    assert shared.tallies == alone.tallies
    assert shared.to_json()["metrics"] == alone.to_json()["metrics"]

    there, here = (lab.worth(base, at_random(40, cluster=where)).evidence for where in (address, None))
    assert there == here

    there, here = (
        run("simulate", ORCHARD, "--bots", "random", "--json", *flags).json for flags in (["--cluster", address], [])
    )
    assert there | {"seconds": 0} == here | {"seconds": 0}
