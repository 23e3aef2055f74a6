"""The tour: the methods and findings, told step by step for people who know no NLP."""
