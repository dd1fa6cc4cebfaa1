"""Shared by the probes, each of which runs in its own environment and prints one JSON object."""

import gc
import json
import os
import statistics
import time

HARD = {"files": 1200, "threads": 300, "events": 200, "contacts": 200}
SENTENCE = "The committee will meet again once the survey has been returned. "


def cpu_ms(work):
    start = time.process_time_ns()
    work()
    return (time.process_time_ns() - start) / 1e6


def median_ms(work, repeats):
    return statistics.median(cpu_ms(work) for _ in range(repeats))


def resident_mb():
    gc.collect()
    with open("/proc/self/statm") as statm:
        return int(statm.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def publish(figures):
    print(json.dumps(figures))
