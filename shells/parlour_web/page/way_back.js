// The way from a table back to the launcher. The host never tells a table's page the launcher's
// link, so only the tab that came from there has it.

const KEY = "launcher";

export function remember(link) {
  try {
    sessionStorage.setItem(KEY, link);
  } catch {
    // With storage turned off, the browser's own Back still works.
  }
}

export function goBack() {
  let link = null;
  try {
    link = sessionStorage.getItem(KEY);
  } catch {
    // The same.
  }
  if (link) location.replace(link);
  else history.back();
}
