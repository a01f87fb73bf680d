// The Figures view's layers and settings, and the question that they make.

import { say } from "../../../../wording/say.js";
import { served } from "../api.js";
import { box, el } from "../dom.js";
import { MOST_PENNIES } from "../game.js";
import { DOMINO } from "../shapes.js";
import { Settings, folded, inkOptions, languageChoice, setOnes, within } from "./controls.js";
import { PLACED, listIn } from "./figure-board.js";
/** @import { Values } from "./controls.js" */

/** @typedef {{panels: Values[], at: number, sheet: Values, style: Values, output: Values}} Figure `at` is the panel being edited. */

const MOST_BOARDS = 120;
const MOST_GAMES = 60;
const MOST_COVERS = 300;
/** The kinds that `count` draws. They show a board and its pennies, and no layer. */
const COVERS = ["covers", "sample", "grouped"];
const LAYERS = ["clip", "highlight", "verdict", "circuit", "paths", "graph", "blank", "caption", "moments", "braces", "coordinates", "window", "along", "label", "arrow", "record"];
const ONLY_FOR_PAPERCLIPS = ["clip", "circuit", "paths", "graph", "blank", "moments", "along", "record"];

/** @returns {Figure} */
export function blankFigure() {
  return { panels: [{ board: "4x4" }], at: 0, sheet: {}, style: {}, output: {} };
}

/** The values of a panel that its piece or its kind of sheet has no use for. They are kept, for when those change back. @param {Figure} figure */
export function barredBy(figure, panel = figure.panels[figure.at]) {
  return [...barredByKind(figure), ...(panel.piece ? ONLY_FOR_PAPERCLIPS : [])];
}

/** @param {Figure} figure */
function barredByKind({ sheet }) {
  if (COVERS.includes(String(sheet.kind))) return sheet.kind === "grouped" ? ["pennies", "piece", ...LAYERS] : LAYERS;
  if (sheet.kind === "puzzles") return ["pennies", "clip", "paths", "verdict", "record"];
  if (sheet.kind === "life-size") return ["record"];
  return sheet.kind === "every-placement" ? ["pennies", "clip", "record"] : [];
}

/** @param {Figure} figure */
export function takesOneBoard({ sheet }) {
  return Boolean(sheet.kind) && sheet.kind !== "copies";
}

/** @param {Figure} figure */
export function figureQuestion(figure) {
  const { sheet, style, output } = figure;
  const format = String(output.format || "png");
  const panels = (takesOneBoard(figure) ? [figure.panels[figure.at]] : figure.panels).map((values) => {
    const { verdict, label, record, ...flags } = setOnes(values, Object.keys(values).filter((name) => !barredBy(figure, values).includes(name)));
    const lists = [...PLACED, "arrow"].filter((name) => name in flags).map((name) => [name, listIn(flags, name)]);
    const typed = { ...(label ? { label: labelsIn(String(label)) } : {}), record: within(record, 1, MOST_GAMES) };
    return { ...flags, ...typed, ...Object.fromEntries(lists), ...(verdict ? { [String(verdict)]: true } : {}) };
  });
  const count = within(sheet.count, 1, MOST_BOARDS) ?? 6;
  /** @type {Record<string, object>} */
  const sheets = {
    copies: { copies: count },
    "every-placement": { "every-placement": true },
    puzzles: { puzzles: count, "paperclip-wins": within(sheet.wins, 0, count), seed: within(sheet.seed, 0, 1e9) },
    "life-size": { "life-size": true, ...setOnes(sheet, ["square"]) },
    covers: { all: true },
    sample: { sample: within(sheet.count, 1, MOST_COVERS) ?? 6, seed: within(sheet.seed, 0, 1e9) },
    grouped: { grouped: true },
  };
  const shown = shownSettings(figure);
  const pennies = shown.pennyCount ? within(sheet.pennies, 1, MOST_PENNIES) : undefined;
  const { dpi, columns, ...words } = setOnes(style, Object.keys(style).filter((name) => shown[name] ?? true));
  const numbers = { dpi: within(dpi, 10, 2400), columns: within(columns, 1, MOST_BOARDS) };
  return { panels, sheet: { ...sheets[String(sheet.kind)], pennies }, style: { ...words, ...numbers }, format, page: within(output.page, 1, MOST_BOARDS) };
}

/** Each square and then its words, from `2,3 A; 1,1 start here`. @param {string} typed */
function labelsIn(typed) {
  return typed.split(";").filter((label) => label.trim()).flatMap((label) => {
    const [square, ...words] = label.trim().replace(/^([^\s,]+,)\s+/, "$1").split(/\s+/);
    return [square, words.join(" ")];
  });
}

/** Whether each setting bears on this figure. @param {Figure} figure @returns {Record<string, boolean>} */
function shownSettings({ sheet: { kind }, panels, output }) {
  const [format, isLifeSize] = [output.format || "png", kind === "life-size"];
  return {
    count: kind === "copies" || kind === "puzzles" || kind === "sample",
    pennyCount: kind === "puzzles" || kind === "every-placement" || ((!kind || kind === "copies") && panels.some((panel) => panel.record)),
    wins: kind === "puzzles",
    seed: kind === "puzzles" || kind === "sample",
    square: isLifeSize,
    paper: isLifeSize || kind === "puzzles",
    columns: !isLifeSize && (Boolean(kind) || panels.length > 1),
    width: !isLifeSize,
    height: !isLifeSize,
    dpi: format === "png",
    text: format === "svg" || format === "tikz",
  };
}

