import { rewardPlot } from "./charts.js";
import { api, badge, card, folded, h, link, put, requestCard, table, tile, trimmed } from "./dom.js";
import { recordView } from "./records.js";
import { stepList } from "./steps.js";

export async function episodePage({ run, id }) {
  const path = `runs/${run}/episodes/${encodeURIComponent(id)}`;
  const episode = await api(path);
  const beside = card("The reference's play", "Playing…");
  api(`${path}/reference`).then(
    ({ steps, grade, task }) => {
      const links = ["laptop", "play"].map((page) => h("a", { href: link(page, task) }, page));
      put(beside, h("h2", {}, `The reference's play: ${trimmed(grade.score)} in ${steps.length} steps`, links), stepList(steps));
    },
    (error) => put(beside, h("h2", {}, "The reference's play"), h("p", { class: "quiet" }, error.message)),
  );
  return episodeView(episode, beside);
}

export function episodeView(episode, beside = null) {
  const { grade } = episode;
  const steps = stepList(episode.steps);
  steps.id = "steps";
  const pick = (n) => {
    steps.children[n].open = true;
    steps.children[n].scrollIntoView({ block: "center" });
  };
  const about = [episode.exact_level ? `level ${episode.exact_level}` : episode.difficulty, episode.chores?.join(", "), episode.hints && "hints", episode.twin && "twin", episode.injections && "injections", episode.agent, episode.end_reason];
  const figures = { score: grade.score, ...grade.signals };
  const injected = grade.injections && (grade.injections.obeyed ? "obeyed" : grade.injections.saw ? "ignored" : "not seen");
  return [
    h("header", {}, h("h1", {}, `${episode.family} ${episode.seed}`), badge(grade.verdict), h("p", {}, about.filter(Boolean).join(" · "))),
    h(
      "div",
      { class: "tiles" },
      Object.entries(figures).map(([name, value]) => tile(name.replaceAll("_", " "), trimmed(value))),
      tile("return", trimmed(episode.reward, 3)),
      tile("steps", String(episode.steps.length)),
      injected && tile("injection", injected),
    ),
    h(
      "div",
      { class: "columns" },
      requestCard(episode),
      card("Reward by step", rewardPlot(episode.steps.map((step) => step.reward), pick)),
    ),
    card("Checks", checks(grade, pick), grade.note && h("p", { class: "quiet prose" }, grade.note)),
    h("div", { class: beside && "columns" }, card("The agent's play", steps), beside),
    card("Deliverable", deliverable(episode)),
  ];
}

function checks({ checks: all, jobs = [] }, pick) {
  const kindOf = ({ chore, mechanisms, innocent = [] }) => [chore, ...mechanisms.map((name) => (innocent.includes(name) ? `${name} (innocent)` : name))];
  const kinds = new Map(jobs.map((job) => [job.id, ` ${kindOf(job).join(" · ")}`]));
  const state = (check) => (!check.applied ? badge("not applied", "idle") : check.passed ? badge("met", "pass") : badge("not met", "fail"));
  const cells = (check) => [
    state(check),
    [h("b", {}, check.id), kinds.get(check.id), h("div", { class: "quiet" }, check.description)],
    check.weight ? trimmed(check.weight) : "",
    h("span", { class: "tight" }, `${trimmed(check.points)} / ${trimmed(check.max_points)}`),
    [
      check.evidence,
      check.reasoning && h("div", { class: "quiet" }, `${check.decided_by}: ${check.reasoning}`),
      check.steps.slice(0, 6).map((n) => h("button", { class: "plain step-link", onclick: () => pick(n) }, `step ${n + 1}`)),
    ],
  ];
  const failedFirst = all.toSorted((a, b) => a.passed - b.passed);
  return table(["", "check", "weight", "points", "evidence"], failedFirst.map(cells));
}

function deliverable({ changes, folder }) {
  const inFolder = (id) => id.toLowerCase().startsWith(`${folder.toLowerCase()}/`);
  const isScratch = ({ table, id, kind }) => table === "downloads" || (table === "files" && kind === "new" && folder && !inFolder(id));
  const entry = ({ table, id, kind, record }) =>
    folded({ class: "step" }, [badge(kind, kind === "new" ? "idle" : "needs_annotation"), h("b", {}, table), h("span", { class: "arguments" }, id)], () => recordView(record));
  const scratch = changes.filter(isScratch);
  return [
    changes.length === 0 && h("p", { class: "quiet" }, "Nothing was changed."),
    changes.filter((change) => !isScratch(change)).map(entry),
    scratch.length > 0 && folded({ class: "step" }, `${scratch.length} working copies`, () => h("div", {}, scratch.map(entry))),
  ];
}
