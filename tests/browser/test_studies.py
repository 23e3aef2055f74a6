import re

from playwright.sync_api import expect

from headgen.studies import links, raters, store
from headgen.studies.study import Item, Story, Study

PHONE = {"width": 390, "height": 844}
ODD = "Acme pays $5 for <b>tea</b> and $6 for *jam*"


def button(page, name):
    return page.get_by_role("button", name=name)


def join(visit, path, name):
    page = visit(path)
    page.set_viewport_size(PHONE)
    page.get_by_label("Your name").fill(name)
    button(page, "Start").click()
    return page


def choose(page, *values):
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    expect(page.get_by_role("radiogroup")).to_have_count(len(values))
    for place, value in enumerate(values):
        page.get_by_role("radiogroup").nth(place).get_by_role("radio", name=str(value)).dblclick()


def save(page, done):
    button(page, "Save and go on").dblclick()
    expect(page.locator(".hg-status")).to_contain_text(f"{done} done")


def stored(design):
    items = [Item("h1", ODD, ["<i>$a$</i>"], {}), Item("h2", "Tea bought", ["b", "c"], {})]
    story = Story("1", "Acme bought tea.", ["Acme buys tea"], items)
    systems = {"<i>$a$</i>": {}, "b": {}, "c": {}}
    return store.create(Study("*Tea*", design, "Shop", 1, 0, systems, [story]))


def test_a_study_goes_from_creation_through_two_raters_to_results_and_deletion(visit, server):
    owner = visit("/studies")
    button(owner, "Use the demo corpus").click()
    expect(owner.get_by_text("28 of 30 articles give a margin of error of ±4.9%")).to_be_visible()
    button(owner, re.compile("^Remove$")).first.click()
    owner.get_by_text("The references too").click()
    owner.get_by_label("Articles", exact=True).fill("1")
    owner.keyboard.press("Enter")
    expect(owner.get_by_text("Screens for each rater: up to 4.")).to_be_visible()
    button(owner, "Create the study").click()
    expect(owner.get_by_text("This study is empty")).to_be_visible()
    path = owner.get_by_label("Link for raters").input_value().removeprefix(server)
    keys = store.all_keys()[-1]
    assert owner.url == links.owners(server, keys)
    expect(owner.get_by_role("alert")).to_contain_text("Save this link")
    later = owner.context.new_page()
    later.goto(f"{server}/studies")
    expect(later.locator(".hg-owned a")).to_have_attribute("href", owner.url)
    later.close()
    items = store.for_owner(keys).study.stories[0].items
    (reference,) = [item.headline for item in items if item.systems == ["Reference"]]

    for name, low in (("Asha", 1), ("Ben", 2)):
        page = join(visit, path, name)
        for done, questions in enumerate((3, 3, 1, 1), 1):
            judged = page.locator(".hg-judged").text_content()
            choose(page, *[5 if judged == reference else low] * questions)
            expect(page.locator(".hg-context")).to_have_count(int(done > 2))
            expect(button(page, "Save and go on")).to_be_in_viewport()
            assert page.get_by_test_id("stMain").evaluate("e => e.scrollWidth") == PHONE["width"]
            assert not re.search(
                rf"lead \+|prefix|Reference|{keys.secret}", page.inner_html("body")
            )
            expect(page.locator("a:not([href^='#'])")).to_have_count(0)
            assert page.url == server + path
            save(page, f"{done} of 4")
            page.reload()
        expect(page.get_by_text("Thank you")).to_be_visible()

    button(owner, "Refresh").click()
    expect(owner.locator(".hg-table tbody tr")).to_have_text(
        ["Reference" + "5.00" * 4 + "0", "lead + prefix" + "1.50" * 4 + "0"]
    )
    expect(owner.locator(".hg-drawing rect")).to_have_count(12)
    for view, shown in {"Differences": "-3.50", "Agreement": "0.83", "Metrics": "rho"}.items():
        owner.get_by_role("radio", name=view).click()
        expect(owner.locator(".hg-table")).to_contain_text(shown)
    owner.get_by_role("radio", name="Raters and data").click()
    with owner.expect_download() as export:
        button(owner, "Export ratings").click()
    with owner.expect_response("**/upload_file/**"):
        owner.locator("input[type=file]").set_input_files(export.value.path())
    button(owner, re.compile("^Import$")).click()
    expect(owner.get_by_text("Ratings added: 0. Already in the study: 16.")).to_be_visible()
    button(owner, "Delete the study").click()
    expect(owner.get_by_role("dialog")).to_contain_text("16 so far")
    assert keys in store.all_keys()
    button(owner, "Delete for good").click()
    expect(owner.get_by_text("1. The articles")).to_be_visible()
    owner.wait_for_function("!Object.keys(localStorage).join().includes('headgen-study')")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("opens no study")


def test_two_tabs_rank_once_and_a_name_or_a_code_opens_nothing(visit):
    keys = stored("preference")
    path = links.invitation("", keys.code)
    first = join(visit, path, "Asha Rao")
    expect(first.locator(".hg-ranked").filter(has_text=ODD)).to_be_visible()
    second = first.context.new_page()
    second.goto(first.url)
    choose(second, 1, 1)
    button(second, "Save and go on").click()
    expect(second.get_by_role("alert")).to_contain_text("same place")
    choose(first, 1, 2)
    save(first, "1 of 1")
    second.get_by_role("radio", name="2").first.click()
    button(second, "Save and go on").click()
    expect(second.get_by_text("Your first answers stand")).to_be_visible()
    assert len(raters.collected(keys)[1]) == 2

    other = join(visit, path, " asha  RAO")
    expect(other.get_by_role("alert")).to_contain_text("already rates under that name")
    other.goto(other.url.replace("rate=", "study="))
    expect(other.get_by_role("alert")).to_contain_text("opens no study")
    other.get_by_role("link", name="Studies").click()
    expect(other.get_by_text("1. The articles")).to_be_visible()
    assert keys.code not in other.content()
    expect(visit(links.owners("", keys)).locator(".hg-table")).to_contain_text("<i>$a$</i>")


def test_references_come_second_and_a_raters_own_link_resumes_elsewhere(visit, server):
    path = links.invitation("", stored("clarity").code)
    page = join(visit, path, "Asha")
    for done in (1, 2):
        choose(page, 3)
        assert "Acme b" not in page.content()
        save(page, f"{done} of 4")
    page.get_by_text("Another device").click()
    elsewhere = visit(page.get_by_label("Your own link").input_value().removeprefix(server))
    expect(elsewhere.locator(".hg-context")).to_contain_text("Acme buys tea")
    expect(elsewhere).to_have_url(server + path)
    button(page, "Let someone else rate here").click()
    expect(page.get_by_label("Your name")).to_have_value("")


def test_a_removed_rater_is_told_even_after_a_reload(visit):
    keys = stored("clarity")
    page = join(visit, links.invitation("", keys.code), "Asha")
    choose(page, 3)
    raters.remove(keys, *raters.collected(keys)[0])
    button(page, "Save and go on").click()
    expect(page.get_by_text("The organiser has removed you")).to_be_visible()
    page.reload()
    button(page, "Start as a new rater").click()
    expect(page.get_by_label("Your name")).to_have_value("")