/** @param {() => Figure} figure @param {() => unknown} changed */
export function figureOptions(figure, changed) {
  const panel = new Settings(() => figure().panels[figure().at], changed);
  const [sheet, style] = [new Settings(() => figure().sheet, changed), new Settings(() => figure().style, changed)];
  const kinds = [
    ["", say("teacher-kind-figure")],
    ["copies", say("teacher-kind-copies")],
    ["puzzles", say("teacher-kind-puzzles")],
    ["every-placement", say("teacher-kind-every-placement")],
    ["life-size", say("teacher-kind-life-size")],
    ["covers", say("teacher-kind-covers")],
    ["sample", say("teacher-kind-sample")],
    ["grouped", say("teacher-kind-grouped")],
  ];
  const pieces = [["", say("teacher-piece-paperclip")], ...served.shapes.filter(({ name }) => name !== DOMINO).map(({ name }) => [name])];
  const verdicts = [["", say("teacher-verdict-none")], ["answer", say("teacher-verdict-answer")], ["cover", say("teacher-verdict-cover")], ["obstruction", say("teacher-verdict-obstruction")], ["forced", say("teacher-verdict-forced")]];
  const coordinates = [["", say("teacher-coordinates-numbers")], ["letters", say("teacher-coordinates-letters")], ["none", say("teacher-coordinates-none")]];
  const papers = [["", "Letter"], ["a4", "A4"], ["a3", "A3"], ["tabloid", "Tabloid"], ["fit", say("teacher-paper-fit")]];
  const letterings = [["", say("teacher-usual")], ["outline", say("teacher-lettering-outline")], ["live", say("teacher-lettering-live")]];
  /** Those that come and go. @type {Record<string, HTMLElement>} */
  const some = {
    piece: panel.choice("piece", say("teacher-piece"), pieces),
    circuit: panel.tick("circuit", say("teacher-layer-circuit")),
    graph: panel.tick("graph", say("teacher-layer-graph")),
    blank: panel.tick("blank", say("teacher-layer-blank")),
    moments: panel.tick("moments", say("teacher-layer-moments")),
    along: panel.text("along", say("teacher-along"), { placeholder: "a1 a2 b2 b1" }, "change"),
    verdict: panel.choice("verdict", say("teacher-verdict"), verdicts),
    paths: panel.tick("paths", say("teacher-layer-paths")),
    record: panel.number("record", say("teacher-record"), 1, MOST_GAMES),
    count: sheet.number("count", say("teacher-sheet-count"), 1, MOST_BOARDS, "6"),
    pennyCount: sheet.number("pennies", say("teacher-sheet-pennies"), 1, MOST_PENNIES, say("teacher-usual")),
    caption: panel.text("caption", say("teacher-caption"), { maxlength: "1000" }),
    wins: sheet.number("wins", say("teacher-sheet-wins"), 0, MOST_BOARDS, say("teacher-sheet-wins-usual")),
    seed: sheet.number("seed", say("teacher-seed"), 0, 1e9, "1"),
    square: sheet.text("square", say("teacher-sheet-square"), { placeholder: "21mm" }, "change"),
    paper: style.choice("paper", say("teacher-paper"), papers),
    columns: style.number("columns", say("teacher-sheet-columns"), 1, MOST_BOARDS),
    width: style.text("width", say("teacher-width"), { placeholder: say("teacher-length-example") }, "change"),
    height: style.text("height", say("teacher-height"), {}, "change"),
    dpi: style.text("dpi", say("teacher-dpi"), { type: "number", min: "10", max: "2400", placeholder: "200" }, "change"),
    text: style.choice("text", say("teacher-lettering"), letterings),
  };
  const layers = el(
    "fieldset",
    { class: "ticks" },
    el("legend", { class: "unseen" }, say("teacher-layers")),
    some.circuit,
    some.paths,
    some.graph,
    some.blank,
  );
  const moreLayers = folded(
    say("teacher-more-layers"),
    box("ticks", some.moments, panel.tick("braces", say("teacher-layer-braces"))),
    panel.choice("coordinates", say("teacher-coordinates"), coordinates),
    panel.text("window", say("teacher-window"), { placeholder: say("teacher-window-example") }, "change"),
    some.along,
    panel.text("label", say("teacher-labels"), { placeholder: say("teacher-labels-example") }, "change"),
    panel.text("arrow", say("teacher-arrows"), { placeholder: "1,1:3,2 1,4:1,2:2,2" }, "change"),
    some.record,
  );
  const node = box(
    "stack",
    sheet.choice("kind", say("teacher-kind"), kinds),
    some.piece,
    box("fields", some.count, some.pennyCount, some.wins, some.seed, some.square, some.paper, some.columns),
    some.verdict,
    layers,
    some.caption,
    box("fields", style.choice("theme", say("teacher-inks"), inkOptions()), languageChoice(style)),
    box("", moreLayers, folded(say("teacher-size"), box("fields", some.width, some.height, some.dpi, some.text))),
  );

  function show() {
    [panel, sheet, style].forEach((settings) => settings.show());
    const [shown, barred] = [shownSettings(figure()), barredBy(figure())];
    for (const [name, control] of Object.entries(some)) control.hidden = barred.includes(name) || shown[name] === false;
    [layers.hidden, moreLayers.hidden] = [barred.includes("circuit"), barred.includes("label")];
  }
  return { node, show };
}
