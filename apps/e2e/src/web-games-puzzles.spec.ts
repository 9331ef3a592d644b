import { expectAccessible, inBrowser, PHONE } from './harness/browser';
import { button, confirm, enter, hasTitle, layTable, MARKUP, sees, TALE } from './harness/game-pages';

inBrowser('Word Shuffle, Word Step and My games in a browser', (system, visitors) => {
  beforeAll(() => Promise.all([system.addBook('tale.txt', TALE), system.addBook('whale.txt', 'A whale!')]));

  it('plays Word Shuffle on one device, by typing and by tapping, until someone wins', async () => {
    const page = await visitors.open('#/play?kind=shuffle&books=whale.txt', PHONE);
    await page.getByLabel('Nickname of player 1').fill('North');
    await page.getByLabel('Player 2', { exact: true }).selectOption('here');
    await page.getByLabel('Nickname of player 2').fill(MARKUP);
    await page.getByRole('radio', { name: '10' }).check();
    await page.getByRole('radio', { name: "Only the book's words" }).check();
    await button(page, 'Start Word Shuffle').tap();

    await enter(page, 'North’s guess', 'hwale');
    await sees(page, '4 guesses left, worth 4 points');
    await button(page, 'Reveal').tap();
    await sees(page, 'The word was “whale”.');
    await enter(page, `${MARKUP}’s guess`, ' Whale ');
    await sees(page, `${MARKUP} found “whale” for 5 points.`);
    for (const letter of 'whale') await button(page, letter).tap();
    await expectAccessible(page);
    await button(page, 'Guess').tap();

    await page.getByRole('heading', { name: `${MARKUP} wins` }).waitFor();
    await page.getByRole('row').nth(3).waitFor();
    expect(await page.locator('tbody .number').allTextContents()).toEqual(['5', '5', '0']);
  });

  it('plays Word Step, naming what is wrong with a step, with undo and a hint', async () => {
    const page = await visitors.open('#/play?kind=ladder&books=tale.txt', { ...PHONE, colorScheme: 'dark' });
    await page.getByRole('radio', { name: "Only the book's words" }).check();
    await page.getByRole('radio', { name: 'I will choose' }).check();
    await page.getByLabel('From', { exact: true }).fill('cold');
    await page.getByLabel('To', { exact: true }).fill('hot');
    await button(page, 'Start Word Step').tap();
    await page.getByRole('alert').getByText('hot').waitFor();
    await page.getByLabel('To', { exact: true }).fill('warm');
    await button(page, 'Start Word Step').tap();

    await enter(page, 'Next word', 'bold');
    await sees(page, /"bold" is not/);
    await enter(page, 'Next word', 'cord');
    await sees(page, 'Change one letter of “cord”.');
    await button(page, 'Undo').tap();
    await sees(page, 'Change one letter of “cold”.');
    await button(page, 'Hint').tap();
    await sees(page, 'Try “cord”.');
    await expectAccessible(page);
    for (const word of ['cord', 'card', 'ward']) {
      await enter(page, 'Next word', word);
      await sees(page, `Change one letter of “${word}”.`);
    }
    await enter(page, 'Next word', 'warm');
    await page.getByRole('heading', { name: 'You win!' }).waitFor();
    await sees(page, '4 steps, the fewest, 1 hint');
  });

  it('races the computer up a ladder, and lets it finish the one that is given up', async () => {
    const players = [{ name: 'North' }, { bot: 'hard' }];
    const table = await layTable(system, { kind: 'ladder', players, options: { from: 'cold', to: 'warm' } });
    const page = await visitors.open(table.address(0));
    await confirm(page, 'Solve it');
    await page.getByRole('heading', { name: 'Hard bot wins' }).waitFor();
    const words = page.getByRole('list', { name: 'Ladder of North' }).getByRole('img');
    expect(await words.evaluateAll((all) => all.map((word) => word.ariaLabel))).toEqual([
      'cold',
      'cord',
      'card',
      'ward',
      'warm',
    ]);
  });

  it('starts a game against the computer in one step, and keeps it in My games', async () => {
    const page = await visitors.open('#/games', PHONE);
    await sees(page, 'No games yet');
    await page.goto('#/play?kind=scrabble&books=tale.txt&start=1');
    await confirm(page, 'Pass');
    await page.getByRole('list', { name: 'Moves' }).getByText('Easy bot').waitFor();
    await page.goBack();
    await page
      .getByRole('region', { name: 'Your turn' })
      .getByRole('link', { name: /Book Scrabble/ })
      .waitFor();

    const [rematched, deleted] = [await layTable(system, { kind: 'shuffle' }), await layTable(system, {})];
    for (const table of [rematched, deleted]) {
      await page.goto(table.address(1));
      await page.waitForURL(({ hash }) => hash === `#/games/${table.id}`);
    }
    await page.goto('about:blank');
    await rematched.move(0, { type: 'resign' });
    await rematched.askRematch(0);
    await system.delete(`/v1/games/${deleted.id}`);
    await page.goto('#/games');
    await page.getByRole('region', { name: 'Finished' }).getByText('Expired').waitFor();
    await page
      .getByRole('region', { name: 'Your turn' })
      .getByRole('link', { name: /Word Shuffle/ })
      .waitFor();
    await hasTitle(page, '● Your turn');
    await expectAccessible(page);

    await button(page.getByRole('region', { name: 'Your turn' }), /^Forget Word Shuffle/).tap();
    await button(page.getByRole('dialog'), 'Forget').tap();
    expect(await page.locator('.my-game').count()).toBe(3);
  });

  it('falls back to the form when a game cannot start at once', async () => {
    const page = await visitors.open('#/play?kind=shuffle&books=lost.txt&start=1');
    await page.getByRole('alert').getByText('lost.txt').waitFor();
    expect(await page.getByRole('radio', { name: /Word Shuffle/ }).isChecked()).toBe(true);
  });
});
