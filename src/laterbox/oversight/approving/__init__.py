"""Who may approve a call, how many must, and whom an ask is assigned to."""
