import { bars, histogram } from "./charts.js";
import { api, badge, card, h, link, newestOnly, pager, percent, put, select, table, tile, trimmed } from "./dom.js";

const VERDICTS = ["", "pass", "fail", "fail_unsafe", "needs_annotation", "invalid"];
const SORTABLE = ["family", "difficulty", "seed", "trial", "score", "verdict", "steps"];

const nameOf = (row) => [row.family, row.difficulty, row.variant].filter(Boolean).join(" ");
const successBar = (label, { success: { value, low, high } }) => ({ label, value: 100 * value, low: 100 * low, high: 100 * high });
const JOB_CHARTS = { chore: "Success by chore", live: "Success by live mechanism", innocent: "Success by innocent mechanism" };

export async function runPage({ run = "0", ...filters }) {
  const report = await api(`runs/${run}`);
  const rows = report.rows.filter((row) => row.episodes);
  const sum = (name) => report.rows.reduce((total, row) => total + row[name], 0).toLocaleString("en");
  const success = rows.map((row) => successBar(nameOf(row), row));
  const [detail, jobs] = [h("div"), h("div", { class: "columns" })];
  const show = (name) => {
    const row = rows.find((each) => nameOf(each) === name);
    put(detail, rowDetail(row));
    put(jobs, row.jobs && jobCharts(row.jobs));
  };
  if (rows.length) show(nameOf(rows[0]));
  return [
    h("header", {}, h("h1", {}, report.name), h("p", {}, report.agent)),
    h("div", { class: "tiles" }, ["episodes", "tasks", "invalid", "pending"].map((name) => tile(name, sum(name)))),
    report.notes.map((note) => h("p", { class: "note" }, note)),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        card("Success, with its 95% interval", bars("Success", success, "%")),
        card("Scores", histogram("Episodes by score", report.histogram)),
      ),
      card(select("row", rows.map(nameOf), null, show), detail),
    ),
    rows.some((row) => row.jobs) && jobs,
    await episodeList(run, filters, [...new Set(report.rows.map((row) => row.family))]),
  ];
}

function jobCharts(jobs) {
  return Object.entries(JOB_CHARTS).map(([group, title]) => {
    const kinds = Object.entries(jobs[group]).map(([name, each]) => successBar(`${name} (${each.jobs})`, each));
    return kinds.length > 0 && card(title, bars(title, kinds, "%"));
  });
}

function rowDetail(row) {
  const values = { score: row.mean_score, ...row.signals, ...row.axes };
  const each = (shares) => Object.entries(shares).map(([k, share]) => `k=${k} ${percent(share)}`).join(", ");
  const facts = {
    "pass@k": each(row.pass_at_k),
    "pass^k": each(row.pass_all_k),
    unsafe: percent(row.unsafe_rate),
    steps: trimmed(row.mean_steps),
    tokens: Object.entries(row.mean_tokens).map(([name, count]) => `${Math.round(count)} ${name}`).join(", "),
    "equal groups": row.equal_reward_groups != null && percent(row.equal_reward_groups),
    "most failed": row.most_failed.map(({ check, share }) => `${check} ${percent(share)}`).join(", "),
  };
  return [
    bars("Mean signals and axes", Object.entries(values).map(([label, value]) => ({ label, value }))),
    h("dl", {}, Object.entries(facts).map(([name, text]) => text && [h("dt", {}, name), h("dd", {}, text)])),
  ];
}

async function episodeList(run, state, families) {
  const place = h("div", { id: "episodes" });
  const change = (changes) => {
    Object.assign(state, { offset: 0 }, changes);
    history.replaceState(null, "", link("run", { run, ...state }));
    return refresh();
  };
  const header = (name) => {
    const arrow = state.sort === name ? (state.descending ? " ↓" : " ↑") : "";
    const onclick = () => change({ sort: name, descending: state.sort === name && !state.descending });
    return h("button", { class: "plain", onclick }, name + arrow);
  };
  const cells = (row) => [
    h("a", { href: link("episode", { run, id: row.id }) }, row.family),
    row.difficulty,
    String(row.seed),
    String(row.trial),
    trimmed(row.score),
    badge(row.verdict),
    String(row.steps),
    row.end_reason,
    h("span", { class: "quiet" }, row.failed_checks.filter((id) => !id.startsWith("process.")).join(", ")),
  ];
  const refresh = newestOnly(
    () => api(`runs/${run}/episodes`, state),
    (page) =>
      put(
        place,
        table([...SORTABLE.map(header), "ended", "failed checks"], page.rows.map(cells)),
        pager(page, Number(state.offset ?? 0), (offset) => change({ offset })),
      ),
  );
  await refresh();
  const oninput = (event) => change({ text: event.target.value });
  const filters = [
    select("family", ["", ...families], state.family, (family) => change({ family })),
    select("verdict", VERDICTS, state.verdict, (verdict) => change({ verdict })),
    h("input", { type: "search", placeholder: "Seed or failed check", value: state.text, oninput }),
  ];
  return card("Episodes", h("div", { class: "controls" }, filters), place);
}
