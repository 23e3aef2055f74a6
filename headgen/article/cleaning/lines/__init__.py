"""The classifier of a page's lines: story, old headline, byline, caption or furniture."""
