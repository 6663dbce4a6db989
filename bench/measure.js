import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs a program, and gives its lines and the CPU time of the whole process. */
export function timed(command, input, env = {}) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const options = { input, encoding: 'utf8', maxBuffer: 1 << 30, env: { ...process.env, ...env } };
  const { stdout, stderr, status } = spawnSync('bash', ['-c', script, '-', ...command], options);
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split('\n').at(-1).split(' ').map(Number);
  return { lines: stdout.trim().split('\n'), cpu: user + system };
}
