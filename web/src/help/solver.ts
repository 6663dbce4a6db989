// One solver serves every board on the page, so that its tables are built once.

import { PintuError } from '../engine/error';
import { type Answer, Guide, type Question } from '../engine/guide';
import { Module } from '../engine/module';

/** Where a page forbids workers, the search blocks it, so it is kept as brief as it can be. */
const MAIN_THREAD_EFFORT = 1;
/** Stopping the worker loses its tables and plans, so unwanted work gets this long to end. */
const GRACE_MS = 250;

let compiled: Promise<WebAssembly.Module> | undefined;
let worker: Worker | undefined;
let fallback: Guide | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Questions are answered in turn. After `signal` aborts, the promise rejects or is of no use. */
export function solve(question: Question, signal: AbortSignal): Promise<Answer> {
  const answer = queue.then(() => answerNow(question, signal));
  queue = answer.catch(() => {});
  return answer;
}

async function answerNow(question: Question, signal: AbortSignal): Promise<Answer> {
  compiled ??= compile();
  const code = await compiled;
  if (!fallback && !signal.aborted) {
    const answer = await askWorker(code, question, signal).catch(stopWorker);
    if (answer) return answer;
  }
  if (signal.aborted) throw new DOMException('The board changed', 'AbortError');
  fallback ??= new Guide(new Module((await WebAssembly.instantiate(code)).exports));
  return fallback.solve(question, MAIN_THREAD_EFFORT);
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(new URL('pintu-solver.wasm', import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    compiled = undefined;
    throw new PintuError('engine-failed', (error as Error).message);
  }
}

function askWorker(
  code: WebAssembly.Module,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    worker.onmessage = ({ data }): void => resolve(data);
    worker.onerror = worker.onmessageerror = (event: Event): void => {
      event.preventDefault();
      reject();
    };
    signal.addEventListener('abort', () => setTimeout(reject, GRACE_MS));
    worker.postMessage([code, question]);
  });
}

/** A worker's own script must be from the page's origin, but may import one from a CDN. */
function startWorker(): Worker {
  const url = new URL('pintu-solver.js', import.meta.url);
  if (url.origin === location.origin) return new Worker(url);
  const script = new Blob([`importScripts(${JSON.stringify(url)})`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(script));
}

function stopWorker(): undefined {
  worker?.terminate();
  worker = undefined;
}
