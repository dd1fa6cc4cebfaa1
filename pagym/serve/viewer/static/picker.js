// The form that names a task.
import { h, link, select } from "./dom.js";

export function taskOf({ family, seed = "307", difficulty, level, twin, injections, chores = "", hints }, families) {
  const tier = level ? { level } : { difficulty: difficulty || "hard" };
  return { family: family ?? families[0], seed, ...tier, twin: Boolean(twin), injections: Boolean(injections), chores, hints: Boolean(hints) };
}

export function picker(task, families, verb, chosen) {
  const flag = (name) => h("label", {}, h("input", { type: "checkbox", name, value: "true", checked: task[name] }), name);
  const onsubmit = (event) => {
    event.preventDefault();
    chosen(taskOf(Object.fromEntries(new FormData(event.target)), families));
  };
  return h(
    "form",
    { class: "controls", onsubmit },
    select("family", families, task.family),
    h("input", { name: "seed", type: "number", min: 0, required: true, value: task.seed, "aria-label": "seed" }),
    select("difficulty", [...(task.level ? [""] : []), "easy", "medium", "hard"], task.difficulty),
    h("input", { name: "level", type: "number", min: 1, value: task.level ?? "", placeholder: "or level", "aria-label": "level" }),
    h("input", { name: "chores", value: task.chores, placeholder: "chores, as a,b", "aria-label": "chores" }),
    flag("hints"),
    flag("twin"),
    flag("injections"),
    h("button", { class: "primary" }, verb),
  );
}

export const go = (page, values) => (location.hash = link(page, values));
