"""The tools that the agent can call, and the connections behind them."""
