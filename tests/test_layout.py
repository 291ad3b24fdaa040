"""The source stays easy to find one's way in, and the manual's links lead somewhere."""

import re
from collections import Counter

from support.mods import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def test_no_folder_is_a_heap():
    files = [file for top in ("core", "plugins", "shells") for file in (ROOT / top).rglob("*.py")]
    private = (f for f in files if f.parent.name != "kit" or f.name.startswith("_"))
    sizes = Counter(file.parent for file in private if file.name != "__init__.py")
    assert [folder for folder, size in sizes.items() if size > 16] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    dead = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append(f"{page.name}: {path}#{anchor}")
    assert dead == []


def test_every_source_file_that_a_page_names_is_there():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = re.findall(r"\b(?:core|shells|tests)/[\w/.]*\w(?![\w/.]*[-*])", text)
    assert [path for path in named if not (ROOT / path).exists()] == []
