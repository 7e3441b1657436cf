// The chime and the narrator's voice, on the table's page.
import { $ } from "./wire.js";

const audio = $("sound") && new AudioContext();
const spoken = new Map(); // how much of each entry has been read, since a passage grows as it is told
// A voice that isn't local would send the story to its maker's servers.
const voice = () => window.speechSynthesis?.getVoices().find((v) => v.localService && v.lang.startsWith(document.documentElement.lang));

function chime() {
  [880, 660, 880].forEach((pitch, beat) => {
    const at = audio.currentTime + beat * 0.22, gain = new GainNode(audio), tone = new OscillatorNode(audio, { frequency: pitch });
    gain.gain.setValueAtTime(0.3, at);
    gain.gain.exponentialRampToValueAtTime(0.001, at + 0.6);
    tone.connect(gain).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.6);
  });
}

export function sound({ entries = [], afresh }) {
  if (afresh) return window.speechSynthesis?.cancel(); // the X-card, or a reload
  if (audio?.state === "running" && entries.some((entry) => entry.bell)) chime();
  for (const { id, aloud } of $("aloud")?.ariaPressed === "true" ? entries : []) {
    const words = aloud.slice(spoken.get(id) ?? 0);
    spoken.set(id, aloud.length);
    if (words) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice: voice() }));
  }
}

if (audio) {
  // Browsers play nothing until the page has been touched.
  (audio.onstatechange = () => ($("sound").hidden = audio.state === "running"))();
  for (const touch of ["click", "keydown"]) document.addEventListener(touch, () => audio.resume());
}
if ($("aloud") && window.speechSynthesis) {
  (speechSynthesis.onvoiceschanged = () => ($("aloud").hidden = !voice()))();
  $("aloud").addEventListener("click", ({ target }) => {
    target.ariaPressed = target.ariaPressed !== "true";
    speechSynthesis.cancel();
  });
}
