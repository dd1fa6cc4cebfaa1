// Any record, with its documents shown as they look.
import { api, folded, h, put } from "./dom.js";

export function documentView(fingerprint) {
  const place = h("div", { class: "document" }, "Opening…");
  api(`documents/${fingerprint}`).then(({ pages, sheets, entries, text }) => {
    const page = (_, n) => h("img", { src: `/api/documents/${fingerprint}/pages/${n}`, alt: `Page ${n + 1}` });
    put(place, pages ? Array.from({ length: pages }, page) : (sheets?.map(sheet) ?? entries?.map(attachment) ?? h("pre", {}, text)));
  });
  return place;
}

const sheet = ({ name, rows, total }) => [
  h("h3", {}, name, total > rows.length && ` (the first ${rows.length} of ${total} rows)`),
  h("table", { class: "grid" }, rows.map((row) => h("tr", {}, row.map((cell) => h("td", {}, cell))))),
];

const attachment = ({ name, content }) => folded({ class: "attachment" }, name, () => documentView(content.document));

const isEmpty = (value) => value == null || value === "" || value === false || value.length === 0;

export function recordView(value, name = "") {
  if (name.endsWith("cents") && typeof value === "number") return (value / 100).toLocaleString("en", { minimumFractionDigits: 2 });
  if (value == null || typeof value !== "object") return h("span", { class: "prose" }, String(value ?? ""));
  if (Array.isArray(value)) {
    return value.every((item) => typeof item !== "object") ? value.join(", ") : h("div", { class: "items" }, value.map((item) => recordView(item)));
  }
  if (value.name && value.content?.document) return attachment(value);
  const fields = Object.entries(value).filter(([, item]) => !isEmpty(item));
  const isDocument = ([, item]) => typeof item.document === "string" && Object.keys(item).length === 1;
  const label = (field) => field.replace(/_?cents$/, "").replaceAll("_", " ") || "amount";
  const pair = ([field, item]) => [h("dt", {}, label(field)), h("dd", {}, recordView(item, field))];
  return h(
    "div",
    {},
    h("dl", {}, fields.filter((field) => !isDocument(field)).map(pair)),
    fields.filter(isDocument).map(([, item]) => documentView(item.document)),
  );
}
