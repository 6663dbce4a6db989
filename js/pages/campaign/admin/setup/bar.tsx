// The bar under the form: the draft's state, and trying, publishing and discarding it.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { tell, warn } from '../../../shared/toast';
import { discardDraft, type OpenDraft, publishDraft, type Review } from '../../api';
import { ROOT } from '../../frame';
import { Button, Form, Submit } from '../../parts/actions';
import { Dialog } from '../../parts/dialog';
import { isProblem } from '../../server';
import { showPoster, workingAddress } from '../poster';
import { ask, followAddress, reload } from '../state';
import { say } from '../texts';
import { Changes, Clashes } from './changes';
import { CouponGuard } from './coupon-guard';
import { draftState, dropUnsaved, look, reviewed, settle, shared, unsaved } from './draft';
import { showsBlanks } from './fields';
import { uploading } from './uploads';

/** What the admin is asked to confirm. */
interface Checked {
  draft: OpenDraft;
  review: Review;
}

const PUBLISHING_TRIES = 3;

function showFirstMistake(): void {
  const first = document.querySelector('#editor .mistake');
  first
    ?.closest('.setting')
    ?.querySelector<HTMLElement>('input, select, textarea')
    ?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: 'center' });
}

/** The draft as it is saved, unless something stops what was asked for. That is then shown. */
async function check(isEnough: (review: Review) => boolean): Promise<Checked | undefined> {
  if (uploading.value.length) return void warn(say('stillUploading'));
  showsBlanks.value = true;
  await look();
  await settle();
  const [draft, { value, error }] = [shared.value, reviewed.known];
  if (error) throw error;
  if (unsaved.value?.clashes) return void warn(say('decideFirst'));
  // Another admin's change, or more typing, has come in between.
  if (!draft || unsaved.value || JSON.stringify(value?.form) !== JSON.stringify(draft.form))
    return check(isEnough);
  if (value && isEnough(value.review)) return { draft, review: value.review };
  requestAnimationFrame(showFirstMistake);
  return void warn(say('mendFirst'));
}

async function tryOut(): Promise<void> {
  const checked = await check((review) => review.can_be_tried);
  if (checked)
    showPoster({
      title: say('tryIt'),
      address: workingAddress(checked.draft.trial),
      how: say('tryHow'),
      name: 'trial',
    });
}

async function discard(): Promise<void> {
  await settle().catch(() => {});
  await ask(discardDraft({ version: shared.value?.version ?? 0 }))
    .then(dropUnsaved)
    .finally(look);
  showsBlanks.value = false;
}

/** The server publishes one version once, so when an answer is lost, asking again finds out. */
async function publish(checked: Checked, tries = PUBLISHING_TRIES): Promise<void> {
  try {
    await ask(publishDraft({ version: checked.draft.version, revision: checked.review.revision }));
  } catch (error) {
    if (!isProblem(error, 'unavailable')) throw error;
    if (tries === 1) throw new Error(say('publishUnanswered'));
    await publish(checked, tries - 1);
  }
}

export function Bar(): JSX.Element {
  const confirming = useSignal<Checked | undefined>(undefined);
  const [state, clashes, checked] = [draftState.value, unsaved.value?.clashes, confirming.value];
  const close = (): void => {
    confirming.value = undefined;
  };
  const review = async (): Promise<void> => {
    const found = await check(({ notes }) => !notes.some((note) => note.is_mistake));
    if (found?.review.changes.length === 0) tell(say('nothingChanged'));
    else confirming.value = found;
  };
  const confirm = async (): Promise<void> => {
    if (!checked) return;
    // After a refusal too it is read again, since someone else may have changed it.
    await publish(checked).finally(() => Promise.all([look(), reload()]).then(close));
    showsBlanks.value = false;
    history.pushState(null, '', '#overview');
    followAddress();
    scrollTo(0, 0);
    showPoster({
      title: say('published'),
      address: shared.value?.form.fields.public_url || ROOT,
      how: say(
        checked.draft.form.fields.entry_codes === 'true' ? 'publishedWithCodes' : 'publishedHow',
      ),
      isForPlayers: true,
    });
  };
  return (
    <div id="draft-bar">
      {clashes && <Clashes clashes={clashes.all} />}
      <p id="draft-state" role="status">
        {say(shared.known.error && state === 'saved' ? 'draft_unknown' : `draft_${state}`)}
      </p>
      {state !== 'unchanged' && (
        <Button class="button" question={say('confirmDiscard')} onPress={discard}>
          {say('discard')}
        </Button>
      )}
      <Button
        id="show-preview"
        class="button"
        onPress={() => document.getElementById('preview')?.scrollIntoView()}
      >
        {say('preview')}
      </Button>
      <Button class="button" onPress={tryOut}>
        {say('tryIt')}
      </Button>
      <Button class="button main" onPress={review}>
        {say('publish')}
      </Button>
      {checked && (
        <Dialog id="changes" label={say('changesTitle')} onClose={close}>
          <Form onSend={confirm}>
            <h2>{say('changesTitle')}</h2>
            {checked.review.notes.some(({ cause }) => cause.kind === 'open_coupons') && (
              <CouponGuard onLeave={close} />
            )}
            <Changes review={checked.review} base={checked.draft.base} />
            <div class="row">
              <Button class="button" onPress={close}>
                {say('cancel')}
              </Button>
              <Submit isMain>{say('publishNow')}</Submit>
            </div>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
