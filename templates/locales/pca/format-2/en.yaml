# Texts that only earlier runs ask for.
finding:
  pca.apart: "{columns:q} {columns|is|are} only loosely tied to {component}, which says little about {columns|it|them}."
  pca.supplementary_same: "{column:q}, which did not shape the components, measures nearly the same thing as {component} (r = {r:f2})."
  pca.kmo: "The KMO measure is low ({kmo:f2}). Take the components as summaries of the variables, not as evidence of underlying traits."
  pca.unstable: The loadings of {components} would shift noticeably in another sample, so treat {components|its name|their names} as tentative.
  pca.overall_reversed: "{component} {name:q} ({ratio:pct}) falls as all the variables, or nearly all, rise. A high score means low values across the board."
  pca.group_reversed: "{component} {name:q} ({ratio:pct}) is high where {negative:q} are low together."
  pca.single_reversed: "{component} {name:q} ({ratio:pct}) mainly follows one variable: it is high where {negative:q} is low."
  pca.ability: "{component} {name:q} ({ratio:pct}) is high for those who do well in most variables at once: where {where}."
  pca.trade_off: "{component} {name:q} ({ratio:pct}) is a trade-off. It is high where {where}, which is better in some of these and worse in others."
  pca.weak: "The variables are only weakly related (the strongest correlation is {r:f2} in size), so each mostly says something of its own."
  pca.second_shape: "After overall size or level comes shape, or balance: {component} {name:q} ({ratio:pct}) has {rest:pct} of what PC1 leaves. Among rows that are level on PC1, it is high where {where}."
  pca.one_row_gone: "{who} alone accounts for {share:pct} of {component}. Without that row, no such pattern stands out, and PC1 holds {first:pct} of the variation. Check the row, and correct it or leave it out."
  pca.one_row_only: "{who} alone accounts for {share:pct} of {component}. Without that row, no component stands out from noise. Check the row, and correct it or leave it out."
  pca.one_row_stays: "{who} alone accounts for {share:pct} of {component}, and distorts the other rows' scores. Without that row the pattern remains, and PC1 holds {first:pct} of the variation. Check the row's values."

rule:
  pca.apart: The loading is under {threshold} in size.
  pca.supplementary_same: The column's correlation with the score is {threshold} or more.
  pca.kmo: The Kaiser–Meyer–Olkin measure is under {threshold}.
  pca.unstable: In more than one simulated sample in ten, the eigenvector's congruence with this one falls under {threshold}.
  pca.ability: The pipeline says which way is better, and {least:pct} or more of the variables have a loading of {threshold} or more that way, with few against.
  pca.trade: The loadings of {threshold} or more in size have one sign, and lower is better in only some of those variables.
  pca.weak: "Parallel analysis supports a component, but every Pearson correlation is under {threshold} in size."
  pca.one_row_gone: One row's squared score is over {threshold:pct} of the component's sum of squares. In a PCA of the other rows, the components above noise do not reach a congruence of {same} with it.
  pca.one_row_stays: One row's squared score is over {threshold:pct} of the component's sum of squares. In a PCA of the other rows, the components above noise reach a congruence of {same} with it.
