// The batches of entry codes, and how many of each have been used.

import { download } from '@pintu/elements/dom/download';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import {
  type BatchTotals,
  cancelBatch,
  exportCodes,
  listBatches,
  listShops,
  makeBatch,
  type Overview,
} from '../../api';
import { formatMoment } from '../../dates';
import { Trouble } from '../../office/gate';
import { Button, Field, Form, Submit } from '../../parts/actions';
import { Card } from '../../parts/card';
import { joinFacts } from '../../texts';
import { isLocal, site } from '../poster';
import { ask, change, reload, useAnswer } from '../state';
import { Row, Table } from '../table';
import { formatCount, say } from '../texts';
import { describeRange, PrintView } from './print';

const MOST_IN_BATCH = 1_000_000;

function BatchForm(): JSX.Element {
  const shops = useAnswer('', () => ask(listShops())).value?.filter((it) => it.closed_at === null);
  const make = async (typed: (name: string) => string, form: HTMLFormElement): Promise<void> => {
    await change(makeBatch({ count: Number(typed('count')), shop: Number(typed('shop')) || null }));
    form.reset();
  };
  return (
    <Form id="new-batch" class="pairs" onSend={make}>
      <Field label={say('batchCount')}>
        <input type="number" name="count" required min={1} max={MOST_IN_BATCH} />
      </Field>
      {!!shops?.length && (
        <Field label={say('batchShop')}>
          <select name="shop">
            <option value="">{say('anyShop')}</option>
            {shops.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Submit isMain>{say('make_codes')}</Submit>
    </Form>
  );
}

function BatchRow({ batch, onPrint }: { batch: BatchTotals; onPrint: () => void }): JSX.Element {
  const { first_number: number, count, used, shop, made_at, cancelled_at } = batch;
  const save = async (): Promise<void> =>
    download(await ask(exportCodes({ number, site: site.value })), `codes-${number}.csv`);
  const actions = cancelled_at === null && (
    <>
      <Button onPress={onPrint}>{say('printCodes')}</Button>
      <Button onPress={save}>{say('export_codes')}</Button>
      <Button question={say('confirmCancelCodes')} onPress={() => change(cancelBatch({ number }))}>
        {say('cancel_codes')}
      </Button>
    </>
  );
  return (
    <Row actions={actions}>
      <b>{joinFacts(shop, describeRange(number, count))}</b>
      {cancelled_at !== null && <span class="badge quiet">{say('isCancelled')}</span>}
      <p>{joinFacts(say('batchUsed', { used, count }), formatMoment(made_at))}</p>
    </Row>
  );
}

function byShop(batches: BatchTotals[]): string[][] {
  const totals = new Map<string | null, [made: number, used: number]>();
  for (const { shop, count, used } of batches) {
    const [madeBefore, usedBefore] = totals.get(shop) ?? [0, 0];
    totals.set(shop, [madeBefore + count, usedBefore + used]);
  }
  return [...totals].map(([shop, counts]) => [shop ?? say('anyShop'), ...counts.map(formatCount)]);
}

export function CodesTab({ title }: Overview): JSX.Element {
  const { value: batches, error } = useAnswer('', () => ask(listBatches()));
  const printed = useSignal<BatchTotals | undefined>(undefined);
  const print = (batch?: BatchTotals): void => {
    printed.value = batch;
  };
  if (printed.value)
    return <PrintView title={title} batch={printed.value} onClose={() => print()} />;
  return (
    <>
      <Card title={say('batchesTitle')} how={say('batchesHow')}>
        <Trouble error={error} retry={reload} />
        {isLocal(site.value) && <p class="warning">{say('localOnly')}</p>}
        <BatchForm />
        <ul id="batch-list" class="list rows">
          {batches?.map((batch) => (
            <BatchRow key={batch.first_number} batch={batch} onPrint={() => print(batch)} />
          ))}
        </ul>
      </Card>
      {batches?.some(({ shop }) => shop) && (
        <Card title={say('by_shop')}>
          <Table
            id="code-totals"
            headings={['shop', 'codes_made', 'codes_used']}
            rows={byShop(batches)}
          />
        </Card>
      )}
    </>
  );
}
