"""Turns each rule's deductions into sentences, and names the earlier facts that they need."""
