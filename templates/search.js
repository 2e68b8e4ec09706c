// One search for the whole report: a person's story from every section, and any other row that has a matching cell.
{
  const MOST_PEOPLE = 6, MOST_ROWS = 30;
  const search = document.getElementById("search"), panel = document.getElementById("found");
  const input = search.querySelector("input"), results = panel.firstElementChild, words = search.dataset;
  const fold = text => text.normalize("NFKC").toLowerCase().replace(/[\s,]/g, "").replace(/[−‐–]/g, "-");
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  const load = async () => {
    const bytes = Uint8Array.from(atob(document.getElementById("rosters").textContent), letter => letter.charCodeAt(0));
    const rosters = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    const names = JSON.parse(document.getElementById("names").textContent);
    const rows = [...document.querySelectorAll("main > section:not(#conclusions) .scroll tbody tr")].map(row => (
      { row, cells: [...row.cells].map(cell => fold(cell.textContent)), who: row.querySelector(".who")?.textContent }));
    const everyone = [...new Set([...names, ...rows.map(({ who }) => who).filter(Boolean)])];
    return { rosters, rows, people: everyone.map((name, number) => ({ name, number, folded: fold(name) })) };
  };

  const written = (value, { decimals, unit }) => typeof value === "number"
    ? (value || 0).toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).replace("-", "−") + unit
    : typeof value === "boolean" ? words[value ? "yes" : "no"] : value;
  const facts = list => element("p", {}, ...list.filter(({ text }) => text !== null && text !== "–").map(({ heading, text, isProse }) =>
    isProse ? element("span", { className: "sentence" }, text) : element("span", {}, element("small", {}, heading), " ", text)));

  const reveal = row => {
    for (let fold = row.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    document.querySelector(".marked")?.classList.remove("marked");
    row.classList.add("marked");
    row.scrollIntoView({ block: "center" });
  };
  const pageRow = ({ row }) => {
    const section = row.closest("section"), heads = row.closest("table").tHead.rows[0].cells;
    const place = `${section.querySelector("h2").firstChild.textContent.trim()} › ${row.closest(".scroll").ariaLabel}`;
    const link = element("a", { href: `#${section.id}`, onclick: event => { event.preventDefault(); reveal(row); } }, place);
    return [link, facts([...row.cells].filter(cell => !cell.querySelector(".who")).map(cell => (
      { heading: heads[cell.cellIndex].textContent, text: cell.textContent, isProse: cell.classList.contains("prose") })))];
  };
  const story = ({ name, number }, { rosters, rows }) => {
    const own = rosters.filter(({ people }) => people.includes(number));
    const told = own.flatMap(({ title, anchor, people, columns }, position) => [
      ...own[position - 1]?.anchor === anchor ? [] : [element("a", { href: `#${anchor}` }, title)],
      ...people.flatMap((person, row) => person !== number ? [] : facts(columns.map(column => (
        { heading: column.heading, text: written(column.values[row], column), isProse: column.is_prose })))),
    ]);
    // A roster tells all that its section's tables do.
    const listed = rows.filter(({ who, row }) => who === name && !own.some(({ anchor }) => anchor === row.closest("section").id));
    return element("article", {}, element("h3", {}, name), ...told, ...listed.flatMap(pageRow));
  };

  let loaded;
  const show = async () => {
    const index = await (loaded ??= load()), wanted = fold(input.value);
    panel.hidden = !wanted;
    if (!wanted) return;
    // The shortest names first, so that No.1 comes before No.10.
    const people = index.people.filter(({ folded }) => folded.includes(wanted)).sort((a, b) => a.name.length - b.name.length);
    const names = new Set(people.map(({ name }) => name));
    const rows = index.rows.filter(({ who, cells }) => !names.has(who) && cells.some(cell => cell.includes(wanted)));
    const shown = rows.slice(0, MOST_ROWS).map(found => element("article", {}, ...found.who ? [element("b", {}, found.who), " "] : [], ...pageRow(found)));
    const isCut = people.length > MOST_PEOPLE || rows.length > MOST_ROWS;
    results.replaceChildren(
      ...people.slice(0, MOST_PEOPLE).map(person => story(person, index)),
      ...people.length && rows.length ? [element("h3", {}, words.rows)] : [],
      ...shown,
      ...isCut || !(people.length + rows.length) ? [element("p", {}, isCut ? words.more : words.none)] : []);
  };

  search.hidden = false;
  input.oninput = input.onfocus = show;
  addEventListener("click", event => { if (!search.contains(event.target) || event.target.closest("a")) panel.hidden = true; });
  addEventListener("keydown", event => { if (event.key === "Escape") panel.hidden = true; });
}
