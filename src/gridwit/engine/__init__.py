"""Variables with small domains, and rules that narrow them and can say why. Knows no genre."""
