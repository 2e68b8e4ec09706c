"""More yardsticks: an analyst's logistic, count and ordinal models, and PCA with clusters. All write row results.

usage: baseline_models.py {logistic,count,ordinal,clusters} DATA.csv OUT_DIR
"""

import sys
from pathlib import Path

import pandas as pd

SILHOUETTE_ROWS = 10_000  # it costs the square of the rows


def logistic(data: pd.DataFrame, subjects: list[str], out: Path) -> None:
    import statsmodels.api as sm
    from sklearn.metrics import roc_auc_score

    fit = sm.Logit(data["y"], sm.add_constant(data[subjects])).fit(disp=False)
    rows = pd.DataFrame({"id": data["id"], "probability": fit.predict()})
    rows.to_parquet(out / "rows.parquet")
    fit.params.to_csv(out / "coefficients.csv", header=["estimate"])
    auc = roc_auc_score(data["y"], rows["probability"])
    (out / "report.txt").write_text(f"{fit.summary()}\n{fit.get_margeff().summary()}\nAUC {auc}\n")


def count(data: pd.DataFrame, subjects: list[str], out: Path) -> None:
    import statsmodels.api as sm

    fit = sm.Poisson(data["y"], sm.add_constant(data[subjects])).fit(disp=False)
    pd.DataFrame({"id": data["id"], "fitted": fit.predict()}).to_parquet(out / "rows.parquet")
    fit.params.to_csv(out / "coefficients.csv", header=["estimate"])
    dispersion = (fit.resid_pearson**2).sum() / fit.df_resid
    (out / "report.txt").write_text(f"{fit.summary()}\n{fit.get_margeff().summary()}\nDispersion {dispersion}\n")


def ordinal(data: pd.DataFrame, subjects: list[str], out: Path) -> None:
    from statsmodels.miscmodels.ordinal_model import OrderedModel

    sd = data[subjects].std()  # standardised columns spare the solver most of its steps
    fit = OrderedModel(data["y"], (data[subjects] - data[subjects].mean()) / sd, distr="logit").fit(
        method="bfgs", disp=False
    )
    pd.DataFrame(fit.predict()).rename(columns=str).assign(id=data["id"]).to_parquet(out / "rows.parquet")
    (fit.params[subjects] / sd).to_csv(out / "coefficients.csv", header=["estimate"])
    (out / "report.txt").write_text(f"{fit.summary()}\n")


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
    script = {"logistic": logistic, "count": count, "ordinal": ordinal, "clusters": clusters}[model]
    script(data, [name for name in data if name.startswith("s")], out)


if __name__ == "__main__":
    main()
