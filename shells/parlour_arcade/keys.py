"""The list of keys."""

KEYS = """
# At the table

- Arrows\tMove the cursor
- Tab, Shift+Tab\tGo round what can be picked
- Enter, Space\tPick it
- Shift+Enter\tSend it home, as a double-click does
- T\tTake or put back a tool, as a right click does
- Esc\tPut down, or go back to the games
- Ctrl+Z, Ctrl+Y\tUndo, redo
- Ctrl+N, Ctrl+R\tNew game, restart
- Ctrl+D, Ctrl+O\tDeal by number; players and options
- Ctrl+B, B\tAdd a bookmark, go to one
- H, S\tHint; show me the solution
- W, R\tShow whether it can be won; rewind to when it could
- M\tMenu

# In forms and lists

- Tab, arrows\tMove between controls; left and right change a value
- Enter, Space\tPress
- Ctrl+Enter\tStart or save
- Any letter\tSearch, in the launcher

# Everywhere

- F1\tRules
- F5\tReload mods
- F11\tFull screen
- Ctrl+M\tMute
- Ctrl+Q\tQuit
- ?\tThis list
"""
