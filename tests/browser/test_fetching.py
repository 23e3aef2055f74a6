"""A first start, with a hub on this computer that stalls and then sends the wrong bytes."""

from playwright.sync_api import expect

from tests.browser.conftest import Dashboard
from tests.models.mock_hub import mock_hub


def test_hybrid_works_meanwhile_and_the_download_can_be_declined(browser, bare_cache, tmp_path):
    with mock_hub(b"not the model", ["stall"]) as (address, downloads), browser.new_page() as page:
        dashboard = Dashboard(
            tmp_path,
            HEADGEN_CACHE_DIR=str(bare_cache),
            HF_ENDPOINT=address,
            HF_HUB_CACHE=str(tmp_path / "hub"),
            HF_HUB_DOWNLOAD_TIMEOUT="120",
        )
        dashboard.start()
        try:
            page.goto(f"http://127.0.0.1:{dashboard.port}")
            banner = page.locator(".st-key-hg-models")
            expect(page.locator(".hg-facts")).to_contain_text("Hybrid")
            expect(page.locator(".hg-top .hg-checks")).to_contain_text("Only the rules")
            expect(banner).to_contain_text("Fetching the models")
            expect(banner.get_by_role("progressbar")).to_be_visible()

            page.get_by_role("button", name="Decline").click()
            expect(banner).to_contain_text("The download was declined")
            before = len(downloads)
            page.goto(f"http://127.0.0.1:{dashboard.port}/compare")
            expect(page.locator('.hg-grid[aria-busy="false"]')).not_to_contain_text("Writer")
            expect(banner).to_contain_text("The download was declined")
            assert len(downloads) == before

            page.get_by_role("button", name="Fetch the models").click()
            expect(banner).to_contain_text("came damaged")
            expect(page.get_by_test_id("stException")).to_have_count(0)
        finally:
            dashboard.stop()
