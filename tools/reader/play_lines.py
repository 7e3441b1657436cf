"""`python -m tools.reader.play_lines LANG FILE`: play each line of a file in the first scene, with no model.

A row is the kinds of reply that would be right, with commas, then a tab and the line. Each line starts from the same
scene. The transcript goes to standard output, for a reader to judge, and the figures to standard error.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from gm.base.language import set_language
from tests.harness import Table


def play(rows):
    table = Table("alien", "lines", players=("Zorg",), bots=1)
    print(table.type("1", ""), end="\n\n")
    scene, results = table.world, []
    for number, (kinds, line) in enumerate(rows, 1):
        table.sitting.world = scene
        table.sitting.seats.drop()
        table.sitting.seats.drop("Zorg")
        started = time.perf_counter()
        reply = table.send(line)
        results.append((kinds.split(","), reply["heard"], time.perf_counter() - started))
        print(f"{number}> {line}\n{reply['text']}\n")
    return results


def figures(results):
    right = sum(heard in kinds for kinds, heard, _seconds in results)
    violent = sum(heard == "violent" and "violent" not in kinds for kinds, heard, _seconds in results)
    seconds = [seconds * 1000 for _kinds, _heard, seconds in results]
    return (
        f"{len(results)} lines; right kind {right}; wrongly violent {violent}; "
        f"median {median(seconds):.1f} ms; 95th percentile {quantiles(seconds, n=20)[-1]:.1f} ms"
    )


if __name__ == "__main__":
    set_language(sys.argv[1])
    with tempfile.TemporaryDirectory() as os.environ["GM_HOME"]:
        rows = [row.split("\t") for row in Path(sys.argv[2]).read_text("utf-8").splitlines()]
        print(figures(play(rows)), file=sys.stderr)
