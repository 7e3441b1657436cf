// Shows what the server sends, and sends back the line that a button carries. No rule is known here.
"use strict";
const base = location.pathname.replace(/\/$/, "");
const $ = (id) => document.getElementById(id);
let stream, clock, receivedAt, lastHtml, openGroup, hideLook, hideToast;
let busy = false;
const unfolded = new Set();

function connect() {
  stream?.close();
  receivedAt = performance.now();
  stream = new EventSource(`${base}/events`);
  stream.onerror = () => ($("offline").hidden = false);
  stream.onmessage = (message) => {
    const update = JSON.parse(message.data);
    $("offline").hidden = true;
    [clock, receivedAt] = [update.clock, performance.now()];
    if (update.html !== lastHtml) {
      const wasUrgent = $("urgent");
      $("page").innerHTML = lastHtml = update.html;
      restore();
      if (!wasUrgent && $("urgent")) {
        scrollTo(0, 0);
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
      }
    }
    tick();
  };
}

// The page is replaced at each update, and a half-made choice must outlive that.
function restore() {
  for (const group of document.querySelectorAll("[data-group]")) group.hidden = group.dataset.group !== openGroup;
  for (const opener of document.querySelectorAll("[data-opens]")) opener.ariaExpanded = opener.dataset.opens === openGroup;
  for (const id of unfolded) if ($(id)) $(id).open = true;
}

function tick() {
  $("clock").hidden = !clock;
  if (!clock) return;
  const passed = clock.ticking ? (performance.now() - receivedAt) / 1000 : 0;
  const now = Math.floor(Math.min(clock.end, clock.now + passed));
  $("time").textContent = [Math.floor(now / 60), now % 60].map((n) => String(n).padStart(2, "0")).join(":");
  const left = clock.glass ? Math.max(0, clock.glass.left - passed) : 0;
  $("glass").textContent = clock.glass && !clock.paused ? `${clock.glass.label} ${Math.ceil(left)} s` : clock.idle;
  $("sand").value = left;
}

async function post(path, body) {
  // The same body is sent again after a Wi-Fi drop: its id makes it act once.
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      const headers = { "Content-Type": "application/json" };
      const signal = AbortSignal.timeout?.(2500);
      return await (await fetch(`${base}/${path}`, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
  return { error: $("offline").textContent };
}

function dropLook() {
  clearTimeout(hideLook);
  $("look").hidden = true;
  $("look").replaceChildren();
}

function show(reply) {
  if (reply.error || reply.text) {
    $("toast").textContent = reply.error || reply.text;
    $("toast").hidden = false;
    clearTimeout(hideToast);
    hideToast = setTimeout(() => ($("toast").hidden = true), 4000);
  }
  if (reply.look) {
    $("look").innerHTML = reply.look;
    $("look").hidden = false;
    hideLook = setTimeout(dropLook, $("look").dataset.seconds * 1000);
  }
}

document.addEventListener("click", async (event) => {
  const { line, seat, opens, dismiss } = event.target.closest("button")?.dataset ?? {};
  if (dismiss) dropLook();
  if (opens) openGroup = openGroup === opens ? undefined : opens;
  if ((line || seat) && !busy) {
    [busy, openGroup] = [true, undefined];
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    show(await (seat ? post("claim", { seat }) : post("act", { id, line })));
    busy = false;
  }
  restore();
  if (opens) document.querySelector("[data-group]:not([hidden])")?.scrollIntoView({ block: "nearest" });
});
document.addEventListener("toggle", ({ target }) => unfolded[target.open ? "add" : "delete"](target.id), true);

const hold = (held) => document.body.classList.toggle("peeking", held);
for (const press of ["pointerdown", "keydown"]) document.addEventListener(press, (event) => hold(!!event.target.closest("#allegiance")));
for (const release of ["pointerup", "pointercancel", "keyup"]) document.addEventListener(release, () => hold(false));
document.addEventListener("contextmenu", (event) => event.target.closest("#allegiance") && event.preventDefault());

// A locked screen or a dropped Wi-Fi can leave the stream open and silent.
document.addEventListener("visibilitychange", () => (document.hidden ? (dropLook(), hold(false)) : connect()));
addEventListener("online", connect);
setInterval(() => (performance.now() - receivedAt > 25000 || stream.readyState === EventSource.CLOSED) && connect(), 3000);
setInterval(tick, 200);
connect();
