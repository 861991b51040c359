"use strict";
const byId = (id) => document.getElementById(id);
const tasks = [...document.querySelectorAll(".task")];

function applyFilters() {
  const state = byId("state").value;
  const type = byId("type").value;
  const words = byId("find").value.trim().toLowerCase();
  for (const task of tasks) {
    task.hidden = !(["", task.dataset.state, task.dataset.stage].includes(state) &&
      ["", task.dataset.type].includes(type) && task.textContent.toLowerCase().includes(words));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector(".task:not([hidden])");
  }
  const shown = tasks.filter((task) => !task.hidden).length;
  byId("shown").textContent = shown === tasks.length ? "" : `Showing ${shown} of ${tasks.length}`;
}

function play(film) {
  const durations = film.dataset.durations.split(" ").map(Number);
  const restBeforeReplay = "once" in film.dataset ? 1000 : 0;
  const show = (frame) => {
    film.firstElementChild.style.transform = `translateY(${-100 * frame / durations.length}%)`;
    const last = frame === durations.length - 1;
    const delay = Math.max(durations[frame], 16) + (last ? restBeforeReplay : 0);
    setTimeout(() => show(last || !byId("play").checked ? 0 : frame + 1), delay);
  };
  show(0);
}

const filters = byId("filters");
filters.hidden = tasks.length === 0;
filters.addEventListener("input", applyFilters);
filters.addEventListener("change", applyFilters);
filters.addEventListener("submit", (event) => event.preventDefault());
// A browser that goes back to the page restores the fields without an event.
addEventListener("pageshow", applyFilters);
byId("play").checked = !matchMedia("(prefers-reduced-motion: reduce)").matches;
document.querySelectorAll(".film[data-durations]").forEach(play);
