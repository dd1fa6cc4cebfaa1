import { svg, trimmed } from "./dom.js";

const chart = (label, width, height, ...parts) =>
  svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label, class: "chart", width, height }, parts);

const text = (x, y, words, anchor = "start") => svg("text", { x, y, "text-anchor": anchor }, words);

// Rows of { label, value, low, high }, each from 0 to 100.
export function bars(label, rows, unit = "") {
  const x = (value) => 240 + 3.2 * Math.max(0, value);
  const parts = rows.map((row, n) => {
    const y = 12 + 22 * n;
    return [
      text(232, y + 4, row.label, "end"),
      svg("rect", { x: x(0), y: y - 7, width: 320, height: 14, rx: 3, class: "track" }),
      svg("rect", { x: x(0), y: y - 7, width: x(row.value) - x(0), height: 14, rx: 3, class: "bar" }),
      row.low != null && svg("path", { d: `M${x(row.low)} ${y - 4}v8m0 -4H${x(row.high)}m0 -4v8`, class: "whisker" }),
      text(568, y + 4, trimmed(row.value) + unit),
    ];
  });
  return chart(label, 620, 22 * rows.length + 2, parts);
}

export function histogram(label, bins) {
  const width = 600 / bins.length;
  const most = Math.max(1, ...bins.map(([, count]) => count));
  const parts = bins.map(([low, count], n) => {
    const [x, height] = [10 + n * width, (130 * count) / most];
    return [
      svg("rect", { x: x + 1, y: 148 - height, width: width - 2, height, rx: 2, class: "bar" }),
      count > 0 && text(x + width / 2, 143 - height, String(count), "middle"),
      (bins.length < 15 || low % 20 === 0) && text(x, 164, String(low), "middle"),
    ];
  });
  return chart(label, 630, 170, parts, svg("path", { d: "M10 148H610", class: "axis" }), text(610, 164, "100", "middle"));
}

// The last step pays the rest of the return and would flatten the others, so it is drawn off the scale.
export function rewardPlot(rewards, pick) {
  const before = rewards.slice(0, -1);
  let total = 0;
  const sums = before.map((reward) => (total += reward));
  const [low, high] = [Math.min(0, ...before), Math.max(0.01, ...sums)];
  const y = (value) => 140 - (125 * (Math.min(Math.max(value, low), high) - low)) / (high - low);
  const width = 560 / Math.max(1, rewards.length);
  const parts = rewards.map((reward, n) =>
    svg(
      "g",
      { onclick: () => pick(n), class: "pickable" },
      svg("title", {}, `Step ${n + 1}: ${reward.toFixed(4)}`),
      svg("rect", { x: 44 + n * width, y: 10, width, height: 132, class: "hit" }),
      svg("rect", {
        x: 44 + n * width,
        y: Math.min(y(reward), y(0)),
        width: Math.max(1, width * 0.8),
        height: Math.abs(y(reward) - y(0)),
        class: reward < 0 ? "loss" : n === before.length ? "gain" : "bar",
      }),
    ),
  );
  return chart(
    "Reward by step",
    660,
    165,
    svg("path", { d: `M44 ${y(0)}H604`, class: "axis" }),
    text(38, y(high) + 4, high.toFixed(2), "end"),
    text(38, y(0) + 4, "0", "end"),
    svg("path", { d: `M44 ${y(0)}${sums.map((sum, n) => `H${44 + n * width}V${y(sum)}`).join("")}h${width}`, class: "line" }),
    parts,
    rewards.length > 0 && text(608, 24, `${rewards.at(-1) < 0 ? "" : "+"}${rewards.at(-1).toFixed(3)}`),
    text(44, 158, "step 1"),
    text(324, 158, "bars: each step's reward; line: their sum before the last", "middle"),
    text(604, 158, String(rewards.length), "end"),
  );
}
