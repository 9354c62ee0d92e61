"""Turns each rule's deductions into sentences and drawings."""
