import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ROOT } from '../../frame';
import { language } from '../../texts';
import { say } from '../texts';
import { reviewed, shared } from './draft';

/** The trial in a phone's frame. The old page stays until the new has loaded, so nothing flashes. */
export function Preview(): JSX.Element {
  const loaded = useSignal('');
  const draft = shared.value;
  const wanted =
    draft && reviewed.value?.review.can_be_tried
      ? `${draft.trial} ${draft.version} ${language.value}`
      : '';
  const frames = [...new Set([loaded.value, wanted])].filter(Boolean);
  return (
    <section id="preview" aria-label={say('preview')}>
      <h2>{say('preview')}</h2>
      <div id="phone">
        {!frames.length && <p>{say('previewWaits')}</p>}
        {frames.map((frame) => (
          <iframe
            key={frame}
            src={ROOT + frame.split(' ')[0]}
            title={say('preview')}
            class={frame === loaded.value ? undefined : 'loading'}
            onLoad={() => {
              loaded.value = frame;
            }}
          />
        ))}
      </div>
      {frames.length > 0 && <p>{say('previewIsOpen')}</p>}
    </section>
  );
}
