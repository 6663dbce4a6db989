import { download } from '@pintu/elements/dom/download';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  type Campaign,
  exportWinners,
  exportWorkbook,
  type Overview,
  pause,
  readCampaign,
  readNetworks,
} from '../../api';
import { Button } from '../../parts/actions';
import { showPoster, site } from '../poster';
import { ask, change, reload, useAnswer } from '../state';
import { say } from '../texts';
import { CopyDecision } from './copy';
import { Figures } from './figures';
import { GrandDraw } from './grand-draw';
import { workbookLabels } from './labels';
import { Lists } from './lists';
import { Messages } from './messages';
import { Doubts, NetworkCard } from './networks';

const saveWinners = async (): Promise<void> => download(await ask(exportWinners()), 'winners.csv');
const saveWorkbook = async (): Promise<void> =>
  download(await ask(exportWorkbook(workbookLabels())), 'campaign.xlsx');

/** The server seals the list just after the closing. */
const SETTLING_MS = 2000;
/** A timer cannot wait for a month. */
const LONGEST_WAIT_MS = 3_600_000;
const RETRY_MS = 30_000;

/** The page is often left open for the opening, the closing and the draw. */
function untilNextMoment({ now, opens, closes, closing_draw }: Campaign): number {
  const waits = [opens, closes, closing_draw?.at ?? 0].map((at) => at + SETTLING_MS - now);
  return Math.min(LONGEST_WAIT_MS, ...waits.filter((it) => it > 0));
}

export function OverviewTab(overview: Overview): JSX.Element {
  const { phase, is_paused, copy } = overview;
  const networks = useAnswer('', () => ask(readNetworks())).value;
  const { value: campaign, error } = useAnswer('', () => ask(readCampaign({})));
  useEffect(() => {
    const timer = setTimeout(reload, campaign && !error ? untilNextMoment(campaign) : RETRY_MS);
    return () => clearTimeout(timer);
  }, [campaign, error]);
  return (
    <>
      {copy && <CopyDecision {...overview} copy={copy} />}
      {networks && <Doubts {...networks} />}
      <div id="actions">
        <b id="phase" data-good={`${phase === 'open'}`}>
          {say(`phase_${phase}`)}
        </b>
        {!copy && (phase !== 'closed' || is_paused) && (
          <Button id="pause" class="button" onPress={() => change(pause({ paused: !is_paused }))}>
            {say(is_paused ? 'resume' : 'pause')}
          </Button>
        )}
        <Button
          class="button"
          onPress={() =>
            showPoster({
              title: say('qrCode'),
              address: site.value,
              isForPlayers: overview.revision > 0,
            })
          }
        >
          {say('qrCode')}
        </Button>
        <Button class="button" onPress={saveWorkbook}>
          {say('export_workbook')}
        </Button>
        <Button class="button" onPress={saveWinners}>
          {say('export')}
        </Button>
        <Button class="button" onPress={reload}>
          {say('refresh')}
        </Button>
      </div>
      <Messages {...overview} />
      {overview.has_closing_draw && campaign && <GrandDraw {...overview} campaign={campaign} />}
      <Figures {...overview} />
      {networks?.are_limited && <NetworkCard {...networks} />}
      <Lists />
    </>
  );
}
