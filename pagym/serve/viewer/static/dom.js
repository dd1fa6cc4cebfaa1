// Everything on a page is built here, and strings only ever become text nodes.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return put(element, children);
}

export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const query = (values) =>
  new URLSearchParams(Object.entries(values).filter(([, value]) => value != null && value !== "" && value !== false));

export async function api(path, values = {}, body = undefined) {
  const post = { method: "POST", headers: { "Content-Type": "application/json", "X-Pagym-Viewer": "1" } };
  const response = await fetch(`/api/${path}?${query(values)}`, body ? { ...post, body: JSON.stringify(body) } : {});
  const data = await response.json().catch(() => ({ detail: "The viewer failed. Its terminal has the cause." }));
  if (response.ok) return data;
  const each = (problem) => `${problem.loc.at(-1)}: ${problem.msg}`;
  throw new Error(Array.isArray(data.detail) ? data.detail.map(each).join(" ") : data.detail);
}

export const link = (page, values) => `#${page}?${query(values)}`;

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

export const trimmed = (number, digits = 1) => String(Number(number.toFixed(digits)));

export const badge = (text, kind = text) => h("span", { class: `badge ${kind}` }, text.replaceAll("_", " "));

export const card = (title, ...children) => h("section", { class: "card" }, title && h("h2", {}, title), children);

export const tile = (label, value) => h("div", { class: "tile" }, h("b", {}, value), h("span", {}, label));

export const table = (headers, rows) =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, headers.map((header) => h("th", {}, header)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell))))),
  );

export const select = (label, options, chosen, onchange) =>
  h(
    "select",
    { "aria-label": label, name: label, onchange: (event) => onchange?.(event.target.value) },
    options.map((option) => h("option", { value: option, selected: option === chosen }, option || `any ${label}`)),
  );

export function pager({ total, size }, offset, go) {
  const button = (text, to) => h("button", { disabled: to < 0 || to >= total, onclick: () => go(to) }, text);
  const range = total ? `${offset + 1} to ${Math.min(offset + size, total)} of ${total.toLocaleString("en")}` : "None";
  return h("div", { class: "pager" }, h("span", {}, range), button("Previous", offset - size), button("Next", offset + size));
}

// Its content is made when it is first opened, which keeps long episodes quick.
export function folded(attributes, summary, content) {
  const element = h("details", attributes, h("summary", {}, summary));
  element.addEventListener("toggle", async () => element.append(await content()), { once: true });
  return element;
}

export function requestCard({ words, ground_rules: rules }) {
  const more = rules && folded({ class: "attachment" }, "Ground rules", () => h("p", { class: "prose" }, rules));
  return card("Request", h("p", { class: "prose" }, words), more);
}

// Of several requests in flight, only the newest may draw.
export function newestOnly(fetching, draw) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    const data = await fetching();
    if (mine === latest) draw(data);
  };
}
