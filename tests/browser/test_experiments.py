import csv

from playwright.sync_api import expect

from headgen import generate
from headgen.evaluation.proofs import OPENING, REFERENCE
from tests.browser.actions import button, settle

CORPUS = (
    "Stories from May\n"
    "Nr;Inhalt;Reference\n"
    "=1;Acme paid $5 for <b>tea</b> and $6 for *jam*;Acme paid\n"
    '2;"The ferry sailed from Hull on Monday.\nIts crew cheered.";The ferry sailed from Hull\n'
    "3;;Nothing\n"
)


def upload(within, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    within.locator("input[type=file]").first.set_input_files(file)


def submit(page, popover, name, text, button):
    page.get_by_role("button", name=popover).click()
    form = page.get_by_test_id("stPopoverBody")
    with page.expect_response("**/upload_file/**"):
        upload(form, name, text)
    form.get_by_role("button", name=button, exact=True).click()


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path().read_text("utf-8-sig")


def test_a_sweep_on_an_upload_gets_another_system_and_opens_for_whoever_has_its_file(visit):
    page = visit("/experiments")
    upload(page, "may.csv", CORPUS)
    expect(page.get_by_role("alert")).to_contain_text("Choose the column")
    choose(page, "Article", "Inhalt")
    expect(page.locator(".hg-preview")).to_contain_text("$5 for <b>tea</b> and $6 for *jam*")
    expect(page.get_by_role("alert")).to_contain_text("Line 6 has no article")
    page.get_by_role("radio", name="Sweep a parameter").click()
    page.get_by_label("Values, with commas between").fill("15, 30, 60")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("may.csv: 3 of 3 articles done.")).to_be_visible()
    expect(page.locator(".hg-proofs")).to_contain_text("Line 6 has no article")
    page.get_by_role("radio", name="Scores").click()
    expect(page.locator(".scatterlayer .point")).to_have_count(3)

    desk = "ID,Headline\n3,Nothing\n1,=Acme paid\n2,The ferry sailed from Hull\n"
    submit(page, "Add a system", "Desk.csv", desk, "Add as a row")
    expect(page.get_by_text("Added: Desk.")).to_be_visible()
    page.get_by_role("radio", name="Overview").click()
    expect(page.locator(".hg-findings")).to_contain_text("Desk")
    assert ",'=Acme paid," in download(page, "Download headlines")

    other = visit("/experiments", color_scheme="dark")
    expect(other.get_by_role("button", name="Run", exact=True)).to_be_disabled()
    expect(other.get_by_text("may.csv")).to_have_count(0)
    other.get_by_role("button", name="Use the demo corpus").click()
    expect(other.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    submit(other, "Open a saved run", "run.jsonl", download(page, "Save run"), "Open")
    other.get_by_role("radio", name="Scores").click()
    other.get_by_role("radio", name="Overview").click()
    expect(other.locator(".hg-findings")).to_contain_text("Desk")


def test_a_list_of_pairings_opens_on_the_defaults_headlines_with_the_doubted_first(visit):
    page = visit("/experiments")
    button(page, "Remove all").click()
    expect(page.get_by_role("alert")).to_contain_text("Add at least one")
    button(page, "Add a grid").click()
    for name in ("TF", "Prefix"):
        button(page, name).click()
        settle(page)
    button(page, "Add each selector with each realizer").click()
    page.keyboard.press("Escape")
    for count in (2, 3):
        button(page, "Add a pairing").click()
        expect(button(page, "Remove")).to_have_count(count)
    expect(page.get_by_text("listed twice runs once")).to_be_visible()
    choose(page, "Realizer 3", "Hybrid")
    settle(page)
    button(page, "Settings").last.click()
    page.get_by_role("slider", name="Caution").press("End")
    expect(page.get_by_text("Caution: 3")).to_be_visible()
    page.get_by_role("link", name="Results").click()
    expect(page.locator(".hg-findings")).to_be_visible()
    page.get_by_role("link", name="Experiments").click()
    expect(page.get_by_text("Caution: 3")).to_be_visible()

    stories = "By Ann Lee\n\nThe ferry sailed from Hull on Monday.", "Snow closed the pass at noon."
    upload(page, "two.csv", 'id,text,ref\na,"{}",Ferry sails\nb,{},Snow\n'.format(*stories))
    expect(page.get_by_text("2 rows, 2 with references")).to_be_visible()
    button(page, "Run").click()
    rows = page.locator(".hg-proofs tbody tr")
    expect(page.locator(".hg-findings h2")).to_contain_text("2 headlines")
    expect(page.locator(".hg-proof").filter(has_text=generate(stories[0]).text)).to_have_count(1)
    expect(rows.filter(has_text="Ferry sails")).to_contain_text("The ferry sailed from Hull")
    expect(page.locator(".hg-proofs")).not_to_contain_text("Ann Lee")
    header = next(csv.reader(download(page, "Download headlines").splitlines()))
    assert header[1:5] == ["salience + writer", "salience + writer: verdict", OPENING, REFERENCE]
    assert header[5::2] == ["tf + prefix", "salience + hybrid, caution = 3.0", "error"]

    desk = "Ferry sailed from Hull on Monday\nSnow closed 7 passes\n"
    submit(page, "Add a system", "Desk.txt", desk, "Add as a row")
    expect(page.get_by_text("Added: Desk.")).to_be_visible()
    page.keyboard.press("Escape")
    choose(page, "Headlines of", "Desk")
    expect(rows.first.locator(".hg-proof")).to_have_text("Snow closed 7 passes")
    expect(rows.first.locator("td").nth(1)).to_contain_text("7")
    assert download(page, "Download headlines").startswith("id,Desk,Desk: verdict,")


def test_another_systems_columns_are_chosen_and_it_is_replaced_and_removed(visit):
    page = visit("/experiments")
    upload(page, "two.csv", "id,text,ref\na,It rained all day.,Rain\nb,It snowed all day.,Snow\n")
    expect(page.get_by_text("2 rows, 2 with references")).to_be_visible()
    page.get_by_role("button", name="Run", exact=True).click()
    findings, form = page.locator(".hg-findings"), page.get_by_test_id("stPopoverBody")
    page.get_by_role("radio", name="Scores").click()
    expect(findings).to_contain_text("systems tie")

    page.get_by_role("button", name="Add a system").click()
    upload(form, "Desk.csv", "key,headline,prediction\nz,Fog,Grey\nb,Snow,Cold\n")
    expect(form.get_by_role("alert")).to_contain_text("Choose the column")
    choose(page, "Id", "key")
    choose(page, "Headline", "headline")
    expect(form.get_by_role("alert")).to_contain_text("the corpus's own references")
    choose(page, "Headline", "prediction")
    expect(form.locator(".hg-preview")).to_contain_text("Cold")
    expect(form.get_by_role("alert")).to_contain_text('ignored: 1, such as "z"')
    form.get_by_role("button", name="Add as a row").click()
    expect(page.get_by_text("Added: Desk. It lacks 1")).to_be_visible()

    submit(page, "Add a system", "Desk.txt", "Wet, again\nCold\n", "Replace its row")
    expect(page.get_by_text("Added: Desk.", exact=True)).to_be_visible()
    assert '"Wet, again"' in download(page, "Download headlines")
    expect(findings).to_contain_text("of 3 systems")
    page.get_by_role("button", name="Remove a system").click()
    choose(page, "Added system", "Desk")
    form.get_by_role("button", name="Remove", exact=True).click()
    expect(findings).to_contain_text("2 systems")
    expect(findings).not_to_contain_text("of 3 systems")
    assert "Desk" not in download(page, "Save run")


def test_a_long_run_survives_a_change_of_page_and_cancelling_keeps_its_headlines(visit):
    page = visit("/experiments")
    upload(page, "long.csv", "text\n" + ("The ferry sailed from Hull. " * 200 + "\n") * 99)
    expect(page.get_by_text("99 rows, 0 with references")).to_be_visible()
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("button", name="Cancel")).to_be_enabled()
    page.get_by_role("link", name="Studio").click()
    expect(page.locator(".hg-headline")).to_be_visible()
    page.get_by_role("link", name="Experiments").click()
    expect(page.get_by_role("button", name="Cancel")).to_be_enabled()
    expect(page.get_by_text("Writing: 0 of")).to_have_count(0)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    lines = download(page, "Download headlines").splitlines()
    assert 1 < len(lines) < 100 and "ferry sailed" in lines[1].lower()
    expect(page.locator(".hg-proofs tbody tr")).to_have_count(min(25, len(lines) - 1))
    page.get_by_role("radio", name="Scores").click()
    for view in ("Overview", "Table", "Intervals", "Quality and time", "Articles"):
        page.get_by_role("radio", name=view).click()
        expect(page.get_by_role("radio", name=view)).to_be_checked()
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        expect(page.get_by_test_id("stException")).to_have_count(0)
    page.get_by_role("radio", name="Set up").click()
    expect(page.get_by_text("99 rows, 0 with references")).to_be_visible()
