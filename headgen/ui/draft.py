"""A visitor's edit of one article's headline, and the others that they compare with it."""

from dataclasses import dataclass, field


@dataclass
class Draft:
    key: int  # of its text field, so that late keystrokes cannot reach another article's draft
    text: str | None = None  # None while the editor is closed
    replaced: list[str] = field(default_factory=list)
    others: str = ""  # other people's headlines, one a line
    offered: tuple[str, ...] = ()  # the headlines on the page that a click can start from

    def write(self, text: str) -> None:
        self.text = text

    def write_others(self, text: str) -> None:
        self.others = text

    def take(self, headline: str) -> None:
        """Start again from a headline. What it replaces can be brought back."""
        if self.text and self.text != headline:
            self.replaced.append(self.text)
        self.text = headline

    def undo(self) -> None:
        """Swap in what was last replaced. The present text goes to the back, and is not lost."""
        if self.replaced:
            self.replaced.insert(0, self.text or "")
            self.text = self.replaced.pop()

    def discard(self) -> None:
        self.text, self.replaced = None, []
