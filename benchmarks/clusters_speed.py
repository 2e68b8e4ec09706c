"""Time a PCA with clusters against a scikit-learn script that tries 2 to 8 clusters, as whole processes.

usage: clusters_speed.py [--rows N] [--repeats N]

The table is synthetic: 20 columns, with four groups. Both sides write each row's scores and cluster.
"""

import argparse
import resource
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from common import MVREPORT, timed, write_pipeline
from sklearn.metrics import adjusted_rand_score

SCRIPT = """
import sys
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler

frame = pd.read_csv(sys.argv[1], engine="pyarrow", index_col="id")
scores = PCA(3).fit_transform(StandardScaler().fit_transform(frame))
fits = [KMeans(count, random_state=0).fit(scores) for count in range(2, 9)]
best = max(fits, key=lambda fit: silhouette_score(scores, fit.labels_, sample_size=5000, random_state=0))
frame.groupby(best.labels_).mean().to_csv(sys.argv[2] + ".csv")
pd.DataFrame(scores, frame.index).add_prefix("PC").assign(cluster=best.labels_).to_parquet(sys.argv[2])
"""


def write_table(path: Path, rows: int) -> None:

    random = np.random.default_rng(0)
    marks = 60 + 12 * random.normal(size=(4, 20))[random.integers(4, size=rows)] + 10 * random.normal(size=(rows, 20))
    columns = {f"s{index}": column.round(1) for index, column in enumerate(marks.T, 1)}
    pyarrow.csv.write_csv(pa.table({"id": np.arange(1, rows + 1), **columns}), path)


def processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, runs = Path(name), {"mvreport": [], "scikit-learn": []}
        write_table(data := folder / "data.csv", args.rows)
        stages = {"pca": {"type": "pca", "components": 3}, "types": {"type": "clusters", "from": "pca"}}
        for _ in range(args.repeats):
            pipeline = write_pipeline(folder / "ours", {"data": {"path": str(data), "id": "id"}}, stages)
            commands = [*MVREPORT, "run", pipeline], [sys.executable, "-c", SCRIPT, data, folder / "theirs.parquet"]
            for own, command in zip(runs.values(), commands, strict=True):
                before = processor_seconds()
                own.append((*timed(command), processor_seconds() - before))
        for side, own in runs.items():
            seconds, mib, processor = map(statistics.median, zip(*own, strict=True))
            print(f"{side}: {seconds:.1f} s, {processor:.1f} s of processor time, {mib:.0f} MiB")
        files = folder / "ours/outputs/latest/types/members.parquet", folder / "theirs.parquet"
        agreement = adjusted_rand_score(*(pd.read_parquet(file)["cluster"] for file in files))
        print(f"Adjusted Rand index between the two: {agreement:.4f}")


if __name__ == "__main__":
    main()
