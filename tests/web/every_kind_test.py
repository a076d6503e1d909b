"""Every kind plays in the page as it does in the editor."""

import json
import subprocess
import unittest
from pathlib import Path

from browser import ASSETS, DESKTOP, PHONE, PageTest, run

ONE_OF_EACH = [
    "samples/gridlock/5-toll-gate.level.json", "samples/klotski/1-make-room.level.json",
    "samples/tilt/10-in-and-out.level.json", "samples/heat/09-lighthouse.level.json",
    "samples/cube/2-three-wires.level.json", "samples/chain/2-two-bells.level.json",
    "samples/clear/3-nest.level.json", "samples/clear/5-sugar-lump.level.json", "samples/sky/1-dawn.level.json",
    "games/starters/4-keys.txt#1",
]


class EveryKind(PageTest):
    def win_all(self, screen, *flags):
        self.open(self.write_pack(("Harbour", 0, ONE_OF_EACH[:4]), ("Hills", 10, ONE_OF_EACH[4:])), screen, *flags)
        self.shoot("title")
        self.click("#play")
        for number in range(1, len(ONE_OF_EACH) + 1):
            self.expect("header", f"{number} of ")
            self.shoot(f"help-{number}")
            self.dismiss_help()
            strokes = self.strokes_for(number)
            self.play(strokes[:-1])
            self.shoot(f"level-{number}")
            self.play(strokes[-1:])
            self.expect("dialog", "It cannot be done with fewer")
            self.shoot("result")
            self.click("#next")
        self.expect("#thanks")
        self.expect("#total", "30")
        self.shoot("map")
        levels = self.review(self.save_record("P1"))
        self.shoot("send")
        self.assertEqual([(level["players"], level["won"], level["atPar"], level["bypassed"]) for level in levels],
                         [(1, 1, 1, 0)] * len(ONE_OF_EACH))

    def test_a_finger_wins_each_on_a_phone(self):
        self.win_all(PHONE, "--skin", "meadow")

    def test_a_mouse_wins_each_on_a_desktop(self):
        self.win_all(DESKTOP)

    def test_the_web_build_plays_and_draws_every_sample_as_the_native_one(self):
        samples = [str(file.relative_to(ASSETS)) for file in sorted(ASSETS.glob("samples/*/*.level.json"))]
        games = [str(file.relative_to(ASSETS)) for file in sorted(ASSETS.glob("games/**/*.txt"))]
        self.open(self.write_pack(("All", 0, samples + games)))
        self.click("#play")
        self.expect("header", "1 of ")
        count = int(self.texts("header p")[0].split()[2])
        self.assertGreater(count, len(samples) + len(games))
        native = [json.loads(run("page-steps", self.pack, number, 900, 700)) for number in range(1, count + 1)]
        self.driver.execute_script(subprocess.check_output(
            ["esbuild", Path(__file__).with_name("steps.ts"), "--bundle", "--log-level=warning"], text=True))
        web = self.driver.execute_script("return stepsOf(arguments[0], 900, 700)", [one["solution"] for one in native])
        for number, (expected, steps) in enumerate(zip(native, web, strict=True), 1):
            with self.subTest(level=number):
                self.assertTrue(steps[-1]["won"])
                for wanted, found in zip(expected["steps"], steps, strict=True):
                    self.assertAlmostEqual(found.pop("sum") / wanted.pop("sum"), 1, places=4)
                    self.assertEqual(found, wanted)


if __name__ == "__main__":
    unittest.main()
