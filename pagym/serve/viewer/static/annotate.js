import { api, card, h, link, put } from "./dom.js";

export async function annotatePage({ run = "0" }) {
  const place = h("div");
  const refresh = async () => {
    const questions = await api(`runs/${run}/questions`);
    put(place, questions.length ? questions.map(questionView) : card(null, "No question is waiting for an answer."));
  };
  const questionView = ({ id, kind, question, episode, check, why, request, canonical, outputs }) => {
    const note = h("input", { placeholder: "Note (optional)" });
    const answer = async (text) => {
      await api(`runs/${run}/questions/${id}`, {}, { answer: text, note: note.value });
      await refresh();
    };
    const answers = kind === "yes_no" ? ["yes", "no"] : Array.from({ length: 11 }, (_, n) => String(n));
    const part = (title, text) => [h("h3", {}, title), h("pre", {}, text)];
    return card(
      question,
      h("p", { class: "quiet" }, h("a", { href: link("episode", { run, id: episode }) }, episode), ` · ${check} · ${why}`),
      h(
        "div",
        { class: "columns" },
        h("div", {}, part("Request", request), canonical && part("Canonical answer", canonical)),
        h("div", {}, outputs.map((output) => part(`${output.kind} ${output.name}${output.cut ? " (cut)" : ""}`, output.text))),
      ),
      h("div", { class: "controls" }, note, answers.map((text) => h("button", { onclick: () => answer(text) }, text))),
    );
  };
  await refresh();
  return [h("header", {}, h("h1", {}, "Annotate"), h("p", {}, "Questions that neither code nor a model could settle")), place];
}
