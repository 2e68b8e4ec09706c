// Sorting, narrow screens, and taps on charts. The report reads the same without them.
{
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

  // A value under 0.001 comes just before 0.001.
  const numberIn = text => {
    const value = parseFloat(text.replaceAll("−", "-").replace(/[,<>]/g, ""));
    return value + Math.abs(value) * 1e-9 * (text.startsWith(">") - text.startsWith("<"));
  };

  const makeSortable = table => {
    const body = table.tBodies[0], rows = [...body.rows], heads = [...table.tHead.rows[0].cells];
    heads.forEach((head, column) => {
      const text = row => row.cells[column].textContent, value = row => numberIn(text(row));
      head.tabIndex = 0;
      head.onclick = () => {
        const sign = head.ariaSort === "ascending" ? -1 : 1;
        heads.forEach(other => other.removeAttribute("aria-sort"));
        head.ariaSort = sign > 0 ? "ascending" : "descending";
        // Empty cells go last either way.
        body.append(...[...rows].sort((a, b) => head.classList.contains("text") ? sign * collator.compare(text(a), text(b))
          : isNaN(value(a)) - isNaN(value(b)) || sign * (value(a) - value(b)) || 0));
      };
      head.onkeydown = event => { if (event.key === "Enter") head.click(); };
    });
  };

  // Scrolled sideways or printed, a wide table would have its cells cut off. It is set more tightly, and if that is not
  // enough, each row becomes a block of labelled cells.
  const fit = boxes => {
    const tooWide = () => boxes.filter(box => box.scrollWidth > box.clientWidth + 1);
    for (const box of boxes) box.classList.remove("snug", "tight", "stacked");
    for (const step of ["snug", "tight"]) for (const box of tooWide()) box.classList.add(step);
    for (const box of tooWide()) {
      const [heads, ...rows] = box.querySelector("table").rows;
      for (const row of rows) [...row.cells].forEach((cell, column) => { cell.dataset.label = heads.cells[column].textContent; });
      box.classList.replace("tight", "stacked");
    }
    for (const chart of document.querySelectorAll(".chart")) if (chart.scrollWidth > chart.clientWidth + 1) chart.tabIndex = 0;
  };

  const boxes = [...document.querySelectorAll(".scroll")];
  for (const box of boxes) if (box.querySelectorAll("tr").length > 3) makeSortable(box.querySelector("table"));
  fit(boxes);
  addEventListener("resize", () => fit(boxes));
  matchMedia("print").addEventListener("change", () => fit(boxes));
  addEventListener("toggle", event => fit([...event.target.querySelectorAll(".scroll")]), true);

  // A finger cannot hover, so a tap names the nearest point.
  const tip = Object.assign(document.createElement("div"), { className: "tip", role: "tooltip", hidden: true });
  document.body.append(tip);
  addEventListener("click", event => {
    const distance = circle => {
      const { left, right, top, bottom } = circle.getBoundingClientRect();
      return Math.hypot((left + right) / 2 - event.clientX, (top + bottom) / 2 - event.clientY);
    };
    const circles = [...event.target.closest("svg")?.querySelectorAll("circle") ?? []];
    const [nearest] = circles.map(circle => [distance(circle), circle]).filter(([far]) => far < 24).sort((a, b) => a[0] - b[0]);
    tip.hidden = !nearest;
    if (!nearest) return;
    tip.textContent = nearest[1].textContent;
    const left = Math.min(event.pageX - tip.offsetWidth / 2, document.documentElement.clientWidth - tip.offsetWidth - 4);
    Object.assign(tip.style, { left: `${Math.max(left, 4)}px`, top: `${event.pageY - tip.offsetHeight - 14}px` });
  });

  // A report never changes, so only the landing page knows the dates beside it. A copy elsewhere has no landing page.
  // The first date learns from the landing page's link that it is one of a series.
  const dates = document.getElementById("dates");
  if (dates && ("series" in dates.dataset || location.hash === "#series")) {
    const { run, depth } = dates.dataset, folders = location.pathname.split("/").slice(0, -1 - depth);
    const isLatest = folders.at(-1) === "latest", landing = `${"../".repeat(+depth + (isLatest ? 1 : 2))}index.html`;
    if (isLatest) dates.querySelector("[data-go=after]")?.remove();
    dates.hidden = !isLatest && folders.slice(-2).join("/") !== `runs/${run}`;
    for (const link of dates.children) link.href = `${landing}#${new URLSearchParams({ run, go: link.dataset.go, language: document.documentElement.lang })}`;
  }

  // The contents mark the section in view.
  const links = [...document.querySelectorAll("nav a[href^='#']")];
  const mark = () => {
    const passed = links.filter(link => document.getElementById(link.getAttribute("href").slice(1))?.getBoundingClientRect().top < 160);
    for (const link of links) link.ariaCurrent = link === (passed.at(-1) ?? links[0]) ? "true" : null;
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
}
