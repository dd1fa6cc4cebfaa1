import { annotatePage } from "./annotate.js";
import { api, h, link, newestOnly, put } from "./dom.js";
import { episodePage } from "./episode.js";
import { laptopPage } from "./laptop.js";
import { playPage } from "./play.js";
import { runPage } from "./run.js";

const PAGES = { run: runPage, episode: episodePage, laptop: laptopPage, play: playPage, annotate: annotatePage };
const [nav, problem, main] = ["nav", "#problem", "main"].map((selector) => document.querySelector(selector));

addEventListener("unhandledrejection", ({ reason }) => {
  problem.textContent = reason.message;
  problem.hidden = false;
});
addEventListener("click", () => (problem.hidden = true), { capture: true });

const home = await api("home");

function navigation(page, run) {
  const item = (text, href, current) => h("a", { href, "aria-current": current && "page" }, text);
  const inRun = (n) => ["run", "episode"].includes(page) && String(n) === run;
  return [
    h("b", {}, "pagym"),
    home.runs.map(({ name }, n) => item(name, link("run", { run: n }), inRun(n))),
    item("Laptop", "#laptop", page === "laptop"),
    item("Play", "#play", page === "play"),
    home.runs.length > 0 && item("Annotate", link("annotate", { run }), page === "annotate"),
  ];
}

const route = newestOnly(
  () => {
    const [name, search] = location.hash.slice(1).split("?");
    const page = Object.hasOwn(PAGES, name) ? name : home.runs.length ? "run" : "laptop";
    const values = Object.fromEntries(new URLSearchParams(search));
    put(nav, navigation(page, values.run ?? "0"));
    return PAGES[page](values, home);
  },
  (content) => {
    put(main, content);
    scrollTo(0, 0);
  },
);

addEventListener("hashchange", route);
route();
