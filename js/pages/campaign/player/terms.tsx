import type { JSX } from 'preact';
import type { Campaign } from '../api';
import { formatEnd, formatStart, zoneName } from '../dates';
import { Card } from '../parts/card';
import { say } from '../texts';

export const period = ({ opens, closes }: Campaign): { opens: string; closes: string } => ({
  opens: formatStart(opens),
  closes: formatEnd(closes),
});

export function Terms({ campaign }: { campaign: Campaign }): JSX.Element {
  const { terms, limits, prizes } = campaign;
  const hasInstantPrizes = !campaign.closing_draw || prizes.some(({ is_closing }) => !is_closing);
  const rules = [
    say('rulePeriod', { ...period(campaign), zone: zoneName(campaign.opens) }),
    say('ruleDaily', { count: limits.attempts_per_day, minutes: limits.seconds_per_attempt / 60 }),
    limits.attempts_total && say('ruleTotal', { count: limits.attempts_total }),
    campaign.needs_entry_code && say('ruleEntryCode'),
    hasInstantPrizes && say('ruleDraw'),
    hasInstantPrizes && say('ruleWins', { count: limits.wins_per_player }),
    campaign.closing_draw && say('ruleTicket'),
    campaign.closing_draw && say('ruleTicketsApart'),
    prizes.some(({ odds }) => odds === null) &&
      say('ruleConsolations', { count: limits.consolations_per_player }),
    limits.has_network_limits && say('ruleNetwork'),
    ...prizes.flatMap(({ name, per_player, claim_by }) => [
      per_player && say('ruleOwnLimit', { name, count: per_player }),
      claim_by && say('ruleDeadline', { name, time: formatEnd(claim_by) }),
    ]),
  ];
  return (
    <Card title={say('terms')}>
      <p id="terms">{terms}</p>
      <ul id="rules">{rules.map((rule) => (rule ? <li key={rule}>{rule}</li> : null))}</ul>
    </Card>
  );
}
