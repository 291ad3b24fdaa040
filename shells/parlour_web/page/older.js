// What Safari lacked until 15.4.

for (const [name, method] of Object.entries({
  at(index) {
    return this[index < 0 ? this.length + index : index];
  },
  findLastIndex(test) {
    return this.map((each, index) => Boolean(test(each, index))).lastIndexOf(true);
  },
  findLast(test) {
    return this[this.findLastIndex(test)];
  },
})) {
  if (!Array.prototype[name]) Object.defineProperty(Array.prototype, name, { value: method });
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.showModal ??= () => dialog.setAttribute("open", "plain");
  dialog.close ??= () => dialog.removeAttribute("open");
}
