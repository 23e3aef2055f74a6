"""E-mail, and web archives (MHTML), which have the same form."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from email.message import MIMEPart

_HEADERS = re.compile(r"[\s\ufeff]*(?:From \S.*\n)?((?:[!-9;-~]+:.*\n(?:[ \t]+\S.*\n)*){2,})")
_FORWARDED = re.compile(
    r"(?im)^(?:-+ ?forwarded message ?-+|begin forwarded message:)\s*(?:[\w-]+: .*\n)+"
)
_GREETING = re.compile(r"\s*(?:Hi|Hello|Dear|Good (?:morning|afternoon))\b.{0,40}[,:]\n")
_SIGNATURE = re.compile(
    r"(?m)^(?:-- |(?:(?:Best|Kind) (?:regards|wishes)|Regards|Best|Thanks|Sincerely),"
    r"|Sent from my .{1,20}|On .{10,200}\n?.{0,80}wrote:(?=\s*>))$"
)
_ATTACHED = (".docx", ".pdf", ".txt", ".md", ".html", ".htm", ".srt", ".vtt", ".eml")


@dataclass(frozen=True)
class Mail:
    body: str  # plain text or HTML
    attachments: dict[str, bytes]  # those that may be a story, by name

    @property
    def words(self) -> int:
        return len(re.sub(r"(?s)<style.*?</style>|<[^<>]*>", " ", self.body[:100_000]).split())


def is_mail(text: str) -> bool:
    headers = _HEADERS.match(text[:100_000].replace("\r\n", "\n").replace("\r", "\n"))
    names = set(re.findall(r"(?m)^([\w-]+):", headers[1].lower())) if headers else set()
    return "mime-version" in names or ("from" in names and bool(names & {"subject", "message-id"}))


def read(source: bytes | str) -> Mail:
    """A `str` was pasted, so the charset that it names holds only for its encoded parts."""
    from email import message_from_bytes, policy

    is_pasted = isinstance(source, str)
    data = source.encode(errors="replace") if isinstance(source, str) else source
    data = re.sub(rb"(?<==)[ \t]+\n", b"\n", re.sub(rb"\r\n?", b"\n", data))  # padded soft breaks
    message = message_from_bytes(data.lstrip(b"\xef\xbb\xbf \r\n"), policy=policy.default)
    plain, html = (_text(message.get_body([kind]), is_pasted) for kind in ("plain", "html"))
    attachments = {}
    for part in message.iter_attachments():
        name = part.get_filename() or ""
        if part.get_content_type() == "message/rfc822":
            attachments[name or "The forwarded message"] = part.get_content().as_bytes()
        elif name.lower().endswith(_ATTACHED):
            attachments[name] = _bytes(part)
    # The plain version may only say where to see the other.
    is_stub = not plain.strip() or (len(plain) < 200 and len(html) > 2000)
    if html and is_stub:
        return Mail(f"<!---->{html}", attachments)  # known as HTML, however it opens
    return Mail(_letter(plain), attachments)


def _bytes(part: "MIMEPart") -> bytes:
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _text(part: "MIMEPart | None", is_pasted: bool) -> str:
    from w3lib.encoding import html_to_unicode

    if part is None:
        return ""
    is_encoded = part.get("Content-Transfer-Encoding", "").lower() in ("base64", "quoted-printable")
    content_type = "charset=utf-8" if is_pasted and not is_encoded else part.get("Content-Type")
    text = html_to_unicode(content_type, _bytes(part))[1].replace("\r\n", "\n")
    if part.get_param("format") == "flowed":  # RFC 3676: a line that ends in a space goes on
        joint = "" if part.get_param("delsp") == "yes" else " "
        return re.sub(r"(?<!\n--) \n(?!\n)", joint, text)
    return text


def _letter(text: str) -> str:
    """Without the note above a forwarded message, the greeting, and the signature."""
    text = _FORWARDED.split(text)[-1]
    if greeting := _GREETING.match(text):
        text = text[greeting.end() :]
    return _SIGNATURE.split(text)[0].strip() or text
