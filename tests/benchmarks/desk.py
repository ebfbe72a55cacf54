"""The desk of the largest drive: python -m tests.benchmarks.desk"""

import asyncio
import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.hall import cpu_ms, missed, report, report_time, timed
from tests.benchmarks.largest_drive import add_largest_drive
from tests.site import Site


def main():
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        drive = add_largest_drive(site)
        cookies = site.request("GET", site.sign_in_link())[1].get_all("Set-Cookie")
        signed_in = {"Cookie": "; ".join(one.split(";")[0] for one in cookies)}
        costs = []
        for _time in range(5):
            site.sql("UPDATE drives_drive SET version = version + 1")  # so that nothing is cached
            before = cpu_ms(site)
            status, _headers, page = site.request("GET", f"/{drive}", headers=signed_in)
            costs.append(cpu_ms(site) - before)
            assert status == 200
        empty = asyncio.run(timed(site, "/healthz", times=200))[0]
        report_time("The desk after a write, in CPU", statistics.median(costs), empty, 2000)
        report("Its page, not compressed", len(page) / 1000, 500, "kB")
    if missed:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
