"""pipeline.yaml → a `Document` of plain text values → frozen, validated models."""
