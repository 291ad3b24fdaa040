// Stepping through games. A step is its caption, its view, how many marks it keeps, and the rest.
for (const replay of document.querySelectorAll(".replay")) {
  const [marks, steps] = JSON.parse(replay.querySelector("script").textContent);
  const [table, slider, caption] = ["svg", "input", "output"].map((s) => replay.querySelector(s));
  const show = () => {
    const [words, view] = steps[slider.value];
    const shown = steps
      .slice(0, slider.valueAsNumber + 1)
      .reduce((before, [, , kept, rest]) => before.slice(0, kept).concat(rest), []);
    table.innerHTML = shown.map((mark) => marks[mark]).join("");
    table.setAttribute("viewBox", view);
    caption.textContent = words;
  };
  slider.addEventListener("input", show);
  for (const button of replay.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.value);
      show();
    });
  }
}
