import { PintuError } from '../engine/error';

/** Where one of Pintu's files is: beside this script or, in a one-file page, where that says. */
export function locate(name: string): string {
  const packed: Record<string, string> | undefined = Reflect.get(
    globalThis,
    Symbol.for('pintu.files'),
  );
  return packed?.[name] ?? new URL(name, import.meta.url).href;
}

export function failed(error: Error): never {
  throw new PintuError('engine-failed', error.message);
}

/** Not `compileStreaming`, which refuses hosts that send the wrong media type. */
export async function compile(name: string): Promise<WebAssembly.Module> {
  const response = await fetch(locate(name));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

let failures = 0;

/** Imports a script that is needed only now. Browsers remember a failed import by its address. */
export function importLater<Exports>(name: string): Promise<Exports> {
  return import(locate(name) + (failures ? `?${failures}` : '')).catch((error: Error) => {
    failures++;
    failed(error);
  });
}
