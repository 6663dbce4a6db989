// Whole games of `<pintu-jigsaw>`, by each kind of input.

import { PHONE } from '../support/browser.js';
import { expect, expectAccessible, takeEvents, test } from '../support/fixtures.js';
import { hand } from '../support/hands.js';
import { MAP_BLUE, pixelsOf } from '../support/pictures.js';

const MAP = 'src="/map.png?width=1200&height=900"';
const groupsOf = async (game) => (await game.state()).groups;
const shifted = ([x, y], across, down) => [x + across, y + down];

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false });

  test('1,000 pieces are won by mouse', async ({ jigsaw, page }) => {
    test.slow();
    const game = await jigsaw(`${MAP} pieces="1000" seed="1" muted`);
    await game.solve(await hand(page, 'mouse'));
    expect(await game.state()).toMatchObject({
      status: 'solved',
      pieces: 999,
      groups: 1,
      helped: false,
    });
  });

  test('each piece is in sight and shows its own part of the picture', async ({ jigsaw, page }) => {
    const game = await jigsaw(`${MAP} pieces="100" seed="2" rotation`);
    const [cols, rows] = (await game.state()).size.split('x').map(Number);
    await expect(game.part('note')).toBeHidden();
    const [at, locations] = [pixelsOf(await game.settled(page)), await game.locations()];
    expect(new Set(locations.map(({ turns }) => turns)).size).toBe(4);
    for (const [index, { x, y }] of locations.entries()) {
      const wanted = [
        (255 * ((index % cols) + 0.5)) / cols,
        (255 * (Math.floor(index / cols) + 0.5)) / rows,
        MAP_BLUE,
      ];
      const misses = at(x / 1280, y / 720).map((shade, channel) =>
        Math.abs(shade - wanted[channel]),
      );
      expect(Math.max(...misses)).toBeLessThan(5);
    }
  });

  test('true neighbours join anywhere and move as one, and wrong ones never stick', async ({
    jigsaw,
    page,
  }) => {
    const [game, mouse] = [await jigsaw(`${MAP} pieces="12" seed="3"`), await hand(page, 'mouse')];
    await mouse.drag(await game.centre(6), [600, 380]);
    await mouse.drag(await game.centre(8), await game.placeBeside(7, 6));
    expect(await groupsOf(game)).toBe(12);
    await game.call('undo');
    await takeEvents(page);
    await mouse.drag(await game.centre(7), shifted(await game.placeBeside(7, 6), 9, -9));
    expect(
      (await takeEvents(page)).map(({ type, groups, source }) => [type, groups, source]),
    ).toEqual([
      ['move', 11, 'player'],
      ['change', 11, 'player'],
    ]);
    await mouse.drag(await game.centre(7), [640, 300]);
    for (const [axis, wanted] of (await game.placeBeside(6, 7)).entries()) {
      expect((await game.centre(6))[axis]).toBeCloseTo(wanted, 1);
    }
    expect((await game.centre(7)).map(Math.round)).toEqual([640, 300]);
    await page.keyboard.press('Control+z');
    await game.press('undo');
    expect(await groupsOf(game)).toBe(12);
  });

  test('after any play, the table looks as a fresh drawing of it does', async ({
    jigsaw,
    page,
  }) => {
    const [game, mouse] = [
      await jigsaw(`${MAP} pieces="48" seed="4" muted`),
      await hand(page, 'mouse'),
    ];
    await game.solve(mouse, { upTo: 12 });
    for (const piece of [20, 21, 30, 3, 44])
      await mouse.drag(await game.centre(piece), [500 + piece * 3, 300 + piece], 3);
    await game.call('move', '20-21 29-30');
    await game.call('undo');
    await game.press('show-all');
    const played = pixelsOf(await game.settled(game.part('board')));
    await game.call('restore', await game.call('save'));
    const fresh = pixelsOf(await game.settled(game.part('board')));
    const points = Array.from({ length: 40_000 }, (_, at) => [
      (at % 250) / 250,
      Math.floor(at / 250) / 160,
    ]);
    const differs = (point) =>
      played(...point).some((shade, at) => Math.abs(shade - fresh(...point)[at]) > 60);
    expect(points.filter(differs)).toEqual([]);
  });

  test('pieces turn by a click, a key and the wheel, and join only the same way up', async ({
    jigsaw,
    page,
  }) => {
    const [game, mouse] = [
      await jigsaw(`${MAP} pieces="4" seed="5" rotation`),
      await hand(page, 'mouse'),
    ];
    const turnsOf = async (piece) => (await game.call('locate', piece)).turns;
    for (const piece of [1, 2])
      while (await turnsOf(piece)) await mouse.tap(await game.centre(piece));
    await mouse.drag(await game.centre(1), [560, 340]);
    await mouse.down(await game.centre(2));
    await mouse.move(await game.placeBeside(2, 1));
    await page.keyboard.press('r');
    await expect.poll(() => turnsOf(2)).toBe(1);
    await mouse.up();
    expect(await groupsOf(game)).toBe(4);
    await mouse.drag(await game.centre(2), [900, 400]);
    await page.mouse.move(900, 400);
    await page.mouse.down();
    await page.mouse.wheel(0, -100);
    await expect.poll(() => turnsOf(2)).toBe(0);
    await page.mouse.move(...(await game.placeBeside(2, 1)));
    await page.mouse.up();
    expect(await groupsOf(game)).toBe(3);
  });

  test('edges, tidying, selecting and trays each put pieces where they say', async ({
    jigsaw,
    page,
  }) => {
    const [game, mouse] = [await jigsaw(`${MAP} pieces="48" seed="6"`), await hand(page, 'mouse')];
    const inSight = async () => (await game.locations()).filter(Boolean).length;
    await game.press('edges');
    expect(await inSight()).toBe(2 * 8 + 2 * 4);
    await game.call('show', 20);
    expect(await inSight()).toBe(48);

    for (const [piece, x] of [
      [10, 580],
      [30, 680],
    ])
      await mouse.drag(await game.centre(piece), [x, 380]);
    await game.press('select');
    await mouse.drag([520, 320], [740, 440]);
    await mouse.drag([580, 380], [590, 420]);
    expect((await game.centre(30)).map(Math.round)).toEqual([690, 420]);

    await game.press('trays');
    await game.settled();
    const tab = await page.getByRole('button', { name: 'Tray 2' }).boundingBox();
    await mouse.drag(await game.centre(10), [tab.x + 20, tab.y + 10]);
    expect(await inSight()).toBe(46);
    await game.call('restore', await game.call('save'));
    await game.call('show', 30);
    await game.settled();
    await mouse.drag(await game.centre(30), [640, 300], 4);
    expect((await game.centre(30)).map(Math.round)).toEqual([640, 300]);

    // Only the map's bottom left is green, and its top right red.
    await game.press('by-colour');
    const [red, green] = [await game.centre(8), await game.centre(41)];
    expect(red[0]).toBeLessThan(green[0]);
  });

  test('the wheel zooms about the pointer, the felt pans, and a resize loses nothing', async ({
    jigsaw,
    page,
  }) => {
    const game = await jigsaw(`${MAP} pieces="100" seed="7"`);
    const before = await game.call('locate', 50);
    await page.mouse.move(before.x, before.y);
    await page.mouse.wheel(0, -400);
    await expect
      .poll(async () => (await game.call('locate', 50)).width / before.width)
      .toBeCloseTo(2);
    expect(Math.abs((await game.centre(50))[0] - before.x)).toBeLessThan(2);
    await game.press('show-all');
    await (await hand(page, 'mouse')).drag([640, 380], [650, 385]);
    expect((await game.centre(50))[0]).toBeCloseTo(before.x + 10, 0);
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      await game.settled();
      const lost = await game.locator.evaluate((it) =>
        Array.from({ length: it.state.pieces }, (_, at) => at + 1).filter(
          (piece) => it.show(piece) ?? !it.locate(piece),
        ),
      );
      expect(lost).toEqual([]);
    }
  });

  test('it is won by the keyboard alone', async ({ jigsaw, page }) => {
    const game = await jigsaw(`${MAP} pieces="4" seed="8"`);
    const [cursor, press] = [game.locator.locator('.cursor'), (key) => page.keyboard.press(key)];
    const arrowTo = ([x, y], [toX, toY]) =>
      Math.abs(toX - x) > Math.abs(toY - y)
        ? toX > x
          ? 'ArrowRight'
          : 'ArrowLeft'
        : toY > y
          ? 'ArrowDown'
          : 'ArrowUp';
    const apart = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
    const underCursor = async () => {
      const { x, y, width } = await cursor.boundingBox();
      return [x + width / 2, y + width / 2];
    };
    while (!(await game.part('board').evaluate((it) => it.matches(':focus')))) await press('Tab');
    await press('Enter');
    await expect(game.locator.getByRole('status').last()).toHaveText(
      /^Piece \d · .* · top (flat|tab|socket)/,
    );
    for (const piece of [2, 3, 4]) {
      while (apart(await underCursor(), await game.centre(piece)) > 5)
        await press(arrowTo(await underCursor(), await game.centre(piece)));
      await press('Enter');
      for (const far = (await game.call('locate', 1)).height * 0.29; ; ) {
        const [from, to] = [await game.centre(piece), await game.placeBeside(piece, 1)];
        if (apart(from, to) < far) break;
        await press(arrowTo(from, to));
      }
      await press('Enter');
      await press('0');
    }
    await game.reaches('solved');
  });

  test('it is won from the list, by what a screen reader is told', async ({ jigsaw, page }) => {
    const game = await jigsaw(`${MAP} pieces="12" seed="9" lang="en"`);
    await game.press('list');
    const list = page.getByRole('listbox');
    await expect(list.getByRole('option')).toHaveCount(12);
    await expectAccessible(page);
    await page.getByLabel('Show').selectOption('Corners');
    await expect(list.getByRole('option')).toHaveText(Array(4).fill(/flat.*flat/));
    while ((await groupsOf(game)) > 1) {
      await page.getByLabel('Show').selectOption('All');
      await list.selectOption({ index: 0 });
      await page.getByRole('button', { name: 'Choose', exact: true }).click();
      await page.getByLabel('Show').selectOption('May fit the chosen piece');
      for (
        let [before, index] = [await groupsOf(game), 0];
        (await groupsOf(game)) === before;
        index++
      ) {
        await list.selectOption({ index }, { timeout: 2000 });
        await list.press('Enter');
      }
    }
    expect(await game.state()).toMatchObject({ status: 'solved', helped: false });
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2, viewport: { width: 360, height: 640 } });

  test('100 pieces are won by touch, and the win can be saved as a picture', async ({
    jigsaw,
    page,
  }) => {
    test.slow();
    const game = await jigsaw(
      'src="/map.png?width=1000&height=1000" pieces="100" seed="1" lang="zh"',
    );
    await game.solve(await hand(page, 'touch'), { steps: 2 });
    await expect(game.part('panel')).toContainText('拼好了！100 片');
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: '保存图片' }).tap();
    expect((await saving).suggestedFilename()).toBe('pintu.jpg');
    const at = pixelsOf(await game.settled(game.part('picture')));
    const seams = Array.from({ length: 300 }, (_, step) => at(0.02 + step / 315, 0.5)).filter(
      ([, , blue]) => Math.abs(blue - MAP_BLUE) > 3,
    );
    expect(seams).toEqual([]);
  });

  test('a tap straight after a quick drag is not spent on stopping a fling', async ({
    jigsaw,
    page,
  }) => {
    await jigsaw(`${MAP} pieces="12" seed="1"`);
    const [more, finger] = [page.getByRole('button', { name: 'More' }), await hand(page, 'touch')];
    const { x, y, width, height } = await more.boundingBox();
    await finger.drag([40, 150], [320, 400], 4);
    await finger.tap([x + width / 2, y + height / 2]);
    await expect(more).toHaveAttribute('aria-expanded', 'true');
  });

  test('the strip scrolls under a thumb, and a pinch zooms without moving a piece', async ({
    jigsaw,
    page,
  }) => {
    const [game, finger] = [await jigsaw(`${MAP} pieces="48" seed="2"`), await hand(page, 'touch')];
    const inStrip = async () => (await game.locations()).flatMap((it, at) => (it ? [at + 1] : []));
    const first = await inStrip();
    const [, y] = await game.centre(first[0]);
    await finger.drag([330, y], [20, y + 4], 5);
    await game.settled();
    const second = await inStrip();
    expect(second.filter((piece) => first.includes(piece)).length).toBeLessThan(2);
    await finger.drag(await game.centre(second[1]), [180, 280], 4);
    const [{ width }, saved] = [await game.call('locate', second[1]), await game.state()];
    await finger.touch('touchStart', [180, 280, 0]);
    await finger.touch('touchStart', [180, 280, 0], [220, 280, 1]);
    await finger.touch('touchMove', [160, 280, 0], [240, 280, 1]);
    await finger.touch('touchEnd');
    expect((await game.call('locate', second[1])).width / width).toBeCloseTo(2, 1);
    expect([saved.length, (await game.state()).length]).toEqual([1, 1]);
  });

  test('a hint shows both of its pieces, and the frame stays whole when the phone turns', async ({
    jigsaw,
    page,
  }) => {
    const game = await jigsaw(`${MAP} pieces="48" seed="2"`);
    const pair = (await game.call('hint')).split('-').map(Number);
    await game.press('hint');
    for (const piece of pair) expect(await game.call('locate', piece)).not.toBeNull();
    await game.solve(await hand(page, 'touch'), { upTo: 1, steps: 2 });
    await page.setViewportSize({ width: 640, height: 360 });
    expect(await game.call('locate', 1)).not.toBeNull();
  });

  test('two fingers twist a piece', async ({ jigsaw, page }) => {
    const [game, finger] = [
      await jigsaw(`${MAP} pieces="12" seed="3" rotation`),
      await hand(page, 'touch'),
    ];
    await game.call('show', 5);
    await finger.drag(await game.centre(5), [180, 280], 4);
    const { turns } = await game.call('locate', 5);
    await finger.touch('touchStart', [180, 280, 0]);
    await finger.touch('touchStart', [180, 280, 0], [240, 280, 1]);
    await finger.touch('touchMove', [180, 280, 0], [225, 320, 1]);
    await finger.touch('touchMove', [180, 280, 0], [185, 340, 1]);
    await finger.touch('touchEnd');
    expect((await game.call('locate', 5)).turns).toBe((turns + 1) % 4);
  });
});
