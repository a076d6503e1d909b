"""What a player meets round the board."""

import json
import unittest

from browser import PHONE, PageTest
from selenium.webdriver.common.keys import Keys

JAM = {"kind": "gridlock", "pieces": ["...B", "AA.B", "....", "...."]}
ROLL = {"kind": "tilt", "tiles": ["....", "....", "....", "...0"], "pieces": ["0...", "....", "....", "...."]}
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;"


class Playing(PageTest):
    def actions(self, record):
        return [[event["do"] for event in level["events"]] for level in json.loads(record.read_text())["levels"]]

    def test_keys_play_a_kind_that_is_made_for_dragging(self):
        self.open(self.write_pack(("", 0, [JAM])))
        self.click("#play")
        self.dismiss_help()
        self.type(Keys.RIGHT, Keys.RIGHT, " ", Keys.DOWN, " ")
        self.expect("#score", "1 move")
        self.type("z")
        self.expect("#score", "0 moves")
        self.type(Keys.UP, " ", Keys.DOWN, Keys.DOWN, " ", Keys.LEFT, " ", Keys.RIGHT, Keys.RIGHT, " ")
        self.expect("#result", "Solved")
        self.click("#next")
        self.assertEqual(self.actions(self.save_record("")), [["B down 1", "undo", "B down 2", "A right 2"]])

    def test_progress_is_remembered_and_a_gate_can_be_passed(self):
        self.open(self.write_pack(("Near", 0, [ROLL, JAM]), ("Far", 6, [ROLL | {"name": "Last"}])), PHONE)
        self.click("#play")
        self.dismiss_help()
        self.type(Keys.RIGHT, Keys.LEFT, "r", Keys.DOWN)
        self.expect("#score", "1 tilt")
        self.reload()
        self.click("#play")
        self.expect(".gate", "It takes 6 stars")
        self.assertEqual(self.texts("#let-in"), [])
        self.click("#level-1")
        self.expect("#score", "1 tilt")
        self.type(Keys.RIGHT)
        self.click("#felt-2")
        self.click("#next")
        self.expect("header", "2 of 3")
        self.dismiss_help()
        self.click("#skip")
        self.expect("#result", "Skipped")
        self.click("#next")
        self.expect("#total", "3")
        self.shoot("gate")
        self.click("#let-in")
        self.expect("#level-3:enabled")
        self.click("#level-1")
        self.expect("#score", "0 tilts")
        self.click("#map")
        record = self.save_record("P1")
        self.assertEqual(self.actions(record), [["right", "left", "restart", "down", "right", "restart"], ["skip"]])
        first, second, third = self.review(record)
        self.assertEqual((first["won"], first["restarts"], first["medianFelt"]), (1, 1, 2))
        self.assertEqual((second["players"], second["skipped"], third["players"]), (1, 1, 0))

    def test_time_counts_only_while_the_level_is_seen(self):
        self.open(self.write_pack(("", 0, [ROLL])))
        self.driver.execute_script("window.clock = 0; performance.now = () => window.clock")
        self.click("#play")
        self.expect("#help-done")
        self.driver.execute_script("clock += 5000")
        self.dismiss_help()
        self.driver.execute_script("""
            const hide = (value) => {
              Object.defineProperty(document, 'hidden', {value, configurable: true});
              document.dispatchEvent(new Event('visibilitychange'));
            };
            clock += 700; hide(true); clock += 60000; hide(false); clock += 300;""")
        self.type(Keys.RIGHT)
        self.click("#map")
        self.driver.execute_script("clock += 9000")
        self.click("#level-1")
        self.expect("#score", "1 tilt")
        self.driver.execute_script("clock += 500")
        self.type(Keys.LEFT)
        self.click("#map")
        events = json.loads(self.save_record("P1").read_text())["levels"][0]["events"]
        self.assertEqual([event["ms"] for event in events], [1000, 1500])

    def test_names_and_comments_stay_text(self):
        self.open(self.write_pack((MARKUP, 0, [ROLL | {"name": MARKUP, "teaching": MARKUP}])))
        self.click("#play")
        self.dismiss_help()
        self.assertEqual(self.texts("h1, #teaching"), [MARKUP, MARKUP])
        self.type(Keys.RIGHT, Keys.DOWN)
        self.expect("#comment")
        self.type_into("#comment", MARKUP)
        self.click("#next")
        self.expect(".region h2", MARKUP)
        record = self.save_record("../" + MARKUP)
        self.assertEqual(record.name, "script-img-src-x-onerror-alert-1-b-amp.playtest.json")
        self.assertEqual(self.texts("main img, main b, dialog img"), [])
        self.click("#copy")
        self.expect("#record:not([hidden])")
        copied = self.folder / "pasted.txt"
        text = self.driver.execute_script("return document.getElementById('record').value")
        copied.write_text(f"Here you go:\n{text}\nBye")
        self.assertEqual(self.review(copied)[0]["comments"], [{"player": "../" + MARKUP, "text": MARKUP}])

    def test_two_fingers_zoom_and_make_no_move(self):
        self.open(self.write_pack(("", 0, [ROLL])), PHONE)
        self.click("#play")
        self.dismiss_help()
        picture = "return document.querySelector('#board canvas').toDataURL()"
        before = self.driver.execute_script(picture)
        self.touch("touchStart", (170, 350))
        self.touch("touchStart", (170, 350), (220, 350))
        self.touch("touchMove", (100, 350), (290, 350))
        self.touch("touchEnd")
        self.until(lambda: self.driver.execute_script(picture) != before, "The board did not change")
        self.assertEqual(self.texts("#score"), ["0 tilts"])


if __name__ == "__main__":
    unittest.main()
