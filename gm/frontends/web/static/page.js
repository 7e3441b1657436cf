// Shows what the server sends, and sends back the line that a button or a field carries. No rule is known here.
import { $, base, notify, send } from "./wire.js";
import { setClock } from "./clock.js";
import { glance, isPrivate, queueMoments } from "./private.js";
import { sound } from "./sound.js";

const state = {};
const drawn = new WeakMap();
let stream, heardAt, lastLine;

function connect() {
  stream?.close();
  heardAt = performance.now();
  stream = new EventSource(`${base}/events`);
  stream.onerror = () => away(state.gone ?? "offline");
  stream.onmessage = ({ data }) => update(JSON.parse(data));
}

function away(why) {
  for (const message of document.querySelectorAll(".away")) message.hidden = message.id !== why;
}

// On a small screen, the board and the conversation take turns to have the room.
function read(isReading) {
  document.body.classList.toggle("reading", isReading && !matchMedia("(min-width: 56rem)").matches);
  $("feed").scrollTop = $("feed").scrollHeight;
}

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

// Only the parts that have changed are replaced, so that focus, a half-typed field and an open fold are kept.
function patch(html) {
  const panel = $("panel"), parts = parsed(html), urgent = $("urgent");
  for (const old of [...panel.children]) if (!parts.some((part) => part.id === old.id)) old.remove();
  parts.forEach((part, place) => {
    const old = $(part.id);
    const isBeingEdited = document.activeElement.isContentEditable && old?.contains(document.activeElement);
    if (old && (isBeingEdited || drawn.get(old) === part.outerHTML)) return;
    drawn.set(part, part.outerHTML);
    if (old) old.replaceWith(part);
    else panel.insertBefore(part, panel.children[place] ?? null);
  });
  if ($("urgent") && $("urgent").dataset.about !== urgent?.dataset.about) {
    panel.scrollTo(0, 0);
    read(false);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }
}

function update(changes) {
  const feed = $("feed"), follows = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 60;
  const draft = state.draft;
  heardAt = performance.now();
  Object.assign(state, { gone: undefined }, changes);
  away(state.gone);
  if (state.gone === "crowded") stream.close();
  if (state.shell !== document.body.dataset.shell) return location.reload();
  if ("inside" in changes) {
    $("talk").hidden = !document.body.classList.toggle("inside", state.inside);
    if (document.body.matches(".table")) $("line").focus();
  }
  if ("panel" in changes) patch(state.panel);
  if ("ask" in changes) $("ask").innerHTML = state.ask;
  if ("speaker" in changes) $("speaker").textContent = state.speaker;
  if (state.draft !== draft && (state.draft || $("line").value === draft)) $("line").value = state.draft ?? "";
  if ("clock" in changes || "panel" in changes) setClock(changes.clock);
  if (state.look && !document.hidden && "look" in changes) glance(state.look);
  if (changes.afresh) feed.replaceChildren();
  for (const entry of changes.entries ?? []) {
    const [shown] = parsed(entry.html), old = $(`entry-${entry.id}`);
    shown.id = `entry-${entry.id}`;
    if (old) old.replaceWith(shown);
    else feed.append(shown);
  }
  sound(changes);
  while (feed.children.length > 400) feed.firstChild.remove();
  if (follows || changes.afresh) feed.scrollTop = feed.scrollHeight;
}

async function act(tap) {
  // A second tap must not land on whatever has just taken the first button's place.
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.remove("settling"), 350);
  $("feed").scrollTop = $("feed").scrollHeight;
  const reply = await send(tap);
  notify(reply.notice);
  queueMoments(reply.moments ?? []);
  return reply;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.target.closest("#feed:not(.reading *), [data-line='/help']")) read(true);
  else if (event.target.closest(".reading #panel")) read(false);
  if (!button || isPrivate(button)) return;
  const { line, answer, does, seat, value } = button.dataset;
  if (line !== undefined) act({ does: "tap", line });
  else if (answer !== undefined) act({ does: "tap", line: answer, answers: state.question });
  else if (does) act({ does, seat, line: value });
  if (event.detail && answer !== undefined && document.body.matches(".table")) $("line").focus();
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target, fields = new FormData(form, event.submitter), { does, starts, empty } = form.dataset;
  if (does) return act({ does, form: Object.fromEntries(fields) });
  if (starts) return act({ does: "tap", line: `${starts} ${[...fields.values()].join(" ") || empty}` });
  const line = $("line").value;
  lastLine = line || lastLine;
  write("");
  read(true);
  if ((await act({ does: "type", line })).notice && !$("line").value) write(line);
});

// A text that is edited in place.
document.addEventListener("focusout", async ({ target }) => {
  if (!target.isContentEditable) return;
  const text = target.textContent.replace(/\s+/g, " ").trim();
  if (text !== target.dataset.was) {
    if (text) notify((await send({ does: "tap", line: `${target.dataset.starts} ${text}` })).notice);
    drawn.delete(target.closest("#panel > *")); // so that a refused text doesn't look saved
  }
  setTimeout(() => patch(state.panel), 100);
});
document.addEventListener("focusin", ({ target }) => {
  if (target.isContentEditable) target.dataset.was = target.textContent.replace(/\s+/g, " ").trim();
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.isContentEditable && key === "Escape") target.textContent = target.dataset.was;
  if (target.isContentEditable && ["Enter", "Escape"].includes(key)) event.preventDefault(), $("line").focus();
  if (target === $("line") && key === "ArrowUp" && !target.value && lastLine) event.preventDefault(), write(lastLine);
});

// On a shared screen, what is typed shows only once the server has said how much of it is public.
async function mask() {
  const line = $("line").value;
  $("say").classList.toggle("masked", Boolean(state.masks && line));
  if (!state.masks || !line) return ($("mask").textContent = "");
  const { shown = "" } = await send({ does: "mask", line });
  if (line !== $("line").value) return;
  $("mask").textContent = shown;
  $("say").classList.toggle("masked", shown !== line);
}
function write(line) {
  $("line").value = line;
  mask();
}
$("line").addEventListener("input", mask);

// A locked screen or a dropped Wi-Fi can leave the stream open and silent.
const isLost = () => state.gone !== "crowded" && (performance.now() - heardAt > 15000 || stream.readyState === EventSource.CLOSED);
document.addEventListener("visibilitychange", () => !document.hidden && (state.look || isLost()) && connect());
addEventListener("online", connect);
setInterval(() => isLost() && connect(), 3000);
connect();
