"""The table: fitting, drawing and animating a scene, and turning input into picks."""
