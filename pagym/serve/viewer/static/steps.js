// Calls and their results.
import { folded, h } from "./dom.js";
import { recordView } from "./records.js";

const brief = (value) => (typeof value === "string" ? value : JSON.stringify(value)).slice(0, 200);

export function stepView({ action, observation, reward, error, time }, n, open = false) {
  const parsed = typeof action !== "string";
  const summary = [
    h("span", { class: "number" }, String(n + 1)),
    h("b", {}, parsed ? action.name : "not a call"),
    h("span", { class: "arguments" }, parsed ? Object.values(action.arguments).map(brief).join(", ") : brief(action)),
    Boolean(time) && h("span", { class: "quiet tight" }, `now ${time.replace("T", " ")}`),
    Boolean(reward) && h("span", { class: reward > 0 ? "up" : "down" }, `${reward > 0 ? "+" : ""}${reward.toFixed(4)}`),
  ];
  const content = () =>
    h("div", { class: "exchange" }, (!parsed || Object.keys(action.arguments).length > 0) && h("h3", {}, "Call"), recordView(parsed ? action.arguments : action), h("h3", {}, "Result"), recordView(JSON.parse(observation)));
  return folded({ class: error ? "step failed" : "step", open }, summary, content);
}

export const stepList = (steps) => h("div", { class: "steps" }, steps.map((step, n) => stepView(step, n)));
