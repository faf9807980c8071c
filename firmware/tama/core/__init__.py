"""The jobs that the loop hands out. Each is told how much time has passed, and none waits."""
