// Sorting and searching for every table. The report reads the same without it.
for (const table of document.querySelectorAll(".scroll table")) {
  const body = table.tBodies[0], rows = [...body.rows], heads = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const fold = text => text.normalize("NFKC").toLowerCase();

  heads.forEach((head, column) => {
    const isText = head.classList.contains("text");
    const button = document.createElement("button");
    button.append(...head.childNodes);
    head.append(button);
    button.onclick = () => {
      const sign = head.ariaSort === "ascending" ? -1 : 1;
      heads.forEach(other => other.removeAttribute("aria-sort"));
      head.ariaSort = sign > 0 ? "ascending" : "descending";
      const text = row => row.cells[column].textContent;
      const value = row => parseFloat(text(row).replaceAll("−", "-").replace(/[,<>]/g, ""));
      // Empty cells go last either way.
      body.append(...[...rows].sort((a, b) => isText ? sign * collator.compare(text(a), text(b))
        : isNaN(value(a)) - isNaN(value(b)) || sign * (value(a) - value(b)) || 0));
    };
  });

  if (rows.length > 10) {
    const search = document.createElement("input");
    search.type = "search";
    search.placeholder = search.ariaLabel = document.body.dataset.search;
    search.oninput = () => rows.forEach(row => { row.hidden = !fold(row.textContent).includes(fold(search.value)); });
    table.parentElement.before(search);
  }
}
