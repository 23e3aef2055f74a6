"""What a line of a page can be."""

from enum import IntEnum


class Label(IntEnum):
    """The numbers are columns of the trained table."""

    LEAD = 0
    STORY = 1
    HEADLINE = 2
    STANDFIRST = 3
    HEADING = 4
    BYLINE = 5
    DATE = 6
    CAPTION = 7
    CREDIT = 8
    NOTE = 9
    COOKIES = 10
    FURNITURE = 11
    MENU = 12
    FOOTER = 13  # opens what follows a story, as "Most read" does
    OUTSIDE = 14
    CONTACT = 15
    ABOUT = 16


OLD_HEADLINE, MENU, OUTSIDE = "old headline", "menu", "outside the story"
# The kind of `SetAside` that each becomes. The story has none.
KINDS = {
    Label.LEAD: "",
    Label.STORY: "",
    Label.HEADLINE: OLD_HEADLINE,
    Label.STANDFIRST: "standfirst",
    Label.HEADING: "heading",
    Label.BYLINE: "byline",
    Label.DATE: "date",
    Label.CAPTION: "caption",
    Label.CREDIT: "caption",
    Label.NOTE: "editor's note",
    Label.COOKIES: "cookie notice",
    Label.FURNITURE: "page furniture",
    Label.MENU: MENU,
    Label.FOOTER: MENU,
    Label.OUTSIDE: OUTSIDE,
    Label.CONTACT: "contact",
    Label.ABOUT: "boilerplate",
}
