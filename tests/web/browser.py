"""A playtest page in Chromium, driven by real pointer and key events.

PARSMITH_BIN is the folder of the built programs. If PARSMITH_SHOTS names a folder, screenshots are kept there.
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

ASSETS = Path(__file__).resolve().parents[2] / "assets"
PHONE = {"width": 390, "height": 760, "deviceScaleFactor": 2, "mobile": True}
DESKTOP = {"width": 1280, "height": 760, "deviceScaleFactor": 1, "mobile": False}


def run(program, *arguments):
    return subprocess.check_output([Path(os.environ["PARSMITH_BIN"], program), *map(str, arguments)], text=True)


class PageTest(unittest.TestCase):
    driver: webdriver.Chrome

    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        # The sandbox cannot start as root, and the only page is our own. There may be no graphics card.
        for argument in ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--enable-unsafe-swiftshader",
                         "--host-resolver-rules=MAP * ~NOTFOUND", "--force-prefers-reduced-motion"]:
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver") or ""), options=options)
        cls.driver.set_script_timeout(600)
        cls.addClassCleanup(cls.driver.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                    {"behavior": "allow", "downloadPath": str(self.folder)})

    def tearDown(self):
        self.assertEqual([entry for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"], [])
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        urls = [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]
        self.assertTrue(urls)
        self.assertEqual([url for url in urls if not url.startswith(("data:", "blob:", self.page.as_uri()))], [])

    def write_pack(self, *regions):
        """Each region is its name, its stars, and its levels: files in assets, or their contents."""
        listed = []
        for name, stars, levels in regions:
            entries = []
            for level in levels:
                if isinstance(level, dict):
                    entries.append(f"{len(list(self.folder.iterdir()))}.level.json")
                    (self.folder / entries[-1]).write_text(json.dumps(level))
                else:
                    entries.append(Path(level).name)
                    shutil.copy(ASSETS / level.split("#")[0], self.folder)
            listed.append({"name": name, "starsToEnter": stars, "plots": entries})
        pack = self.folder / "all.pack.json"
        pack.write_text(json.dumps({"name": "Night Shift", "regions": listed}))
        return pack

    def open(self, pack, screen=DESKTOP, *flags):
        self.pack, self.screen, self.page = pack, screen, self.folder / "page.html"
        run("parsmith-cli", "playtest", pack, self.page, *flags)
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": screen["mobile"]})
        self.driver.get(self.page.as_uri())
        self.driver.execute_script("localStorage.clear()")
        self.reload()

    def reload(self):
        self.driver.get(self.page.as_uri())
        self.expect("#play")

    def until(self, condition, what):
        """The minute is there to end a hung test, not to time anything."""
        deadline = time.monotonic() + 60
        while not (result := condition()):
            if time.monotonic() > deadline:
                self.shoot("failure")
                self.fail(what)
            time.sleep(0.02)
        return result

    def texts(self, selector):
        return self.driver.execute_script("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
                                          selector)

    def expect(self, selector, text=""):
        self.until(lambda: any(text in found for found in self.texts(selector)), f"No {selector} says {text!r}")

    def box_of(self, selector):
        self.expect(selector)
        return self.driver.execute_script("const e = document.querySelector(arguments[0]);"
                                          "e.scrollIntoView({block: 'nearest'}); return e.getBoundingClientRect()",
                                          selector)

    def touch(self, kind, *points):
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
            "type": kind, "touchPoints": [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]})

    def stroke(self, points):
        if self.screen["mobile"]:
            for index, point in enumerate(points):
                self.touch("touchMove" if index else "touchStart", point)
            self.touch("touchEnd")
            return
        steps = [("mouseMoved", points[0], 0), ("mousePressed", points[0], 1)]
        steps += [("mouseMoved", point, 1) for point in points[1:]] + [("mouseReleased", points[-1], 0)]
        for kind, (x, y), buttons in steps:
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {
                "type": kind, "x": x, "y": y, "buttons": buttons, "clickCount": 1,
                "button": "left" if buttons or kind == "mouseReleased" else "none"})

    def click(self, selector):
        box = self.box_of(selector)
        self.stroke([(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)])

    def close_dialog(self, selector):
        self.click(selector)
        self.until(lambda: not self.texts(selector), f"{selector} stays")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def type_into(self, selector, text):
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    def dismiss_help(self):
        self.expect("#board")
        if self.texts("#help-done"):
            self.close_dialog("#help-done")

    def strokes_for(self, number):
        box, scale = self.box_of("#board"), self.screen["deviceScaleFactor"]
        size = round(box["width"] * scale), round(box["height"] * scale)
        found = json.loads(run("page-steps", self.pack, number, *size))
        return [(stroke["tool"], [(box["x"] + x / scale, box["y"] + y / scale) for x, y in stroke["pixels"]])
                for stroke in found["strokes"]]

    def play(self, strokes):
        for tool, points in strokes:
            if tool >= 0:
                self.click(f"#tool-{tool}")
            self.stroke(points)

    def save_record(self, name):
        self.click("#send")
        self.expect("#player")
        self.type_into("#player", name)
        self.click("#save")
        return self.until(lambda: next(self.folder.glob("*.playtest.json"), None), "Nothing was saved")

    def review(self, record):
        return json.loads(run("parsmith-cli", "review", self.pack, record, "--json", "--runs"))["levels"]

    def shoot(self, name):
        if folder := os.environ.get("PARSMITH_SHOTS"):
            time.sleep(0.6)
            self.driver.save_screenshot(f"{folder}/{'phone' if self.screen['mobile'] else 'desktop'}-{name}.png")
