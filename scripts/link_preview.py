"""Draws the picture that a chat shows for a link: `python -m scripts.link_preview`."""

from playwright.sync_api import sync_playwright

from benchmarks import chromium
from benchmarks.server import CHECKOUT, throwaway_server

POSTER = """
<body style="display: flex; flex-direction: column; align-items: center; justify-content: center;
             gap: 36px; height: 630px; overflow: hidden">
  {wordmark}
  <div style="display: grid; gap: 10px">{rows}</div>
</body>
"""


def main() -> None:
    rows = "".join(
        '<p class="spelled" style="font-size: 104px; line-height: 1">'
        + "".join(f"<span>{tile.strip('_')}</span>" for tile in word)
        + "</p>"
        for word in ("YO_R", "T_RN")
    )
    with throwaway_server() as server, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(bypass_csp=True)
        page.set_viewport_size({"width": 1200, "height": 630})
        page.goto(f"{server.url}/how-to-play/")
        wordmark = page.locator(".wordmark").evaluate(
            "mark => (mark.style.fontSize = '88px', mark.outerHTML)"
        )
        poster = POSTER.format(wordmark=wordmark, rows=rows)
        page.evaluate("html => document.body.outerHTML = html", poster)
        page.screenshot(path=CHECKOUT / "static" / "img" / "preview.jpg", quality=80)


if __name__ == "__main__":
    main()
