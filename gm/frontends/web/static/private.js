// Secrets: a glance on a phone, a private moment on the shared screen, and what shows only while it is held.
import { $, send } from "./wire.js";

const dialog = $("private"), moments = [];
let current, hiding;

export const isPrivate = (element) => dialog.contains(element);

function open(html, isFleeting) {
  clearTimeout(hiding);
  dialog.innerHTML = html;
  dialog.classList.toggle("fleeting", isFleeting);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus();
  if (isFleeting) hiding = setTimeout(next, document.body.dataset.glance * 1000);
}

function next() {
  clearTimeout(hiding);
  current = moments.shift();
  if (current) return open(current.gate || current.html, !current.gate && current.fleeting);
  dialog.replaceChildren();
  dialog.close();
}

export function queueMoments(more) {
  moments.push(...more);
  if (!current && moments.length) next();
}

export function glance(html) {
  queueMoments([{ html, fleeting: true }]);
  send({ does: "seen" });
}

async function whisper(line) {
  dialog.replaceChildren();
  const reply = await send({ does: "whisper", seat: current.seat, line });
  moments.unshift(...(reply.moments ?? []));
  next();
}

dialog.addEventListener("click", (event) => {
  const { step, answer } = event.target.closest("button")?.dataset ?? {};
  if (step === "show") open(current.html, current.fleeting);
  else if (step === "hide") next();
  else if (answer !== undefined) whisper(answer);
});
dialog.addEventListener("keydown", ({ key }) => /^\d$/.test(key) && dialog.querySelector(`[data-answer="${key}"]`)?.click());
dialog.addEventListener("cancel", (event) => (event.preventDefault(), current.asks ? whisper("no") : next()));

const hold = (isHeld) => document.body.classList.toggle("peeking", isHeld);
for (const press of ["pointerdown", "keydown"]) document.addEventListener(press, ({ target }) => hold(!!target.closest("[data-hold]")));
for (const release of ["pointerup", "pointercancel", "keyup"]) document.addEventListener(release, () => hold(false));
document.addEventListener("contextmenu", (event) => event.target.closest("[data-hold]") && event.preventDefault());
document.addEventListener("visibilitychange", () => document.hidden && (hold(false), current?.fleeting && next()));
