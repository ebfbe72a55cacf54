"""Background work. Scoring and seating never wait on it."""

import threading

from celery import Celery

app = Celery("whistdrive")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Otherwise a task queued from another thread goes to a default app and its AMQP broker.
app.set_default()


def start_worker_thread() -> None:
    def work() -> None:
        app.loader.import_default_modules()
        worker = app.WorkController(
            pool_cls="threads",
            concurrency=1,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
            ready_callback=lambda _consumer: app.send_task("whistdrive.clubs.tasks.tidy_up"),
        )
        worker.start()

    threading.Thread(target=work, name="celery", daemon=True).start()
