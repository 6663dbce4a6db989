import { type Key, say } from '../texts';

/** The server's names for the workbook's sheets and columns, which are also keys of texts. */
const KEYS: Key[] = [
  ...(['winners', 'by_day', 'by_channel', 'by_shop', 'no_channel', 'no_shop', 'by_post'] as const),
  ...([
    'prize',
    'coupon',
    'name',
    'contact',
    'subject',
    'player',
    'shop',
    'channel',
    'day',
  ] as const),
  ...(['won_at', 'redeemed_at', 'consented_at', 'flagged_at', 'banned_at', 'voided_at'] as const),
  ...(['recipient', 'phone', 'address', 'drawn_ticket', 'all_players'] as const),
  ...(['by_batch', 'first_number', 'codes_made', 'codes_used', 'email', 'other_answers'] as const),
  ...([
    'given_at',
    'may_market',
    'consent_yes',
    'consent_no',
    'marketing_consent',
    'withdrawn_at',
  ] as const),
  ...(['views', 'players', 'plays', 'finishes', 'wins', 'redemptions'] as const),
];

export function workbookLabels(): Record<string, string> {
  const labels = Object.fromEntries(KEYS.map((key) => [key, say(key)]));
  return { ...labels, claim_code: say('claimCode'), nickname: say('nicknameHeading') };
}
