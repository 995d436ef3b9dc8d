"""What a reader can see and do in a <burble-demo>, on the page, in a post or in a frame."""

import re

from playwright.sync_api import expect

WIDE = {"width": 1280, "height": 800}
NARROW = {"width": 320, "height": 640}
WRITE_AND_PAINT = """async (demo, options) => {
    const sentence = await demo.generate(options);
    await new Promise(requestAnimationFrame);
    return sentence;
}"""


def hold_the_runtime(page):
    """Keeps Python's download back until the returned function is called."""
    held = []
    page.route("**/assets/**", lambda route: held.append(route))

    def release():
        page.route("**/assets/**", lambda route: route.continue_())
        for route in held:
            route.continue_()

    return release


class Reader:
    def __init__(self, page, demo=None):
        self.page = page
        self.demo = demo or page.locator("burble-demo")
        self.sentence = self.demo.locator("[part~=sentence]")
        self.words = self.sentence.get_by_role("option")
        self.why = self.demo.locator("[part~=why]")
        self.caption = self.demo.locator("[part~=caption]")
        self.credit = self.demo.locator("[part~=credit]")
        self.problem = self.demo.get_by_role("alert")

    @classmethod
    def at(cls, page, url):
        page.goto(url)
        return cls(page).wait_until_live()

    def button(self, name):
        return self.demo.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.demo.get_by_label(re.compile(f"^{label}")).locator("visible=true")

    def expect_state(self, state):
        expect(self.demo).to_have_attribute("data-state", state)

    def wait_until_live(self):
        self.expect_state("ready")
        return self

    def after(self, action):
        """Do something that writes a sentence, and give that sentence's seed."""
        self.demo.evaluate("""demo => {
            window.next = new Promise((resolve, reject) => {
                demo.addEventListener("sentence", (event) => resolve(event.detail), { once: true });
                setTimeout(reject, 45_000, "no sentence came");
            });
        }""")
        action()
        return int(self.demo.evaluate("() => window.next")["settings"]["seed"])

    def generate(self):
        return self.after(self.button("Generate").click)

    def write(self, **options):
        expect(self.sentence).to_be_attached()
        return self.demo.evaluate(WRITE_AND_PAINT, options)

    def copied(self, button):
        self.button(button).click()
        expect(self.button("Copied")).to_be_visible()
        expect(self.button(button)).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def snippets(self):
        """The Embed dialog's iframe, element and quotation."""
        self.page.get_by_role("button", name="Embed", exact=True).click()
        labels = ("Iframe snippet", "Element snippet", "Quotation snippet")
        return [self.page.get_by_label(label).input_value() for label in labels]

    def pick(self, text):
        """Take one of the rivals in the open panel."""
        rival = self.why.get_by_role("button").get_by_text(text, exact=True)
        self.after(rival.first.click)

    @property
    def text(self):
        return self.sentence.text_content()
