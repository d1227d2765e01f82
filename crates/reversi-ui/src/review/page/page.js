"use strict";

const byId = (id) => document.getElementById(id);
const games = JSON.parse(byId("games").textContent);
const GRAPH = { width: 480, height: 160, margin: 18 };

let game;
// The move on show, from 0. One step beyond the last move is the final position.
let step = 0;

// Children that are strings become text nodes, so nothing in a name is ever read as markup.
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId("board").namespaceURI, tag), attributes, children);

function leadingTo(index, node) {
  node.onclick = () => show(index);
  return node;
}

function scoredSquare(kind, square, score) {
  const [x, y] = ["abcdefgh".indexOf(square[0]), square[1] - 1];
  return svg("g", { class: kind, "data-square": square },
    svg("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.14 }),
    svg("text", { x: x + 0.5, y: y + 0.32, style: "font-size: 0.2px; font-weight: normal" }, kind),
    svg("text", { x: x + 0.5, y: y + 0.62 }, score));
}

function drawBoard(board, move) {
  const parts = [];
  for (let line = 0; line < 8; line++) {
    parts.push(svg("text", { x: line + 0.5, y: -0.22 }, "abcdefgh"[line]));
    parts.push(svg("text", { x: -0.22, y: line + 0.5 }, line + 1));
  }
  for (let index = 0; index < 64; index++) {
    const [x, y] = [index % 8, Math.floor(index / 8)];
    const color = { X: "black", O: "white" }[board[index]];
    parts.push(svg("rect", { class: "square", x, y, width: 1, height: 1 }));
    if (color) parts.push(svg("circle", { class: color, cx: x + 0.5, cy: y + 0.5, r: 0.41 }));
  }
  if (move) parts.push(scoredSquare("played", move.square, move.score));
  if (move && move.best !== move.square) parts.push(scoredSquare("better", move.best, move.bestScore));
  byId("board").replaceChildren(...parts);
  byId("board").setAttribute("aria-label", `The board. Black: ${squaresOf(board, "X")}. White: ${squaresOf(board, "O")}.`);
}

function squaresOf(board, symbol) {
  const name = (index) => "abcdefgh"[index % 8] + (Math.floor(index / 8) + 1);
  return [...board.slice(0, 64)].flatMap((found, index) => (found === symbol ? [name(index)] : [])).join(", ");
}

function drawGraph() {
  const { width, height, margin } = GRAPH;
  const column = width / Math.max(game.moves.length, 1);
  const { scale } = game;
  const yOf = (lead) => height / 2 - (lead / scale) * (height / 2 - margin);
  const band = (kind, index, columns) =>
    svg("rect", { class: kind, x: index * column, width: columns * column, height });

  const parts = [];
  const solvedFrom = game.moves.findLastIndex((move) => !move.exact) + 1;
  if (solvedFrom < game.moves.length) {
    parts.push(band("solved", solvedFrom, game.moves.length - solvedFrom));
    parts.push(svg("text", { x: width - 6, y: 13, "text-anchor": "end" }, "exact"));
  }
  parts.push(band("cursor", step, 1));
  game.moves.forEach(({ lead, notable }, index) => {
    parts.push(svg("rect", {
      class: lead >= 0 ? "black" : "white",
      x: (index + 0.1) * column,
      y: yOf(Math.max(lead, 0)),
      width: 0.8 * column,
      height: Math.max(Math.abs(yOf(lead) - yOf(0)), 1),
    }));
    if (notable) parts.push(svg("circle", { cx: (index + 0.5) * column, cy: yOf(lead), r: 3.5 }));
  });
  parts.push(svg("text", { x: 6, y: 13 }, `Black +${scale}`));
  parts.push(svg("text", { x: 6, y: height - 5 }, `White +${scale}`));
  byId("graph").replaceChildren(...parts);
}

function moveRow(move, index) {
  const flawed = move.best !== move.square;
  return leadingTo(index, html("tr", { class: move.mark ? "mistake" : "" },
    html("td", {}, index + 1),
    html("td", { class: move.color },
      html("button", { "aria-label": `Move ${index + 1}: ${move.deed}` }, move.square + move.mark)),
    html("td", {}, move.score),
    html("td", {}, flawed ? move.best : ""),
    html("td", {}, flawed ? move.loss : ""),
    html("td", {}, move.exact ? "exact" : "")));
}

// Scrolls the list alone: on a phone, scrolling the page would take the board out of sight.
function markRow() {
  const [sheet, rows] = [byId("sheet"), [...byId("moves").rows]];
  rows.forEach((row, index) => {
    row.setAttribute("aria-current", index === step);
    row.querySelector("button").tabIndex = index === Math.min(step, rows.length - 1) ? 0 : -1;
  });
  const row = rows[step] ?? rows.at(-1);
  if (!row) return;
  const lowest = row.offsetTop + row.offsetHeight * 2 - sheet.clientHeight;
  sheet.scrollTop = Math.min(Math.max(sheet.scrollTop, lowest), row.offsetTop - row.offsetHeight * 2);
}

const nextMistake = () => game.moves.findIndex((move, index) => index > step && move.notable);

function show(index) {
  step = Math.max(0, Math.min(index, game.moves.length));
  const move = game.moves[step];
  drawBoard(move ? move.board : game.lastBoard, move);
  drawGraph();
  markRow();
  byId("deed").textContent = move ? `Move ${step + 1}: ${move.deed}` : "The last position";
  byId("verdict").textContent = move
    ? move.verdict + (move.turning ? " A turning point." : "")
    : `${game.result}.`;
  byId("spoken").textContent = move ? `It scores ${move.score}, ${move.exact ? "exactly" : "by estimate"}.` : "";
  byId("first").disabled = byId("previous").disabled = step === 0;
  byId("last").disabled = byId("next").disabled = !move;
  byId("mistake").disabled = nextMistake() < 0;
}

const pairing = ({ sides }) => sides.map((side) => side.name).join(" – ");

function openGame(index) {
  game = games[index];
  document.title = `${pairing(game)}: Reversi review`;
  byId("result").textContent = game.result;
  byId("occasion").textContent = game.occasion;
  byId("opening").textContent = game.opening;
  byId("sides").replaceChildren(...game.sides.map(({ color, name, loss }) =>
    html("span", { class: color }, html("bdi", {}, name), " ", html("small", {}, `lost ${loss} discs`))));
  byId("moves").replaceChildren(...game.moves.map(moveRow));
  const points = game.moves.flatMap(({ turning, color, square }, index) =>
    turning ? [leadingTo(index, html("button", { class: color }, `${index + 1}. ${square}`))] : []);
  byId("turning-points").replaceChildren(
    html("small", {}, points.length ? "Turning points" : "No turning points"), ...points);
  show(0);
}

// How far across its element a click fell, from 0 to 1.
function across(event) {
  const { left, width } = event.currentTarget.getBoundingClientRect();
  return (event.clientX - left) / width;
}

function listen() {
  const buttons = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };
  byId("first").onclick = () => show(0);
  byId("previous").onclick = () => show(step - 1);
  byId("next").onclick = () => show(step + 1);
  byId("last").onclick = () => show(Infinity);
  byId("mistake").onclick = () => show(nextMistake());
  byId("board").onclick = (event) => show(across(event) < 1 / 3 ? step - 1 : step + 1);
  byId("graph").onclick = (event) => show(Math.floor(across(event) * game.moves.length));
  byId("chooser").onchange = (event) => openGame(event.target.selectedIndex);
  document.onkeydown = (event) => {
    if (!buttons[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId(buttons[event.key]).click();
  };
}

games.forEach((listed, index) =>
  byId("chooser").append(html("option", {}, `${index + 1}. ${pairing(listed)}: ${listed.result}`)));
byId("chooser").hidden = games.length < 2;
if (games.length > 0) {
  listen();
  openGame(0);
}
