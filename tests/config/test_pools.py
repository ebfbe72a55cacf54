import asyncio
import threading

import pytest
from whistdrive.server.phone_queue import Turns, giving_way


def run(scenario):
    return asyncio.run(asyncio.wait_for(scenario(), 30))


def test_scores_go_before_the_pages_that_are_waiting_but_not_before_overdue_ones():
    turns, done = Turns(threads=1), []
    jobs = {"page": 60, "score": 0, "later score": 0, "overdue page": -60}

    async def ask():
        await asyncio.gather(*(turns.submit(lambda n=n: done.append(n), jobs[n]) for n in jobs))

    run(ask)
    assert done == ["overdue page", "score", "later score", "page"]


def test_a_job_that_fails_or_is_given_up_does_not_stop_the_queue():
    turns = Turns(threads=1)

    async def ask():
        with pytest.raises(ZeroDivisionError):
            await turns.submit(lambda: 1 / 0, 0)
        turns.submit(lambda: 12, 0).cancel()
        return await turns.submit(lambda: 13, 0)

    assert run(ask) == 13


@pytest.mark.parametrize(("threads", "gives_way"), [(1, -60), (3, 60)])
def test_a_stuck_job_keeps_back_no_earlier_reply_and_no_other_thread(threads, gives_way):
    turns, freed = Turns(threads), threading.Event()

    async def ask():
        stuck = turns.submit(lambda: freed.wait(40), 0)
        assert await turns.submit(lambda: 13, gives_way) == 13
        assert not stuck.done()
        freed.set()
        return await stuck

    assert run(ask) is True


def test_a_job_that_is_over_before_anybody_waits_for_it_is_answered(monkeypatch):
    def wrap_future(spell):  # as it is from Python 3.13, when the thread is quick
        over = asyncio.get_running_loop().create_future()
        over.set_result(spell.result(30))
        return over

    async def ask():
        return await Turns(threads=1).submit(lambda: 13, 0)

    monkeypatch.setattr(asyncio, "wrap_future", wrap_future)
    assert run(ask) == 13


def test_the_organiser_does_not_queue_with_the_phones():
    assert giving_way("POST", "/t/abc/send/") < giving_way("GET", "/p/abc/")
    assert giving_way("GET", "/drives/1/") is None
