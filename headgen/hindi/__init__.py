"""English headlines for Hindi news."""
