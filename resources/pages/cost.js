"use strict";
const byId = (id) => document.getElementById(id);
const form = byId("rates");
const rate = (id) => byId(id).valueAsNumber;

function productionHours(row) {
  const [backgrounds, props, frames] = [...row.querySelectorAll(".count")].map((cell) => Number(cell.textContent));
  return backgrounds * rate("background-hours") + props * rate("prop-hours") + frames * rate("frame-hours");
}

function update() {
  const valid = form.checkValidity();
  const text = (amount) => valid ? (Math.round(amount * 100) / 100)
    .toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 }) : "–";
  const style = rate("style-hours");
  const production = productionHours(document.querySelector("tfoot .work"));
  const revisions = production * rate("revision-rounds") * rate("revision-percent") / 100;
  const subtotal = style + production + revisions;
  const overhead = subtotal * rate("overhead-percent") / 100;
  const sums = { style, production, revisions, subtotal, overhead, total: subtotal + overhead };

  for (const row of document.querySelectorAll("[data-sum]")) {
    row.cells[1].textContent = text(sums[row.dataset.sum]);
    row.cells[2].textContent = text(sums[row.dataset.sum] * rate("rate"));
  }
  for (const row of document.querySelectorAll(".work")) {
    row.querySelector(".hours").textContent = text(productionHours(row));
  }
  for (const label of document.querySelectorAll(".currency")) {
    label.textContent = byId("currency").value;
  }
  byId("hours").textContent = text(sums.total);
  byId("cost").textContent = text(sums.total * rate("rate"));
  byId("mistake").hidden = valid;
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
// The fields get their old values only after this event.
form.addEventListener("reset", () => setTimeout(update));
// A browser that goes back to the page restores the fields without an event.
addEventListener("pageshow", update);
