import { PintuError } from '../engine/error';
import { Module } from '../engine/module';

let shared: Promise<Module> | undefined;

/** The one engine that every board on the page uses. After a failure, the next call tries again. */
export function loadEngine(): Promise<Module> {
  shared ??= instantiate().catch((error: Error) => {
    shared = undefined;
    throw error instanceof PintuError ? error : new PintuError('engine-failed', error.message);
  });
  return shared;
}

async function instantiate(): Promise<Module> {
  try {
    // An empty module fails to compile only where WebAssembly is missing or forbidden.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  } catch {
    throw new PintuError('no-webassembly', '');
  }
  const response = await fetch(new URL('pintu.wasm', import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Not `instantiateStreaming`, which refuses hosts that send the wrong media type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return new Module(instance.exports);
}
