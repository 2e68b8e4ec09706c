"""Two more yardsticks: an analyst's logistic regression, and PCA with clusters. Both write their row results.

usage: baseline_models.py {logistic,clusters} DATA.csv OUT_DIR
"""

import sys
from pathlib import Path

import pandas as pd

SILHOUETTE_ROWS = 10_000  # it costs the square of the rows


def logistic(data: pd.DataFrame, subjects: list[str], out: Path) -> None:
    import statsmodels.api as sm
    from sklearn.metrics import roc_auc_score

    fit = sm.Logit(data["passed"], sm.add_constant(data[subjects])).fit(disp=False)
    rows = pd.DataFrame({"id": data["id"], "probability": fit.predict()})
    rows.to_parquet(out / "rows.parquet")
    auc = roc_auc_score(data["passed"], rows["probability"])
    (out / "report.txt").write_text(f"{fit.summary()}\n{fit.get_margeff().summary()}\nAUC {auc}\n")


def clusters(data: pd.DataFrame, subjects: list[str], out: Path) -> None:
    from sklearn.cluster import KMeans
    from sklearn.decomposition import PCA
    from sklearn.metrics import silhouette_score
    from sklearn.preprocessing import StandardScaler

    scores = PCA(n_components=3).fit_transform(StandardScaler().fit_transform(data[subjects]))
    tried = [KMeans(count, random_state=0).fit_predict(scores) for count in range(2, 9)]
    best = max(tried, key=lambda labels: silhouette_score(scores, labels, sample_size=SILHOUETTE_ROWS, random_state=0))
    rows = pd.DataFrame(scores, columns=["PC1", "PC2", "PC3"]).assign(id=data["id"], cluster=best)
    rows.to_parquet(out / "rows.parquet")
    data[subjects].groupby(best).mean().to_csv(out / "profiles.csv")


def main() -> None:
    model, path, out = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    out.mkdir(parents=True, exist_ok=True)
    data = pd.read_csv(path, engine="pyarrow")
    {"logistic": logistic, "clusters": clusters}[model](data, [name for name in data if name.startswith("s")], out)


if __name__ == "__main__":
    main()
