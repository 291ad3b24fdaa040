"""What lies on the felt: the scene, the seats beside it, and the marks and pointers over it."""
