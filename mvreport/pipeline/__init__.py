"""pipeline.yaml → a `Draft` of plain text values → frozen, validated models."""
