"use strict";
const find = (selector) => document.querySelector(selector);
const settings = JSON.parse(find("#settings").textContent);
const address = new URLSearchParams(location.search);
const [trial, audio, typed, nothing] = ["#trial", "audio", "#typed", "#nothing"].map(find);
const SCALES = ["naturalness", "intelligibility"];
const BLANK = { typed: "", nothing: false, plays: 0 };

// What the browser refuses to keep still lasts for as long as the page is open.
const unsaved = new Map();
const place = (name) => `listening-test/${settings.survey}/${name}`;

function recall(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(place(name)));
  } catch {
    return null;
  }
}

function keep(name, value) {
  try {
    localStorage.setItem(place(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    find("#no-storage").hidden = false;
  }
  return value;
}

const below = (limit) => crypto.getRandomValues(new Uint32Array(1))[0] % limit;
const newCode = () => Array.from({ length: 12 }, () => "bcdfghjklmnpqrstvwxz"[below(20)]).join("");

function shuffled(clips) {
  const order = [...clips];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

// Null when there is none, and NaN when it is no number. Both rows of Arabic-script digits start
// at a multiple of sixteen.
function raterNumber(text) {
  const digits = text.trim().replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (d) => d.charCodeAt(0) % 16);
  return digits === "" ? null : (/^\d{1,6}$/.test(digits) && Number(digits)) || NaN;
}

// Each person's sitting has a place of its own, so that a shared device loses nobody's answers.
const sittingOf = (rater) => `rater-${rater}`;
const invited = raterNumber(address.get("rater") ?? "");
let current = invited ? sittingOf(invited) : recall("current");
let sitting = current && recall(current);
let language = [recall("language"), address.get("lang"), settings.language].find((code) =>
  Object.keys(settings.words).includes(code),
);
let playback = "idle";

function begin(rater) {
  const session = newCode(), count = settings.lists.length;
  const list = rater ? (rater - 1) % count : below(count);
  current = keep("current", sittingOf(rater ?? session));
  sitting = recall(current) ?? keep(current, {
    response: {
      format_version: settings.version,
      survey: settings.survey,
      session,
      browser: recall("browser") ?? keep("browser", newCode()),
      rater,
      list: list + 1,
      started: new Date().toISOString(),
      automated: Boolean(navigator.webdriver),
      answers: [],
    },
    order: shuffled(settings.lists[list]),
    draft: BLANK,
  });
  // Or a reload would go back to the person whose link this was.
  if (invited && invited !== rater) location.replace(location.pathname);
}

const clipNow = () => sitting?.order[sitting.response.answers.length];
const answersFile = () => JSON.stringify(sitting.response, null, 1) + "\n";

function change(draft) {
  sitting.draft = { ...sitting.draft, ...draft };
  keep(current, sitting);
}

function say(element, name) {
  element.dataset.say = name;
  const text = settings.words[language][name] ?? "";
  const wanted = Array.isArray(text) ? text[element.dataset.index] : text;
  // Writing the same text again would make a screen reader repeat it.
  if (element.textContent !== wanted) element.textContent = wanted;
}

function translate() {
  Object.assign(document.documentElement, { lang: language, dir: language === "en" ? "ltr" : "rtl" });
  for (const element of document.querySelectorAll("[data-say]")) say(element, element.dataset.say);
  find("#languages").setAttribute("aria-label", settings.words[language].languages);
  for (const button of find("#languages").children) {
    button.setAttribute("aria-pressed", button.lang === language);
  }
  if (!clipNow()) return;
  const value = sitting.response.answers.length, max = sitting.order.length;
  Object.assign(find("progress"), { max, value });
  find("#progress").textContent = settings.words[language].progress
    .replace("{n}", value + 1)
    .replace("{total}", max);
}

function showPlayback(state) {
  playback = state;
  const heard = sitting.draft.plays > 0;
  find("#questions").disabled = !heard;
  // The button's name stays as it is during a play: a screen reader would talk over the clip.
  say(find("#play"), heard ? "replay" : "play");
  find("#play").classList.toggle("playing", state === "playing");
  say(find("#status"), state === "failed" ? "no_sound" : heard ? "answer_now" : "play_first");
}

function show() {
  const clip = clipNow();
  const screen = !sitting ? "welcome" : clip ? "trial" : "done";
  for (const name of ["welcome", "trial", "done"]) find(`#${name}`).hidden = name !== screen;
  audio.pause();
  if (clip) {
    audio.src = `audio/${clip}.wav`;
    typed.value = sitting.draft.typed;
    nothing.checked = sitting.draft.nothing;
    for (const radio of trial.querySelectorAll("[type=radio]")) {
      radio.checked = sitting.draft[radio.name] === Number(radio.value);
    }
    say(find("#missing"), "");
    showPlayback("idle");
  }
  if (screen === "done") find("textarea").value = answersFile();
  translate();
  find(`#${screen} h2`).focus({ preventScroll: true });
  scrollTo(0, 0);
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answersFile()], { type: "application/json" }));
  link.download = `answers-${sitting.response.rater ?? "x"}-${sitting.response.session}.json`;
  link.click();
}

