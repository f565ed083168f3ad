"""What every game shares: the contract, chance, errors and words."""
