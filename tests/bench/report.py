"""Taking samples, and printing them as Markdown."""

import statistics
import time

SECONDS_A_CASE = 1.5
FEWEST_SAMPLES, MOST_SAMPLES = 5, 60


def medians(timers):
    """In milliseconds. The timers take turns, so that a noisy machine slows them all alike."""
    samples, deadline = [], time.monotonic() + SECONDS_A_CASE
    while len(samples) < FEWEST_SAMPLES or (time.monotonic() < deadline and len(samples) < MOST_SAMPLES):
        samples.append([timer() for timer in timers])
    return [1000 * statistics.median(column) for column in zip(*samples, strict=True)]


def seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def line(*cells):
    print("|", " | ".join(map(_shown, cells)), "|", flush=True)


def heading(title, *columns):
    print(f"\n### {title}\n")
    line(*columns)
    line("---", *["--:"] * (len(columns) - 1))


def _shown(cell):
    return (
        cell
        if isinstance(cell, str)
        else f"{cell:,.0f}"
        if cell >= 100
        else f"{cell:.2f}"
        if cell < 10
        else f"{cell:.1f}"
    )
