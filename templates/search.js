// One search for the whole report: a person's record from every section, or else wherever the page has the words.
{
  const MOST_PEOPLE = 6, MOST_PLACES = 20, SNIPPET = 160;
  const PASSAGES = "h1, h2, h3, p, li, dt, dd, summary, figcaption, pre, th, td, svg text";
  const search = document.getElementById("search"), panel = document.getElementById("found");
  const input = search.querySelector("input"), results = panel.firstElementChild, words = search.dataset;
  const fold = text => text.normalize("NFKC").toLowerCase().replace(/[\s,]/g, "").replace(/[−‐–]/g, "-");
  const withoutZeros = text => text.replace(/(^|\D)0+(?=\d)/g, "$1");
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  // The report calls a row "name (id)", "#id", "No.id" or just by its id.
  const personOf = (label, number) => {
    const [, name = "", id = label.replace(/^(#|No\.)(?=\d+$)/, "")] = label.match(/^(.*) \((.*)\)$/) ?? [];
    return { label, number, whole: fold(label), name: fold(name), id: fold(id) };
  };
  // The ways to mean a person, the surest first. Whoever is meant exactly hides those who only contain the text.
  const EXACT = [
    ({ id, whole }, typed) => typed === id || typed === whole,
    ({ id, whole }, typed) => [id, whole].some(own => withoutZeros(own) === withoutZeros(typed)),
    ({ name }, typed) => typed === name,
    ({ id }, typed) => withoutZeros(id.match(/\d+(?=\D*$)/)?.[0] ?? "") === withoutZeros(typed),
  ];

  const load = async () => {
    const bytes = Uint8Array.from(atob(document.getElementById("rosters").textContent), letter => letter.charCodeAt(0));
    const rosters = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    const passages = [...document.querySelectorAll(`:is(header, main, footer) :is(${PASSAGES})`)].map(node => (
      { node, text: fold(node.textContent), who: node.closest("tr")?.querySelector(".text:nth-child(-n+2) .who")?.textContent }));
    const labels = new Set([...JSON.parse(document.getElementById("names").textContent), ...passages.flatMap(({ who }) => who ?? [])]);
    return { rosters, passages, people: [...labels].map(personOf) };
  };

  const reveal = node => {
    for (let fold = node.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    document.querySelector(".marked")?.classList.remove("marked");
    node.classList.add("marked");
    node.tabIndex = -1;
    node.focus({ preventScroll: true });
    requestAnimationFrame(() => node.scrollIntoView({ block: "center" }));  // once an opened table has been fitted
  };
  const linkTo = (node, text) => element("a", { href: "#", onclick: event => { event.preventDefault(); reveal(node); } }, text);
  const placeOf = node => {
    const section = node.closest("section"), titleOf = heading => heading?.firstChild.textContent.trim();
    const part = [...section?.querySelectorAll("h3.role") ?? []].findLast(own => own.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING);
    const exhibit = (node.closest(".scroll, svg") ?? {}).ariaLabel;
    return [titleOf(section?.querySelector("h2")) ?? document.title, titleOf(part), exhibit].filter(Boolean).join(" › ");
  };

  const facts = list => element("p", {}, ...list.filter(({ text }) => ![null, "", "–"].includes(text)).map(({ heading, text, isProse }) =>
    isProse ? element("span", { className: "sentence" }, text) : element("span", {}, element("small", {}, heading), ` ${text} `)));
  const rowFacts = row => facts([...row.cells].map(cell => (
    { heading: row.closest("table").rows[0].cells[cell.cellIndex].textContent, text: cell.textContent, isProse: cell.matches(".prose") })));
  const written = (value, { decimals, is_fixed, unit }) => typeof value === "number"
    ? (value || 0).toLocaleString("en", { minimumFractionDigits: is_fixed ? decimals : 0, maximumFractionDigits: decimals }).replace("-", "−") + unit
    : typeof value === "boolean" ? words[value ? "yes" : "no"] : value;

  // A section's rosters tell all that its tables do, so its rows on the page are only linked to.
  const record = ({ label, number }, { rosters, passages }) => {
    const rows = [...new Set(passages.filter(({ who }) => who === label).map(({ node }) => node.closest("tr")))];
    const told = [...document.querySelectorAll("main > section")].flatMap(section => {
      const own = rosters.filter(({ anchor, people }) => anchor === section.id && people.includes(number));
      const listed = rows.filter(row => section.contains(row));
      if (!own.length) return listed.flatMap(row => [linkTo(row, placeOf(row)), rowFacts(row)]);
      const lines = own.flatMap(({ people, columns }) => people.flatMap((person, row) => person !== number ? [] : facts(columns.map(column => (
        { heading: column.heading, text: written(column.values[row], column), isProse: column.is_prose })))));
      return [element("h4", {}, own[0].title), ...lines, ...listed.map(row => linkTo(row, placeOf(row).replace(/^.*? › /, "")))];
    });
    const first = rows[0] ?? document.getElementById(rosters.find(({ people }) => people.includes(number)).anchor)?.firstElementChild;
    return element("article", {}, element("h3", {}, first ? linkTo(first, label) : label), ...told);
  };
  const place = (node, typed) => {
    if (node.matches("tbody tr")) return element("article", {}, linkTo(node, placeOf(node)), rowFacts(node));
    const text = node.textContent.trim(), start = Math.max(text.toLowerCase().indexOf(typed) - SNIPPET / 2, 0);
    const snippet = (start ? "…" : "") + text.slice(start, start + SNIPPET) + (text.length > start + SNIPPET ? "…" : "");
    return element("article", {}, linkTo(node.closest("figure") ?? node, placeOf(node)), element("p", {}, snippet));
  };

  const find = ({ people, passages }, typed) => {
    const meant = [...new Set(EXACT.flatMap(isMeant => people.filter(person => isMeant(person, typed))))];
    if (meant.length) return [meant, []];
    const alike = people.filter(({ whole }) => whole.includes(typed)).sort((a, b) => b.whole.startsWith(typed) - a.whole.startsWith(typed));
    // Where the text is part of a name, a row or a sentence that has the name is someone else's, or adds nothing.
    const hits = passages.filter(({ text }) => text.includes(typed) && !alike.some(({ whole }) => text.includes(whole)));
    const exactFirst = hits.sort((a, b) => (b.text === typed) - (a.text === typed));
    return [alike, [...new Set(exactFirst.map(({ node }) => node.closest("tbody tr") ?? node))]];
  };

  let loaded;
  const show = async () => {
    const index = await (loaded ??= load()), typed = fold(input.value);
    panel.hidden = !typed || !search.contains(document.activeElement);
    if (panel.hidden) return;
    const [people, places] = find(index, typed), isCut = people.length > MOST_PEOPLE || places.length > MOST_PLACES;
    results.replaceChildren(
      ...people.slice(0, MOST_PEOPLE).map(person => record(person, index)),
      ...people.length && places.length ? [element("h3", {}, words.rows)] : [],
      ...places.slice(0, MOST_PLACES).map(node => place(node, typed)),
      ...isCut || !(people.length + places.length) ? [element("p", {}, isCut ? words.more : words.none)] : []);
    panel.scrollTop = 0;
  };

  search.hidden = false;
  panel.tabIndex = -1;  // so that a click inside it is not leaving
  input.oninput = input.onfocus = show;
  search.addEventListener("focusout", event => { if (!search.contains(event.relatedTarget)) panel.hidden = true; });
  search.addEventListener("keydown", async event => {
    if (event.isComposing) return;  // these keys then choose among Japanese words
    const stops = [input, ...results.querySelectorAll("a")], step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    } else if (event.key === "Enter" && event.target === input) {
      await show();
      if (!panel.hidden) results.querySelector("a")?.click();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      panel.hidden = true;
    }
  });
}
