// The entry point of `pintu-jigsaw-finish.js`, which loads at the first win.

import { Button } from '../../dom/button';
import { create, div } from '../../dom/create';
import { download } from '../../dom/download';
import { createPen } from '../picture/drawing';
import type { View } from '../view';
import css from './finish.css';
import { playTimeLapse } from './time-lapse';

const JPEG_QUALITY = 0.92;

/** Shows the whole picture in place of the table, after a time-lapse of its making. */
export function attach(view: View): () => void {
  const { table, texts, panels, controller } = view;
  const canvas = create('canvas', { part: 'picture', role: 'img' });
  const frame = div('finish', { hidden: true }, canvas);
  let stop: (() => void) | undefined;

  const play = (isInstant: boolean): void => {
    stop?.();
    const width = Math.min(
      frame.clientWidth,
      (frame.clientHeight * table.painter.outlines.frame[0]) / table.painter.outlines.frame[1],
    );
    stop = playTimeLapse(canvas, width * devicePixelRatio, table, isInstant);
  };
  const save = (): void => {
    const picture = table.painter.texture.copy();
    const pen = createPen(picture.width, picture.height);
    pen.drawImage(picture, 0, 0);
    pen.canvas.toBlob((file) => file && download(file, 'pintu.jpg'), 'image/jpeg', JPEG_QUALITY);
  };
  const buttons = {
    timeLapse: new Button('main plain', 'button time-lapse', '', () => play(false)),
    savePicture: new Button('main plain', 'button save-picture', '', save),
  };

  const close = (): void => {
    stop?.();
    frame.hidden = true;
    canvas.width = 0;
  };
  view.styles.set('finish', css);
  view.stage.insertBefore(frame, panels.element);
  panels.wonButtons.append(buttons.timeLapse.element, buttons.savePicture.element);
  view.followers.push((game, isNewDeal) => {
    if (isNewDeal || game?.scene.status !== 'solved') close();
  });

  return () => {
    if (controller.game?.scene.status !== 'solved') return;
    for (const key of ['timeLapse', 'savePicture'] as const)
      buttons[key].draw(texts.say(key), true);
    // Another origin's picture can be shown, but not read.
    buttons.savePicture.element.hidden = !view.voice.learnColours();
    canvas.ariaLabel = view.attributes.alt || texts.say('solved');
    if (!frame.hidden) return;
    frame.hidden = false;
    play(matchMedia('(prefers-reduced-motion:reduce)').matches);
  };
}
