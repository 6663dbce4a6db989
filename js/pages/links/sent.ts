// The links that were made in this browser. Only it has their tokens, and no server can list them.

import { onDevice } from '../shared/storage';
import type { Plan } from './protocol';

const PREFIX = 'sent/';

export interface Sent {
  id: string;
  secret: string;
  token: string;
  /** Where this browser reaches the server. */
  server: string;
  kind: Plan['kind'];
  title: string;
  madeAt: number;
}

export function toSent(fields: Record<string, unknown>): Sent | undefined {
  const sent = fields as unknown as Sent;
  const texts = [sent.id, sent.secret, sent.token, sent.server, sent.kind, sent.title];
  const isWhole = texts.every((it) => typeof it === 'string') && Number.isInteger(sent.madeAt);
  return isWhole && /^https?:\/\/\S+\/$/.test(sent.server) ? sent : undefined;
}

export const readSent = (id: string): Sent | undefined => toSent(onDevice.readFields(PREFIX + id));

/** Newest first. */
export const listSent = (): Sent[] =>
  onDevice
    .keys(PREFIX)
    .flatMap((key) => readSent(key.slice(PREFIX.length)) ?? [])
    .sort((one, other) => other.madeAt - one.madeAt);

/** Says whether it will outlast the visit. */
export const keepSent = (sent: Sent): boolean =>
  onDevice.write(PREFIX + sent.id, JSON.stringify(sent));

export const forgetSent = (id: string): void => onDevice.remove(PREFIX + id);
