// Put into a page by the tests. It plays moves on the page's own module, and says what each leads to.
import { unpacked } from '../../app/web/page/pack';
import { Rules } from '../../app/web/page/rules';

Object.assign(window, {
  async stepsOf(solutions, width, height) {
    const pack = await unpacked('levels').json();
    const rules = await Rules.load(await unpacked('rules').arrayBuffer(), pack.kinds, await unpacked('skin').json());
    return solutions.map((solution, index) => {
      rules.open(pack.levels[index]);
      rules.controls.resize(width, height);
      return solution.map((action) => {
        rules.playAgain(action);
        rules.controls.advance(0.05);
        const { cost, won } = rules.status();
        const list = rules.draw();
        return {
          cost,
          won,
          numbers: list.length,
          sum: list.reduce((sum, number) => sum + Math.sqrt(Math.abs(number)), 0),
        };
      });
    });
  },
});
