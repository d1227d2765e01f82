
// The summary of all the games, if the page has one. It follows page.js and uses its helpers.
const summary = JSON.parse(byId("summary-data").textContent);

function jumpTo(index, move) {
  byId("chooser").selectedIndex = index;
  openGame(index);
  show(move);
  byId("chooser").parentNode.scrollIntoView();
  byId("next").focus({ preventScroll: true });
}

function gameChart(bars) {
  const most = Math.max(1, ...bars.map(({ discs }) => discs));
  const columns = bars.map(({ name, discs }, index) => {
    const label = `Game ${index + 1}, ${name}: ${discs.toFixed(1)} discs`;
    const bar = html("span", { style: `height: ${(100 * discs) / most}%` });
    // The list of games is the way there for the keyboard, which would have a stop for each bar here.
    const column = html("button", { title: label, "aria-label": label, tabindex: -1 }, bar);
    column.onclick = () => jumpTo(index, 0);
    return column;
  });
  return html("section", { class: "wide" },
    html("h2", {}, "Discs lost in each game ", html("small", {}, `up to ${most.toFixed(1)}`)),
    html("div", { class: bars.length > 80 ? "columns dense" : "columns" }, ...columns));
}

// All groups share a scale, so that their bars can be compared.
function barChart([title, bars], most) {
  const row = ({ name, games, discs }) =>
    html("li", {},
      html("span", {}, name, " ", html("small", {}, games)),
      html("b", {}, discs.toFixed(1)),
      html("i", { style: `width: ${(100 * discs) / most}%` }));
  return html("section", {}, html("h2", {}, title), html("ul", { class: "bars" }, ...bars.map(row)));
}

function linkList(title, links, otherwise) {
  const item = ({ game, step, text, note }) => {
    const button = html("button", {}, text, " ", html("small", {}, html("bdi", {}, note)));
    button.disabled = game >= games.length;
    button.onclick = () => jumpTo(game, step);
    return html("li", {}, button);
  };
  return html("section", { class: "half" }, html("h2", {}, title),
    links.length ? html("ul", { class: "links" }, ...links.map(item)) : html("p", {}, otherwise));
}

if (summary) {
  const most = Math.max(1, ...summary.groups.flatMap(([, bars]) => bars.map(({ discs }) => discs)));
  byId("summary").replaceChildren(
    html("div", { class: "wide" },
      html("h1", {}, html("bdi", {}, summary.title)), html("p", {}, `${summary.average}.`)),
    gameChart(summary.games),
    ...summary.groups.map((group) => barChart(group, most)),
    linkList("The worst moves", summary.worst, "No mistakes."),
    linkList("Got wrong more than once", summary.repeated, "No position."));
  byId("summary").hidden = false;
}
