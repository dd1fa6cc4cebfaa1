import { api, card, h, put, select } from "./dom.js";
import { episodeView } from "./episode.js";
import { go, picker, taskOf } from "./picker.js";
import { stepView } from "./steps.js";

const LONG = ["content", "body", "message"];

export async function playPage({ game, ...values }, { families }) {
  const task = taskOf({ difficulty: "easy", ...values }, families);
  const start = async (chosen) => go("play", { ...chosen, game: await api("plays", {}, chosen) });
  const board = h("div", {}, card(null, "Choose a task and do it with the agent's own tools. You are graded when you call submit_answer."));
  let tool = "memory_read";

  const draw = ({ ended, request, tools, steps, max_steps }) => {
    if (ended) return put(board, episodeView(ended));
    const fields = h("div", { class: "fields" });
    const spec = () => tools.find(({ name }) => name === tool) ?? tools[0];
    const choose = (name) => {
      tool = name;
      const { description, parameters } = spec();
      put(fields, h("p", { class: "quiet" }, description), Object.entries(parameters.properties).map(([key, schema]) => field(key, schema, parameters.required?.includes(key))));
    };
    const onsubmit = async (event) => {
      event.preventDefault();
      const given = argumentsOf(new FormData(event.target), spec().parameters);
      draw(await api(`plays/${game}/call`, {}, { name: spec().name, arguments: given }));
    };
    const stop = async () => draw(await api(`plays/${game}/finish`, {}, {}));
    const buttons = [h("button", { class: "primary" }, "Call"), h("button", { type: "button", onclick: stop }, "Stop and grade")];
    choose(spec().name);
    const form = h("form", { id: "call", onsubmit }, fields, h("div", { class: "controls" }, buttons));
    const played = steps.map((step, n) => stepView(step, n, n === steps.length - 1)).reverse();
    return put(
      board,
      card("Request", h("p", { class: "prose" }, request)),
      h(
        "div",
        { class: "columns" },
        card(select("tool", tools.map(({ name }) => name), tool, choose), form),
        card(`${steps.length} of ${max_steps} steps`, h("div", { class: "steps", id: "played" }, played)),
      ),
    );
  };
  if (game) draw(await api(`plays/${game}`));
  return [h("header", {}, h("h1", {}, "Play"), picker(task, families, "New game", start)), board];
}

function field(name, schema, required) {
  const hint = schema.type !== "array" ? "" : schema.items.type === "string" ? " One a line." : " As JSON.";
  const control = schema.enum
    ? select(name, required ? schema.enum : ["", ...schema.enum])
    : schema.type === "boolean"
      ? h("input", { name, type: "checkbox", checked: schema.default === true })
      : h(LONG.includes(name) || schema.type === "array" ? "textarea" : "input", { name, rows: 4, autocomplete: "off" });
  return h("label", {}, h("b", {}, name + (required ? " *" : "")), h("span", { class: "quiet" }, ` ${schema.description ?? ""}${hint}`), control);
}

// The env reads numbers and JSON from text itself, and says what is wrong with them.
function argumentsOf(form, { properties, required = [] }) {
  const given = {};
  for (const [name, schema] of Object.entries(properties)) {
    const text = form.get(name)?.replaceAll("\r\n", "\n") ?? "";
    if (schema.type === "boolean") {
      if (form.has(name) !== Boolean(schema.default)) given[name] = form.has(name);
    } else if (text || required.includes(name)) {
      given[name] = schema.type === "array" && !text.startsWith("[") ? text.split("\n").filter(Boolean) : text;
    }
  }
  return given;
}
