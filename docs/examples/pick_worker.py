#!/usr/bin/env python3
"""Takes jobs from the delivery service's pick queue, and saves each label in a folder for a printer to watch.

    WAYBILL_DELIVERY_URL=http://127.0.0.1:8082 WAYBILL_KEY=... python3 pick_worker.py FOLDER
"""

import json
import os
import sys
import time
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

QUEUE = "/api/v1/queues/pick"


def call(path, body=None):
    headers = {"Authorization": "Bearer " + os.environ["WAYBILL_KEY"], "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    # The time-out is longer than the wait for a job.
    with urlopen(Request(os.environ["WAYBILL_DELIVERY_URL"] + path, data, headers), timeout=45) as reply:
        return reply.read()


def save_label(pick, folder):
    """A job can come twice, so this must be safe to repeat: one label always gets one name."""
    try:
        label = call(pick["label"])
        # Marks it printed, which keeps it from the bench and puts it on the next manifest.
        call("/api/v1/labels", {"ids": [pick["shipmentId"]]})
    except HTTPError as refusal:
        if refusal.code != 409:
            raise
        print("Nothing to pack for", pick["orderId"], json.load(refusal)["code"], flush=True)
        return
    draft = folder / (pick["trackingCode"] + ".part")
    draft.write_bytes(label)
    draft.replace(draft.with_suffix(".pdf"))
    print("Pack", pick["orderId"], flush=True)


def work_once(folder):
    lease = json.loads(call(QUEUE + "/next", {"max": 1, "waitMs": 30_000, "leaseMs": 60_000}))
    for job in lease["jobs"]:
        report = {"token": lease["token"], "ids": [job["id"]]}
        try:
            save_label(job["payload"], folder)
        except Exception as error:
            call(QUEUE + "/fail", {**report, "error": f"{type(error).__name__}: {error}"})
        else:
            call(QUEUE + "/complete", report)


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        try:
            work_once(folder)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code in (401, 403, 404):
                sys.exit(f"Waybill refused: {error.read().decode()}")
            # A job that was not reported comes back when its lease ends.
            print("Cannot reach Waybill, trying again:", error, file=sys.stderr)
            time.sleep(2)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not {"WAYBILL_DELIVERY_URL", "WAYBILL_KEY"} <= os.environ.keys():
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
