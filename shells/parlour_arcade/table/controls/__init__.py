"""What a player reads and presses round the scene: bars, menus, panels and lists."""
