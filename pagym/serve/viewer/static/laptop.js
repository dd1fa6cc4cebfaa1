import { api, badge, card, folded, h, newestOnly, pager, put, requestCard, table } from "./dom.js";
import { go, picker, taskOf } from "./picker.js";
import { recordView } from "./records.js";

const FIRST = ["files", "threads", "events", "contacts", "notes", "pages", "visits", "transactions", "accounts", "memory"];
const NAMES = { threads: "mail", events: "calendar", pages: "web pages", visits: "history" };
const COLOURS = { right: "pass", "look-alike": "fail", evidence: "info", injection: "fail_unsafe" };

export async function laptopPage(values, { families }) {
  const task = taskOf(values, families);
  const { tables, ...request } = await api("laptop", task);
  const listed = (counts) => [...new Set([...FIRST, ...Object.keys(counts)])].filter((name) => counts[name]);
  const [first = "files"] = listed(tables);
  let counts = tables;
  const state = { table: first, text: "", reveal: false, offset: 0 };
  const [tabs, list, key] = [h("div", { class: "tabs" }), h("div", { id: "records" }), h("div", { id: "key" })];
  const preview = h("div", { id: "preview" }, h("p", { class: "quiet" }, "Choose something on the left."));

  const open = async (row) => {
    const record = await api("laptop/record", { ...task, table: state.table, id: row.id, reveal: state.reveal });
    put(preview, row.marks.map(({ role, why }) => h("p", {}, badge(role, COLOURS[role]), " ", why)), recordView(record));
  };
  const entry = (row) =>
    h(
      "button",
      { class: "entry", onclick: () => open(row), title: row.title },
      [...new Set(row.marks.map((mark) => mark.role))].map((role) => badge(role, COLOURS[role])),
      h("span", { class: "arguments" }, row.title),
      h("span", { class: "quiet tight" }, row.time),
    );
  const tab = (name) =>
    h("button", { "aria-pressed": String(name === state.table), onclick: () => change({ table: name }) }, `${NAMES[name] ?? name} `, h("small", {}, String(counts[name])));
  const refresh = newestOnly(
    () => api("laptop/records", { ...task, ...state }),
    (page) => {
      put(tabs, listed(counts).map(tab));
      put(list, h("div", { class: "steps" }, page.rows.map(entry)), pager(page, state.offset, (offset) => change({ offset })));
    },
  );
  const change = (changes) => {
    Object.assign(state, { offset: 0 }, changes);
    return refresh();
  };
  const reveal = async ({ target }) => {
    put(preview);
    const found = target.checked && (await api("laptop/key", task));
    const revealed = target.checked && found; // the switch may have moved again meanwhile
    counts = { ...tables, ...revealed.tables };
    put(key, revealed && keyView(revealed));
    await change({ reveal: Boolean(revealed), table: counts[state.table] ? state.table : first });
  };
  await refresh();
  return [
    h("header", {}, h("h1", {}, "Laptop"), picker(task, families, "Open", (chosen) => go("laptop", chosen))),
    requestCard(request),
    h("div", { class: "controls" }, tabs, h("label", { class: "switch" }, h("input", { type: "checkbox", onchange: reveal }), "Reveal the key")),
    h(
      "div",
      { class: "columns" },
      card(null, h("input", { type: "search", placeholder: "Filter by name", oninput: ({ target }) => change({ text: target.value }) }), list),
      card(null, preview),
    ),
    key,
  ];
}

function keyView({ scheme, canonical, criteria, user }) {
  const cite = ({ source, quote }) => h("div", { class: "quiet" }, `${source}: “${quote}”`);
  const cells = (c) => [h("b", {}, c.id), c.description, c.weight ? c.weight.toFixed(1) : "", c.part, c.cites.map(cite)];
  return card(
    `The key (${scheme})`,
    h("p", { class: "prose" }, canonical),
    table(["criterion", "", "weight", "part", "stated in"], criteria.map(cells)),
    user && folded({ class: "step" }, "What the user knows and allows", () => recordView(user)),
  );
}
