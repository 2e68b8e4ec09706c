"""A `Document` → one format each.

| Format | Writer | With                                                        |
| html   | `html` | `search`, `compiled`                                        |
| pdf    | `pdf`  | `typesetting`, and the Typst templates in templates/paper   |
| docx   | `docx` | `docx_styles`                                               |
| pptx   | `pptx` | `slide_layout`                                              |
| xlsx   | `xlsx` | `sheet_rows`                                                |

They share `charts`, `fonts` (the two that come with mvreport), `fallback` (installed ones, for other scripts), `paper`
(what is printed, and tables cut to a page) and `office` (the theme, and saving).
"""
