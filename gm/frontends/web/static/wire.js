export const base = location.pathname.replace(/\/$/, "");
export const $ = (id) => document.getElementById(id);
let hiding;

export async function send(tap) {
  // The same body is sent again after a Wi-Fi drop: its id makes it act once.
  const body = JSON.stringify({ id: crypto.getRandomValues(new Uint32Array(3)).join("-"), ...tap });
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      return await (await fetch(`${base}/act`, { method: "POST", headers: { "Content-Type": "application/json" }, body })).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 300));
    }
  }
  return { notice: $("offline").textContent };
}

export function notify(text) {
  clearTimeout(hiding);
  $("notice").textContent = text ?? "";
  $("notice").hidden = !text;
  if (text) hiding = setTimeout(notify, 3000 + 40 * text.length);
}
$("notice").addEventListener("click", () => notify());
