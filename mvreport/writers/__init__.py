"""Stored results → sentences, charts, HTML, a workbook and a PDF. Nothing here sees the data."""
