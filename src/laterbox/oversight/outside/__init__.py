"""Outside agents at the gate. Laterbox judges and records their calls, and runs none."""
