// Counts on between two updates. The server alone says what happens when.
import { $ } from "./wire.js";

let clock, setAt;

export function setClock(running) {
  if (running !== undefined) [clock, setAt] = [running, performance.now()];
  tick();
}

function tick() {
  if (!clock || !$("time")) return;
  const passed = clock.ticking ? (performance.now() - setAt) / 1000 : 0;
  const now = Math.floor(Math.min(clock.end, clock.now + passed));
  const left = clock.glass_left === null ? 0 : Math.max(0, clock.glass_left - (clock.glass_held ? 0 : passed));
  $("time").textContent = [Math.floor(now / 60), now % 60].map((n) => String(n).padStart(2, "0")).join(":");
  $("seconds").textContent = clock.glass_left === null ? "" : `${Math.ceil(left)} s`;
  $("sand").value = left / clock.glass_length;
}
setInterval(tick, 200);
