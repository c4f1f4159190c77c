"""Answers to puzzles: reading them in any form, and marking them. docs/answers.md gives the rules."""
