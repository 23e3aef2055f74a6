"""Links: in the library, on the command line and in the dashboard."""

import click
import pytest
import streamlit
from click.testing import CliRunner

from benchmarks.documents import word_of
from headgen import Article, HeadgenError, generate
from headgen.article import fetching
from headgen.article.fetching import fetch_article
from headgen.article.formats.markup import link_in
from headgen.cli.article_input import ARTICLE
from headgen.ui import links
from tests.news_site import STORY, serving


@pytest.mark.parametrize("path", ["/story", "/moved", "/story.pdf"])
def test_a_link_gives_its_story(site, path):
    assert Article(fetch_article(site.url + path)).text == STORY


def test_the_servers_charset_is_obeyed(site):
    assert Article(fetch_article(f"{site.url}/latin")).text.startswith("Jiří Novák")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "answered 404"),
        ("/loop", "redirects more than 5 times"),
        ("/to-file", "only http and https"),
        ("/stated", "larger than 20 MB"),
        ("/packed", "larger than 20 MB"),
    ],
)
def test_a_failure_names_its_cause(site, path, cause):
    with pytest.raises(HeadgenError, match=cause):
        fetch_article(site.url + path)


def test_a_silent_or_stopped_server_is_given_up(site, monkeypatch):
    with serving() as stopped:
        pass
    with pytest.raises(HeadgenError, match="cannot be reached"):
        fetch_article(stopped.url)
    monkeypatch.setattr(fetching, "TIMEOUT", 0.05)
    with pytest.raises(HeadgenError, match=r"more than 0\.05 seconds"):
        fetch_article(f"{site.url}/silent")


def test_a_file_is_not_fetched(tmp_path):
    (path := tmp_path / "story.txt").write_text(STORY, "utf-8")
    with pytest.raises(HeadgenError, match="only http and https"):
        fetch_article(path.as_uri())


@pytest.mark.parametrize("form", ["{}/story", " <{}/story>\n"])
def test_the_library_refuses_a_link_and_fetches_nothing(site, form):
    with pytest.raises(HeadgenError, match="only a link"):
        generate(form.format(site.url))
    assert not site.asked


def test_only_a_link_that_stands_alone_is_one():
    assert link_in("www.example.org\n") and link_in("example.org/news/1")
    assert not any(map(link_in, ["https://example.org is down.", "Floods", "Rain.Snow", "and/or"]))


def test_a_command_takes_a_file_standard_input_or_a_link(site, tmp_path):
    (path := tmp_path / "story.docx").write_bytes(data := word_of([STORY]))

    @click.command()
    @click.argument("source", type=ARTICLE)
    def show(source):
        click.echo(f"{source.is_file(path)} {Article(source.read()).text}")

    for source in (str(path), "-", f"{site.url}/story"):
        assert CliRunner().invoke(show, [source], data).output == f"{source == str(path)} {STORY}\n"
    assert "No such file" in CliRunner().invoke(show, ["news.old/story.txt"]).output


@pytest.mark.parametrize(
    ("address", "names"),
    [("0.0.0.0", ["localhost"]), (None, ["localhost"]), ("127.0.0.1", ["desk"]), ("::1", [])],
)
def test_a_dashboard_that_others_reach_fetches_nothing(site, monkeypatch, address, names):
    options = {"server.address": address, "server.allowedHosts": names}
    monkeypatch.setattr(streamlit, "get_option", options.get)
    with pytest.raises(HeadgenError, match="open to other computers"):
        links.fetch(f"{site.url}/story")
    assert not site.asked