function complain(element, message, field) {
  say(element, message);
  field.focus();
}

find("#languages").addEventListener("click", ({ target }) => {
  if (!target.lang) return;
  language = keep("language", target.lang);
  translate();
});

find("#welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  const rater = raterNumber(find("#rater").value);
  if (Number.isNaN(rater)) return complain(find("#bad-rater"), "bad_rater", find("#rater"));
  say(find("#bad-rater"), "");
  begin(rater);
  show();
});

find("#play").addEventListener("click", () => {
  if (playback === "playing" && !audio.paused) return;
  // Always from the start, and a failed download is tried again.
  if (audio.error) audio.load();
  audio.currentTime = 0;
  showPlayback("playing");
  audio.play().catch((error) => error.name === "AbortError" || showPlayback("failed"));
});
audio.addEventListener("error", () => clipNow() && showPlayback("failed"));
audio.addEventListener("pause", () => clipNow() && audio.paused && showPlayback("idle"));
audio.addEventListener("ended", () => {
  // A phone's media controls can skip to the end, which is not listening.
  const { played, duration } = audio;
  let heard = 0;
  for (let part = 0; part < played.length; part++) heard += played.end(part) - played.start(part);
  if (heard >= duration * 0.9) change({ plays: sitting.draft.plays + 1 });
  showPlayback("idle");
});

trial.addEventListener("input", ({ target }) => {
  if (target === typed) nothing.checked = false;
  if (target === nothing && nothing.checked) typed.value = "";
  const rating = target.type === "radio" ? { [target.name]: Number(target.value) } : {};
  change({ typed: typed.value, nothing: nothing.checked, ...rating });
  say(find("#missing"), "");
});

trial.addEventListener("submit", (event) => {
  event.preventDefault();
  const { nothing: heardNone, ...draft } = sitting.draft;
  const unrated = SCALES.find((scale) => !draft[scale]);
  if (!draft.plays) return;
  if (!heardNone && !draft.typed.trim()) return complain(find("#missing"), "need_typed", typed);
  if (unrated) return complain(find("#missing"), "need_rating", trial.elements[unrated][0]);
  sitting.response.answers.push({ clip: clipNow(), ...draft });
  sitting.draft = BLANK;
  keep(current, sitting);
  show();
});

find("#save-early").addEventListener("click", download);
find("#download").addEventListener("click", download);
find("#another").addEventListener("click", () => {
  if (!confirm(settings.words[language].confirm_another)) return;
  current = sitting = keep("current", null);
  find("#rater").value = "";
  show();
});

// A second tab follows the first, so that it never writes older answers over newer ones.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== place(current) || !newValue) return;
  sitting = recall(current);
  show();
});
addEventListener("beforeunload", (event) => unsaved.has(current) && event.preventDefault());

find("#rater").value = address.get("rater") ?? "";
show();
